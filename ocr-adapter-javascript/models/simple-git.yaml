language: javascript
package: simple-git
imports: [simple-git]
returns:
  simple-git: simple-git.SimpleGit
  simple-git.simpleGit: simple-git.SimpleGit
concepts:
  - { concept: process.argument, call: ["simple-git.SimpleGit.{raw,diff,show,listRemote}"], position: 0 }
