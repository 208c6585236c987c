//! The reviewed project as a script's values reach it. They cannot borrow, so they hold numbers.

use std::cell::RefCell;
use std::collections::HashMap;

use ocr_uast::{Node, Semantics};
use starlark::any::ProvidesStaticType;

use crate::node::ScriptNode;

/// Gives a node and its project to a function, whatever their lifetime is.
pub(crate) type Visitor<'v> = dyn for<'a> FnMut(Node<'a>, &Nodes<'_, 'a>) + 'v;

pub(crate) trait Project {
    fn visit(&self, number: usize, visitor: &mut Visitor<'_>);
}

#[derive(ProvidesStaticType)]
pub(crate) struct Context<'c>(pub(crate) &'c dyn Project);

/// The nodes that a script has been given.
pub(crate) struct Nodes<'s, 'a> {
    pub(crate) semantics: &'s dyn Semantics<'a>,
    given: RefCell<Vec<Node<'a>>>,
    numbers: RefCell<HashMap<Node<'a>, usize>>,
}

impl<'s, 'a> Nodes<'s, 'a> {
    pub(crate) fn new(semantics: &'s dyn Semantics<'a>) -> Self {
        Nodes { semantics, given: RefCell::default(), numbers: RefCell::default() }
    }

    pub(crate) fn add(&self, node: Node<'a>) -> ScriptNode {
        let number = *self.numbers.borrow_mut().entry(node).or_insert_with(|| {
            self.given.borrow_mut().push(node);
            self.given.borrow().len() - 1
        });
        ScriptNode::new(number, node)
    }

    pub(crate) fn add_all(&self, nodes: impl IntoIterator<Item = Node<'a>>) -> Vec<ScriptNode> {
        nodes.into_iter().map(|it| self.add(it)).collect()
    }
}

impl Project for Nodes<'_, '_> {
    fn visit(&self, number: usize, visitor: &mut Visitor<'_>) {
        let node = self.given.borrow()[number];
        visitor(node, self);
    }
}
