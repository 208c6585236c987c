# `extractAll` and `extractFile` check each entry's name.
language: java
package: net.lingala.zip4j:zip4j
imports: [net.lingala.zip4j]
returns:
  net.lingala.zip4j.io.inputstream.ZipInputStream.getNextEntry: net.lingala.zip4j.model.LocalFileHeader
concepts:
  - concept: archive.name
    call:
      - net.lingala.zip4j.model.FileHeader.getFileName
      - net.lingala.zip4j.model.LocalFileHeader.getFileName
  - concept: file.path
    call:
      - net.lingala.zip4j.ZipFile
      - net.lingala.zip4j.ZipFile.extractAll
    position: 0
