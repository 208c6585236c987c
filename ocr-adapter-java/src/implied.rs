//! Members that records and Lombok add to a class.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

/// The annotations that give a class a constructor.
const GENERATORS: &[&str] = &[
    "AllArgsConstructor",
    "RequiredArgsConstructor",
    "NoArgsConstructor",
    "Data",
    "Value",
    "Builder",
    "SuperBuilder",
];

fn has_any(node: Node<'_>, names: &[&str]) -> bool {
    node.children_in(Role::Annotation).filter_map(Node::callee).any(|it| names.contains(&it.text()))
}

/// Each accessor's name, with its field.
pub(crate) fn accessors(class: Node<'_>) -> Vec<(String, Node<'_>)> {
    let components = class.children_in(Role::Parameter).filter_map(|it| it.child(Role::Pattern));
    let mut accessors: Vec<_> = components.map(|name| (name.text().to_owned(), name)).collect();
    let of_class: Vec<_> =
        class.children_in(Role::Annotation).filter_map(Node::callee).map(Node::text).collect();
    let builder = builder_annotation(class);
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
        accessors.extend(builder.filter(|_| !is_static).map(|_| (name.text().to_owned(), name)));
    }
    let steps =
        builder.map(|it| ["builder", "toBuilder", "build"].map(|name| (name.to_owned(), it)));
    accessors.extend(steps.into_iter().flatten());
    accessors
}

/// Lombok's builder of a class, where it has the usual names and no code of its own.
fn builder_annotation(class: Node<'_>) -> Option<Node<'_>> {
    let mut annotations = class.children_in(Role::Annotation);
    let builder = annotations
        .find(|it| it.callee().is_some_and(|it| matches!(it.text(), "Builder" | "SuperBuilder")))?;
    let is_plain = builder.children_in(Role::Argument).all(|it| it.text() == "toBuilder");
    let is_written_out =
        |it: Node<'_>| it.kind() == Kind::TypeDecl && it.text().ends_with("Builder");
    (is_plain && !class.children().any(is_written_out)).then_some(builder)
}

/// A record takes its components, a class with no constructor nothing, and Lombok's constructor
/// the fields that its annotation asks for.
pub(crate) fn constructor_fields(class: Node<'_>) -> Option<Vec<Node<'_>>> {
    let has_own = class.children().any(|it| it.form() == Form::Constructor);
    let annotations = class.children_in(Role::Annotation);
    let generators = Vec::from_iter(
        annotations.filter(|it| it.callee().is_some_and(|it| GENERATORS.contains(&it.text()))),
    );
    let generator = match (class.form(), &generators[..]) {
        (Form::Struct, _) => return Some(class.children_in(Role::Parameter).collect()),
        (Form::Class, []) if !has_own => return Some(Vec::new()),
        (Form::Class, [only]) if !has_own && only.child(Role::Argument).is_none() => {
            only.callee()?.text()
        }
        _ => return None,
    };
    let is_taken = |field: &Node<'_>| {
        let is_final = field.modifiers().contains(Modifiers::CONST) || generator == "Value";
        let is_set = field.child(Role::Value).is_some();
        match generator {
            "NoArgsConstructor" => false,
            "RequiredArgsConstructor" | "Data" => {
                !is_set && (is_final || has_any(*field, &["NonNull"]))
            }
            _ => !(is_final && is_set),
        }
    };
    let fields = class
        .children()
        .filter(|it| it.kind() == Kind::VarDecl && !it.modifiers().contains(Modifiers::STATIC));
    // These change which fields count as final.
    let is_changed = has_any(class, &["FieldDefaults"])
        || fields.clone().any(|it| has_any(it, &["NonFinal", "Default"]));
    (!is_changed).then(|| fields.filter(is_taken).collect())
}

pub(crate) fn has_constructors(class: Node<'_>) -> bool {
    has_any(class, GENERATORS)
}

/// Annotations whose members are not modelled.
pub(crate) fn has_other_members(class: Node<'_>) -> bool {
    // Lombok fills in what a builder that is partly written out lacks.
    let is_completed = class.text().contains("Builder")
        && class.parent().is_some_and(|outer| {
            outer.children().chain([outer]).any(|part| has_any(part, &["Builder", "SuperBuilder"]))
        });
    is_completed
        || has_any(class, &["Accessors", "ExtensionMethod"])
        || class.children().any(|it| has_any(it, &["Delegate", "Accessors"]))
}

/// What every object, and every enum, has. The listed interfaces have no default methods.
pub(crate) fn may_inherit(library_type: &str, member: &str) -> bool {
    match library_type {
        "" => [
            "class",
            "new",
            "this",
            "super",
            "wait",
            "notify",
            "notifyAll",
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
