//! Tests of what a value is called, and of how a text is put together.

use ocr_analysis::returned_values;
use ocr_uast::{ConstraintFn, Kind, Node, Parameter, Query, Role};

use crate::code::snake_case;

const MAX_PIECES: usize = 64;
const JOINERS: [&str; 7] = ["format", "formatted", "Sprintf", "join", "Join", "concat", "append"];

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("name_matches", &[Parameter::Regex], |query| {
        query.matches(&snake_case(name(query.node)))
    }),
    ConstraintFn::new("holder_matches", &[Parameter::Regex], |query| {
        holder_name(query.node).is_some_and(|it| query.matches(&snake_case(it)))
    }),
    ConstraintFn::new("text_matches", &[Parameter::Regex], |query| {
        pieces(query).iter().any(|it| it.kind() == Kind::StringLiteral && query.matches(it.text()))
    }),
    ConstraintFn::new("function_has_text", &[Parameter::Regex], |query| {
        let mut code = query.node.enclosing(Kind::Function).into_iter().flat_map(Node::own_code);
        code.any(|it| it.kind() == Kind::StringLiteral && query.matches(it.text()))
    }),
    ConstraintFn::new("is_assembled", &[], |query| pieces(query).into_iter().any(joins_text)),
];

/// A call goes by its function's name, and a lookup by its key.
pub(super) fn name(node: Node<'_>) -> &str {
    let key = node
        .child(Role::Element)
        .or(node.child(Role::Argument))
        .filter(|it| it.kind() == Kind::StringLiteral);
    match (node.kind(), node.callee().map(Node::text), key) {
        (Kind::Index, _, Some(key)) => key.text(),
        (
            _,
            Some("get" | "Get" | "getParameter" | "FormValue" | "PostForm" | "PostFormValue"),
            Some(key),
        ) => key.text(),
        (_, Some(function), _) => function,
        _ => node.entry_name().unwrap_or(node.text()),
    }
}

/// The name of the variable, field, parameter or entry whose type or value the node is part of.
fn holder_name(node: Node<'_>) -> Option<&str> {
    let around =
        node.ancestors().take_while(|it| !matches!(it.kind(), Kind::Block | Kind::Function));
    // In `price: { type: FLOAT }`, the inner key names nothing.
    let mut names = around.filter_map(|it| match it.kind() {
        Kind::VarDecl | Kind::Param => it.child(Role::Pattern).map(Node::text),
        Kind::Assign => it.child(Role::Target).map(name),
        _ => it.entry_name().filter(|&key| key != "type"),
    });
    names.next()
}

fn joins_text(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::Template => node.callee().is_none(),
        Kind::Binary | Kind::Assign => matches!(node.text(), "+" | "%" | "+="),
        _ => node.callee().is_some_and(|it| JOINERS.contains(&it.text())),
    }
}

/// The node, and what its value is put together from, through variables and the project's functions.
fn pieces<'a>(query: &Query<'_, 'a>) -> Vec<Node<'a>> {
    let mut pieces = vec![query.node];
    for at in 0..MAX_PIECES {
        let Some(&piece) = pieces.get(at) else { break };
        let parts: Vec<Node<'a>> = match piece.kind() {
            Kind::VariableRef | Kind::Member => {
                let mentions =
                    query.semantics.uses(piece).into_iter().filter_map(|it| match it.role() {
                        Role::Target | Role::Pattern => it.parent(),
                        _ => it
                            .parent()?
                            .parent()
                            .filter(|call| call.receiver() == Some(it) && joins_text(*call)),
                    });
                mentions.collect()
            }
            Kind::FunctionCall | Kind::MacroCall => match query.semantics.target(piece) {
                Some(function) => returned_values(function),
                None if joins_text(piece) => {
                    piece.receiver().into_iter().chain(piece.children_in(Role::Argument)).collect()
                }
                None => piece.receiver().into_iter().collect(),
            },
            Kind::Collection | Kind::Function | Kind::New | Kind::Index => Vec::new(),
            _ => piece
                .children()
                .filter(|it| !matches!(it.role(), Role::Target | Role::Pattern | Role::Condition))
                .collect(),
        };
        let fresh: Vec<_> =
            parts.into_iter().take(MAX_PIECES).filter(|it| !pieces.contains(it)).collect();
        pieces.extend(fresh);
    }
    pieces
}
