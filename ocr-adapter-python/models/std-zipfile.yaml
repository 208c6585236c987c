# `extract` and `extractall` drop `..` and roots from names, so only the folder that they are given counts.
language: python
imports: [zipfile]
returns:
  zipfile.ZipFile.getinfo: zipfile.ZipInfo
items:
  zipfile.ZipFile.{infolist,filelist}: zipfile.ZipInfo
concepts:
  - { concept: file.path-or-content, call: [zipfile.ZipFile], position: 0, keyword: file }
  - { concept: file.path, call: [zipfile.ZipFile.write], position: 0, keyword: filename }
  - { concept: file.path, call: [zipfile.ZipFile.extract], position: 1, keyword: path }
  - { concept: file.path, call: [zipfile.ZipFile.extractall], position: 0, keyword: path }
  - { concept: archive.name, call: [zipfile.ZipFile.namelist] }
  - { concept: archive.name, value: ["zipfile.ZipInfo.{filename,orig_filename}"] }
