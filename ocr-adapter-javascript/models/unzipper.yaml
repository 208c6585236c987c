language: javascript
package: unzipper
imports: [unzipper]
parameters:
  - { named: [entry], types: [unzipper.Entry] }
  - callback_of: [unzipper.ParseStream.on]
    types: [unzipper.Entry]
returns:
  unzipper.Parse: unzipper.ParseStream
  unzipper.Open.{file,buffer,url,s3}: unzipper.CentralDirectory
concepts:
  - { concept: archive.name, value: [unzipper.Entry.path, unzipper.CentralDirectory.files] }
  - { concept: file.path, call: [unzipper.Extract, unzipper.CentralDirectory.extract], position: 0, option: path }
  - { concept: file.path, call: [unzipper.Open.file], position: 0 }
