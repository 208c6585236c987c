language: java
imports: [java.util.zip, java.util.jar]
unchecked:
  # A made-up type for a stream or an enumeration of entries.
  - java.util.zip.Entries
  - java.util.zip.Entries.{filter,nextElement,forEach,map}
returns:
  java.util.zip.ZipInputStream.getNextEntry: java.util.zip.ZipEntry
  java.util.jar.JarInputStream.getNextJarEntry: java.util.zip.ZipEntry
  java.util.zip.ZipFile.{stream,entries}: java.util.zip.Entries
  java.util.zip.Entries.filter: java.util.zip.Entries
  java.util.zip.Entries.nextElement: java.util.zip.ZipEntry
extends:
  java.util.jar.JarEntry: java.util.zip.ZipEntry
  java.util.jar.JarFile: java.util.zip.ZipFile
  java.util.jar.JarInputStream: java.util.zip.ZipInputStream
parameters:
  - callback_of: ["java.util.zip.Entries.{filter,forEach,map}"]
    types: [java.util.zip.ZipEntry]
concepts:
  - concept: archive.name
    call:
      - java.util.zip.ZipEntry.getName
      - java.util.jar.JarEntry.getRealName
  - concept: file.path
    call:
      - java.util.zip.ZipFile
      - java.util.jar.JarFile
    position: 0
  - concept: resource.open
    call:
      - java.util.zip.ZipFile
      - java.util.jar.JarFile
