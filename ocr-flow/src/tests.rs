//! Snapshots of summaries, for one rule that follows `source()` into `sink(…)` unless it passes
//! `clean(…)`. `UPDATE_EXPECT=1 cargo test -p ocr-flow` writes them again.

use std::sync::Arc;

use expect_test::expect;
use ocr_index::{Languages, MemorySnapshot, Project, Resolver};
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Kind, Node, NodeId, Role, Semantics};

use crate::{Effect, Engine, Marker, Marks, StepKind, TaintOptions};

fn adapters() -> [Arc<dyn Adapter>; 5] {
    [
        Arc::new(ocr_adapter_go::Go),
        Arc::new(ocr_adapter_java::Java),
        Arc::new(ocr_adapter_javascript::JavaScript),
        Arc::new(ocr_adapter_python::Python),
        Arc::new(ocr_adapter_rust::Rust),
    ]
}

struct ByName;

impl<'a> Marker<'a> for ByName {
    fn has_sources(&self, function: Node<'a>, semantics: &dyn Semantics<'a>) -> bool {
        self.marks(function, semantics).iter().any(|it| it.1.sources != 0)
    }

    fn marks(&self, function: Node<'a>, _: &dyn Semantics<'a>) -> Vec<(NodeId, Marks)> {
        let mark = |call: Node<'a>| match call.callee()?.text() {
            "source" => Some((call.id(), Marks { sources: 1, ..Marks::default() })),
            "clean" => Some((call.id(), Marks { sanitizers: 1, ..Marks::default() })),
            "sink" => {
                Some((call.child(Role::Argument)?.id(), Marks { sinks: 1, ..Marks::default() }))
            }
            _ => None,
        };
        function.own_code().filter_map(mark).collect()
    }
}

/// Asks one engine about the named functions, in turn.
fn ask<T>(
    path: &str,
    source: &str,
    names: &[&str],
    question: impl for<'a> Fn(&Engine<'_, 'a>, Node<'a>) -> T,
) -> Vec<T> {
    let languages = Languages::new(&adapters(), &[]).unwrap();
    let (snapshot, limits) = (MemorySnapshot::from_iter([(path, source)]), ParseLimits::default());
    let project = Project::new(&snapshot, &languages, &limits);
    let file = project.unit(path).unwrap();
    let (resolver, options) = (Resolver::new(&project, file), TaintOptions::default());
    let engine = Engine::new(&resolver, &ByName, &options, Arc::default());
    let named =
        |name| file.tree().nodes().find(|it| it.kind() == Kind::Function && it.text() == name);
    names.iter().map(|name| question(&engine, named(*name).unwrap())).collect()
}

fn summaries(path: &str, source: &str, names: &[&str]) -> Vec<String> {
    ask(path, source, names, |engine, function| {
        let lines = engine.print_summary(function, &|rules| format!("rules {:b}", rules & 1));
        lines.iter().map(|it| it.clone() + "\n").collect()
    })
}

fn summary(path: &str, source: &str) -> String {
    summaries(path, source, &["f"]).concat()
}

fn effect(source: &str) -> Effect {
    ask("a.py", source, &["f"], |engine, function| {
        engine.effect(function, engine.affordable_depth(function, 1))
    })
    .remove(0)
}

