# The script downloads the release that `rev` names, and builds only a `rev` that is no release.
- id: ocr
  name: ocr (staged changes)
  description: Reports what the staged changes make worse
  entry: recipes/hook.sh
  language: script
  stages: [pre-commit]
  pass_filenames: false
  always_run: true # A deleted file can break its callers.
  minimum_pre_commit_version: "3.2.0"

- id: ocr-push
  name: ocr (pushed commits)
  description: Reports what the pushed commits make worse
  entry: recipes/hook.sh
  language: script
  stages: [pre-push]
  pass_filenames: false
  always_run: true
  minimum_pre_commit_version: "3.2.0"
