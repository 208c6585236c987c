language: javascript
package: archiver
imports: [archiver]
returns:
  archiver: archiver.Archiver
  archiver.create: archiver.Archiver
extends:
  archiver.{ZipArchive,TarArchive}: archiver.Archiver
concepts:
  - { concept: file.path, call: ["archiver.Archiver.{file,directory}"], position: 0 }
