//! Each test marks an expression by passing it to `probe`, in the first file of a fixture.

mod marks;
mod models;

use std::sync::Arc;

use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Kind, ModelSource, Node, Role, Semantics};

use crate::{Languages, MemorySnapshot, Project, Resolver};

type Files<'f> = &'f [(&'f str, &'f str)];

fn adapters() -> Vec<Arc<dyn Adapter>> {
    vec![
        Arc::new(ocr_adapter_go::Go),
        Arc::new(ocr_adapter_java::Java),
        Arc::new(ocr_adapter_javascript::JavaScript),
        Arc::new(ocr_adapter_python::Python),
        Arc::new(ocr_adapter_rust::Rust),
    ]
}

fn ask<T>(files: Files<'_>, question: impl for<'a> Fn(&Resolver<'a>, Node<'a>) -> T) -> T {
    let languages = Languages::new(&adapters(), &[]).unwrap();
    let snapshot: MemorySnapshot = files.iter().copied().collect();
    let limits = ParseLimits::default();
    let project = Project::new(&snapshot, &languages, &limits);
    let file = project.unit(files[0].0).unwrap();
    assert_eq!(file.tree().syntax_error(), None);
    let is_probe =
        |it: &Node<'_>| it.kind() == Kind::FunctionCall && it.callee().unwrap().text() == "probe";
    let probed = file.tree().nodes().find(is_probe).unwrap().child(Role::Argument).unwrap();
    question(&Resolver::new(&project, file), probed)
}

#[track_caller]
fn check_name(files: Files<'_>, expected: &str) {
    let names = ask(files, |resolver, node| resolver.names(node));
    assert!(names.iter().any(|name| name == expected), "{names:?} lacks {expected}");
}

#[track_caller]
fn check_constant(files: Files<'_>, expected: Option<&str>) {
    let constant = ask(files, |resolver, node| resolver.constant(node).map(|it| it.to_string()));
    assert_eq!(constant.as_deref(), expected);
}

#[test]
fn built_in_models_load() {
    for language in Languages::new(&adapters(), &[]).unwrap().iter() {
        assert_eq!(language.check_models(), Ok(()));
    }
}

#[test]
fn a_mistake_in_a_model_names_its_place() {
    let model =
        ModelSource::new("m.yaml", "language: go\nconcepts:\n  - concept: a\n    call: ['b.{c']\n");
    let error = Languages::new(&adapters(), &[model]).err().unwrap();
    assert_eq!(error.to_string(), "m.yaml:4:13: braces must come in pairs, and cannot nest");
}

#[test]
fn aliases_resolve_to_the_library() {
    check_name(&[("a.py", "from os import system as sh\nprobe(sh(x))")], "os.system");
    check_name(&[("a.py", "import os.path\nrun = os.system\nprobe(run(x))")], "os.system");
    check_name(
        &[("a.js", "const { exec: run } = require('node:child_process'); probe(run(x))")],
        "child_process.exec",
    );
    check_name(
        &[("a.ts", "import cp from 'child_process'; probe(cp.exec(x))")],
        "child_process.exec",
    );
    check_name(
        &[("a.go", "package a\nimport x \"os/exec\"\nfunc f() { probe(x.Command(c)) }")],
        "os/exec.Command",
    );
    check_name(
        &[("a.rs", "use std::process::{Command as C}; fn f() { probe(C::new(x)); }")],
        "std.process.Command.new",
    );
    check_name(
        &[("A.java", "import static java.lang.System.*; class A { void f() { probe(exit(1)); } }")],
        "java.lang.System.exit",
    );
    check_name(
        &[("A.java", "class A { void f() { probe(Runtime.getRuntime()); } }")],
        "java.lang.Runtime.getRuntime",
    );
}

#[test]
fn a_local_hides_a_library() {
    let is_named =
        |path, source, name| ask(&[(path, source)], |resolver, node| resolver.is_named(node, name));
    assert!(!is_named("a.py", "def f(os):\n  probe(os.system(x))", "os.system"));
    assert!(!is_named("a.py", "import os\ndef f():\n  probe(os.system(x))\n  os = 1", "os.system"));
    assert!(!is_named(
        "a.go",
        "package a\nimport \"os\"\nfunc f() { os := g(); probe(os.Exit(1)) }",
        "os.Exit"
    ));
    assert!(is_named(
        "a.go",
        "package a\nimport \"os\"\nfunc f() { probe(os.Exit(1)); os := g() }",
        "os.Exit"
    ));
    assert!(is_named("a.py", "def f(session):\n  probe(session.execute(x))", "session.execute"));
}

#[test]
fn methods_are_named_after_their_receivers_type() {
    check_name(
        &[(
            "a.py",
            "import lib\nclass A:\n def __init__(self): self.c = lib.Client()\n def f(self): probe(self.c.go())",
        )],
        "lib.Client.go",
    );
    check_name(
        &[("a.py", "import lib\ndef f(c: lib.Client | None): probe(c.go())")],
        "lib.Client.go",
    );
    check_name(
        &[(
            "a.ts",
            "import { Client } from 'lib'; class A { constructor(private c: Client) {} f() { probe(this.c.go()) } }",
        )],
        "lib.Client.go",
    );
    check_name(
        &[(
            "a.go",
            "package a\nimport \"lib\"\ntype A struct{ *lib.Client }\nfunc (a *A) f() { probe(a.Go()) }",
        )],
        "lib.Client.Go",
    );
    check_name(
        &[(
            "a.rs",
            "struct A { c: Arc<lib::Client> } impl A { fn f(&self) { probe(self.c.go()); } }",
        )],
        "lib.Client.go",
    );
    check_name(
        &[("a.rs", "fn f() { let c = lib::Client::new(); let c = c.clone(); probe(c.go()); }")],
        "lib.Client.go",
    );
    check_name(
        &[
            ("p/A.java", "package p; class A { B b; void f() { probe(b.go()); } }"),
            ("p/B.java", "package p; import lib.Client; interface B extends Client {}"),
        ],
        "lib.Client.go",
    );
}

