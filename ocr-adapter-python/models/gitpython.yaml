language: python
package: gitpython
imports: [git]
concepts:
  - { concept: http.url, call: [git.Repo.clone_from], position: 0, keyword: url }
  - { concept: file.path, call: [git.Repo.clone_from], position: 1, keyword: to_path }
  - concept: shell.command
    call:
      - git.Git.execute
      - git.cmd.Git.execute
    position: 0
    keyword: command
