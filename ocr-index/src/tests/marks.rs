//! Holds the resolver against the marks in `tests/marks`.
//!
//! A fixture has files under `-- PATH --`. A line that calls `probe(…)` ends in a comment
//! `want QUESTION: ANSWER`, which is asked about the argument.

use ocr_uast::lower::ParseLimits;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::adapters;
use crate::{Languages, MemorySnapshot, Project, Resolved, Resolver};

fn answer<'a>(resolver: &Resolver<'a>, question: &str, node: Node<'a>) -> String {
    let place = |it: Node<'a>| {
        format!("{}:{}", resolver.path(it), it.tree().lines().line(it.text_span().start))
    };
    match question {
        "type" => resolver.type_of(node).to_string(),
        "call" => {
            let called = resolver.overloads_for(resolver.target(node).unwrap(), node, false);
            Vec::from_iter(called.into_iter().map(place)).join(", ")
        }
        "runs" => {
            let found = resolver.implementations(resolver.target(node).unwrap());
            Vec::from_iter(found.iter().filter_map(|it| resolver.code(*it)).map(place)).join(", ")
        }
        "name" => match resolver.resolve(node.callee().unwrap_or(node)) {
            Resolved::Project(declaration) => place(declaration),
            Resolved::Library(names) => format!("library {}", names[0]),
            Resolved::Undefined => "undefined".to_owned(),
            Resolved::Unknown => "unknown".to_owned(),
        },
        "test" => resolver.is_test(node).to_string(),
        _ => panic!("no question is called {question}"),
    }
}

fn check(fixture: &str) {
    let files =
        Vec::from_iter(fixture.split("\n-- ").skip(1).map(|it| it.split_once(" --\n").unwrap()));
    let languages = Languages::new(&adapters(), &[]).unwrap();
    let (snapshot, limits) = (MemorySnapshot::from_iter(files.clone()), ParseLimits::default());
    let project = Project::new(&snapshot, &languages, &limits);
    let (mut asked, mut wrong) = (0, Vec::new());
    for (path, text) in files.iter().filter(|it| it.1.contains("probe(")) {
        let file = project.unit(path).unwrap();
        assert_eq!(file.tree().syntax_error(), None, "in {path}");
        let resolver = Resolver::new(&project, file);
        let is_probe = |it: &Node<'_>| {
            it.kind() == Kind::FunctionCall && it.callee().unwrap().text() == "probe"
        };
        for probe in file.tree().nodes().filter(is_probe) {
            let line = text[probe.span().start as usize..].lines().next().unwrap();
            let (question, wanted) = line.split_once(" want ").unwrap().1.split_once(": ").unwrap();
            let found = answer(&resolver, question, probe.child(Role::Argument).unwrap());
            wrong.extend((found != wanted).then(|| format!("{path}: {line}, but got {found}")));
            asked += 1;
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert_eq!(asked, fixture.matches(" want ").count());
}

#[test]
fn go() {
    check(include_str!("../../tests/marks/go.txt"));
}

#[test]
fn java() {
    check(include_str!("../../tests/marks/java.txt"));
}

#[test]
fn python() {
    check(include_str!("../../tests/marks/python.txt"));
}

#[test]
fn rust() {
    check(include_str!("../../tests/marks/rust.txt"));
}

#[test]
fn typescript() {
    check(include_str!("../../tests/marks/typescript.txt"));
}

#[test]
fn test_code() {
    check(include_str!("../../tests/marks/test_code.txt"));
}
