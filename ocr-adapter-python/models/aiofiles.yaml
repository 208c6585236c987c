language: python
package: aiofiles
imports: [aiofiles]
concepts:
  - { concept: file.path, call: [aiofiles.open], position: 0, keyword: file }
  - { concept: file.path, call: ["aiofiles.os.{remove,unlink,rmdir,mkdir,listdir}"], position: 0, keyword: path }
  - { concept: file.path, call: [aiofiles.os.makedirs], position: 0, keyword: name }
  - { concept: file.path, call: ["aiofiles.os.{rename,replace}"], position: 0, keyword: src }
  - { concept: file.path, call: ["aiofiles.os.{rename,replace}"], position: 1, keyword: dst }
  - { concept: file.write, call: ["aiofiles.os.{remove,unlink,rmdir,mkdir,makedirs,rename,replace}"] }
