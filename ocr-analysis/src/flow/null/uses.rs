//! What a mention of a value does if the value is null.

use ocr_uast::{Behaviour, Kind, Modifiers, Node, Role, Semantics};

use super::origins::null_comparison;
use crate::Analyzer;

/// A call may throw on null, or report it in its result, and an address lets it be set.
pub(super) fn may_be_checked<'a>(analyzer: &Analyzer<'a>, mention: Node<'a>) -> bool {
    let Some(user) = mention.parent() else { return false };
    let is_logged = || user.children().any(|it| analyzer.is_concept(it, "log.message"));
    match user.kind() {
        Kind::Unary => user.text() != "!",
        Kind::Is | Kind::Match | Kind::Cast | Kind::Arg => true,
        Kind::Binary => {
            null_comparison(user).is_none() && user.text().contains('=')
                || user.role() == Role::Value
        }
        Kind::Member => user.modifiers().contains(Modifiers::OPTIONAL),
        _ => mention.role() == Role::Argument && !is_logged(),
    }
}

pub(crate) fn is_dereferenced<'a>(analyzer: &Analyzer<'a>, value: Node<'a>) -> bool {
    let Some(access) = value.parent() else { return false };
    let profile = analyzer.profile(value);
    if !profile.usable_nulls {
        let is_of_any_value = || {
            access.text().starts_with("__")
                || analyzer.resolver.behaviour(access) == Some(Behaviour::IsPresent)
        };
        return value.role() == Role::Object
            && !access.modifiers().intersects(Modifiers::OPTIONAL | Modifiers::STATIC)
            && !is_of_any_value();
    }
    // A null map or slice can be read, and a method may be written for a null receiver.
    match access.kind() {
        Kind::Unary => {
            // A write through a null pointer is how a program crashes on purpose.
            access.text() == "*"
                && access.role() != Role::Target
                && access.parent().and_then(Node::callee).is_none_or(|it| {
                    !analyzer.profile(it).unevaluating_functions.contains(&it.text())
                })
        }
        Kind::Member if access.role() == Role::Callee => analyzer
            .resolver
            .referent(access)
            .declaration()
            .is_some_and(|method| uses_receiver_at_once(method)),
        kind => kind == Kind::Member,
    }
}

fn uses_receiver_at_once(method: Node<'_>) -> bool {
    let Some(receiver) = method.child(Role::Receiver) else {
        return method.kind() == Kind::Function;
    };
    let name = receiver.child(Role::Pattern).map_or("", Node::text);
    let first = method.own_code().find(|it| it.kind() == Kind::VariableRef && it.text() == name);
    first
        .and_then(Node::parent)
        .is_some_and(|it| it.kind() == Kind::Member && it.role() != Role::Callee)
}
