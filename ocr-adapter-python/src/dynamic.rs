//! Where Python code gets members and parameters that it does not spell out.

use ocr_uast::{Form, Kind, Node, Role};

const TRANSPARENT_DECORATORS: &[&str] = &[
    "staticmethod",
    "classmethod",
    "abstractmethod",
    "override",
    "overload",
    "final",
    "cache",
    "lru_cache",
    "atomic",
    "contextmanager",
    "inlineCallbacks",
    "asynccontextmanager",
];

pub(crate) fn has_dynamic_members(holder: Node<'_>) -> bool {
    let has_hook = holder.children().any(|it| {
        let name = if it.kind() == Kind::Function { Some(it) } else { it.child(Role::Target) };
        name.is_some_and(|name| {
            matches!(name.text(), "__getattr__" | "__getattribute__" | "__get__")
        })
    });
    let fills_globals = || {
        let mut called = holder.subtree().filter(|it| it.role() == Role::Callee);
        called.any(|it| {
            it.text() == "globals" && it.parent().is_some_and(|it| it.role() != Role::Argument)
        }) || holder.own_code().any(|it| {
            it.role() == Role::Callee && matches!(it.text(), "globals" | "exec" | "setattr")
        })
    };
    has_hook || holder.kind() == Kind::File && fills_globals()
}

pub(crate) fn sets_fields_by_name(class: Node<'_>) -> bool {
    class
        .subtree()
        .any(|it| it.text() == "__dict__" || it.text() == "setattr" && it.role() == Role::Callee)
}

pub(crate) fn may_inherit(library_type: &str, member: &str) -> bool {
    match library_type {
        "" => member.starts_with("__") && member.ends_with("__"),
        "object" | "ABC" | "Generic" | "Protocol" => false,
        "Enum" => matches!(member, "name" | "value"),
        "Exception" => matches!(member, "args" | "add_note" | "with_traceback"),
        _ => true,
    }
}

pub(crate) fn may_change_signature(decorator: Node<'_>) -> bool {
    !decorator.callee().is_some_and(|it| TRANSPARENT_DECORATORS.contains(&it.text()))
}

pub(crate) fn is_data_class(class: Node<'_>) -> bool {
    class
        .children_in(Role::Annotation)
        .filter_map(Node::callee)
        .any(|it| matches!(it.text(), "dataclass" | "define" | "frozen"))
}

/// The fields of a data class that inherits none, and marks none in a special way.
pub(crate) fn data_class_fields(class: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_plain = is_data_class(class)
        && !class.children().any(|it| it.role() == Role::Base || it.form() == Form::Constructor);
    let is_special =
        || ["ClassVar", "KW_ONLY", "kw_only", "init="].iter().any(|it| class.source().contains(it));
    (is_plain && !is_special())
        .then(|| class.children().filter(|it| it.kind() == Kind::VarDecl).collect())
}
