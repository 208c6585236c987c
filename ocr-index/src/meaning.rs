//! What a name or an expression stands for.

use std::rc::Rc;

use ocr_uast::Node;

#[derive(Debug, Clone, PartialEq)]
#[doc(hidden)]
pub enum Meaning<'a> {
    Unknown,
    /// A module as some file spells it. It may turn out to be the project's own, or a library.
    Module {
        path: Rc<str>,
        spelled_in: Node<'a>,
    },
    /// A library's function, type or constant, under each name that it may have.
    Library(Rc<[String]>),
    /// Something that the project declares, or a map literal.
    Declared(Node<'a>),
    /// An object of a type.
    Object(Rc<Meaning<'a>>),
}

impl<'a> Meaning<'a> {
    pub(crate) fn library(names: impl IntoIterator<Item = String>) -> Self {
        let names: Rc<[String]> = names.into_iter().collect();
        if names.is_empty() { Meaning::Unknown } else { Meaning::Library(names) }
    }

    /// An object of this type.
    pub fn instance(self) -> Self {
        match self {
            Meaning::Unknown | Meaning::Object(_) => self,
            _ => Meaning::Object(Rc::new(self)),
        }
    }

    pub fn known(self) -> Option<Self> {
        (self != Meaning::Unknown).then_some(self)
    }

    pub fn declaration(&self) -> Option<Node<'a>> {
        match self {
            Meaning::Declared(node) => Some(*node),
            _ => None,
        }
    }
}

/// `owner.member`. The relative module `.` needs no second dot.
pub fn qualify(owner: &str, member: &str) -> String {
    let dot = if owner.is_empty() || owner.ends_with('.') { "" } else { "." };
    format!("{owner}{dot}{member}")
}
