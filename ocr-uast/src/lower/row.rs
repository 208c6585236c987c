//! One row of a lowering table.

use super::{Draft, DraftId};
use crate::{Form, Kind, Modifiers, Role};

/// Edits a node after the table has built it. See [`Row::then`].
pub type Hook = fn(&mut Draft<'_>, DraftId);

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Action {
    Node(Kind),
    Leaf(Kind),
    Splice,
    Token,
    Skip,
    Comment,
}

/// What one native kind becomes.
///
/// Children are picked by *selectors*. A selector is a field name, a native kind or keyword, the
/// position of a named child that has no field (`"0"`), or `"*"` for every child that is left.
/// The first selector that fits wins. A child that none picks keeps the role that a [`splice`]
/// gave it, or else gets [`Role::Child`].
#[derive(Debug, Clone, Copy)]
pub struct Row {
    pub(super) action: Action,
    pub(super) roles: &'static [(&'static str, Role)],
    pub(super) text_from: Option<&'static str>,
    pub(super) fixed_text: Option<&'static str>,
    pub(super) dropped: &'static [&'static str],
    pub(super) form: Form,
    pub(super) modifiers: Modifiers,
    pub(super) hook: Option<Hook>,
}

/// A node of `kind`, whose children get these roles.
///
/// Expressions that land in a role for patterns or types are rewritten as such: a
/// [`Kind::VariableRef`] in [`Role::Pattern`] becomes a [`Kind::Bind`].
pub const fn node(kind: Kind, roles: &'static [(&'static str, Role)]) -> Row {
    Row::new(Action::Node(kind), roles)
}

/// A node of `kind` with no children, whose text is its source.
pub const fn leaf(kind: Kind) -> Row {
    Row::new(Action::Leaf(kind), &[])
}

/// No node: the children go to the parent, with these roles.
pub const fn splice(roles: &'static [(&'static str, Role)]) -> Row {
    Row::new(Action::Splice, roles)
}

/// No node: the children take its place.
pub const SPLICE: Row = splice(&[]);
/// No node, but the parent can read it as text or as a keyword.
pub const TOKEN: Row = Row::new(Action::Token, &[]);
/// Left out, with all that it holds.
pub const SKIP: Row = Row::new(Action::Skip, &[]);
/// Kept in the tree's list of comments.
pub const COMMENT: Row = Row::new(Action::Comment, &[]);
/// Known syntax with no universal form.
pub const OPAQUE: Row = node(Kind::Opaque, &[]);

impl Row {
    const fn new(action: Action, roles: &'static [(&'static str, Role)]) -> Row {
        Row {
            action,
            roles,
            text_from: None,
            fixed_text: None,
            dropped: &[],
            form: Form::Plain,
            modifiers: Modifiers::empty(),
            hook: None,
        }
    }

    /// Takes the node's text from the first child that `selector` picks, which is not kept.
    pub const fn named(mut self, selector: &'static str) -> Row {
        self.text_from = Some(selector);
        self
    }

    /// Gives the node a fixed text.
    pub const fn text(mut self, text: &'static str) -> Row {
        self.fixed_text = Some(text);
        self
    }

    /// Leaves out the children that these selectors pick.
    pub const fn without(mut self, selectors: &'static [&'static str]) -> Row {
        self.dropped = selectors;
        self
    }

    /// Sets the node's form.
    pub const fn form(mut self, form: Form) -> Row {
        self.form = form;
        self
    }

    /// Adds modifiers to the node.
    pub const fn with(mut self, modifiers: Modifiers) -> Row {
        self.modifiers = modifiers;
        self
    }

    /// Runs `hook` on the finished node. After a [`splice`], the node only holds the children.
    pub const fn then(mut self, hook: Hook) -> Row {
        self.hook = Some(hook);
        self
    }
}
