language: python
package: trio
imports: [trio]
concepts:
  - { concept: file.path, call: [trio.open_file], position: 0, keyword: file }
  - { concept: async.call, call: [trio.sleep] }
