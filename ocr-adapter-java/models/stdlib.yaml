language: java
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
