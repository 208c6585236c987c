language: java
package: org.apache.commons:commons-compress
imports: [org.apache.commons.compress]
returns:
  org.apache.commons.compress.archivers.ArchiveInputStream.getNextEntry:
    org.apache.commons.compress.archivers.ArchiveEntry
  org.apache.commons.compress.archivers.zip.ZipArchiveInputStream.getNextEntry:
    org.apache.commons.compress.archivers.ArchiveEntry
  org.apache.commons.compress.archivers.zip.ZipArchiveInputStream.getNextZipEntry:
    org.apache.commons.compress.archivers.ArchiveEntry
  org.apache.commons.compress.archivers.sevenz.SevenZFile.getNextEntry:
    org.apache.commons.compress.archivers.ArchiveEntry
  org.apache.commons.compress.archivers.tar.TarArchiveInputStream.getNextEntry:
    org.apache.commons.compress.archivers.tar.TarArchiveEntry
  org.apache.commons.compress.archivers.tar.TarArchiveInputStream.getNextTarEntry:
    org.apache.commons.compress.archivers.tar.TarArchiveEntry
concepts:
  - concept: archive.name
    call:
      - org.apache.commons.compress.archivers.ArchiveEntry.getName
      - org.apache.commons.compress.archivers.tar.TarArchiveEntry.{getName,getLinkName}
      - org.apache.commons.compress.archivers.zip.ZipArchiveEntry.getName
      - org.apache.commons.compress.archivers.zip.ZipFile.getUnixSymlink
      - org.apache.commons.compress.archivers.jar.JarArchiveEntry.getName
      - org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry.getName
      - org.apache.commons.compress.archivers.ar.ArArchiveEntry.getName
      - org.apache.commons.compress.archivers.cpio.CpioArchiveEntry.getName
