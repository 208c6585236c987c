language: python
package: paramiko
imports: [paramiko]
returns:
  paramiko.SSHClient.open_sftp: paramiko.SFTPClient
  paramiko.SFTPClient.from_transport: paramiko.SFTPClient
extends:
  paramiko.client: paramiko
concepts:
  - concept: shell.command
    call:
      - paramiko.SSHClient.exec_command
      - "*.exec_command"
    position: 0
    keyword: command
  - { concept: file.path, call: [paramiko.SFTPClient.get], position: 0, keyword: remotepath }
  - { concept: file.path, call: [paramiko.SFTPClient.put], position: 0, keyword: localpath }
  - { concept: file.path, call: [paramiko.SFTPClient.open], position: 0, keyword: filename }
  - { concept: file.path, call: ["paramiko.SFTPClient.{remove,listdir,mkdir,rmdir}"], position: 0, keyword: path }
  - { concept: file.path, call: [paramiko.SFTPClient.rename], position: 0, keyword: oldpath }
  - { concept: file.path, call: [paramiko.SFTPClient.get], position: 1, keyword: localpath }
  - { concept: file.path, call: [paramiko.SFTPClient.put], position: 1, keyword: remotepath }
  - { concept: file.path, call: [paramiko.SFTPClient.rename], position: 1, keyword: newpath }
  - { concept: credential, call: [paramiko.SSHClient.connect], position: 3, keyword: password }
  - { concept: key.bits, call: [paramiko.RSAKey.generate], position: 0, keyword: bits }
