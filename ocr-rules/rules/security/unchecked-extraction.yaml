id: security/unchecked-extraction
title: Archive extracted without checking its entries
severity: medium
category: security
cwe: [CWE-22]
asvs: [V5.3]
precision: unmeasured
heuristic: true
owner: ocr
message: "`{name}` writes each entry to the path in its name, even outside the target directory"
suggestion: Pass `filter="data"`, or check each entry's path first.
description: |
  An archive entry named `../../x`, or a link, can overwrite any file that the program can write.
  The rule does not report tests, an extraction with a filter, or a function that loops over the
  entries. It cannot tell whether the archive is trusted.
zh:
  title: 解压归档时没有检查其中的条目
  message: "`{name}` 会把每个条目写到其名称所指的位置，包括目标目录之外"
  suggestion: 传入 `filter="data"`，或先检查每个条目的路径。
  description: |
    名为 `../../x` 的条目或链接条目，可以覆盖程序有权写入的任何文件。位于测试中、使用了过滤器，
    或所在函数遍历了各条目时，不报告。本规则无法判断归档是否可信。
match:
  pattern: |
    Concept("archive.extract") where is FunctionCall(function: _ as name) and not is_given("archive.filter")
      and not has_argument("members") and not in_test() and not path_matches(/(^|\/)(setup\.py$|(scripts?|tools|build)\/)/)
      and not inside (Function where has ForEach)
tests:
  fires:
    - python: |
        import tarfile
        def f(path, folder): tarfile.open(path).extractall(folder)
    - python: |
        import tarfile
        def f(path, folder):
            with tarfile.open(path, "r:gz") as archive:
                archive.extractall(path=folder)
    - python: |
        from tarfile import TarFile
        def f(archive: TarFile): archive.extractall()
  silent:
    - python: |
        import tarfile
        def f(path, folder): tarfile.open(path).extractall(folder, filter="data")
    - python: |
        import zipfile
        def f(path, folder): zipfile.ZipFile(path).extractall(folder)
    - python: |
        import tarfile
        def f(path, folder):
            archive = tarfile.open(path)
            for member in archive.getmembers():
                if ".." in member.name:
                    raise ValueError(member)
            archive.extractall(folder)
