language: python
package: fsspec
imports: [fsspec]
concepts:
  - { concept: file.path, call: ["fsspec.{open,open_files}"], position: 0, keyword: urlpath }
