//! Small questions about the shape of code, which several checks ask.

use ocr_index::digest;
use ocr_uast::{Kind, Node, Role};

/// Equal for equal code, whatever its layout.
pub fn code_digest(node: Node<'_>) -> u64 {
    node.subtree()
        .fold(0, |sum, it| digest((sum, it.kind(), it.text(), is_bytes(it), it.subtree().len())))
}

/// `b"a"` has the same text as `"a"`, and never equals it.
pub fn is_bytes(node: Node<'_>) -> bool {
    node.kind() == Kind::StringLiteral
        && node
            .source()
            .split_once(['"', '\''])
            .is_some_and(|(prefix, _)| prefix.len() <= 2 && prefix.contains(['b', 'B']))
}

/// The node and its ancestors, up to its function.
pub(super) fn outwards(node: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    std::iter::successors(Some(node), |it| it.parent().filter(|it| it.kind() != Kind::Function))
}

/// Those of a block, or else the one that the node is.
pub fn statements(block: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    let is_block = block.kind() == Kind::Block;
    let items =
        block.children().filter(move |it| is_block && matches!(it.role(), Role::Item | Role::Tail));
    items.chain((!is_block).then_some(block))
}

pub(crate) fn next_sibling(node: Node<'_>) -> Option<Node<'_>> {
    let parent = node.parent()?;
    parent.descendant((node.id().index() - parent.id().index() + node.subtree().len()) as u32)
}

pub(crate) fn is_jump(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::Return | Kind::Throw | Kind::Break | Kind::Continue | Kind::Goto)
}

pub(crate) fn ends_in_jump(block: Node<'_>) -> bool {
    statements(block).last().is_some_and(is_jump)
}

/// Whether a function has no `return`, and each way to its end is a `throw`.
pub(super) fn always_throws(function: Node<'_>) -> bool {
    let mut open = vec![function.child(Role::Body)];
    while let Some(branch) = open.pop() {
        match branch.and_then(|it| statements(it).last()) {
            Some(last) if last.kind() == Kind::Throw => {}
            Some(last) if last.kind() == Kind::If => {
                open.extend([last.child(Role::Then), last.child(Role::Else)])
            }
            _ => return false,
        }
    }
    function.own_code().all(|it| it.kind() != Kind::Return)
}

