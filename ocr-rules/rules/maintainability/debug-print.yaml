id: maintainability/debug-print
title: Leftover debug print
severity: low
category: maintainability
cwe: [CWE-489]
profile: audit
precision: unmeasured
owner: ocr
message: "`{print}` looks like debug output"
suggestion: Remove it, or write to the log.
description: |
  A debug print bypasses log levels and formatting, and may expose data that should stay private.
  The rule reports a print of a bare value, or one with a marker such as `here` or `DEBUG`. It does
  not report other text, errors and messages, or prints under a condition, in an error handler, in
  `main`, in a function whose name says that it produces output, or in a script.
zh:
  title: 代码中遗留了调试输出
  message: "`{print}` 看起来是调试输出"
  suggestion: 删除它，或改为写日志。
  description: |
    它绕过了日志的级别和格式，还可能暴露不该显示的数据。本规则报告只打印一个值，
    或带有 `here`、`DEBUG` 等标记的输出。不报告其他文本、错误和消息，条件分支或异常处理中的输出，
    也不报告 `main`、名称表明用于输出的函数和脚本。
match:
  pattern: |
    Concept("console.print") as print
    where (has StringLiteral(/^[ \[]*((?i-u:debug|dbg|here|got here|xxx+|test|asdf|foo)([ :\]!0-9]*$|[:\]])|DEBUG|>>>|[0-9]+$|%[+#]v\n?$)/)
        or is FunctionCall(arguments: [VariableRef | Member]) | MacroCall(arguments: [Template(elements: [VariableRef | Member])]))
      and not has VariableRef(/^(e|ex|err|error|msg|message|output|line|text)$/) | Member("error")
      and inside Function and not is_conditional() and not in_error_path() and not in_test()
      and not inside (Function where name_matches(/(^|_)(main|print|println|show|dump|log|usage|help|report|display|debug|trace|output|warn|error|list)($|_)/))
      and not path_matches(/(^|\/)(scripts?|tools|extra|bin|cli|cmd|commands|examples?|benches)(\/|\.)|(^|\/)build\.|manage\.py/)
tests:
  fires:
    - python: "def pay(order): print(order)"
    - java: class A { void pay() { System.out.println("here 2"); } }
    - go: |
        package shop
        import "fmt"
        func pay(order Order) { fmt.Printf("%+v\n", order) }
    - rust: fn pay() { println!("{:?}", order); }
    - javascript: function pay(order) { console.log('DEBUG', order); }
  silent:
    - python: "def show_receipt(receipt): print(receipt)"
    - java: class A { public static void main(String[] args) { System.out.println(result); } }
    - go: |
        package shop
        import "fmt"
        func pay(order Order) { if verbose { fmt.Println(order) } }
    - rust: fn pay() { println!("Paid {total} to {payee}"); }
    - javascript: function pay() { try { send(); } catch (error) { console.log(error); } }
