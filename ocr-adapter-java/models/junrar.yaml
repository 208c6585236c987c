language: java
package: com.github.junrar:junrar
imports: [com.github.junrar]
returns:
  com.github.junrar.Archive.nextFileHeader: com.github.junrar.rarfile.FileHeader
concepts:
  - { concept: archive.name, call: [com.github.junrar.rarfile.FileHeader.getFileName] }
