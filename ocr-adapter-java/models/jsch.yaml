language: java
package:
  - com.jcraft:jsch
  - com.github.mwiede:jsch
imports: [com.jcraft.jsch]
concepts:
  - { concept: shell.command, call: [com.jcraft.jsch.ChannelExec.setCommand], position: 0 }
  - { concept: file.path, call: ["com.jcraft.jsch.ChannelSftp.{get,rm,rmdir,mkdir,ls,rename}"], position: 0 }
  - { concept: file.path, call: ["com.jcraft.jsch.ChannelSftp.{put,rename}"], position: 1 }
