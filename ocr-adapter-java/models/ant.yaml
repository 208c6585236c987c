language: java
package: org.apache.ant:ant
imports: [org.apache.tools.zip, org.apache.tools.tar]
returns:
  org.apache.tools.tar.TarInputStream.getNextEntry: org.apache.tools.tar.TarEntry
concepts:
  - concept: archive.name
    call:
      - org.apache.tools.zip.ZipEntry.getName
      - org.apache.tools.tar.TarEntry.{getName,getLinkName}
