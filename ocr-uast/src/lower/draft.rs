//! The tree under construction, as hooks see it.

use smallvec::SmallVec;

use super::walk::Part;
use super::{Grammar, ParseLimits, parse};
use crate::tree::text_at;
use crate::{Form, Kind, Modifiers, Role, Span};

/// Bounds both the recursion and the repeated parsing of nested fragments.
const MAX_FRAGMENT_DEPTH: u8 = 8;

/// A node of a [`Draft`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct DraftId(u32);

pub(super) type Children = SmallVec<[DraftId; 4]>;

#[derive(Debug, Clone)]
pub(super) struct DraftNode {
    pub(super) kind: Kind,
    pub(super) role: Role,
    pub(super) form: Form,
    pub(super) modifiers: Modifiers,
    pub(super) native: u16,
    dissolved: bool,
    pub(super) span: Span,
    pub(super) text: Span,
    pub(super) children: Children,
}

/// The tree under construction. A node may be added to several parents; each gets a copy.
#[derive(Debug)]
pub struct Draft<'a> {
    pub(super) grammar: &'a Grammar,
    pub(super) source: &'a str,
    limits: &'a ParseLimits,
    pub(super) nodes: Vec<DraftNode>,
    pub(super) pool: String,
    pub(super) comments: Vec<Span>,
    pub(super) parts: Vec<Part>,
    /// Where the parts of the node that a hook is running on begin.
    pub(super) first_part: usize,
    /// The native kind that new nodes are credited to.
    pub(super) native: u16,
    fragment_depth: u8,
}

impl<'a> Draft<'a> {
    pub(super) fn new(grammar: &'a Grammar, source: &'a str, limits: &'a ParseLimits) -> Self {
        Draft {
            grammar,
            source,
            limits,
            nodes: Vec::with_capacity(source.len() / 8),
            pool: String::new(),
            comments: Vec::new(),
            parts: Vec::new(),
            first_part: 0,
            native: 0,
            fragment_depth: 0,
        }
    }

    pub(super) fn get(&self, id: DraftId) -> &DraftNode {
        &self.nodes[id.0 as usize]
    }

    fn get_mut(&mut self, id: DraftId) -> &mut DraftNode {
        &mut self.nodes[id.0 as usize]
    }

    /// A node's kind.
    pub fn kind(&self, id: DraftId) -> Kind {
        self.get(id).kind
    }

    /// A node's role; [`Role::Child`] until it has been given one.
    pub fn role(&self, id: DraftId) -> Role {
        self.get(id).role
    }

    /// A node's form.
    pub fn form(&self, id: DraftId) -> Form {
        self.get(id).form
    }

    /// A node's modifiers.
    pub fn modifiers(&self, id: DraftId) -> Modifiers {
        self.get(id).modifiers
    }

    /// A node's place in the source.
    pub fn span(&self, id: DraftId) -> Span {
        self.get(id).span
    }

    /// A node's name, value or operator.
    pub fn text(&self, id: DraftId) -> &str {
        text_at(self.source, &self.pool, self.get(id).text)
    }

