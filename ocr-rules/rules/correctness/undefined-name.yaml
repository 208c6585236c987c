id: correctness/undefined-name
title: Undefined name
severity: medium
precision: medium
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Declare or import the name, or use the intended one.
description: |
  Code that uses an undefined name fails at run time or does not compile. The rule does not report a
  name that may come from a wildcard import of a library, a name inside a macro, a name whose
  existence the code checks, or one that another file also uses without declaring it. JavaScript
  runtimes add their own globals, so there the name must be declared by the project in another
  scope, or look like a typo of a name in scope. In a script that a web page loads, the finding is
  heuristic.
zh:
  title: 名称未定义
  suggestion: 声明或导入它，或改用本来要用的名称。
  description: |
    这一行会在运行时出错，或无法通过编译。以下情况不报告：对某个库使用了通配符导入，位于宏内部，
    代码检测了该名称是否存在，或其他文件也未经声明就使用它。JavaScript 的宿主环境会提供自己的名称，
    所以在 JavaScript 中，该名称必须是项目在当前作用域之外声明过的，或与作用域内的某个名称非常接近。
    对于页面加载的脚本，此结论基于推测。
match:
  pattern: _ as code where is_undefined()
tests:
  fires:
    - python: |
        LIMIT = 3
        def f(n): return n > LIMITS  # ocr-expect
    - javascript: |
        try { run(); } catch (error) { console.warn(err); }
        function g(err) {}
        export const f = () => { if (a) { let size = 1; } return size; };
    - go: |
        package main
        func f(count int) int { return cuont }
    - java: "class A { int f(int size) { return sise; } }"
    - rust: "fn f(size: u8) -> u8 { sise }"
  silent:
    - rust: |
        fn f(all: &[u8]) { all.iter().for_each(|item| _ = u32::try_from(*item)); }
    - typescript: |
        import { open } from './files';
        export async function f() { using first = open(); await using second = open(); return [first.name, second.name]; }
    - python: |
        from library import *
        def f(): return anything
    - python: |
        class A:
            @property
            def size(self): return 1
            @size.setter
            def size(self, value): pass
    - python: |
        try:
            unichr
            frozen
        except NameError:
            pass
    - a.py: |
        import builtins
        builtins.tr = str
      b.py: 'def f(): return tr("a")'
    - javascript: "export function f(url) { return moment(url).format(); }"
    - javascript: |
        /* global sizes */
        export const f = (size) => sizes[size];
    - go: |
        package main
        import "github.com/oschwald/maxminddb-golang"
        func f() { maxminddb.Open("a") }
    - java: "class A { int f(Level level) { switch (level) { case LOW: return 1; } return 0; } }"
    - rust: "fn f() { sel!(countryCode); }"
    - typescript: |
        declare global { const useTitle: () => void }
        export function setTitle() { useTitle(); }
    - rust: "fn f(total: u64) { (0..total).map(|start| start..(start + 4).min(total + start) - 1); }"
    - rust: |
        fn f() -> u8 {
            lazy_static! { static ref PARAMS: u8 = 1; }
            *PARAMS
        }
    - python: |
        def load():
            global rrule
            from dateutil import rrule
            return rrule.YEARLY
        def weekly(): return rrule.WEEKLY
    - api/server.go: |
        package api
        func serve() { run(newSchema()) }
        func run(schema any) {}
      go.mod: module example.com/shop
      .gitignore: /api/generated_*.go
    - rust: |
        fn start() {
            use devices::gpu::*;
            set_precision(16);
        }
