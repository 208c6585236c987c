//! Tests of how the project's own functions check an address.

use ocr_uast::{ConstraintFn, Kind, Node, Query};

use crate::code::snake_case;

const TESTS: [&str; 6] = [
    "is_private",
    "is_loopback",
    "is_loopback_address",
    "is_site_local_address",
    "is_global",
    "ip_address",
];
const RANGES: [&str; 4] = ["127.0.0.", "169.254", "192.168", "172.16"];
const MAX_FUNCTIONS: usize = 12;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("looks_for_private_addresses", &[], looks_for_private_addresses),
    ConstraintFn::new("compares_origins", &[], compares_origins),
];

/// Whether the project's function that a call runs is a test of a parsed URL's origin.
fn compares_origins<'a>(query: &Query<'_, 'a>) -> bool {
    let is_origin = |value: Node<'a>| {
        let value = query.semantics.origin(value);
        let name = value.callee().unwrap_or(value);
        name.kind() == Kind::Member && name.text().eq_ignore_ascii_case("origin")
    };
    let is_comparison = |node: Node<'a>| {
        node.kind() == Kind::Binary
            && node.text().starts_with("==")
            && node.children().any(is_origin)
    };
    let is_tested = query
        .node
        .ancestors()
        .take(2)
        .chain([query.node])
        .any(|test| test.role() == ocr_uast::Role::Condition);
    is_tested
        && query
            .semantics
            .target(query.node)
            .is_some_and(|function| function.subtree().any(is_comparison))
}

/// Whether the project's function that a call runs, or one below it, tests for such an address.
fn looks_for_private_addresses(query: &Query<'_, '_>) -> bool {
    query.semantics.target(query.node).is_some_and(|function| {
        let question = format!("{:?} looks for private addresses", function.id());
        query.semantics.once_for_file(function, &question, &|| tests_addresses(query, function))
    })
}

fn tests_addresses<'a>(query: &Query<'_, 'a>, function: Node<'a>) -> bool {
    let mut code = vec![function];
    for at in 0..MAX_FUNCTIONS {
        let Some(&part) = code.get(at) else { break };
        if part.subtree().any(is_test) {
            return true;
        }
        for node in part.subtree() {
            // A list of ranges often stands in a constant.
            let used = match node.kind() {
                Kind::FunctionCall => query.semantics.target(node),
                Kind::VariableRef => Some(query.semantics.origin(node))
                    .filter(|it| it.kind() == Kind::Collection && !part.contains(*it)),
                _ => None,
            };
            code.extend(used.filter(|it| !code.contains(it)));
        }
    }
    false
}

fn is_test(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::StringLiteral | Kind::RegexLiteral => {
            let text = node.text().replace('\\', "");
            RANGES.iter().any(|it| text.contains(it))
        }
        Kind::Member | Kind::VariableRef => TESTS.contains(&snake_case(node.text()).as_str()),
        _ => false,
    }
}
