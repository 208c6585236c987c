language: go
package: golang.org/x/crypto
imports: [golang.org/x/crypto]
returns:
  golang.org/x/crypto/ssh.{Dial,NewClient}: golang.org/x/crypto/ssh.Client
  golang.org/x/crypto/ssh.Client.NewSession: golang.org/x/crypto/ssh.Session
behaviours:
  clean: [golang.org/x/crypto/bcrypt.GenerateFromPassword]
concepts:
  - { concept: hash.weak, call: [golang.org/x/crypto/md4.New] }
  - { concept: cipher.weak, call: [golang.org/x/crypto/blowfish.NewCipher] }
  - concept: secret.digest
    call:
      - golang.org/x/crypto/pbkdf2.Key
      - golang.org/x/crypto/scrypt.Key
      - golang.org/x/crypto/argon2.{Key,IDKey}
  - { concept: shell.command, call: ["golang.org/x/crypto/ssh.Session.{Run,Start,Output,CombinedOutput}"], position: 0 }
  - { concept: credential, call: [golang.org/x/crypto/ssh.Password], position: 0 }
