//! Tests of how a node depends on the loops around it.

use ocr_analysis::enclosing_loops;
use ocr_uast::{ConstraintFn, Kind, Node, Query, Role, Semantics};

use crate::code::snake_case;

/// How many local variables a loop's item is followed through.
const MAX_STEPS: usize = 3;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("in_loop", &[], |query| {
        enclosing_loops(query.semantics, query.node).next().is_some()
    }),
    ConstraintFn::new("runs_per_item", &[], runs_per_item),
];

/// Whether a loop over a collection of unknown size runs the node for each item, and with it.
fn runs_per_item(query: &Query<'_, '_>) -> bool {
    let semantics = query.semantics;
    enclosing_loops(semantics, query.node).any(|repeat| {
        let items = items_of(semantics, repeat);
        !ends_after(query.node, repeat)
            && uses_any(semantics, query.node, &items, repeat, MAX_STEPS)
    })
}

/// The variables that hold a loop's item. None if it goes over a short list, or over batches.
fn items_of<'a>(semantics: &dyn Semantics<'a>, repeat: Node<'a>) -> Vec<Node<'a>> {
    let heads: Vec<(Node<'a>, Option<Node<'a>>)> = match repeat.kind() {
        Kind::ForEach => vec![(repeat, repeat.child(Role::Iterable))],
        Kind::Comprehension => {
            repeat.children_in(Role::Clause).map(|it| (it, it.child(Role::Iterable))).collect()
        }
        Kind::Function => repeat
            .child(Role::Parameter)
            .map(|it| (it, repeat.parent().and_then(Node::receiver)))
            .into_iter()
            .collect(),
        _ if counts_by_one(repeat) => {
            let limit = repeat.child(Role::Condition).and_then(|it| it.child(Role::Right));
            repeat.children_in(Role::Init).map(|it| (it, limit)).collect()
        }
        _ => Vec::new(),
    };
    let open_ended = heads
        .into_iter()
        .filter(|(_, source)| source.is_some_and(|it| is_open_ended(semantics, repeat, it)));
    let binds =
        open_ended.filter_map(|(head, _)| head.child(Role::Pattern)).flat_map(Node::subtree);
    let items = binds.filter(|it| it.kind() == Kind::Bind && !speaks_of_batches(it.text()));
    items.filter_map(|it| semantics.declaration(it)).collect()
}

fn counts_by_one(repeat: Node<'_>) -> bool {
    repeat
        .child(Role::Update)
        .and_then(|it| it.child(Role::Value))
        .is_some_and(|step| step.text() == "1")
}

fn is_open_ended<'a>(semantics: &dyn Semantics<'a>, repeat: Node<'a>, source: Node<'a>) -> bool {
    let origin = semantics.origin(source);
    let is_fixed_list = origin.kind() == Kind::Collection && origin.child(Role::Element).is_some();
    let is_range =
        origin.kind() == Kind::Range || origin.callee().is_some_and(|it| it.text() == "range");
    let bounds = || origin.children().filter(|it| it.role() != Role::Callee);
    let is_fixed_range =
        is_range && (bounds().count() > 2 || bounds().all(|it| semantics.constant(it).is_some()));
    // The `map` of an optional value or of a promise runs once.
    let is_single = repeat.kind() == Kind::Function
        && semantics.profile(repeat).iteration_needs_stream
        && !is_stream(repeat);
    let is_batched = source.subtree().any(|it| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member) && speaks_of_batches(it.text())
    });
    !(is_fixed_list
        || is_fixed_range
        || is_single
        || is_batched
        || semantics.constant(source).is_some())
}

fn is_stream(callback: Node<'_>) -> bool {
    let calls = std::iter::successors(callback.parent(), |call| call.receiver());
    let mut names = calls.filter_map(Node::callee).map(|it| snake_case(it.text()));
    names
        .any(|name| name.ends_with("stream") || name.contains("iter") || name.ends_with("for_each"))
}

fn speaks_of_batches(name: &str) -> bool {
    let words =
        ["batch", "chunk", "page", "partition", "shard", "attempt", "retr", "table", "migration"];
    snake_case(name).split('_').any(|part| words.iter().any(|word| part.starts_with(word)))
}

/// Whether the block that holds `node` goes on to leave the loop, so that it runs at most once.
fn ends_after(node: Node<'_>, repeat: Node<'_>) -> bool {
    let mut blocks =
        node.ancestors().take_while(|&it| it != repeat).filter(|it| it.kind() == Kind::Block);
    let leaves = |last: Node<'_>| match last.kind() {
        Kind::Return | Kind::Throw => true,
        Kind::Break => {
            last.parent().and_then(Node::parent).is_none_or(|it| it.kind() != Kind::Case)
        }
        _ => false,
    };
    repeat.kind() != Kind::Function
        && blocks.any(|block| block.children().last().is_some_and(leaves))
}

fn uses_any<'a>(
    semantics: &dyn Semantics<'a>,
    node: Node<'a>,
    items: &[Node<'a>],
    repeat: Node<'a>,
    steps: usize,
) -> bool {
    let variables = node.subtree().filter(|it| it.kind() == Kind::VariableRef && !items.is_empty());
    variables.filter_map(|it| semantics.declaration(it)).any(|declaration| {
        let value = declaration
            .parent()
            .and_then(|it| it.child(Role::Value))
            .filter(|&it| repeat.contains(it));
        items.contains(&declaration)
            || steps > 0
                && value.is_some_and(|it| uses_any(semantics, it, items, repeat, steps - 1))
    })
}
