//! Finds tests by the shapes that test frameworks share: a marked or named function, or a call with a title.

use ocr_analysis::syntax::{
    annotations, arguments, comments_above, is_commented, name_of, statements,
};
use ocr_uast::{Kind, Node, Role, Span};
use rustc_hash::FxHashMap;

use crate::change::{Change, File};
use crate::code::functions::fingerprint;

const TESTS: [&str; 3] = ["it", "test", "specify"];
const SUITES: [&str; 3] = ["describe", "context", "suite"];
/// Annotations that switch a test off, whatever the circumstances.
const SKIP_MARKS: [&str; 6] = ["Disabled", "Ignore", "expectedFailure", "ignore", "skip", "xfail"];
const SKIP_CALLS: [&str; 6] = ["Skip", "Skipf", "SkipNow", "skip", "skipTest", "fixme"];

pub(super) struct Case<'f, 'c> {
    pub(super) file: &'f File<'c>,
    pub(super) name: &'c str,
    pub(super) span: Span,
    /// The titles and types around it.
    pub(super) suites: Vec<&'c str>,
    pub(super) is_suite: bool,
    /// A function, or a suite's type.
    pub(super) code: Node<'c>,
    /// Of its code without its name.
    pub(super) digest: u64,
    pub(super) skip: Option<Skip>,
    /// The `only` that switches all other tests off.
    pub(super) focus: Option<Span>,
}

#[derive(Clone, Copy)]
pub(super) struct Skip {
    pub(super) span: Span,
    pub(super) has_reason: bool,
}

pub(super) fn read<'f, 'c>(
    change: &Change<'c>,
    file: &'f File<'c>,
    side: usize,
) -> Vec<Case<'f, 'c>> {
    let (Some(root), Some(language)) = (file.trees[side], change.language(file.path())) else {
        return Vec::new();
    };
    let shared = shared_skips(root);
    let declared = |node: Node<'c>| {
        let is_named_so = file.is_test
            && node.text().to_lowercase().starts_with("test")
            && node.text() != "TestMain"
            && node.enclosing(Kind::Function).is_none();
        let is_fixture = annotations(node).any(|it| name_of(it) == "fixture");
        match node.kind() {
            Kind::Function
                if is_named_so && !is_fixture && !language.profile().default_exports
                    || language.adapter().is_test_declaration(node)
                        && !annotations(node).any(|it| name_of(it) == "cfg") =>
            {
                Some((node, false))
            }
            Kind::TypeDecl if file.is_test => Some((node, true)),
            _ => None,
        }
    };
    let case = |node: Node<'c>| {
        let title = title(node).filter(|_| file.is_test);
        let (code, is_suite) = match title {
            Some(_) => (
                arguments(node).filter(|it| it.kind() == Kind::Function).last()?,
                modifiers(node)
                    .any(|it| SUITES.contains(&it.text().trim_start_matches(['x', 'f']))),
            ),
            None => declared(node)?,
        };
        let around = node.ancestors().filter_map(|it| {
            self::title(it)
                .or(Some(it).filter(|it| matches!(it.kind(), Kind::TypeDecl | Kind::Function)))
        });
        let is_focus = |it: &Node<'c>| matches!(it.text(), "only" | "fit" | "fdescribe");
        Some(Case {
            file,
            name: title.unwrap_or(node).text(),
            span: title.map_or(node.text_span(), Node::span),
            suites: around.map(Node::text).collect(),
            is_suite,
            code,
            digest: fingerprint(code.child(Role::Body).unwrap_or(code)),
            skip: skip(node, code, &shared),
            focus: title.and_then(|_| modifiers(node).find(is_focus)).map(Node::text_span),
        })
    };
    root.subtree()
        .filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::FunctionCall))
        .filter_map(case)
        .collect()
}

