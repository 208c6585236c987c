# `extract` and `extractall` drop `..` and roots from names.
language: python
package: rarfile
imports: [rarfile]
returns:
  rarfile.RarFile.{getinfo,infolist}: rarfile.RarInfo
concepts:
  - { concept: archive.name, call: ["rarfile.RarFile.{namelist,infolist}"] }
  - { concept: archive.name, value: [rarfile.RarInfo.filename] }
  - { concept: file.path, call: [rarfile.RarFile.extract], position: 1, keyword: path }
  - { concept: file.path, call: [rarfile.RarFile.extractall], position: 0, keyword: path }
