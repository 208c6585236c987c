//! Edits that several languages need.

use super::{Draft, DraftId};
use crate::{Form, Kind, Role, Span};

impl Draft<'_> {
    /// Moves a node's children in one role into a new node of `kind`, which is returned.
    pub fn gather(&mut self, id: DraftId, role: Role, kind: Kind, inner: Role) -> DraftId {
        let children = self.take_all(id, role);
        let end = self.span(id).end;
        let spans = children.iter().map(|&child| self.span(child));
        let group =
            self.create(kind, spans.reduce(Span::cover).unwrap_or(Span { start: end, end }));
        children.into_iter().for_each(|child| self.add(group, inner, child));
        group
    }

    /// Makes `id` a node of `kind` whose only child is what `id` was. Returns that child.
    pub fn wrap(&mut self, id: DraftId, kind: Kind, role: Role) -> DraftId {
        let inner = self.duplicate(id);
        let outer = self.create_around(kind, role, inner);
        self.replace(id, outer);
        inner
    }

    /// Makes a child in `role` a block, if it is a lone statement.
    pub fn ensure_block(&mut self, id: DraftId, role: Role) {
        if let Some(body) = self.child(id, role).filter(|&body| self.kind(body) != Kind::Block) {
            self.wrap(body, Kind::Block, Role::Item);
        }
    }

    /// Puts the children in `role` into one tuple, if there are several.
    pub fn tuple_if_several(&mut self, id: DraftId, role: Role) {
        let Some(place) = self.children(id).position(|child| self.role(child) == role) else {
            return;
        };
        if self.children_in(id, role).len() > 1 {
            let tuple = self.gather(id, role, Kind::Collection, Role::Element);
            self.set_form(tuple, Form::Tuple);
            self.insert(id, place, role, tuple);
        }
    }

    /// Makes an operation on two nodes.
    pub fn create_binary(&mut self, left: DraftId, operator: &str, right: DraftId) -> DraftId {
        let binary = self.create_around(Kind::Binary, Role::Left, left);
        self.add(binary, Role::Right, right);
        self.set_text(binary, operator);
        binary
    }

    /// Joins the types of a node that has several, as in `A & B`.
    pub fn one_type(&mut self, id: DraftId) {
        if self.children_in(id, Role::Type).len() > 1 {
            let joined = self.gather(id, Role::Type, Kind::TypeRef, Role::TypeArgument);
            self.set_form(joined, Form::Computed);
            self.add(id, Role::Type, joined);
        }
    }

    /// Names a type after its parts. Only the end of an absurdly long name is kept, because each
    /// longer prefix is named in turn.
    pub fn set_qualified_name(&mut self, id: DraftId, name: &str) {
        const MAX_BYTES: usize = 512;
        self.set_text(id, &name[name.ceil_char_boundary(name.len().saturating_sub(MAX_BYTES))..]);
    }

    /// If an annotation's callee is a call, makes that call's callee and arguments its own.
    pub fn absorb_call(&mut self, id: DraftId) {
        if let Some(call) = self.child(id, Role::Callee)
            && self.kind(call) == Kind::FunctionCall
        {
            self.take(id, Role::Callee);
            self.take_all(call, Role::TypeArgument);
            self.children(call).for_each(|child| self.add(id, self.role(child), child));
        }
    }

    /// If a parameter's pattern is a spread, says so in its form, and returns `true`.
    pub fn absorb_rest(&mut self, id: DraftId) -> bool {
        let spread = self.child(id, Role::Pattern).filter(|&it| self.kind(it) == Kind::Spread);
        let Some(spread) = spread else { return false };
        self.set_form(id, if self.form(spread) == Form::Map { Form::Map } else { Form::Rest });
        if let Some(name) = self.child(spread, Role::Value) {
            self.replace(spread, name);
        }
        true
    }

    /// A hook that makes the bodies and branches of a statement blocks. `else if` stays as it is.
    pub fn block_bodies(draft: &mut Draft<'_>, id: DraftId) {
        draft.ensure_block(id, Role::Body);
        draft.ensure_block(id, Role::Then);
        if draft.child(id, Role::Else).is_some_and(|branch| draft.kind(branch) != Kind::If) {
            draft.ensure_block(id, Role::Else);
        }
    }

    /// A hook for `++` and `--`, which become `+= 1` and `-= 1`.
    pub fn increment(draft: &mut Draft<'_>, id: DraftId) {
        let Some((operator, span)) = draft.tokens().next() else { return };
        draft.set_text(id, if operator == "++" { "+=" } else { "-=" });
        let one = draft.create(Kind::NumberLiteral, span);
        draft.set_text(one, "1");
        draft.add(id, Role::Value, one);
    }

    /// A hook for a case whose statements stand loose in [`Role::Item`].
    pub fn case_body(draft: &mut Draft<'_>, id: DraftId) {
        let body = draft.gather(id, Role::Item, Kind::Block, Role::Item);
        draft.add(id, Role::Body, body);
    }

    /// Moves each annotation among a node's children onto the sibling that follows it.
    pub fn attach_annotations(&mut self, id: DraftId) {
        let mut waiting = Vec::new();
        for child in self.take_children(id) {
            if self.kind(child) == Kind::Annotation {
                waiting.push(child);
                continue;
            }
            let takes_them = self.kind(child).roles().contains(&Role::Annotation);
            for annotation in waiting.drain(..).rev().filter(|_| takes_them) {
                self.add_first(child, Role::Annotation, annotation);
            }
            self.add(id, self.role(child), child);
        }
    }
}
