language: javascript
concepts:
  - concept: blocking.call
    call:
      - crypto.{pbkdf2Sync,scryptSync,generateKeyPairSync}
      - "{bcrypt,bcryptjs}.{hashSync,compareSync}"
  # Command-line tools use these freely, having nothing else to do meanwhile.
  - { concept: blocking.process, call: ["child_process.{execSync,execFileSync,spawnSync}"] }
  - { concept: blocking.file, call: ["{fs,fs-extra}.{readFile,writeFile,appendFile,copyFile,readdir,rm,cp}Sync"] }
  - concept: async.call
    call:
      - fetch
      - "{fs/promises,fs.promises}.{readFile,writeFile,readdir,stat,access,unlink,rm,mkdir,rename,copyFile}"
      - "{bcrypt,bcryptjs}.{compare,hash}"
      - argon2.{verify,hash}
      - "{axios,axios.AxiosInstance}.{get,post,put,patch,delete}"
  - { concept: future.executor, call: [Promise, bluebird], position: 0 }
