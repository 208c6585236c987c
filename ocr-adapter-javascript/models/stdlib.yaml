language: javascript
concepts:
  - concept: file.mode
    call: ["fs.{chmod,chmodSync,fchmod,fchmodSync}", "{fs/promises,fs.promises}.chmod"]
    position: 1
  - concept: debugger
    call: [debugger]

  - concept: shell.command
    call: ["child_process.{exec,execSync,spawn,spawnSync,execFile,execFileSync}", shelljs.exec, "execa.{execaCommand,execaCommandSync}"]
    position: 0
  - { concept: process.argument, call: &spawn ["child_process.{spawn,spawnSync,execFile,execFileSync}"], position: 1 }
  - { concept: shell.enabled, call: *spawn, option: shell }
  - { concept: shell.escaped, call: [shell-quote.quote, shell-escape] }
  - concept: file.path
    call:
      - "{fs,fs/promises,fs.promises,fs-extra}.{readFile,writeFile,appendFile,unlink,rm,rmdir,mkdir,readdir,open,rename,copyFile}{,Sync}"
      - "{fs,fs-extra}.{createReadStream,createWriteStream}"
      - fs-extra.{remove,copy,move,emptyDir,outputFile,readJson,writeJson}{,Sync}
    position: 0
  - { concept: file.path, call: ["{fs,fs/promises,fs.promises,fs-extra}.{rename,copyFile}{,Sync}"], position: 1 }
  - { concept: file.name-only, call: ["path.{basename,extname}", sanitize-filename] }
  - { concept: resource.open, call: ["{fs/promises,fs.promises}.open"] }
  - { concept: value.search, call: ["*.{find,findLast,match}"] }

  # Engines keep the patterns that they have compiled, so `RegExp` is not listed.
  - { concept: costly.object, call: ["Intl.{DateTimeFormat,NumberFormat,RelativeTimeFormat,Collator,Segmenter}", ajv, handlebars.compile] }
  - { concept: console.print, call: ["console.{log,dir}"] }
  - { concept: number.float, call: ["{,Number.}parseFloat"], value: ["sequelize.{DataTypes,Sequelize}.{FLOAT,DOUBLE,REAL}"] }
