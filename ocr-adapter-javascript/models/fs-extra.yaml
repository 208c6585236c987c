language: javascript
package: [fs-extra, graceful-fs]
imports: [fs-extra, graceful-fs]
extends:
  fs-extra: fs
  graceful-fs: fs
behaviours:
  clean: ["fs-extra.{pathExists,pathExistsSync}"]
concepts:
  - concept: file.path
    call:
      - fs-extra.{remove,emptyDir,ensureDir,ensureFile,mkdirp,mkdirs}
      - fs-extra.{outputFile,outputJson,readJson,writeJson,readJSON,writeJSON}
      - fs-extra.{removeSync,emptyDirSync,ensureDirSync,ensureFileSync,mkdirpSync}
      - fs-extra.{mkdirsSync,outputFileSync,outputJsonSync,readJsonSync,writeJsonSync}
    position: 0
  - concept: file.path
    call: ["fs-extra.{copy,move,ensureLink,ensureSymlink,copySync,moveSync,ensureLinkSync,ensureSymlinkSync}"]
    position: 0
  - concept: file.path
    call: ["fs-extra.{copy,move,ensureLink,ensureSymlink,copySync,moveSync,ensureLinkSync,ensureSymlinkSync}"]
    position: 1
  - { concept: file.probe, call: ["fs-extra.{pathExists,pathExistsSync}"], position: 0 }
  - concept: file.write
    call:
      - fs-extra.{remove,emptyDir,ensureDir,ensureFile,mkdirp,mkdirs,outputFile,outputJson,writeJson,writeJSON,copy}
      - fs-extra.{move,ensureLink,ensureSymlink,removeSync,emptyDirSync,ensureDirSync,ensureFileSync,mkdirpSync}
      - fs-extra.{mkdirsSync,outputFileSync,outputJsonSync,writeJsonSync,copySync,moveSync,ensureLinkSync}
      - fs-extra.ensureSymlinkSync
