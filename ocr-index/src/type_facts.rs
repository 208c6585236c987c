//! What takes a pass over all members of a type or a module to know. Each is asked only once.

use std::cell::OnceCell;
use std::rc::Rc;

use ocr_uast::{Kind, Modifiers, Node, Role};

use crate::Resolver;

pub(crate) struct TypeFacts<'a> {
    has_dynamic_members: OnceCell<bool>,
    is_annotated: bool,
    /// The members that may stand for any others.
    macros: Vec<Node<'a>>,
    /// The bases and embedded types that it spells itself.
    pub(crate) bases: Vec<Node<'a>>,
}

impl<'a> TypeFacts<'a> {
    pub(crate) fn macros_naming(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.macros.iter().copied().filter(move |it| it.source().contains(name))
    }
}

impl<'a> Resolver<'a> {
    pub(crate) fn type_facts(&self, class: Node<'a>) -> Rc<TypeFacts<'a>> {
        let base = |child: Node<'a>| match child.role() {
            Role::Base | Role::Type if child.kind() != Kind::Arg => Some(child),
            Role::Member if child.modifiers().contains(Modifiers::EMBEDDED) => {
                child.child(Role::Type)
            }
            _ => None,
        };
        let is_macro = |it: &Node<'a>| matches!(it.kind(), Kind::MacroCall | Kind::Opaque);
        let gather = || {
            Rc::new(TypeFacts {
                has_dynamic_members: OnceCell::new(),
                is_annotated: class.child(Role::Annotation).is_some(),
                macros: class.children().filter(is_macro).collect(),
                bases: class.children().filter_map(base).collect(),
            })
        };
        Rc::clone(self.type_facts.borrow_mut().entry(class).or_insert_with(gather))
    }

    pub fn is_annotated(&self, class: Node<'a>) -> bool {
        self.type_facts(class).is_annotated
    }

    /// Whether a type can get members that its code does not spell.
    pub fn has_dynamic_members(&self, class: Node<'a>) -> bool {
        let ask = || self.file_of(class).language.adapter().has_dynamic_members(class);
        *self.type_facts(class).has_dynamic_members.get_or_init(ask)
    }
}
