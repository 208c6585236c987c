//! Whether what a caller does with a result still works.

use ocr_index::{Meaning, Resolver};
use ocr_uast::sentence::{Sentence, count, say};
use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::signatures::{Signature, TypeShape};

/// Members that a wrapper, such as a list or a future, has itself.
const WRAPPER_MEMBERS: &[&str] = &[
    "get", "map", "filter", "then", "catch", "finally", "clone", "iter", "len", "length", "size",
    "count", "isEmpty", "is_empty", "contains", "insert", "take", "index", "add", "remove",
    "clear", "stream", "join", "toString", "equals", "hashCode", "keys", "values",
];

/// Why the caller's use of the result no longer works, in words that follow the function's name.
pub(super) fn misfit<'a>(
    resolver: &Resolver<'a>,
    call: Node<'a>,
    function: Node<'a>,
    old: &Signature,
    new: &Signature,
) -> Option<Sentence> {
    if new.is_async && !old.is_async {
        return is_not_awaited(resolver, call).then(|| {
            say!("is now async, and this call is not awaited", "已改为异步，而此调用没有 await")
        });
    }
    let result = call.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(call);
    let (was, now) = (old.results.as_deref()?, new.results.as_deref()?);
    let user = result.parent()?;
    let target = user
        .child(Role::Pattern)
        .or(user.child(Role::Target))
        .filter(|_| result.role() == Role::Value && user.kind() != Kind::Is);
    let profile = resolver.file_of(call).profile();
    if was.len() != now.len() {
        let is_tuple = |it: &Node<'a>| it.form() == Form::Tuple && profile.multiple_results;
        let is_used =
            matches!(result.role(), Role::Object | Role::Condition | Role::Left | Role::Right)
                && !matches!(user.text(), "&&" | "||" | "??");
        let is_stored = target.filter(|it| it.kind() != Kind::Wildcard || profile.multiple_results);
        let taken = is_stored
            .map(|it| Some(it).filter(is_tuple).map_or(1, |it| it.children().count()))
            .or(is_used.then_some(1))?;
        return (taken == was.len()).then(|| match now.len() {
            0 => say!(
                "now returns nothing, and this call takes {taken}",
                "现在没有返回值，而此调用接收 {taken} 个值"
            ),
            number => say!(
                "now returns {values}, and this call takes {taken}",
                "现在返回 {values:#}，而此调用接收 {taken} 个",
                values = count(number, "value", "个值")
            ),
        });
    }
    let ([was], [now]) = (was, now) else { return None };
    // In a dynamic language, an optional value is the value itself or null.
    let is_nullable = profile.dynamic_types
        && [was, now].iter().any(|it| profile.types.nullable.contains(&it.name.as_str()));
    if !now.cannot_be(was)
        || is_nullable
        || result != call
            && [was, now].iter().any(|it| profile.types.futures.contains(&it.name.as_str()))
    {
        return None;
    }
    let is_returned = user.kind() == Kind::Return
        || result.role() == Role::Tail
            && user.role() == Role::Body
            && user.parent().is_some_and(|it| it.kind() == Kind::Function);
    let expected = match result.enclosing(Kind::Function).filter(|_| is_returned) {
        Some(caller) => {
            caller.child(Role::Result).filter(|_| caller.children_in(Role::Result).count() == 1)
        }
        None => user.child(Role::Type).filter(|_| user.kind() == Kind::VarDecl),
    };
    let written = function.child(Role::Result)?;
    if let Some(expected) = expected {
        return (TypeShape::of(expected) == *was).then(|| {
            say!(
                "now returns `{written}`, where `{expected}` is expected",
                "现在返回 `{written}`，而此处需要 `{expected}`",
                written = written.source(),
                expected = expected.source()
            )
        });
    }
    let inner = resolver
        .resolve_type(written.child(Role::TypeArgument).filter(|_| now.wraps(was))?)
        .instance();
    let member = accesses(resolver, result).into_iter().find(|it| {
        !WRAPPER_MEMBERS.contains(&it.text())
            && matches!(resolver.member(*it, &inner, it.text()), Meaning::Declared(_))
    })?;
    Some(say!(
        "now returns `{written}`, which has no `{member}`",
        "现在返回 `{written}`，该类型没有 `{member}`",
        written = written.source(),
        member = member.text()
    ))
}

/// The result itself, or each use of the variable that is set to it alone.
fn uses<'a>(resolver: &Resolver<'a>, result: Node<'a>) -> Vec<Node<'a>> {
    let holder = result.parent().filter(|it| {
        matches!(it.kind(), Kind::VarDecl | Kind::Assign) && result.role() == Role::Value
    });
    let name = holder
        .and_then(|it| it.child(Role::Pattern).or(it.child(Role::Target)))
        .filter(|it| matches!(it.kind(), Kind::Bind | Kind::VariableRef));
    match name.and_then(|it| resolver.referent(it).declaration()) {
        Some(variable) if resolver.writes(variable).len() == 1 => {
            resolver.mentions_of(variable).iter().copied().filter(|&it| Some(it) != name).collect()
        }
        _ => vec![result],
    }
}

fn accesses<'a>(resolver: &Resolver<'a>, result: Node<'a>) -> Vec<Node<'a>> {
    uses(resolver, result)
        .into_iter()
        .filter_map(Node::parent)
        .filter(|it| it.kind() == Kind::Member)
        .collect()
}

/// Whether the future is taken for its value, or is dropped in a language where it then never runs.
fn is_not_awaited<'a>(resolver: &Resolver<'a>, call: Node<'a>) -> bool {
    let profile = resolver.file_of(call).profile();
    let is_taken_for_value = |usage: Node<'a>| {
        let Some(user) = usage.parent() else { return false };
        match user.kind() {
            Kind::Member => !profile.future_members.iter().any(|it| user.text().starts_with(it)),
            Kind::Binary => !matches!(user.text(), "&&" | "||" | "??"),
            Kind::Index | Kind::Template | Kind::Propagate | Kind::Spread => true,
            Kind::Unary => user.text() == "!",
            Kind::VarDecl | Kind::Assign => user
                .children()
                .any(|it| it != usage && matches!(it.kind(), Kind::Destructure | Kind::Collection)),
            _ => {
                matches!(usage.role(), Role::Condition | Role::Iterable | Role::Subject)
                    && !user.modifiers().contains(Modifiers::ASYNC)
            }
        }
    };
    let uses = uses(resolver, call);
    let is_awaited =
        uses.iter().any(|it| it.parent().is_some_and(|user| user.kind() == Kind::Await));
    call.role() == Role::Item && profile.lazy_futures
        || !is_awaited && uses.into_iter().any(is_taken_for_value)
}