/// The `if` arm, case or handler that `statement` is the last one of.
pub(super) fn branch_ended_by(statement: Node<'_>) -> Option<Node<'_>> {
    let block = statement.parent().filter(|it| it.kind() == Kind::Block);
    let branch = match block {
        Some(block) => next_sibling(statement).is_none().then_some(block)?,
        None => statement,
    };
    let is_arm = matches!(branch.role(), Role::Then | Role::Else)
        || branch.role() == Role::Body
            && matches!(branch.parent()?.kind(), Kind::Case | Kind::Catch);
    is_arm.then_some(branch)
}

/// The whole condition that a test is a part of.
pub(super) fn whole_condition(test: Node<'_>) -> Node<'_> {
    let is_logic = |it: &Node<'_>| {
        matches!(it.kind(), Kind::Binary | Kind::Unary) && matches!(it.text(), "&&" | "||" | "!")
    };
    test.ancestors().take_while(is_logic).last().unwrap_or(test)
}

/// A call, or the `await` of it.
pub(super) fn awaited(call: Node<'_>) -> Node<'_> {
    call.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(call)
}

/// The pattern or target that a value is stored in.
pub(super) fn stored_in(value: Node<'_>) -> Option<Node<'_>> {
    let statement = value.parent().filter(|_| value.role() == Role::Value)?;
    match statement.kind() {
        Kind::VarDecl => statement.child(Role::Pattern),
        Kind::Assign if statement.text() == "=" => statement.child(Role::Target),
        _ => None,
    }
}

/// The value that a declaration or a plain assignment gives to all of `target`.
pub(super) fn value_given(target: Node<'_>) -> Option<Node<'_>> {
    target.parent()?.child(Role::Value).filter(|it| stored_in(*it) == Some(target))
}

/// What a test compares with null, and whether true means that it is null.
pub(crate) fn null_comparison(test: Node<'_>) -> Option<(Node<'_>, bool)> {
    let is_null = match (test.kind(), test.text()) {
        (Kind::Binary, "==" | "===") => true,
        (Kind::Binary, "!=" | "!==") => false,
        _ => return None,
    };
    let (left, right) = test.child(Role::Left).zip(test.child(Role::Right))?;
    let other = match (left.kind(), right.kind()) {
        (_, Kind::NullLiteral) => left,
        (Kind::NullLiteral, _) => right,
        _ => return None,
    };
    Some((other.child(Role::Target).unwrap_or(other), is_null))
}

pub(super) fn mentions(code: Node<'_>, name: &str) -> bool {
    code.subtree().any(|it| is_name(it) && it.text() == name)
}

pub(super) fn is_name(node: Node<'_>) -> bool {
    matches!(node.kind(), Kind::VariableRef | Kind::Bind | Kind::Member)
}

/// The last name of what a call calls.
pub(super) fn called(call: Node<'_>) -> &str {
    call.callee().map_or("", Node::text)
}

/// Whether a comment stands inside `code`, or after it on its last line.
pub fn is_commented(code: Node<'_>) -> bool {
    let (tree, span) = (code.tree(), code.span());
    let later = &tree.comments()[tree.comments().partition_point(|it| it.start < span.start)..];
    let mut own =
        later.iter().take_while(|it| tree.lines().line(it.start) <= tree.lines().line(span.end));
    // A suppression has to leave a finding to suppress.
    own.any(|it| !tree.source()[it.range()].contains("ocr-"))
}

/// A name in lower case, without the marks between its words.
pub fn plain(name: &str) -> String {
    name.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The words of a name, in `camelCase` or with marks between them.
pub fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|it: char| !it.is_alphanumeric()).flat_map(|part| {
        let mut rest = part;
        std::iter::from_fn(move || {
            let pairs = rest.char_indices().skip(1).zip(rest.chars());
            let mut starts =
                pairs.filter(|((_, it), before)| it.is_uppercase() && !before.is_uppercase());
            let (word, after) = rest.split_at(starts.next().map_or(rest.len(), |it| it.0.0));
            rest = after;
            Some(word).filter(|it| !it.is_empty())
        })
    })
}

/// Whether one of a name's words is wanted, in any case.
pub fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).any(|word| wanted.iter().any(|it| word.eq_ignore_ascii_case(it)))
}

/// The comments that stand directly above a statement or a declaration.
pub fn comments_above(code: Node<'_>) -> impl Iterator<Item = &str> {
    let (tree, mut line) = (code.tree(), code.tree().lines().line(code.span().start));
    let above = tree.comments()
        [..tree.comments().partition_point(|it| it.end <= code.span().start)]
        .iter()
        .rev();
    above.map_while(move |it| {
        let is_next = tree.lines().line(it.end) + 1 >= line;
        line = tree.lines().line(it.start);
        is_next.then(|| &tree.source()[it.range()])
    })
}

/// Where the host has globals, any other file is a script, and shares its names with the rest.
pub(crate) fn is_module(root: Node<'_>) -> bool {
    root.own_code()
        .any(|it| matches!(it.kind(), Kind::Import | Kind::Export) || it.text() == "exports")
        || root.children().any(|it| it.modifiers().contains(ocr_uast::Modifiers::PUBLIC))
}

/// Whether a node adds a path through its function: a branch, a loop, a case, a handler, `&&` or `||`.
pub fn is_decision(node: Node<'_>) -> bool {
    match node.kind() {
        Kind::If | Kind::ForEach | Kind::Catch => true,
        Kind::Loop => node.child(Role::Condition).is_some(),
        // Labels that share a body are one way through.
        Kind::Case => {
            let is_empty =
                |it: Node<'_>| it.kind() == Kind::Block && it.children().next().is_none();
            node.child(Role::Alternative).is_some() && !node.child(Role::Body).is_some_and(is_empty)
        }
        Kind::Binary => matches!(node.text(), "&&" | "||"),
        _ => false,
    }
}
