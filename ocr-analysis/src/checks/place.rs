//! A variable, or a chain of fields and getters that starts at one.

use ocr_index::Resolver;
use ocr_uast::{Kind, Node, Role};
use smallvec::SmallVec;

const MAX_PARTS: usize = 4;

/// Equal wherever the code means the same storage: `x` is `this.x`, if `x` is a field.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Place<'a> {
    /// The variable's declaration. The method's own object has none.
    pub(super) root: Option<Node<'a>>,
    pub(super) parts: SmallVec<[&'a str; MAX_PARTS]>,
}

impl<'a> Place<'a> {
    pub(super) fn of(resolver: &Resolver<'a>, node: Node<'a>) -> Option<Self> {
        let (mut parts, mut node) = (SmallVec::new(), node);
        let root = loop {
            node = match node.kind() {
                _ if parts.len() > MAX_PARTS => return None,
                Kind::Member => {
                    parts.push(node.text());
                    node.child(Role::Object)?
                }
                Kind::FunctionCall if node.child(Role::Argument).is_none() => {
                    parts.push("()");
                    node.callee()?
                }
                Kind::SelfRef => break None,
                Kind::VariableRef | Kind::Bind => {
                    let declaration = resolver.referent(node).declaration()?;
                    if declaration.parent().is_some_and(|it| it.role() == Role::Receiver) {
                        break None;
                    }
                    if !resolver.is_field(declaration) {
                        break Some(declaration);
                    }
                    parts.push(node.text());
                    break None;
                }
                _ => return None,
            };
        };
        parts.reverse();
        Some(Place { root, parts })
    }

    /// Whether `other` is this place, or is reached through it.
    pub(super) fn leads_to(&self, other: &Self) -> bool {
        self.root == other.root && other.parts.starts_with(&self.parts)
    }

    /// Whether it is a plain variable of `function`, which no nested function assigns to.
    pub(super) fn is_local(&self, resolver: &Resolver<'a>, function: Node<'a>) -> bool {
        let is_own = |it: Node<'a>| it.enclosing(Kind::Function) == Some(function);
        self.parts.is_empty()
            && self.root.is_some_and(|root| {
                is_own(root)
                    && resolver
                        .mentions_of(root)
                        .iter()
                        .all(|it| is_own(*it) || !ocr_index::is_stored_into(*it))
            })
    }
}

/// A name, and each longer chain that starts with it.
pub(super) fn chains_from(start: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(start), |it| {
        let user = it.parent()?;
        let goes_on = it.role() == Role::Object && user.kind() == Kind::Member
            || it.role() == Role::Callee && user.kind() == Kind::FunctionCall;
        goes_on.then_some(user)
    })
}
