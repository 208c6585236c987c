language: java
imports: [java.io, java.beans]
returns:
  java.io.File.toPath: java.nio.file.Path
  java.io.File.{getParentFile,getAbsoluteFile,getCanonicalFile}: java.io.File
  java.io.PrintWriter.{append,printf,format}: java.io.PrintWriter
behaviours:
  # It keeps a name inside the folder.
  clean: [java.io.File.createTempFile]
concepts:
  - { concept: file.listed-name, call: ["java.io.File.{list,listFiles}"] }
  - { concept: error.failure, value: [java.io.IOException] }
  - concept: file.path
    call:
      - java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}
      - java.io.File.renameTo
    position: 0
  - concept: file.path
    call: ["java.io.File.{delete,deleteOnExit,createNewFile,mkdir,mkdirs,list,listFiles,renameTo}"]
    receiver: true
  - { concept: file.name-only, call: [java.io.File.getName] }
  - { concept: file.probe, call: [java.io.File.exists], receiver: true }
  - { concept: writer.file, call: [java.io.PrintWriter] }
  - concept: writer.text
    call: ["java.io.PrintWriter.{print,println,printf,format,write,append}"]
    position: 0
    onward: true
  - concept: serialized.object
    call:
      - java.io.ObjectInputStream.{readObject,readUnshared}
      - java.beans.XMLDecoder.readObject
    receiver: true
  - { concept: serialized.filter, call: [java.io.ObjectInputStream.setObjectInputFilter] }
  - concept: resource.open
    call: ["java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}"]
  - concept: resource.wrapper
    call:
      - java.io.{BufferedReader,BufferedWriter,BufferedInputStream,BufferedOutputStream,InputStreamReader}
      - java.io.{OutputStreamWriter,PrintWriter,DataInputStream,DataOutputStream,ObjectInputStream,ObjectOutputStream}
  - concept: file.write
    call:
      - java.io.{FileOutputStream,FileWriter}
      - java.io.File.{delete,createNewFile,createTempFile,mkdir,mkdirs,renameTo}
