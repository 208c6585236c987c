//! The places where a variable becomes null, or is shown to be.

use ocr_uast::{BreakageKind, Form, Kind, Node, Role, Semantics};

use crate::Analyzer;

/// Calls that give null when something outside the program is missing.
const NULLABLE: &str = "value.nullable";
/// Calls that give null when they find nothing. In the program's own data, they mostly do find.
const SEARCH: &str = "value.search";

/// A quick look at whether the variable that a null goes with is used in a way that could fail.
pub(super) fn may_matter<'a>(analyzer: &Analyzer<'a>, null: Node<'a>) -> bool {
    let Some(user) = null.parent() else { return false };
    let is_used = |name: Node<'a>, within: Node<'a>| {
        let mut mentions = analyzer.resolver.file_of(name).scopes().mentions(within, name.text());
        mentions.any(|it| {
            it.id() > null.id()
                && it.kind() == Kind::VariableRef
                && (it.role() == Role::Object || it.parent().is_some_and(|it| it.text() == "*"))
        })
    };
    if let Some((name, is_null)) = null_comparison(user) {
        return match (user.role(), user.parent()) {
            (Role::Condition, Some(branch)) => branch
                .child(if is_null { Role::Then } else { Role::Else })
                .is_some_and(|it| is_used(name, it)),
            (Role::Left | Role::Right, Some(both))
                if both.text() == if is_null { "&&" } else { "||" } =>
            {
                is_used(name, user.statement())
            }
            (Role::Left | Role::Right, Some(both)) => both
                .parent()
                .and_then(|it| it.child(Role::Then))
                .is_some_and(|it| is_null && is_used(name, it)),
            _ => false,
        };
    }
    let statement = if user.kind() == Kind::If { user.parent() } else { Some(user) };
    let name = statement.and_then(|it| {
        it.child(Role::Pattern).or(it.child(Role::Target)).filter(|_| it.kind() != Kind::Param)
    });
    name.zip(null.enclosing(Kind::Function))
        .is_some_and(|(name, function)| name.kind() != Kind::Member && is_used(name, function))
}

pub(super) fn is_nullable<'a>(analyzer: &Analyzer<'a>, call: Node<'a>) -> bool {
    let is_remote = |it: Node<'a>| {
        analyzer.resolver.follow(it).subtree().any(|it| analyzer.is_concept(it, "remote-input"))
    };
    let seeks_input = || call.descendants().any(is_remote);
    let takes_options =
        || call.child(Role::Argument).is_some_and(|it| it.kind() == Kind::Collection);
    let searched = |it: Node<'a>| {
        it.receiver()
            .filter(|_| it.child(Role::Argument).is_some_and(|it| it.kind() == Kind::Function))
            .map(Node::text)
    };
    let searches_same = |it: Node<'a>| searched(it).is_some() && searched(it) == searched(call);
    // The call of an async function gives a future, whatever its body returns.
    let gives_future = || {
        analyzer
            .target(call)
            .is_some_and(|function| function.modifiers().contains(ocr_uast::Modifiers::ASYNC))
            && call.parent().is_none_or(|user| user.kind() != Kind::Await)
    };
    // The same call, or a search of the same list, may have been the test.
    let is_repeated = || {
        let code = call.enclosing(Kind::Function).unwrap_or(call.tree().root()).own_code();
        code.take_while(|it| *it != call).any(|it| {
            it.kind() == call.kind() && (it.source() == call.source() || searches_same(it))
        })
    };
    (analyzer.is_concept(call, SEARCH) && seeks_input() && !takes_options()
        || analyzer.is_concept(call, NULLABLE)
        || analyzer.breakage(call).is_some_and(|it| it.kind == BreakageKind::Nullable)
            && !gives_future())
        && !is_repeated()
}

/// `var user *User`, in a language where that is null.
pub(super) fn is_declared_null<'a>(analyzer: &Analyzer<'a>, declaration: Node<'a>) -> bool {
    analyzer.profile(declaration).nullable_pointers
        && (declaration.kind() == Kind::VarDecl
            || declaration.kind() == Kind::Param && declaration.role() == Role::Result)
        && declaration.child(Role::Value).is_none()
        && declaration.child(Role::Type).is_some_and(|it| it.form() == Form::Pointer)
}

/// The variable that a test compares with null, and whether true means that it is null.
pub(super) fn null_comparison(test: Node<'_>) -> Option<(Node<'_>, bool)> {
    crate::checks::null_comparison(test).filter(|(name, _)| name.kind() == Kind::VariableRef)
}