    /// The native kind that a node was made from.
    pub fn native_kind(&self, id: DraftId) -> &'a str {
        self.grammar.native_kinds.get(self.get(id).native as usize).map_or("", String::as_str)
    }

    /// A piece of the source.
    pub fn source_at(&self, span: Span) -> &'a str {
        self.source.get(span.range()).unwrap_or_default()
    }

    /// The source that a node covers.
    pub fn source(&self, id: DraftId) -> &'a str {
        self.source_at(self.span(id))
    }

    /// The source that follows a node.
    pub fn source_after(&self, id: DraftId) -> &'a str {
        self.source.get(self.span(id).end as usize..).unwrap_or_default()
    }

    /// A node's children.
    pub fn children(&self, id: DraftId) -> impl DoubleEndedIterator<Item = DraftId> + use<> {
        self.get(id).children.clone().into_iter()
    }

    /// A node's children in one role.
    pub fn children_in(&self, id: DraftId, role: Role) -> Vec<DraftId> {
        self.children(id).filter(|&child| self.role(child) == role).collect()
    }

    /// A node's first child in a role.
    pub fn child(&self, id: DraftId, role: Role) -> Option<DraftId> {
        self.get(id).children.iter().copied().find(|&child| self.role(child) == role)
    }

    /// The keywords and punctuation directly inside the native node that the hook runs on.
    pub fn tokens(&self) -> impl Iterator<Item = (&'a str, Span)> {
        let tokens = self.parts[self.first_part..].iter().filter(|part| part.node.is_none());
        tokens.map(|part| (self.source_at(part.span), part.span))
    }

    /// Whether [`Draft::tokens`] holds `token`.
    pub fn has_token(&self, token: &str) -> bool {
        self.tokens().any(|(text, _)| text == token)
    }

    /// Makes a node with no parent.
    pub fn create(&mut self, kind: Kind, span: Span) -> DraftId {
        self.nodes.push(DraftNode {
            kind,
            role: Role::Child,
            form: Form::Plain,
            modifiers: Modifiers::empty(),
            native: self.native,
            dissolved: false,
            span,
            text: Span::default(),
            children: Children::new(),
        });
        DraftId(self.nodes.len() as u32 - 1)
    }

    /// Makes a node whose text is the source that it covers.
    pub fn create_leaf(&mut self, kind: Kind, span: Span) -> DraftId {
        let id = self.create(kind, span);
        self.set_text_span(id, span);
        id
    }

    /// Makes a node around one child.
    pub fn create_around(&mut self, kind: Kind, role: Role, child: DraftId) -> DraftId {
        let id = self.create(kind, self.span(child));
        self.add(id, role, child);
        id
    }

    /// Makes a second node like `id`, which shares its children.
    pub fn duplicate(&mut self, id: DraftId) -> DraftId {
        self.nodes.push(self.get(id).clone());
        DraftId(self.nodes.len() as u32 - 1)
    }

    /// Changes a node's kind.
    pub fn set_kind(&mut self, id: DraftId, kind: Kind) {
        self.get_mut(id).kind = kind;
    }

    /// Changes a node's form.
    pub fn set_form(&mut self, id: DraftId, form: Form) {
        self.get_mut(id).form = form;
    }

    /// Changes a node's place in the source. It still grows to cover its children.
    pub fn set_span(&mut self, id: DraftId, span: Span) {
        self.get_mut(id).span = span;
    }

    /// Changes a node's role, and rewrites it as a pattern or type if the role is for those.
    pub fn set_role(&mut self, id: DraftId, role: Role) {
        if std::mem::replace(&mut self.get_mut(id).role, role) != role {
            self.coerce(id, role);
        }
    }

    /// Adds modifiers to a node.
    pub fn add_modifiers(&mut self, id: DraftId, modifiers: Modifiers) {
        self.get_mut(id).modifiers |= modifiers;
    }

    /// Takes modifiers off a node.
    pub fn remove_modifiers(&mut self, id: DraftId, modifiers: Modifiers) {
        self.get_mut(id).modifiers -= modifiers;
    }

    /// Sets a node's text to something that does not stand in the source.
    pub fn set_text(&mut self, id: DraftId, text: &str) {
        let start = self.source.len() + self.pool.len();
        self.pool.push_str(text);
        self.get_mut(id).text = (start..start + text.len()).into();
    }

    /// Sets a node's text to a piece of the source.
    pub fn set_text_span(&mut self, id: DraftId, span: Span) {
        self.get_mut(id).text = span;
    }

    /// Gives a node the text of another.
    pub fn copy_text(&mut self, id: DraftId, from: DraftId) {
        self.get_mut(id).text = self.get(from).text;
    }

    /// Appends a child.
    pub fn add(&mut self, parent: DraftId, role: Role, child: DraftId) {
        self.set_role(child, role);
        self.get_mut(parent).children.push(child);
    }

    pub(super) fn add_uncoerced(&mut self, parent: DraftId, role: Role, child: DraftId) {
        self.get_mut(child).role = role;
        self.get_mut(parent).children.push(child);
    }

    /// Puts a child before all others.
    pub fn add_first(&mut self, parent: DraftId, role: Role, child: DraftId) {
        self.insert(parent, 0, role, child);
    }

    pub(super) fn insert(&mut self, parent: DraftId, place: usize, role: Role, child: DraftId) {
        self.set_role(child, role);
        self.get_mut(parent).children.insert(place, child);
    }

    /// Removes and returns a node's children.
    pub fn take_children(
        &mut self,
        id: DraftId,
    ) -> impl DoubleEndedIterator<Item = DraftId> + use<> {
        std::mem::take(&mut self.get_mut(id).children).into_iter()
    }

    /// Removes and returns a node's children in one role.
    pub fn take_all(&mut self, id: DraftId, role: Role) -> Vec<DraftId> {
        let (taken, kept): (Vec<_>, Vec<_>) =
            self.take_children(id).partition(|&child| self.role(child) == role);
        self.get_mut(id).children = kept.into();
        taken
    }

    /// Removes and returns a node's first child in a role.
    pub fn take(&mut self, id: DraftId, role: Role) -> Option<DraftId> {
        let at = self.get(id).children.iter().position(|&child| self.role(child) == role)?;
        Some(self.get_mut(id).children.remove(at))
    }

    /// Makes `id` a copy of `other`, in its own role.
    pub fn replace(&mut self, id: DraftId, other: DraftId) {
        *self.get_mut(id) = DraftNode { role: self.role(id), ..self.get(other).clone() };
    }

    /// Lets the children of the node that the hook runs on take its place.
    pub fn dissolve(&mut self, id: DraftId) {
        self.get_mut(id).dissolved = true;
    }

    /// Lets `nodes` take the place of the node that the hook runs on.
    pub fn dissolve_into(&mut self, id: DraftId, nodes: impl IntoIterator<Item = DraftId>) {
        self.dissolve(id);
        self.get_mut(id).children = nodes.into_iter().collect();
        self.children(id).for_each(|child| self.set_role(child, Role::Child));
    }

    pub(super) fn is_dissolved(&self, id: DraftId) -> bool {
        self.get(id).dissolved
    }

    /// Parses a piece of the source again between `prefix` and `suffix`, and returns the
    /// [`Kind::File`] that it lowers to. Gives up on any syntax error.
    pub fn parse_fragment(&mut self, prefix: &str, span: Span, suffix: &str) -> Option<DraftId> {
        if self.fragment_depth >= MAX_FRAGMENT_DEPTH {
            return None;
        }
        let text = [prefix, self.source_at(span), suffix].concat();
        let native = parse::parse_fragment(self.grammar, text.as_bytes(), self.limits)?;
        // The first parse has listed the comments already.
        let (comments, credited) = (self.comments.len(), self.native);
        self.fragment_depth += 1;
        let root = self.walk(native.root_node(), i64::from(span.start) - prefix.len() as i64, span);
        self.fragment_depth -= 1;
        self.comments.truncate(comments);
        self.native = credited;
        Some(root)
    }
}
