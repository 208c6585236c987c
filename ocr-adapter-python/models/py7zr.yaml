# `extractall` refuses names that leave its folder.
language: python
package: py7zr
imports: [py7zr]
returns:
  py7zr.SevenZipFile.list: py7zr.FileInfo
concepts:
  - { concept: archive.name, call: ["py7zr.SevenZipFile.{getnames,namelist,list}"] }
  - { concept: archive.name, value: [py7zr.FileInfo.filename] }
  - { concept: file.path, call: ["py7zr.SevenZipFile.{extract,extractall}"], position: 0, keyword: path }
