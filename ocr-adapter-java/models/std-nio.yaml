language: java
imports: [java.nio]
returns:
  java.nio.file.Paths.get: java.nio.file.Path
  java.nio.file.FileSystem.getPath: java.nio.file.Path
  java.nio.file.Path.{of,resolve,resolveSibling,relativize}: java.nio.file.Path
  java.nio.file.Path.{normalize,toAbsolutePath,toRealPath,getParent}: java.nio.file.Path
  java.nio.file.Path.toFile: java.io.File
  java.nio.file.FileSystems.getDefault: java.nio.file.FileSystem
behaviours:
  concat:
    - java.nio.file.Paths.get
    - java.nio.file.Path.of
  # They keep a name inside the folder.
  clean: ["java.nio.file.Files.{createTempFile,createTempDirectory}"]
concepts:
  - concept: file.path
    call:
      - java.nio.file.Files.{readAllBytes,readAllLines,readString,lines,write,writeString}
      - java.nio.file.Files.{newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,newByteChannel}
      - java.nio.file.Files.{createFile,createDirectory,createDirectories,createLink,createSymbolicLink}
      - java.nio.file.Files.{delete,deleteIfExists,move,setPosixFilePermissions,setOwner}
      - java.nio.file.Files.{list,walk,walkFileTree,find,newDirectoryStream}
      - java.nio.channels.FileChannel.open
      - java.nio.channels.AsynchronousFileChannel.open
    position: 0
  - { concept: file.path, call: ["java.nio.file.Files.{copy,move,createLink,createSymbolicLink}"], position: 1 }
  # An overload takes the content here, as a stream.
  - { concept: file.path-or-content, call: [java.nio.file.Files.copy], position: 0 }
  - { concept: file.name-only, call: [java.nio.file.Path.getFileName] }
  - { concept: file.permissions, call: [java.nio.file.attribute.PosixFilePermissions.fromString], position: 0 }
  - concept: resource.open
    call: ["java.nio.file.Files.{newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,lines,list,walk}"]
  - { concept: resource.borrower, call: [java.nio.file.Files.copy] }
  # Not `copy`, which may write to a stream.
  - concept: file.write
    call:
      - java.nio.file.Files.{write,writeString,newOutputStream,newBufferedWriter,move,delete,deleteIfExists}
      - java.nio.file.Files.{createFile,createDirectory,createDirectories,createTempFile,createTempDirectory}
      - java.nio.file.Files.{createLink,createSymbolicLink}
