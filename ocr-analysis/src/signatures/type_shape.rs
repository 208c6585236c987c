//! A written type, in a form that can be compared between two sides of a change.

use ocr_uast::{Form, Node, Role};
use serde::{Deserialize, Serialize};

const MAX_TYPE_DEPTH: usize = 4;
/// Generic types that hold a value and are not it.
const WRAPPERS: &[&str] = &[
    "Optional",
    "Option",
    "Result",
    "Promise",
    "CompletableFuture",
    "Future",
    "Mono",
    "Flux",
    "List",
    "Set",
    "Vec",
    "list",
    "[]",
];

/// A type as written, without its package.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct TypeShape {
    pub(crate) name: String,
    arguments: Vec<TypeShape>,
}

impl TypeShape {
    pub(crate) fn of(written: Node<'_>) -> Self {
        TypeShape::to_depth(written, MAX_TYPE_DEPTH)
    }

    fn to_depth(written: Node<'_>, depth: usize) -> Self {
        let name = match written.form() {
            Form::Plain => written.text().rsplit('.').next().unwrap_or_default(),
            Form::List => "[]",
            form => form.name(),
        };
        let arguments = written.children_in(Role::TypeArgument).filter(|_| depth > 0);
        TypeShape {
            name: name.to_owned(),
            arguments: arguments.map(|it| TypeShape::to_depth(it, depth - 1)).collect(),
        }
    }

    pub(crate) fn is_void(&self) -> bool {
        matches!(self.name.as_str(), "void" | "None" | "tuple") && self.arguments.is_empty()
    }

    pub(crate) fn may_be_left_out(&self) -> bool {
        self.name == "void"
            || self.name == "union" && self.arguments.iter().any(TypeShape::may_be_left_out)
    }

    pub(crate) fn wraps(&self, inner: &TypeShape) -> bool {
        WRAPPERS.contains(&self.name.as_str())
            && self.arguments.first().is_some_and(|it| {
                it == inner || it.family().is_some() && it.family() == inner.family()
            })
    }

    /// No value of one family is ever a value of another.
    fn family(&self) -> Option<&'static str> {
        match self.name.to_ascii_lowercase().trim_end_matches(|it: char| it.is_ascii_digit()) {
            "string" | "str" => Some("text"),
            "bool" | "boolean" => Some("truth"),
            "int" | "integer" | "long" | "uint" | "i" | "u" | "usize" | "f" | "float"
            | "double" | "number" => Some("number"),
            _ => None,
        }
    }

    pub(crate) fn cannot_be(&self, other: &TypeShape) -> bool {
        self.wraps(other)
            || other.wraps(self)
            || self.family().zip(other.family()).is_some_and(|(a, b)| a != b)
    }
}
