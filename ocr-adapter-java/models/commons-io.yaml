language: java
package: commons-io:commons-io
imports: [org.apache.commons.io]
behaviours:
  part: [org.apache.commons.io.FilenameUtils.getExtension]
  normalize: ["org.apache.commons.io.FilenameUtils.{normalize,normalizeNoEndSeparator}"]
  join-path: [org.apache.commons.io.FilenameUtils.concat]
  fill: ["org.apache.commons.io.IOUtils.{copy,copyLarge}"]
concepts:
  - concept: file.path
    call:
      - org.apache.commons.io.FileUtils.{readFileToString,readFileToByteArray,readLines,lineIterator}
      - org.apache.commons.io.FileUtils.{openInputStream,write,writeStringToFile,writeByteArrayToFile,writeLines}
      - org.apache.commons.io.FileUtils.{openOutputStream,touch,delete,forceDelete,deleteQuietly,deleteDirectory}
      - org.apache.commons.io.FileUtils.{cleanDirectory,forceMkdir,forceMkdirParent,createParentDirectories}
      - org.apache.commons.io.FileUtils.{listFiles,iterateFiles,copyFile,copyDirectory,copyFileToDirectory}
      - org.apache.commons.io.FileUtils.{copyToDirectory,moveFile,moveDirectory,moveFileToDirectory,moveToDirectory}
    position: 0
  - concept: file.path
    call:
      - org.apache.commons.io.FileUtils.{copyFile,copyDirectory,copyFileToDirectory,copyToDirectory}
      - org.apache.commons.io.FileUtils.{moveFile,moveDirectory,moveFileToDirectory,moveToDirectory}
      - org.apache.commons.io.FileUtils.{copyInputStreamToFile,copyToFile,copyURLToFile}
    position: 1
  - { concept: file.name-only, call: ["org.apache.commons.io.FilenameUtils.{getName,getBaseName,getExtension}"] }
  - { concept: file.path-check, call: [org.apache.commons.io.FileUtils.directoryContains] }
  - { concept: http.url, call: [org.apache.commons.io.FileUtils.copyURLToFile], position: 0 }
  - { concept: resource.borrower, call: ["org.apache.commons.io.IOUtils.{copy,toString,toByteArray}"] }
  - concept: file.write
    call:
      - org.apache.commons.io.FileUtils.{write,writeStringToFile,writeByteArrayToFile,writeLines,openOutputStream}
      - org.apache.commons.io.FileUtils.{touch,delete,forceDelete,deleteQuietly,deleteDirectory,cleanDirectory}
      - org.apache.commons.io.FileUtils.{forceMkdir,forceMkdirParent,createParentDirectories,copyFile,copyDirectory}
      - org.apache.commons.io.FileUtils.{copyFileToDirectory,copyToDirectory,copyInputStreamToFile,copyToFile}
      - org.apache.commons.io.FileUtils.{copyURLToFile,moveFile,moveDirectory,moveFileToDirectory,moveToDirectory}
