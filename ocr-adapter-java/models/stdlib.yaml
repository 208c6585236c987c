language: java
returns:
  java.lang.Runtime.getRuntime: java.lang.Runtime
  "{java.nio.file.Paths.get,java.nio.file.Path.of,java.io.File.toPath}": java.nio.file.Path
  java.nio.file.Path.{resolve,normalize,toAbsolutePath}: java.nio.file.Path
  java.nio.file.Path.toFile: java.io.File
  java.util.concurrent.ThreadLocalRandom.current: java.util.concurrent.ThreadLocalRandom
  java.lang.ProcessBuilder.{command,directory,inheritIO,redirectErrorStream,redirectInput,redirectOutput,redirectError}: java.lang.ProcessBuilder
concepts:
  - concept: error.broad
    value: ["java.lang.{Exception,Throwable,RuntimeException}"]
  - concept: error.failure
    value: [java.io.IOException, java.sql.SQLException]
  - concept: file.permissions
    call: [java.nio.file.attribute.PosixFilePermissions.fromString]
    position: 0
  - concept: credential
    call: ["{java.net,javax.mail,jakarta.mail}.PasswordAuthentication"]
    position: 1

  - { concept: shell.command, call: [java.lang.Runtime.exec, java.lang.ProcessBuilder, java.lang.ProcessBuilder.command, org.apache.commons.exec.CommandLine.parse], position: 0 }
  # The environment decides which libraries a program loads.
  - { concept: shell.command, call: [java.lang.Runtime.exec], position: 1 }
  - { concept: process.argument, call: [java.lang.ProcessBuilder, java.lang.ProcessBuilder.command], position: 1, onward: true }
  - { concept: shell.escaped, call: ["*.encodeForOS"] }
  - concept: file.path
    call:
      - java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}
      - java.nio.file.Files.{readAllBytes,readAllLines,readString,lines,write,writeString,newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,newByteChannel,delete,deleteIfExists,createFile,createDirectory,createDirectories,list,walk,newDirectoryStream,move}
      - org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,write,writeStringToFile,writeByteArrayToFile,forceDelete,deleteQuietly,deleteDirectory,openInputStream,openOutputStream,copyFile,cleanDirectory,copyDirectory,moveFile,forceMkdir,touch,listFiles,lineIterator,writeLines}
      - org.springframework.core.io.{FileSystemResource,PathResource,UrlResource,ClassPathResource}
      - org.springframework.util.FileSystemUtils.deleteRecursively
      - org.springframework.web.multipart.MultipartFile.transferTo
    position: 0
  - { concept: file.path, call: ["java.nio.file.Files.{copy,move}", "org.apache.commons.io.FileUtils.{copyFile,copyDirectory,moveFile,copyInputStreamToFile,copyToFile,copyURLToFile}"], position: 1 }
  - { concept: file.path, call: ["java.io.File.{delete,createNewFile,mkdir,mkdirs,list,listFiles,renameTo}"], receiver: true }
  - { concept: file.name-only, call: [java.io.File.getName, java.nio.file.Path.getFileName, "org.apache.commons.io.FilenameUtils.{getName,getBaseName,getExtension}", org.springframework.util.StringUtils.getFilenameExtension] }

  - concept: resource.open
    call:
      - java.io.{FileInputStream,FileOutputStream,FileReader,FileWriter,RandomAccessFile}
      - java.nio.file.Files.{newInputStream,newOutputStream,newBufferedReader,newBufferedWriter,lines,list,walk}
      - java.net.Socket
      - java.util.{zip.ZipFile,jar.JarFile}
  - concept: resource.wrapper
    call: ["java.io.{BufferedReader,BufferedWriter,BufferedInputStream,BufferedOutputStream,InputStreamReader,OutputStreamWriter,PrintWriter,DataInputStream,DataOutputStream,ObjectInputStream,ObjectOutputStream}"]
  - concept: resource.borrower
    call: ["java.util.Properties.{load,store}", "org.apache.commons.io.IOUtils.{copy,toString,toByteArray}", java.nio.file.Files.copy, "*.transferTo"]
  - { concept: writer.file, call: [java.io.PrintWriter] }
  - { concept: file.probe, call: [java.io.File.exists], receiver: true }

  - concept: costly.object
    call:
      - java.text.{SimpleDateFormat,DecimalFormat}
      - java.time.format.DateTimeFormatter.ofPattern
      - java.util.regex.Pattern.compile
      - java.net.http.HttpClient.newHttpClient
      - "{com.fasterxml.jackson.databind.ObjectMapper,com.google.gson.Gson,okhttp3.OkHttpClient}"
      - "{javax,jakarta}.xml.bind.JAXBContext.newInstance"
  - { concept: console.print, call: ["java.lang.System.{out,err}.{print,println,printf}"] }
  - { concept: deprecation, call: [java.lang.Deprecated] }
  - { concept: number.float, value: [double, float, "java.lang.{Double,Float}"] }
