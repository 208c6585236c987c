//! The fields of a type, with the marks that frameworks read on them.

use ocr_analysis::syntax::{annotations, arguments, name_of, options};
use ocr_uast::{Form, Kind, Modifiers, Node, Role};

#[derive(Clone, Copy)]
pub(crate) struct Field<'c> {
    pub(crate) name: Node<'c>,
    /// Its declaration, with its annotations, type and value.
    pub(crate) whole: Node<'c>,
}

/// Those of each object. A type's constants are left out.
pub(crate) fn fields(class: Node<'_>) -> Vec<Field<'_>> {
    let members = class.children().filter(|it| matches!(it.role(), Role::Member | Role::Parameter));
    let members = members.filter(|it| {
        matches!(it.kind(), Kind::VarDecl | Kind::Assign | Kind::Param)
            && !it.modifiers().intersects(Modifiers::STATIC | Modifiers::EMBEDDED)
    });
    let named = members.filter_map(|whole| {
        Some(Field { name: whole.child(Role::Pattern).or(whole.child(Role::Target))?, whole })
    });
    named.filter(|it| matches!(it.name.kind(), Kind::Bind | Kind::VariableRef)).collect()
}

/// The named types of a file.
pub(crate) fn types(root: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    root.subtree().filter(|it| it.kind() == Kind::TypeDecl && !it.text().is_empty())
}

pub(crate) fn is_enum(class: Node<'_>) -> bool {
    class.form() == Form::Enum
        || class
            .children_in(Role::Base)
            .any(|it| it.text().ends_with("Enum") || it.text().ends_with("Choices"))
}

/// The names of a declaration's annotations, and of the traits that it derives.
pub(crate) fn marks(declaration: Node<'_>) -> impl Iterator<Item = &str> {
    annotations(declaration).flat_map(|it| {
        let derived = arguments(it).filter(move |_| name_of(it) == "derive").map(name_of);
        derived.chain([name_of(it)])
    })
}

/// The value of an option in one of a declaration's annotations, as in `#[serde(rename = "id")]`.
pub(crate) fn option<'c>(declaration: Node<'c>, mark: &str, key: &str) -> Option<Node<'c>> {
    annotations(declaration)
        .filter(|it| name_of(*it) == mark)
        .flat_map(options)
        .find(|it| it.0 == key)
        .map(|it| it.1)
}

impl<'c> Field<'c> {
    /// The call that makes its value, as `Column(…)` does.
    pub(crate) fn maker(&self) -> Option<Node<'c>> {
        self.whole.child(Role::Value).filter(|it| it.kind() == Kind::FunctionCall)
    }

    /// Its value for one key of a struct tag.
    pub(crate) fn tag(&self, key: &str) -> Option<&'c str> {
        let tags = annotations(self.whole)
            .filter(|it| it.callee().is_none())
            .flat_map(arguments)
            .next()?
            .text();
        let start = format!("{key}:\"");
        let (at, _) =
            tags.match_indices(&start).find(|it| it.0 == 0 || tags[..it.0].ends_with(' '))?;
        tags[at + start.len()..].split('"').next()
    }
}
