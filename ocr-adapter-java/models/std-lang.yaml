language: java
imports: [java.lang, java.math, java.text]
returns:
  java.lang.Runtime.getRuntime: java.lang.Runtime
  java.lang.ProcessBuilder.{command,directory,inheritIO,redirectErrorStream}: java.lang.ProcessBuilder
  java.lang.ProcessBuilder.{redirectInput,redirectOutput,redirectError}: java.lang.ProcessBuilder
  java.lang.String.{trim,strip,toLowerCase,toUpperCase,substring,replace,replaceAll,replaceFirst}: java.lang.String
  java.lang.Thread.currentThread: java.lang.Thread
  java.lang.Thread.getContextClassLoader: java.lang.ClassLoader
  java.lang.Class.getClassLoader: java.lang.ClassLoader
  java.lang.ClassLoader.getSystemClassLoader: java.lang.ClassLoader
behaviours:
  derive:
    - java.lang.String.join
    - java.text.Normalizer.normalize
  clean:
    - java.lang.Boolean.{parseBoolean,valueOf}
    - java.lang.System.{getProperty,getenv}
  parse:
    - java.lang.Integer.{parseInt,parseUnsignedInt,valueOf}
    - java.lang.Long.{parseLong,parseUnsignedLong,valueOf}
    - java.lang.Short.{parseShort,valueOf}
    - java.lang.Double.{parseDouble,valueOf}
    - java.lang.Float.{parseFloat,valueOf}
    - java.math.{BigDecimal,BigInteger}
  format:
    - java.lang.String.format
    - java.text.MessageFormat.format
  fill: [java.lang.System.arraycopy]
  validates: ["java.lang.Character.{isLetter,isDigit,isLetterOrDigit}"]
  exit: [java.lang.System.exit]
concepts:
  - { concept: error.broad, value: ["java.lang.{Exception,Throwable,RuntimeException}"] }
  - { concept: number.float, value: ["java.lang.{Double,Float}"] }
  - concept: shell.command
    call:
      - java.lang.Runtime.exec
      - java.lang.ProcessBuilder
      - java.lang.ProcessBuilder.command
    position: 0
  # The environment decides which libraries a program loads.
  - { concept: shell.command, call: [java.lang.Runtime.exec], position: 1 }
  - concept: process.argument
    call:
      - java.lang.ProcessBuilder
      - java.lang.ProcessBuilder.command
    position: 1
    onward: true
  - concept: code.module
    call:
      - java.lang.Class.forName
      - java.lang.ClassLoader.loadClass
      - java.lang.System.{load,loadLibrary}
    position: 0
  - { concept: regex.pattern, call: ["java.lang.String.{matches,replaceAll,replaceFirst,split}"], position: 0 }
  - { concept: regex.subject, call: ["java.lang.String.{matches,replaceAll,replaceFirst,split}"], receiver: true }
  - { concept: format.percent, call: [java.lang.String.format], position: 0 }
  - concept: random.weak
    call:
      - java.lang.Math.random
      - java.lang.StrictMath.random
  - { concept: blocking.call, call: [java.lang.Thread.sleep] }
  - { concept: costly.object, call: ["java.text.{SimpleDateFormat,DecimalFormat}"] }
  - concept: console.print
    call:
      - java.lang.System.out.{print,println,printf}
      - java.lang.System.err.{print,println,printf}
  - { concept: deprecation, call: [java.lang.Deprecated] }
