language: python
package: libarchive-c
imports: [libarchive]
concepts:
  - { concept: archive.name, value: ["*.{pathname,linkpath,linkname}"] }
