language: java
package: commons-fileupload:commons-fileupload
imports: [org.apache.commons.fileupload]
returns:
  org.apache.commons.fileupload.FileItemIterator.next: org.apache.commons.fileupload.FileItemStream
extends:
  org.apache.commons.fileupload.disk.DiskFileItem: org.apache.commons.fileupload.FileItem
concepts:
  - concept: remote-input
    call:
      - org.apache.commons.fileupload.FileItem.{getName,getFieldName,getString,get,getInputStream}
      - org.apache.commons.fileupload.FileItemStream.{getName,getFieldName,openStream}
  - { concept: file.path, call: [org.apache.commons.fileupload.FileItem.write], position: 0 }
