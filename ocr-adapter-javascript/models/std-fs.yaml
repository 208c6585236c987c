language: javascript
imports: [fs]
extends:
  fs/promises: fs
  fs.promises: fs/promises
behaviours:
  clean: ["fs.{existsSync,statSync,lstatSync}"]
  normalize: ["fs.{realpath,realpathSync}"]
concepts:
  - { concept: file.listed-name, call: ["fs.{readdir,readdirSync}"] }
  - concept: file.path
    call:
      - fs.{readFile,writeFile,appendFile,open,truncate,unlink,rm,rmdir,mkdir,readdir,opendir,chmod,chown}
      - fs.{readFileSync,writeFileSync,appendFileSync,openSync,truncateSync,unlinkSync,rmSync}
      - fs.{rmdirSync,mkdirSync,readdirSync,opendirSync,chmodSync,chownSync}
      - fs.{createReadStream,createWriteStream,openAsBlob}
    position: 0
  - concept: file.path
    call: ["fs.{rename,copyFile,cp,link,symlink,renameSync,copyFileSync,cpSync,linkSync,symlinkSync}"]
    position: 0
  - concept: file.path
    call: ["fs.{rename,copyFile,cp,link,symlink,renameSync,copyFileSync,cpSync,linkSync,symlinkSync}"]
    position: 1
  - concept: file.probe
    call: ["fs.{exists,access,stat,lstat,existsSync,accessSync,statSync,lstatSync}"]
    position: 0
  - { concept: file.mode, call: ["fs.{chmod,chmodSync,fchmod,fchmodSync}"], position: 1 }
  - { concept: resource.open, call: [fs/promises.open] }
  - concept: blocking.file
    call: ["fs.{readFileSync,writeFileSync,appendFileSync,copyFileSync,readdirSync,rmSync,cpSync}"]
  - concept: async.call
    call: ["fs/promises.{readFile,writeFile,readdir,stat,access,unlink,rm,mkdir,rename,copyFile}"]
  - concept: file.write
    call:
      - fs.{writeFile,appendFile,truncate,unlink,rm,rmdir,mkdir,mkdtemp,rename,copyFile,cp,link,symlink}
      - fs.{createWriteStream,writeFileSync,appendFileSync,truncateSync,unlinkSync,rmSync,rmdirSync,mkdirSync}
      - fs.{mkdtempSync,renameSync,copyFileSync,cpSync,linkSync,symlinkSync}