/// The names in `it.skip.each(…)`, last first.
fn modifiers(call: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let links =
        std::iter::successors(call.callee().filter(|_| call.kind() == Kind::FunctionCall), |it| {
            it.child(Role::Object).or(it.callee())
        });
    links.filter(|it| matches!(it.kind(), Kind::Member | Kind::VariableRef))
}

/// The title of `it("…", …)`, `describe("…", …)` or Go's `t.Run("…", …)`.
fn title(call: Node<'_>) -> Option<Node<'_>> {
    let title = arguments(call).next().filter(|it| it.kind() == Kind::StringLiteral)?;
    let first = modifiers(call).last()?.text();
    let is_known = |name: &str| TESTS.contains(&name) || SUITES.contains(&name);
    let is_step = modifiers(call).any(|it| {
        ["step", "beforeEach", "afterEach", "beforeAll", "afterAll"].contains(&it.text())
    });
    (is_known(first) && !is_step
        || first.strip_prefix(['x', 'f']).is_some_and(is_known)
        || name_of(call) == "Run")
        .then_some(title)
}

/// The marks in `pytestmark = …` that skip all tests of a file or a class, by that file or class.
fn shared_skips(root: Node<'_>) -> FxHashMap<Node<'_>, Node<'_>> {
    let names =
        root.subtree().filter(|name| name.role() == Role::Target && name.text() == "pytestmark");
    let skips = names.filter_map(Node::parent).filter_map(|assignment| {
        let mut marks =
            assignment.child(Role::Value)?.subtree().filter(|mark| mark.role() != Role::Callee);
        let skip = marks.find(|mark| {
            mark.kind() != Kind::StringLiteral && SKIP_MARKS.contains(&name_of(*mark))
        })?;
        Some((assignment.parent()?, skip))
    });
    skips.collect()
}

fn skip<'c>(
    declaration: Node<'c>,
    code: Node<'c>,
    shared: &FxHashMap<Node<'c>, Node<'c>>,
) -> Option<Skip> {
    let is_explained = |place: Node<'_>| {
        let mut line = place
            .subtree()
            .take_while(|it| it.kind() != Kind::Function)
            .filter(|it| it.subtree().len() == 1);
        comments_above(place.statement()).any(|it| !it.starts_with("/**") && !it.starts_with("///"))
            || line.any(is_commented)
    };
    let with_reason = |mark: Node<'_>| {
        let has_text = arguments(mark)
            .flat_map(Node::subtree)
            .any(|it| !it.text().is_empty() && it.kind() != Kind::BooleanLiteral);
        Skip {
            span: mark.span(),
            has_reason: has_text || is_explained(mark) || comments_above(mark).next().is_some(),
        }
    };
    let is_off = |mark: &Node<'_>| {
        SKIP_MARKS.contains(&name_of(*mark))
            || mark.named("enabled").is_some_and(|it| it.text() == "false")
    };
    let in_title = modifiers(declaration).find(|it| {
        SKIP_CALLS.contains(&it.text())
            || it.kind() == Kind::VariableRef && it.text().starts_with('x')
    });
    let in_title =
        in_title.map(|it| Skip { span: it.text_span(), has_reason: is_explained(declaration) });
    // One that is under a condition has its reason in that.
    let mut body = code.child(Role::Body).into_iter().flat_map(statements);
    let is_of_runner = |it: Node<'_>| {
        it.receiver().is_some_and(|it| {
            ["t", "b", "self", "this", "pytest", "test", "ctx", "T"].contains(&name_of(it))
                || it.kind() == Kind::SelfRef
        })
    };
    let in_body = body.find(|it| {
        it.kind() == Kind::FunctionCall && SKIP_CALLS.contains(&name_of(*it)) && is_of_runner(*it)
    });
    let marked = annotations(declaration).find(is_off).map(|mark| Skip {
        has_reason: with_reason(mark).has_reason && name_of(mark) != "Test",
        ..with_reason(mark)
    });
    let of_all = declaration.ancestors().find_map(|holder| shared.get(&holder).copied());
    marked.or(in_title).or(in_body.or(of_all).map(with_reason))
}
