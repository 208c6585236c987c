language: python
imports: [shutil]
concepts:
  - { concept: file.path, call: ["shutil.{copy,copy2,copyfile,copytree,move}"], position: 0, keyword: src }
  - { concept: file.path, call: [shutil.chown], position: 0, keyword: path }
  - { concept: file.path, call: [shutil.make_archive], position: 0, keyword: base_name }
  - { concept: file.path, call: [shutil.unpack_archive], position: 0, keyword: filename }
  - { concept: file.path, call: ["shutil.{copy,copy2,copyfile,copytree,move}"], position: 1, keyword: dst }
  - { concept: file.path, call: [shutil.unpack_archive], position: 1, keyword: extract_dir }
  - { concept: file.path, call: [shutil.rmtree], position: 0, keyword: path }
  - { concept: file.path, call: [shutil.make_archive], position: 2, keyword: root_dir }
  # A zip file is unpacked safely, but the file's own ending may choose tar.
  - { concept: archive.extract, call: [shutil.unpack_archive] }
  - { concept: archive.filter, call: [shutil.unpack_archive], keyword: filter }
  - { concept: resource.borrower, call: [shutil.copyfileobj] }
  - { concept: blocking.file, call: ["shutil.{copy,copy2,copyfile,copytree,move,rmtree}"] }
  - { concept: file.write, call: ["shutil.{copy,copy2,copyfile,copytree,move,rmtree,make_archive,unpack_archive}"] }
