language: python
imports: [io, codecs, gzip, bz2, lzma, glob, tempfile, linecache]
concepts:
  - { concept: file.path, call: ["io.{open,FileIO}"], position: 0, keyword: file }
  - concept: file.path
    call:
      - codecs.open
      - gzip.{open,GzipFile}
      - bz2.{open,BZ2File}
      - lzma.{open,LZMAFile}
      - linecache.getline
    position: 0
    keyword: filename
  - { concept: file.path, call: ["glob.{glob,iglob}"], position: 0, keyword: pathname }
  - { concept: file.path, call: ["tempfile.{mkstemp,mkdtemp,TemporaryDirectory}"], position: 2, keyword: dir }
  - { concept: file.path, call: [tempfile.NamedTemporaryFile], position: 6, keyword: dir }
  # A buffer stands where a path could, and names no file.
  - { concept: file.name-only, call: ["io.{BytesIO,StringIO}"] }
  - concept: resource.open
    call:
      - io.open
      - codecs.open
      - gzip.open
      - tempfile.mkstemp
