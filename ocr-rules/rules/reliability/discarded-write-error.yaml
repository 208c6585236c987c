id: reliability/discarded-write-error
title: Error from a write or commit is discarded
languages: [go, rust]
severity: medium
category: reliability
cwe: [CWE-390]
heuristic: true
precision: low
owner: ocr
message: "if `{write}` fails, the data is lost and nobody is told"
suggestion: Return or log the error. If losing the write is acceptable, say why in a comment.
description: |
  When the error is discarded, a full disk or a lost connection looks like success. Assigning an
  error to `_` is often fine, so the rule reports it only for a write to a file or a database, or
  for a commit. It does not report cleanup code, or a discard that a comment explains.
zh:
  title: 写入或提交的错误被丢弃
  message: "如果 `{write}` 失败，数据会丢失且无人知晓"
  suggestion: 返回错误或记入日志。如果允许这次写入丢失，请在注释中说明原因。
  description: |
    这样一来，磁盘写满或连接断开看起来也像是成功。把错误赋给 `_` 往往是合理的，
    所以本规则只针对写文件、写数据库和提交操作。有注释说明原因，或处于清理阶段时，不报告。
match:
  pattern: |
    Concept("storage.write") as write
    where is_discarded() and not is_explained() and not in_error_path() and not in_test()
tests:
  fires:
    - go: |
        package main
        import "os"
        func f() { _ = os.WriteFile(path, body, 0o600) }
    - go: |
        package main
        import "database/sql"
        func f(db *sql.DB) { tx, _ := db.Begin(); _ = tx.Commit() }
    - go: |
        package main
        import "database/sql"
        func f(tx *sql.Tx) error { tx.Commit(); return nil }
    - rust: async fn f() { let _ = tokio::fs::write(path, text).await; }
    - rust: fn f() { std::fs::rename(draft, path).ok(); }
  silent:
    - go: |
        package main
        import "os"
        func f(file *os.File) error { _, err := file.Write(body); _ = os.Remove(draft); return err }
    - go: |
        package main
        import "os"
        func f() {
          // Only a cache: it is rebuilt when missing.
          _ = os.WriteFile(path, body, 0o600)
        }
    - rust: fn f() { let _ = std::fs::copy(from, to)?; let _ = sender.send(1); }