#[test]
fn it_tells_which_inputs_reach_sinks_results_and_fields() {
    let source = "def g(x): sink(x)\ndef f(a, b, c, d):\n  g(a.name)\n  g(clean(b))\n  d.last = b\n  return c";
    expect![[r#"
        a.name reaches a.py:1, for rules 1
        c is returned, for rules 1
        b is stored in d.last, for rules 1
    "#]]
    .assert_eq(&summary("a.py", source));
}

#[test]
fn a_source_is_handed_out_in_each_language() {
    let all = [
        ("a.go", "package a\nfunc f(t *T) { t.name = source() }"),
        ("a.rs", "fn f() -> Option<String> { Some(source()) }"),
        ("a.js", "function f() { throw source() }"),
        ("A.java", "class A { String name; void f() { name = source(); } }"),
    ];
    expect![[r#"
        <source at a.go:2> is stored in t.name, for rules 1
        <source at a.rs:1> is returned, for rules 1
        <source at a.js:1>.<derived> is thrown, for rules 1
        it never returns
        <source at A.java:1> is stored in <receiver>.name, for rules 1
    "#]]
    .assert_eq(&all.map(|(path, source)| summary(path, source)).concat());
}

#[test]
fn a_ring_has_the_same_summaries_wherever_it_is_entered() {
    let ring = "def f(a, b):\n  if a: g(b, a)\ndef g(a, b):\n  if a: h(a, b)\ndef h(a, b):\n  sink(a)\n  f(a, b)";
    let mut backwards = summaries("a.py", ring, &["h", "g", "f"]);
    backwards.reverse();
    assert_eq!(summaries("a.py", ring, &["f", "g", "h"]), backwards);
    expect![[r#"
        b reaches a.py:6, for rules 1
        a reaches a.py:6, for rules 1
    "#]]
    .assert_eq(&backwards[0]);
}

#[test]
fn many_fields_lose_no_taint() {
    let fields = Vec::from_iter((0..200).map(|it| format!("form.f{it}")));
    let source =
        format!("def g(form): sink({})\ndef f(): g({{'f199': source()}})", fields.join(" + "));
    expect![[r#"
        <source at a.py:2>.<rest>.<joined> reaches a.py:1, for rules 1
    "#]]
    .assert_eq(&summary("a.py", &source));
}

#[test]
fn a_builder_keeps_its_fields_apart() {
    let source = "@Builder @Getter class A { String x; String y;\n static void f(String a, String b) {\n sink(A.builder().x(a).y(b).build().getY()); } }";
    expect![[r#"
        b reaches A.java:3, for rules 1
    "#]]
    .assert_eq(&summary("A.java", source));
}

#[test]
fn only_a_change_of_meaning_makes_an_effect_worse() {
    let safe = effect("def f(a): sink(clean(a))");
    assert_eq!(effect("\n\ndef f(b):\n  # Why.\n  c = clean(b)\n  sink(c)"), safe);
    assert!(effect("def f(a): sink(a)").is_worse_than(&safe));
    assert!(!safe.is_worse_than(&effect("def f(a): sink(a)")));
}

#[test]
fn another_part_of_an_input_is_worse_but_not_in_kind() {
    let (one, two) = (effect("def f(a, b): sink(a.x)"), effect("def f(a, b): sink(a.x + a.y)"));
    let joined = effect("def f(a, b): sink(a.x + '!')");
    assert!(two.is_worse_than(&joined) && !two.is_worse_in_kind(&joined));
    assert!(effect("def f(a, b): sink(a.x or b)").is_worse_in_kind(&one));
}

#[test]
fn a_cheap_chain_is_compared_to_its_end() {
    let chain = String::from_iter((0..40).map(|it| format!("def g{it}(a): g{}(a)\n", it + 1)));
    let with = |call: &str| effect(&format!("{chain}def g40(a): sink(a)\ndef f(a): {call}"));
    assert!(with("g0(a)").is_worse_in_kind(&with("g0(clean(a))")));
}

#[test]
fn a_tainted_global_taints_no_other() {
    let source = "A = B = ''\ndef g(): sink(A)\ndef h(): sink(B)\ndef i(): g(); h()\ndef f():\n  global A\n  A = source()\n  i()";
    let summary = summary("a.py", source);
    assert!(summary.contains("reaches a.py:2") && !summary.contains("reaches a.py:3"), "{summary}");
}

#[test]
fn a_large_ring_keeps_its_taint_and_says_where_fields_were_merged() {
    let sinks = String::from_iter((0..120).map(|it| format!("  sink(form.f{it})\n")));
    let ring = format!("def g(form, text):\n{sinks}  sink(text)\n  if again(): g(form, text)\n");
    let doubts = |call: &str| {
        ask("a.py", &format!("{ring}def f(): {call}"), &["f"], |engine, function| {
            let flows = engine.flows_within([function]).into_iter();
            Vec::from_iter(flows.map(|it| it.steps.iter().any(|it| it.kind.is_doubtful())))
        })
        .concat()
    };
    assert_eq!(doubts("g({'f7': source()}, '')"), [true; 120]);
    assert_eq!(doubts("g({}, source())"), [false]);
}

#[test]
fn a_long_path_keeps_its_doubtful_step() {
    let sinks = String::from_iter((0..120).map(|it| format!("  sink(form.f{it})\n")));
    let copies = "  a = [a]\n  a = a[0]\n".repeat(40);
    let source = format!(
        "def g(form):\n{sinks}  if form: g(form)\ndef f():\n  a = source()\n{copies}  g({{'f7': a}})"
    );
    let steps = ask("a.py", &source, &["f"], |engine, function| {
        Vec::from_iter(engine.flows_within([function])[0].steps.iter().map(|it| it.kind))
    });
    assert!(steps[0].ends_with(&[StepKind::Merged, StepKind::Sink]), "{steps:?}");
}

#[test]
fn one_handler_leaves_nothing_for_the_next() {
    let source = "LAST = ''\ndef put():\n  global LAST\n  LAST = source()\ndef get(): sink(LAST or source())\ndef f(app):\n  app.route('/a', put)\n  app.route('/b', get)";
    assert_eq!(summary("a.py", source), "");
}

#[test]
fn results_stay_apart_however_much_else_is_written() {
    let writes = String::from_iter((0..60).map(|it| format!("t.f{it} = a; ")));
    let source = format!(
        "package a\nfunc g(t *T, a string) (string, string, error) {{ {writes}return a, \"x\" + name(), nil }}\n\
         func f(t *T) {{ a, b, _ := g(t, source())\nsink(a)\nsink(b) }}"
    );
    let summary = summary("a.go", &source);
    assert!(summary.contains("reaches a.go:4") && !summary.contains("reaches a.go:5"), "{summary}");
}

#[test]
fn a_table_of_too_many_functions_is_a_limit_that_is_told() {
    let with = |count: usize| {
        let table = String::from_iter((0..count).map(|it| format!("(x) => sink(x + {it}), ")));
        let source = format!(
            "function run(all, at, x) {{ all[at](x) }}\nfunction f(at, x) {{ run([{table}], at, x) }}"
        );
        summary("a.js", &source)
    };
    assert_eq!(with(30).matches("reaches").count(), 30);
    assert!(with(300).contains("reached a limit"));
}
