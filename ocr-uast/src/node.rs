//! A cheap handle for reading a tree.

use std::fmt;

use crate::tree::{NodeData, text_at};
use crate::{Form, Kind, Modifiers, NodeId, Role, Span, Tree};

/// Longer chains are cut at the front, so that naming every call in one stays linear.
const MAX_SPELLED_SEGMENTS: usize = 16;

/// One node of a [`Tree`].
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(crate) tree: &'a Tree,
    pub(crate) id: NodeId,
}

impl<'a> Node<'a> {
    #[inline]
    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.id.index()]
    }

    #[inline]
    fn at(self, id: u32) -> Node<'a> {
        self.tree.node(NodeId(id))
    }

    /// The tree that holds this node.
    #[inline]
    pub fn tree(self) -> &'a Tree {
        self.tree
    }

    /// The node's id in its tree.
    #[inline]
    pub fn id(self) -> NodeId {
        self.id
    }

    /// What the node is.
    #[inline]
    pub fn kind(self) -> Kind {
        self.data().kind
    }

    /// What the node is to its parent.
    #[inline]
    pub fn role(self) -> Role {
        self.data().role
    }

    /// The variety of its kind.
    #[inline]
    pub fn form(self) -> Form {
        self.data().form
    }

    /// Its keywords and marks.
    #[inline]
    pub fn modifiers(self) -> Modifiers {
        self.data().modifiers
    }

    /// Where it stands in the source.
    #[inline]
    pub fn span(self) -> Span {
        self.data().span
    }

    /// The name that the language's own grammar has for it.
    pub fn native_kind(self) -> &'a str {
        self.tree.native_kinds.get(self.data().native as usize).map_or("ERROR", String::as_str)
    }

    /// Its name, value or operator: see [`Kind::text_field`]. Empty if it has none.
    #[inline]
    pub fn text(self) -> &'a str {
        text_at(&self.tree.source, &self.tree.pool, self.data().text)
    }

    /// Where its text stands in the source, or else the whole node's span.
    #[inline]
    pub fn text_span(self) -> Span {
        let text = self.data().text;
        if text.start < text.end && self.span().contains(text) { text } else { self.span() }
    }

    /// The source that it covers.
    #[inline]
    pub fn source(self) -> &'a str {
        self.tree.source.get(self.span().range()).unwrap_or_default()
    }

    /// Its parent. Only the root has none.
    #[inline]
    pub fn parent(self) -> Option<Node<'a>> {
        (self.id.0 != 0).then(|| self.at(self.data().parent))
    }

    /// Its parent, that one's parent, and so on.
    #[inline]
    pub fn ancestors(self) -> impl Iterator<Item = Node<'a>> {
        std::iter::successors(self.parent(), |node| node.parent())
    }

    /// The nearest ancestor of a kind.
    #[inline]
    pub fn enclosing(self, kind: Kind) -> Option<Node<'a>> {
        self.ancestors().find(|node| node.kind() == kind)
    }

    /// The statement, member or body that holds it, which may be the node itself.
    pub fn statement(self) -> Node<'a> {
        use Role::{Body, Init, Item, Member, Resource, Tail};
        let mut around = std::iter::once(self).chain(self.ancestors());
        around
            .find(|it| matches!(it.role(), Item | Tail | Member | Body | Init | Resource))
            .unwrap_or(self)
    }

    /// Its children, in order.
    #[inline]
    pub fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let end = self.data().subtree_end;
        let within = move |id: u32| (id < end).then(|| self.at(id));
        std::iter::successors(within(self.id.0 + 1), move |child| within(child.data().subtree_end))
    }

    /// Its children in one role.
    #[inline]
    pub fn children_in(self, role: Role) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children().filter(move |child| child.role() == role)
    }

    /// Its first child in a role.
    #[inline]
    pub fn child(self, role: Role) -> Option<Node<'a>> {
        self.children_in(role).next()
    }

    /// Everything below it, parents first.
    #[inline]
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        self.subtree().skip(1)
    }

    /// The node that comes `offset` places after it in its subtree.
    #[doc(hidden)]
    #[inline]
    pub fn descendant(self, offset: u32) -> Option<Node<'a>> {
        self.id
            .0
            .checked_add(offset)
            .filter(|id| *id < self.data().subtree_end)
            .map(|id| self.at(id))
    }

    /// The node itself and everything below it.
    #[inline]
    pub fn subtree(self) -> impl ExactSizeIterator<Item = Node<'a>> {
        (self.id.0..self.data().subtree_end).map(move |id| self.at(id))
    }

    /// The node and everything below it, except what is inside nested functions and types.
    #[inline]
    pub fn own_code(self) -> impl Iterator<Item = Node<'a>> {
        let end = self.data().subtree_end;
        std::iter::successors(Some(self), move |&node| {
            let nested = node != self && matches!(node.kind(), Kind::Function | Kind::TypeDecl);
            let next = if nested { node.data().subtree_end } else { node.id.0 + 1 };
            (next < end).then(|| self.at(next))
        })
    }

    /// Whether `other` is this node or lies below it.
    #[inline]
    pub fn contains(self, other: Node<'_>) -> bool {
        std::ptr::eq(self.tree, other.tree)
            && (self.id.0..self.data().subtree_end).contains(&other.id.0)
    }

    /// What a call, constructor call, annotation or tagged template invokes.
    #[inline]
    pub fn callee(self) -> Option<Node<'a>> {
        self.child(if self.kind() == Kind::New { Role::Type } else { Role::Callee })
    }

    /// The object that a method call is made on.
    #[inline]
    pub fn receiver(self) -> Option<Node<'a>> {
        self.callee().filter(|callee| callee.kind() == Kind::Member)?.child(Role::Object)
    }

    /// The arguments that are passed by position.
    #[inline]
    pub fn positional_arguments(self) -> impl Iterator<Item = Node<'a>> {
        self.children_in(Role::Argument).filter(|argument| argument.kind() != Kind::Arg)
    }

    /// The value of a named argument, a struct literal's field, or a map literal's entry.
    pub fn named(self, name: &str) -> Option<Node<'a>> {
        self.children().find(|child| child.entry_name() == Some(name))?.child(Role::Value)
    }

    /// The name of a named argument, or the key of a map entry if that is a string.
    #[inline]
    pub fn entry_name(self) -> Option<&'a str> {
        match self.kind() {
            Kind::Arg => Some(self.text()),
            Kind::Pair => self
                .child(Role::Key)
                .filter(|key| key.kind() == Kind::StringLiteral)
                .map(Node::text),
            _ => None,
        }
    }

    /// A name or member chain as written, joined with dots: `db.session().query`.
    pub fn spelling(self) -> String {
        let mut pieces = Vec::new();
        let mut next = Some(self);
        while let Some(node) = next.take().filter(|_| pieces.len() < 2 * MAX_SPELLED_SEGMENTS) {
            match node.kind() {
                Kind::Member => {
                    pieces.extend([node.text(), "."]);
                    next = node.child(Role::Object);
                }
                Kind::FunctionCall | Kind::New | Kind::MacroCall => {
                    pieces.push("()");
                    next = node.callee();
                }
                Kind::Index => {
                    pieces.push("[]");
                    next = node.child(Role::Object);
                }
                Kind::Await | Kind::Propagate | Kind::Cast => next = node.child(Role::Value),
                Kind::VariableRef | Kind::SelfRef | Kind::TypeRef | Kind::Bind | Kind::Import => {
                    pieces.push(node.text());
                }
                _ => {}
            }
        }
        pieces.reverse();
        pieces.concat().trim_start_matches('.').to_owned()
    }
}

impl PartialEq for Node<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl std::hash::Hash for Node<'_> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        (std::ptr::from_ref(self.tree), self.id).hash(state);
    }
}

/// Prints the subtree on one line: `(Return value:(VariableRef "x"))`.
impl fmt::Debug for Node<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut open: Vec<Node<'_>> = Vec::new();
        for node in self.subtree() {
            while open.pop_if(|above| !above.contains(node)).is_some() {
                out.write_str(")")?;
            }
            if node != *self {
                write!(out, " {}:", node.role().field())?;
            }
            write!(out, "({}", node.kind().name())?;
            if node.form() != Form::Plain {
                write!(out, "/{}", node.form().name())?;
            }
            if !node.text().is_empty() || node.kind() == Kind::StringLiteral {
                write!(out, " {:?}", node.text())?;
            }
            node.modifiers().names().try_for_each(|name| write!(out, " +{name}"))?;
            open.push(node);
        }
        out.write_str(&")".repeat(open.len()))
    }
}
