# Its own `extract` methods keep entries inside the folder.
language: javascript
package: adm-zip
imports: [adm-zip]
concepts:
  - { concept: archive.name, value: ["*.entryName"] }
  - concept: file.path
    call: ["adm-zip.{extractAllTo,extractAllToAsync,addLocalFile,addLocalFolder,writeZip}"]
    position: 0
  - { concept: file.path, call: [adm-zip.extractEntryTo], position: 1 }
