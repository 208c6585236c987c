language: python
imports: [tarfile]
returns:
  tarfile.open: tarfile.TarFile
  tarfile.TarFile.open: tarfile.TarFile
  tarfile.TarFile.{getmember,next}: tarfile.TarInfo
items:
  tarfile.TarFile: tarfile.TarInfo
  tarfile.TarFile.getmembers: tarfile.TarInfo
concepts:
  - concept: file.path
    call:
      - tarfile.{open,TarFile}
      - tarfile.TarFile.{open,add}
    position: 0
    keyword: name
  - { concept: file.path, call: [tarfile.TarFile.extract], position: 1, keyword: path }
  - { concept: file.path, call: [tarfile.TarFile.extractall], position: 0, keyword: path }
  - { concept: archive.name, call: [tarfile.TarFile.getnames] }
  - concept: archive.name
    value:
      - tarfile.TarInfo.{name,path,linkname,linkpath}
      - "*.{linkname,linkpath}"
  # Before Python 3.14, the default filter trusts every name.
  - { concept: archive.extract, call: ["tarfile.TarFile.{extract,extractall}"] }
  - { concept: archive.filter, call: ["tarfile.TarFile.{extract,extractall}"], keyword: filter }
  - { concept: archive.filter, call: [tarfile.TarFile.extractall], position: 1, keyword: members }
  - { concept: archive.filter, field: [tarfile.TarFile.extraction_filter] }
