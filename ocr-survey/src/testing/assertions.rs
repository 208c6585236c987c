//! The assertions of a test, and how much each demands.

use ocr_analysis::syntax::{bare, code_digest, has_word, later_links, links, name_of, statements};
use ocr_uast::{Kind, Node, Role};

const STARTS: [&str; 6] = ["assert", "expect", "require", "verify", "should", "Expect"];
const FAILURES: [&str; 6] = ["Error", "Errorf", "Fatal", "Fatalf", "Fail", "FailNow"];
const EXACT_WORDS: [&str; 9] =
    ["equal", "equals", "eq", "eql", "same", "exactly", "len", "length", "size"];
const LOOSE_WORDS: [&str; 24] = [
    "not",
    "ne",
    "in",
    "contain",
    "contains",
    "include",
    "includes",
    "greater",
    "less",
    "above",
    "below",
    "defined",
    "truthy",
    "falsy",
    "ok",
    "instance",
    "any",
    "anything",
    "one",
    "match",
    "matches",
    "regex",
    "successful",
    "containing",
];

pub(super) struct Assertion<'c> {
    pub(super) node: Node<'c>,
    pub(super) digest: u64,
    /// Whether it allows one value alone. `None` if that cannot be told.
    pub(super) is_exact: Option<bool>,
}

impl<'c> Assertion<'c> {
    /// The names that it looks at, without those of its framework.
    pub(super) fn subjects(&self) -> impl Iterator<Item = &'c str> {
        let code = self.node.child(Role::Condition).unwrap_or(self.node);
        let is_given = move |it: &Node<'c>| {
            code != self.node
                || it
                    .ancestors()
                    .take_while(|it| code.contains(*it))
                    .chain([*it])
                    .any(|it| it.role() == Role::Argument)
        };
        let names =
            code.subtree().filter(|it| matches!(it.kind(), Kind::VariableRef | Kind::Member));
        names
            .filter(is_given)
            .map(Node::text)
            .filter(|it| !["t", "self", "len", "length"].contains(it))
    }
}

pub(super) fn read(code: Node<'_>) -> Vec<Assertion<'_>> {
    let mut found: Vec<Assertion<'_>> = Vec::new();
    for node in code.descendants() {
        let is_exact = match node.kind() {
            _ if found.last().is_some_and(|it| {
                it.node.contains(node) && it.node.kind() != Kind::FunctionCall
            }) =>
            {
                continue;
            }
            Kind::Assert => node.child(Role::Condition).and_then(|it| of_condition(it, "==")),
            Kind::If if fails(node) => {
                node.child(Role::Condition).and_then(|it| of_condition(it, "!="))
            }
            Kind::FunctionCall | Kind::MacroCall if is_asserting(node) => of_call(node),
            _ => continue,
        };
        // In a chain of expectations, each link is one.
        let own = if is_link(node) {
            node.children_in(Role::Argument).map(code_digest).fold(0, u64::wrapping_add)
        } else {
            code_digest(node.child(Role::Condition).unwrap_or(node))
        };
        found.push(Assertion { node, digest: own, is_exact });
    }
    found
}

/// Go's `if got != want { t.Errorf(…) }`.
fn fails(test: Node<'_>) -> bool {
    let mut then = test.child(Role::Then).into_iter().flat_map(statements);
    then.any(|it| {
        FAILURES.contains(&name_of(it)) && it.receiver().is_some_and(|it| it.text().len() <= 2)
    })
}

fn is_link(call: Node<'_>) -> bool {
    matches!(name_of(call), "andExpect" | "expect")
        && call.receiver().is_some_and(|it| it.kind().is_call())
        && call.native_kind() != "method_call"
        && call.child(Role::Argument).is_some()
}

/// The last call of a chain that starts as assertions do.
fn is_asserting(call: Node<'_>) -> bool {
    let first = links(call).last().unwrap_or(call);
    let mut names =
        std::iter::successors(first.callee(), |it| it.child(Role::Object).or(it.callee()));
    let starts = names.any(|it| {
        STARTS
            .iter()
            .any(|start| it.text().starts_with(start) && !it.text().starts_with("expected"))
            && (it.text() != "expect" || it.kind() == Kind::VariableRef)
            || it.text() == "Assertions"
    });
    let is_last = later_links(call).next().is_none() && call.role() != Role::Object;
    is_link(call) && call.child(Role::Argument).is_some_and(|it| it.kind() != Kind::StringLiteral)
        || starts && is_last && bare_statement(call)
}

fn bare_statement(call: Node<'_>) -> bool {
    bare(call.statement()) == call || call.statement().kind() == Kind::Return
}

/// `exact` is the operator that demands one value: `==` in an assertion, and `!=` before a failure.
fn of_condition(test: Node<'_>, exact: &str) -> Option<bool> {
    let widens = if exact == "==" { ["or", "||"] } else { ["and", "&&"] };
    match (test.kind(), test.text()) {
        (Kind::Binary, operator)
            if operator.starts_with(exact) || operator == "is" && exact == "==" =>
        {
            Some(true)
        }
        (Kind::Binary, operator)
            if widens.contains(&operator)
                || ["in", "not in", "is not", "<", "<=", ">", ">=", "!=", "!==", "=="]
                    .contains(&operator) =>
        {
            Some(false)
        }
        (Kind::VariableRef | Kind::Member | Kind::Index, _) => Some(false),
        (Kind::FunctionCall | Kind::MacroCall, _)
            if has_word(name_of(test), &["isinstance", "contains", "some", "ok", "matches"]) =>
        {
            Some(false)
        }
        _ => None,
    }
}

fn of_call(call: Node<'_>) -> Option<bool> {
    let chain = std::iter::successors(call.callee(), |it| it.child(Role::Object).or(it.callee()))
        .take_while(|_| !is_link(call));
    let matchers = call.children_in(Role::Argument).flat_map(Node::own_code).filter(|it| {
        it.role() == Role::Callee && (is_link(call) || it.spelling().starts_with("expect."))
    });
    let names = Vec::from_iter(chain.chain(matchers).map(Node::text));
    let says = |words: &[&str]| names.iter().any(|it| has_word(it, words));
    match name_of(call) {
        _ if is_link(call) && says(&["4xx", "2xx", "is4xx", "is2xx", "exists"]) => Some(false),
        _ if is_link(call) => Some(!says(&["any", "one", "not", "contains"])),
        _ if says(&LOOSE_WORDS) => Some(false),
        "toBe"
        | "toHaveBeenCalledWith"
        | "toHaveBeenCalledTimes"
        | "assert_called_once_with"
        | "assert_called_with" => Some(true),
        "toHaveBeenCalled" | "assert_called" => Some(false),
        _ if says(&EXACT_WORDS) => Some(true),
        "assert" | "assertTrue" | "True" => call
            .positional_arguments()
            .find(|it| it.text() != "t")
            .and_then(|it| of_condition(it, "==")),
        _ => None,
    }
}
