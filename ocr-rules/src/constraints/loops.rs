//! Tests of how a node depends on the loops around it.

use ocr_analysis::enclosing_loops;
use ocr_uast::{ConstraintFn, Kind, Node, Query, Role, Semantics};

use crate::code::{same_code, snake_case};

/// How many local variables a loop's item is followed through.
const MAX_STEPS: usize = 3;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("in_loop", &[], |query| {
        enclosing_loops(query.semantics, query.node).next().is_some()
    }),
    ConstraintFn::new("runs_per_item", &[], runs_per_item),
    ConstraintFn::new("repeats_often", &[], |query| busy_loop(query).is_some()),
    ConstraintFn::new("is_loop_invariant", &[], |query| {
        busy_loop(query).is_some_and(|repeat| is_invariant(query, repeat))
    }),
    ConstraintFn::new("accumulates_text", &[], |query| {
        busy_loop(query).is_some_and(|repeat| accumulates_text(query, repeat))
    }),
    // An adapter whose strings grow without being copied has its own version.
    ConstraintFn::new("appends_in_place", &[], |_| false),
];

/// The innermost loop around the node, unless that is over a fixed list or ends after the node.
fn busy_loop<'a>(query: &Query<'_, 'a>) -> Option<Node<'a>> {
    let semantics = query.semantics;
    enclosing_loops(semantics, query.node).find(|&repeat| {
        let is_short = repeat
            .child(Role::Iterable)
            .map(|it| semantics.origin(it))
            .is_some_and(|it| it.kind() == Kind::Collection && it.child(Role::Element).is_some());
        !is_short && !is_single(semantics, repeat) && !ends_after(query.node, repeat)
    })
}

/// Whether a call's arguments are the same in each round, and its result is not kept for the next.
fn is_invariant<'a>(query: &Query<'_, 'a>, repeat: Node<'a>) -> bool {
    let semantics = query.semantics;
    let varies = |part: Node<'a>| match part.kind() {
        Kind::VariableRef | Kind::Member => {
            semantics.constant(part).is_none()
                && semantics.uses(part).iter().any(|&it| is_written(it) && repeat.contains(it))
        }
        kind => kind.is_call() || kind == Kind::Function,
    };
    let target = query.node.statement().child(Role::Target);
    let is_kept = target.is_some_and(|it| {
        it.kind() != Kind::VariableRef
            || semantics.declaration(it).is_none_or(|it| !repeat.contains(it))
    });
    !is_kept && !query.node.children_in(Role::Argument).flat_map(Node::subtree).any(varies)
}

fn is_written(mention: Node<'_>) -> bool {
    let whole = mention.parent().filter(|it| it.kind() == Kind::Collection).unwrap_or(mention);
    mention.kind() == Kind::Bind || whole.role() == Role::Target
}

/// Whether a local variable starts as text before the loop, and only grows in it.
fn accumulates_text<'a>(query: &Query<'_, 'a>, repeat: Node<'a>) -> bool {
    let semantics = query.semantics;
    let writes = semantics.uses(query.node).into_iter().filter(|&it| is_written(it));
    let (inside, outside): (Vec<_>, Vec<_>) = writes.partition(|&it| repeat.contains(it));
    let grows = |target: &Node<'a>| {
        target.parent().filter(|it| it.kind() == Kind::Assign).is_some_and(|assignment| {
            let mut parts = assignment.child(Role::Value).into_iter().flat_map(Node::subtree);
            assignment.text() == "+="
                || parts.any(|it| it.role() != Role::Object && same_code(it, *target))
        })
    };
    let is_text = |it: Node<'a>| match it.role() {
        Role::Type => ["string", "str"].iter().any(|name| it.text().eq_ignore_ascii_case(name)),
        Role::Value => {
            matches!(semantics.origin(it).kind(), Kind::StringLiteral | Kind::Template)
                || it.receiver().is_some_and(|it| it.text() == "String")
        }
        _ => false,
    };
    let start = outside.first().and_then(|it| it.parent());
    start.is_some_and(|it| it.children().any(is_text)) && inside.iter().all(grows)
}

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
    let is_batched = source.subtree().any(|it| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member) && speaks_of_batches(it.text())
    });
    !(is_fixed_list
        || is_fixed_range
        || is_single(semantics, repeat)
        || is_batched
        || semantics.constant(source).is_some())
}

/// The `map` of an optional value or of a promise runs once.
fn is_single<'a>(semantics: &dyn Semantics<'a>, repeat: Node<'a>) -> bool {
    repeat.kind() == Kind::Function
        && semantics.profile(repeat).iteration_needs_stream
        && !is_stream(repeat)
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
