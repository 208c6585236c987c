//! Types that are written in JSDoc comments.

use ocr_uast::{DocumentedType, Kind, Node, Role};

/// Imports of types stand at the top of a file, among its first comments.
const LEADING_COMMENTS: usize = 200;

/// The type that a comment gives a parameter, a variable, a field or a function's result.
pub(crate) fn documented_type(node: Node<'_>) -> Option<DocumentedType<'_>> {
    let written = match (node.kind(), node.parent()) {
        (Kind::Function, _) => tags(comment_above(node)?, "@return").next()?.0,
        (Kind::Bind, Some(parameter)) if parameter.kind() == Kind::Param => {
            let names = |rest: &str| {
                rest.trim_start_matches([' ', '[']).split([' ', ']', '=', '\n', '\r']).next()
                    == Some(node.text())
            };
            tags(comment_above(parameter.parent()?)?, "@param").find(|(_, rest)| names(rest))?.0
        }
        _ => tags(comment_above(node.parent()?)?, "@type ").next()?.0,
    };
    let mut choices = written
        .split('|')
        .map(|it| it.trim().trim_matches(['?', '!', '=']))
        .filter(|it| !matches!(*it, "null" | "undefined"));
    let name = choices.next().filter(|_| choices.next().is_none())?;
    let found =
        imported(name).or_else(|| aliased(node, name)).unwrap_or(DocumentedType::new(None, name));
    found.name.chars().all(|it| it.is_alphanumeric() || it == '_' || it == '$').then_some(found)
}

/// The doc comment that ends right before the node, or before the statement that it is the value of.
fn comment_above(node: Node<'_>) -> Option<&str> {
    let holder = node.parent().filter(|_| node.role() == Role::Value).unwrap_or(node);
    let (source, comments) = (node.tree().source(), node.tree().comments());
    let start = holder.span().start;
    let above = comments[..comments.partition_point(|it| it.end <= start)].last()?;
    let is_adjacent = source[above.end as usize..start as usize]
        .split_whitespace()
        .all(|it| matches!(it, "export" | "default"));
    Some(&source[above.range()]).filter(|it| is_adjacent && it.starts_with("/**"))
}

/// What stands in the braces after each `tag`, and what follows them.
fn tags<'c>(comment: &'c str, tag: &'static str) -> impl Iterator<Item = (&'c str, &'c str)> {
    comment
        .split(tag)
        .skip(1)
        .filter_map(|after| after.trim_start_matches(['s', ' ']).strip_prefix('{')?.split_once('}'))
}

/// `import("./a")` or `import("./a").B`.
fn imported(written: &str) -> Option<DocumentedType<'_>> {
    let (module, member) = written.strip_prefix("import(")?.split_once(')')?;
    Some(DocumentedType::new(
        Some(module.trim_matches(['"', '\''])),
        member.strip_prefix('.').unwrap_or("default"),
    ))
}

/// A name that a `@typedef` or an `@import` of the same file gives to an imported type.
fn aliased<'a>(node: Node<'a>, name: &'a str) -> Option<DocumentedType<'a>> {
    let source = node.tree().source();
    let is_class_name =
        name.starts_with(char::is_uppercase) && name.chars().all(char::is_alphanumeric);
    let leading =
        node.tree().comments().iter().take(if is_class_name { LEADING_COMMENTS } else { 0 });
    let mut comments = leading
        .map(|it| &source[it.range()])
        .filter(|it| it.contains("import") && it.contains(name));
    comments.find_map(|comment| {
        let defined = tags(comment, "@typedef")
            .find(|(_, rest)| rest.split_whitespace().next() == Some(name));
        defined.and_then(|(written, _)| imported(written)).or_else(|| {
            let (names, module) = comment.split_once("@import")?.1.split_once(" from ")?;
            let (default, named) = names.split_once('{').unwrap_or((names, ""));
            let holds =
                |list: &str| list.split([' ', ',', '}', '\n', '\r', '*']).any(|it| it == name);
            let member =
                if holds(default) { "default" } else { Some(name).filter(|_| holds(named))? };
            Some(DocumentedType::new(module.split(['"', '\'']).nth(1), member))
        })
    })
}
