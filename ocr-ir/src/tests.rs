//! Snapshots of graphs. `UPDATE_EXPECT=1 cargo test -p ocr-ir` writes them again.

use std::sync::Arc;

use expect_test::expect;
use ocr_index::{Languages, MemorySnapshot, Project, Resolver};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Kind};

fn adapters() -> [Arc<dyn Adapter>; 5] {
    [
        Arc::new(ocr_adapter_go::Go),
        Arc::new(ocr_adapter_java::Java),
        Arc::new(ocr_adapter_javascript::JavaScript),
        Arc::new(ocr_adapter_python::Python),
        Arc::new(ocr_adapter_rust::Rust),
    ]
}

/// The graph of the function `f`.
fn graph(path: &str, source: &str) -> String {
    let languages = Languages::new(&adapters(), &[]).unwrap();
    let (snapshot, limits) = (MemorySnapshot::from_iter([(path, source)]), ParseLimits::default());
    let project = Project::new(&snapshot, &languages, &limits);
    let file = project.unit(path).unwrap();
    let function = file.tree().nodes().find(|it| it.kind() == Kind::Function && it.text() == "f");
    crate::lower(&Resolver::new(&project, file), function.unwrap(), &Default::default()).to_string()
}

#[test]
fn a_loop_has_a_way_back_and_a_way_out() {
    expect![[r#"
        b0:
          %0 = parameter 0
          v2 = %0
          goto b2
        b2:
          %2 = v2
          if %2 goto b6 else b5
        b6:
          %3 = v2
          %4 = %3.b
          if %4 goto b5 else b8
        b8:
          %8 = unknown
          v4 = %8
          goto b7
        b7:
          %10 = v4
          %11 = v2
          %12 = %11.c
          v2 = %12
          %14 = null
          goto b2
        b5:
          %15 = v3
          %16 = v2
          v1 = %16
          goto b1
        b1:
          %21 = v1
          return %21
    "#]]
    .assert_eq(&graph("a.py", "def f(a):\n  while a:\n    if a.b: break\n    a = a.c\n  return a"));
}

#[test]
fn the_right_side_of_and_may_not_run() {
    expect![[r#"
        b0:
          %0 = parameter 0
          v2 = %0
          %2 = v2
          if %2 goto b5 else b3
        b5:
          %3 = v2
          %4 = %3.b
          if %4 goto b4 else b3
        b4:
          %5 = 1
          v1 = %5
          goto b1
        b3:
          %10 = unknown
          v3 = %10
          goto b2
        b2:
          %12 = v3
          %13 = 2
          v1 = %13
          goto b1
        b1:
          %18 = v1
          return %18
    "#]]
    .assert_eq(&graph("a.js", "function f(a) { if (a && a.b) return 1; return 2 }"));
}

#[test]
fn finally_runs_on_every_way_out() {
    expect![[r#"
        b0:
          %0 = parameter 0
          v2 = %0
          goto b5
        b5, on error b2:
          %2 = v2
          %3 = call %2.go()
          v1 = %3
          goto b6
        b6:
          %5 = v2
          %6 = call %5.close()
          %7 = null
          goto b1
        b2, on error b4:
          %11 = v0
          throw %11
        b4:
          %12 = v0
          %13 = v2
          %14 = call %13.close()
          %15 = null
          throw %12
        b1:
          %22 = v1
          return %22
    "#]]
    .assert_eq(&graph(
        "A.java",
        "class A { int f(B b) { try { return b.go(); } finally { b.close(); } } }",
    ));
}

#[test]
fn a_deferred_call_runs_at_each_return() {
    expect![[r#"
        b0:
          %0 = parameter 0
          v2 = %0
          %2 = v2
          %3 = unknown
          %4 = v2
          %5 = %4.Done
          if %5 goto b4 else b3
        b4:
          %6 = 1
          v1 = %6
          goto b1
        b3:
          %11 = unknown
          v3 = %11
          goto b2
        b2:
          %13 = v3
          %14 = 2
          v1 = %14
          goto b1
        b1:
          %19 = call %2.Close()
          %20 = v1
          return %20
    "#]]
    .assert_eq(&graph(
        "a.go",
        "package a\nfunc f(c C) int { defer c.Close(); if c.Done { return 1 }; return 2 }",
    ));
}

#[test]
fn a_question_mark_may_leave_the_function() {
    expect![[r#"
        b0:
          %0 = parameter 0
          v2 = %0
          %2 = v2
          %3 = IsPresent(%2)
          if %3 goto b3 else b2
        b2:
          %4 = null
          v1 = %4
          goto b1
        b3:
          v3 = %2
          %7 = unknown
          %8 = unknown
          %9 = v3
          %10 = call Some(%9) as Same
          v1 = %10
          goto b1
        b1:
          %12 = v1
          return %12
    "#]]
    .assert_eq(&graph("a.rs", "fn f(a: Option<u8>) -> Option<u8> { let b = a?; Some(b) }"));
}

#[test]
fn comments_and_other_functions_change_no_graph() {
    let moved = "def g(): pass\n\ndef f(a):\n    # Why.\n    return (a\n        .b)";
    assert_eq!(graph("a.py", "def f(a): return a.b"), graph("a.py", moved));
}
