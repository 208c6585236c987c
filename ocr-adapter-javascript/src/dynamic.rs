//! Where JavaScript code gets members that it does not spell out.

use ocr_uast::{Kind, Node, Role};

pub(crate) fn has_dynamic_members(holder: Node<'_>) -> bool {
    if holder.kind() == Kind::TypeDecl {
        let is_extended = |node: Node<'_>| {
            let target = node.child(Role::Argument).map(Node::spelling).unwrap_or_default();
            node.callee().is_some_and(|it| matches!(it.text(), "assign" | "Proxy"))
                && target == "this"
        };
        // `Object.defineProperty` spells its names out, so it hides none.
        let source = holder.tree().source();
        let prototype = format!("({}.prototype", holder.text());
        let is_mixed_into = source.match_indices(&prototype).any(|(at, _)| {
            !source[..at].ends_with("Property") && !source[..at].ends_with("Properties")
        });
        return is_mixed_into
            || holder.children().any(|it| it.native_kind() == "index_signature")
            || holder.subtree().any(is_extended);
    }
    holder
        .own_code()
        .filter(|it| {
            it.text() == "exports" && matches!(it.kind(), Kind::VariableRef | Kind::Member)
        })
        .any(|exports| {
            let assigned = exports
                .parent()
                .filter(|_| exports.role() == Role::Target)
                .and_then(|it| it.child(Role::Value));
            match assigned {
                Some(value) if value.kind() == Kind::Collection => {
                    value.children().any(|it| it.kind() == Kind::Spread)
                }
                Some(value) => {
                    !matches!(value.kind(), Kind::VariableRef | Kind::Function | Kind::TypeDecl)
                }
                None => {
                    exports.role() == Role::Argument
                        || exports.parent().is_some_and(|it| it.kind() == Kind::Index)
                }
            }
        })
}

pub(crate) fn may_inherit(library_type: &str, member: &str) -> bool {
    match library_type {
        "" => [
            "toString",
            "valueOf",
            "hasOwnProperty",
            "__proto__",
            "constructor",
            "name",
            "length",
            "prototype",
            "call",
            "apply",
            "bind",
        ]
        .contains(&member),
        "Error" => matches!(member, "message" | "stack" | "cause"),
        _ => true,
    }
}
