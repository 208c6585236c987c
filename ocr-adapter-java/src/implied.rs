//! Members that records and Lombok add to a class.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

fn has_any(node: Node<'_>, names: &[&str]) -> bool {
    node.children_in(Role::Annotation).filter_map(Node::callee).any(|it| names.contains(&it.text()))
}

/// Each accessor's name, with its field.
pub(crate) fn accessors(class: Node<'_>) -> Vec<(String, Node<'_>)> {
    let components = class.children_in(Role::Parameter).filter_map(|it| it.child(Role::Pattern));
    let mut accessors: Vec<_> = components.map(|name| (name.text().to_owned(), name)).collect();
    let of_class: Vec<_> =
        class.children_in(Role::Annotation).filter_map(Node::callee).map(Node::text).collect();
    for field in class.children().filter(|it| it.kind() == Kind::VarDecl) {
        let Some(name) = field.child(Role::Pattern) else { continue };
        let is_static = field.modifiers().contains(Modifiers::STATIC);
        let asks = |names: &[&str]| {
            has_any(field, names) || !is_static && of_class.iter().any(|it| names.contains(it))
        };
        let is_flag = field.child(Role::Type).is_some_and(|it| it.text() == "boolean");
        let stem = name
            .text()
            .strip_prefix("is")
            .filter(|rest| is_flag && rest.starts_with(char::is_uppercase))
            .unwrap_or(name.text());
        let (first, rest) = stem.split_at(stem.ceil_char_boundary(1));
        let named = |prefix: &str| (format!("{prefix}{}{rest}", first.to_uppercase()), name);
        accessors.extend(
            asks(&["Getter", "Data", "Value"]).then(|| named(if is_flag { "is" } else { "get" })),
        );
        accessors.extend(
            (asks(&["Setter", "Data"]) && !field.modifiers().contains(Modifiers::CONST))
                .then(|| named("set")),
        );
        accessors.extend(asks(&["With"]).then(|| named("with")));
    }
    accessors
}

/// A record takes its components, and a class with no constructor takes nothing.
pub(crate) fn constructor_fields(class: Node<'_>) -> Option<Vec<Node<'_>>> {
    let is_bare = class.form() == Form::Class
        && !has_constructors(class)
        && !class.children().any(|it| it.form() == Form::Constructor);
    (is_bare || class.form() == Form::Struct).then(|| class.children_in(Role::Parameter).collect())
}

pub(crate) fn has_constructors(class: Node<'_>) -> bool {
    has_any(
        class,
        &[
            "AllArgsConstructor",
            "RequiredArgsConstructor",
            "NoArgsConstructor",
            "Data",
            "Value",
            "Builder",
        ],
    )
}

/// Annotations whose members are not modelled.
pub(crate) fn has_other_members(class: Node<'_>) -> bool {
    has_any(class, &["Accessors", "ExtensionMethod"])
        || class.children().any(|it| has_any(it, &["Delegate", "Accessors"]))
}

/// What every object, and every enum, has. The listed interfaces have no default methods.
pub(crate) fn may_inherit(library_type: &str, member: &str) -> bool {
    match library_type {
        "" => [
            "toString",
            "equals",
            "hashCode",
            "clone",
            "getClass",
            "values",
            "valueOf",
            "name",
            "ordinal",
            "compareTo",
            "builder",
            "toBuilder",
            "log",
        ]
        .contains(&member),
        "Object" | "Serializable" | "Cloneable" | "Comparable" => false,
        "AutoCloseable" | "Closeable" => member == "close",
        "Runnable" => member == "run",
        _ => true,
    }
}
