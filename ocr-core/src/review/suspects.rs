//! Tells which code of a changed file may do something else than it did. Comments and layout do not count.

use std::hash::{Hash, Hasher};

use ocr_analysis::{SourceFile, has_code};
use ocr_uast::{Kind, Node, Role};
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};

/// The code in `other` that goes by the same names as `code` does in `file`.
pub(super) fn counterpart<'a>(
    code: Node<'_>,
    file: &SourceFile<'_>,
    other: &'a SourceFile<'_>,
) -> Option<Node<'a>> {
    other.items().counterpart(other.tree(), file.items(), code)
}

/// The functions, types and top level of `file` that differ from `other`'s, or use a name that does.
pub(super) fn suspects<'a>(
    file: &'a SourceFile<'_>,
    other: Option<&SourceFile<'_>>,
) -> Vec<Node<'a>> {
    let all = file.items().nodes(file.tree());
    let Some(other) = other else { return all.collect() };
    let mut changed_names = FxHashSet::default();
    let mut changed = FxHashSet::default();
    for code in file.items().nodes(file.tree()) {
        match counterpart(code, file, other) {
            Some(before) if before.source() == code.source() => {}
            Some(before) if code.kind() == Kind::Function => {
                changed
                    .extend((digest(code.subtree()) != digest(before.subtree())).then_some(code));
            }
            Some(before) => {
                let statements = differing_statements(code, before);
                if statements
                    .iter()
                    .any(|it| it.role() != Role::Member && code.kind() == Kind::TypeDecl)
                {
                    // Its bases and annotations bear on all its methods.
                    changed.extend(code.subtree().filter(|it| has_code(*it)));
                }
                changed.extend((!statements.is_empty()).then_some(code));
                changed_names.extend(statements.into_iter().flat_map(names_given));
            }
            None => _ = changed.insert(code),
        }
    }
    let uses_changed_name = |code: Node<'_>| {
        !changed_names.is_empty()
            && code
                .own_code()
                .skip(1)
                .any(|it| !it.kind().is_literal() && changed_names.contains(it.text()))
    };
    let mut suspects = FxHashSet::default();
    all.filter(|&code| {
        // A closure sees the variables of the function around it.
        let is_suspect = changed.contains(&code)
            || code.enclosing(Kind::Function).is_some_and(|it| suspects.contains(&it))
            || uses_changed_name(code);
        suspects.extend(is_suspect.then_some(code));
        is_suspect
    })
    .collect()
}

/// The parts of a file or a type that only one side has, with the insides of functions left out.
fn differing_statements<'a>(code: Node<'a>, before: Node<'a>) -> Vec<Node<'a>> {
    let mut by_digest: FxHashMap<u64, (isize, Node<'a>)> = FxHashMap::default();
    for (side, count) in [(code, 1), (before, -1)] {
        for statement in statements(side) {
            by_digest.entry(digest(outside_of(statement))).or_insert((0, statement)).0 += count;
        }
    }
    by_digest.into_values().filter(|(count, _)| *count != 0).map(|(_, it)| it).collect()
}

fn statements(code: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_group = |it: Node<'_>| matches!(it.kind(), Kind::Module | Kind::Impl);
    code.own_code().skip(1).filter(move |it| {
        it.parent().is_some_and(|it| it == code || is_group(it)) && !is_group(*it)
    })
}

fn outside_of(statement: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    statement.own_code().take(if has_code(statement) { 1 } else { usize::MAX })
}

/// The names that a statement may give a meaning: all but those in the values that it computes.
fn names_given<'a>(statement: Node<'a>) -> impl Iterator<Item = &'a str> {
    let mut computed: Option<Node<'_>> = None;
    let is_given = move |node: &Node<'a>| {
        if computed.is_some_and(|it| it.contains(*node)) {
            return false;
        }
        let is_value = matches!(node.role(), Role::Value | Role::Argument);
        computed =
            Some(*node).filter(|it| is_value && *it != statement && it.parent() != Some(statement));
        computed.is_none()
    };
    outside_of(statement).filter(is_given).map(Node::text).filter(|it| !it.is_empty())
}

fn digest<'a>(nodes: impl Iterator<Item = Node<'a>>) -> u64 {
    let mut hasher = FxHasher::default();
    for node in nodes {
        // The number of children tells `f(a), b` from `f(a, b)`.
        let size = if has_code(node) { 0 } else { node.children().count() };
        (node.kind(), node.role(), node.form(), node.modifiers(), node.text(), size)
            .hash(&mut hasher);
    }
    hasher.finish()
}