#[test]
fn constants_cross_files() {
    let md5 = Some(r#""md5""#);
    check_constant(&[("p/a.py", "from .b import H\nprobe(H)"), ("p/b.py", "H = 'md' + '5'")], md5);
    check_constant(
        &[
            ("a.ts", "import { C } from './b.js'; probe(C.hash)"),
            ("b.ts", "export const C = { hash: `md${5}` } as const"),
        ],
        md5,
    );
    check_constant(
        &[
            ("a.js", "const { H } = require('./b'); probe(H)"),
            ("b/index.js", "const H = 'md5'; module.exports = { H }"),
        ],
        md5,
    );
    check_constant(
        &[("a.go", "package a\nfunc f() { probe(h) }"), ("b.go", "package a\nconst h = `md5`")],
        md5,
    );
    check_constant(
        &[
            ("src/a.rs", "use crate::b::H; fn f() { probe(H); }"),
            ("src/b.rs", "pub const H: &str = \"md5\";"),
            ("src/lib.rs", ""),
        ],
        md5,
    );
    check_constant(
        &[
            ("p/A.java", "package p; import q.B; class A { Object o = probe(B.H); }"),
            ("q/B.java", "package q; class B { static final String H = \"md5\"; }"),
        ],
        md5,
    );
}

#[test]
fn a_variable_that_can_change_is_no_constant() {
    check_constant(&[("a.py", "v = False\nif c: v = True\nprobe(v)")], None);
    check_constant(&[("a.py", "v = False\ndef g():\n  global v\n  v = True\nprobe(v)")], None);
    check_constant(&[("a.py", "def f(v=False): probe(v)")], None);
    check_constant(
        &[("a.go", "package a\nfunc f() { var v bool; if c { v = true }; probe(v) }")],
        None,
    );
    check_constant(&[("a.go", "package a\nfunc f() { v := true; parse(&v); probe(v) }")], None);
    check_constant(
        &[("A.java", "class A { @Value(\"x\") private boolean v = true; void f() { probe(v); } }")],
        None,
    );
    check_constant(&[("a.js", "const o = { v: false }; o.v = c; probe(o.v)")], None);
    check_constant(&[("a.py", "a = b\nb = a\nprobe(a)")], None);
}

#[test]
fn numbers_are_read_in_every_spelling() {
    check_constant(&[("a.rs", "fn f() { probe(0o17 + 0xFu8 + 1_000usize + 0b1); }")], Some("1031"));
    check_constant(&[("A.java", "class A { long n = probe(010 + 2L * 1.5f); }")], Some("11"));
}

#[test]
fn a_long_chain_is_folded_without_recursion() {
    let source = format!("probe({})", ["1"; 5000].join(" + "));
    check_constant(&[("a.py", &source)], Some("5000"));
}

#[test]
fn context_tells_loops_transactions_and_handlers() {
    let context = |path, source| {
        let context = ask(&[(path, source)], |resolver, node| resolver.context(node));
        [context.in_loop, context.in_transaction, context.has_error_handling]
    };
    assert_eq!(context("a.py", "for a in probe(f()): pass"), [false; 3]);
    assert_eq!(context("a.py", "for a in b:\n  def g(): probe(f())"), [false; 3]);
    assert_eq!(
        context("a.js", "try { a.forEach(b => probe(f())) } finally {}"),
        [true, false, false]
    );
    let django = "from django.db import transaction\ntry:\n  with transaction.atomic(): probe(f())\nexcept E: pass";
    assert_eq!(context("a.py", django), [false, true, true]);
}

#[test]
fn a_slip_in_a_model_is_no_new_language_or_concept() {
    let error = |text| {
        Languages::new(&adapters(), &[ModelSource::new("m.yaml", text)]).err().map(|it| it.message)
    };
    assert!(error("language: Python").unwrap().ends_with("did you mean `python`?"));
    assert!(
        error("language: go\nconcepts: [{ concept: http.reqest, call: [a] }]")
            .unwrap()
            .ends_with("`http.request`?")
    );
    assert_eq!(error("language: zig\nconcepts: [{ concept: team.charge, call: [a] }]"), None);
}

#[test]
fn circular_definitions_have_no_type() {
    for (path, source) in [
        ("a.js", "/** @type {A} */ const A = make(); probe(A)"),
        ("a.js", "/** @returns {B} */ function f() {} const B = f(); probe(B)"),
        ("a.js", "const { a } = o; const o = { a }; probe(a)"),
        ("a.py", "def f(): return f()\nprobe(f())"),
        ("a.go", "package a\nvar a = b\nvar b = a\nvar c = probe(a)"),
    ] {
        assert_eq!(ask(&[(path, source)], |resolver, node| resolver.types(node)), [""; 0]);
    }
}
