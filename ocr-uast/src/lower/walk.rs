//! The one cursor walk, which applies the table's rows from the leaves up.

use super::grammar::{BoundRow, Origin, Selector};
use super::row::Action;
use super::{Draft, DraftId};
use crate::{Kind, Modifiers, Role, Span};

/// A finished native child, waiting for its parent.
#[derive(Debug, Clone, Copy)]
pub(super) struct Part {
    pub(super) origin: Origin,
    pub(super) span: Span,
    /// Tokens have no node.
    pub(super) node: Option<DraftId>,
    keyword: Modifiers,
}

/// A native node whose children are being walked.
struct Frame {
    origin: Origin,
    span: Span,
    first_part: usize,
    positions: u32,
}

impl Draft<'_> {
    /// Lowers a native tree. Its offsets are moved by `shift`, and kept inside `bounds`.
    pub(super) fn walk(
        &mut self,
        root: tree_sitter::Node<'_>,
        shift: i64,
        bounds: Span,
    ) -> DraftId {
        let grammar = self.grammar;
        let place = |offset: usize| {
            (offset as i64 + shift).clamp(bounds.start.into(), bounds.end.into()) as u32
        };
        let mut cursor = root.walk();
        let mut frames: Vec<Frame> = Vec::new();
        let first_part = self.parts.len();
        'nodes: loop {
            let native = cursor.node();
            let kind = native.kind_id();
            let bound = grammar.row(kind);
            let field = cursor.field_id().map_or(0, |field| field.get());
            let span = Span { start: place(native.start_byte()), end: place(native.end_byte()) };
            let counts = field == 0 && !matches!(bound.row.action, Action::Token | Action::Comment);
            let position =
                frames.last_mut().filter(|_| counts && !native.is_extra()).map(|parent| {
                    parent.positions += 1;
                    parent.positions - 1
                });
            let origin = Origin { field, kind, position };
            let frame = Frame { origin, span, first_part: self.parts.len(), positions: 0 };
            match bound.row.action {
                Action::Skip => {}
                Action::Comment => self.comments.push(span),
                Action::Token => {
                    let keyword = if native.is_named() {
                        grammar.keyword(self.source_at(span))
                    } else {
                        bound.keyword
                    };
                    self.parts.push(Part { origin, span, node: None, keyword });
                }
                Action::Node(_) | Action::Splice if cursor.goto_first_child() => {
                    frames.push(frame);
                    continue;
                }
                Action::Node(_) | Action::Splice | Action::Leaf(_) => self.close(&frame),
            }
            while !cursor.goto_next_sibling() {
                let Some(frame) = frames.pop() else { break 'nodes };
                cursor.goto_parent();
                self.close(&frame);
            }
        }
        let tops: Vec<DraftId> = self.parts.drain(first_part..).filter_map(|it| it.node).collect();
        match tops[..] {
            [file] if self.kind(file) == Kind::File => file,
            _ => {
                let file = self.create(Kind::File, bounds);
                tops.into_iter().for_each(|top| self.add(file, Role::Item, top));
                file
            }
        }
    }

    /// Replaces the parts of a finished native node by what its row makes of them.
    fn close(&mut self, frame: &Frame) {
        let bound = self.grammar.row(frame.origin.kind);
        let row = &bound.row;
        if row.action == Action::Splice && row.hook.is_none() {
            return self.splice_in_place(frame, bound);
        }
        let kind = match row.action {
            Action::Node(kind) | Action::Leaf(kind) => kind,
            _ => Kind::Opaque,
        };
        self.native = frame.origin.kind;
        let id = self.create(kind, frame.span);
        self.set_form(id, row.form);
        self.add_modifiers(id, row.modifiers);
        if row.action == Action::Splice {
            self.dissolve(id);
        }
        match row.fixed_text {
            Some(text) => self.set_text(id, text),
            None if matches!(row.action, Action::Leaf(_)) => self.set_text_span(id, frame.span),
            None => {}
        }
        self.adopt_parts(id, frame, bound);
        if let Some(hook) = row.hook {
            let outer = std::mem::replace(&mut self.first_part, frame.first_part);
            hook(self, id);
            self.first_part = outer;
        }
        self.parts.truncate(frame.first_part);
        let part =
            |span, node| Part { origin: frame.origin, span, node, keyword: Modifiers::empty() };
        if self.is_dissolved(id) {
            for child in self.take_children(id) {
                self.parts.push(part(self.span(child), Some(child)));
            }
        } else {
            self.parts.push(part(frame.span, Some(id)));
        }
    }

    fn adopt_parts(&mut self, id: DraftId, frame: &Frame, bound: &BoundRow) {
        let mut named = false;
        for index in frame.first_part..self.parts.len() {
            let part = self.parts[index];
            if !named && bound.text_from.picks(part.origin) {
                named = true;
                self.take_text(id, part);
            } else if let Some(child) = part.node {
                if !bound.dropped.iter().any(|selector| selector.picks(part.origin)) {
                    let role = self.role_for(bound, part.origin, child);
                    self.add(id, role, child);
                }
            } else {
                self.add_modifiers(id, part.keyword);
            }
        }
    }

    fn take_text(&mut self, id: DraftId, part: Part) {
        match part.node {
            Some(child) => self.copy_text(id, child),
            None => self.set_text_span(id, part.span),
        }
        if matches!(self.kind(id), Kind::Binary | Kind::Unary | Kind::Assign)
            && let Some(operator) = self.grammar.universal_operator(self.text(id))
        {
            self.set_text(id, operator);
        }
    }

    fn role_for(&self, bound: &BoundRow, origin: Origin, child: DraftId) -> Role {
        let current = self.role(child);
        let fits = |selector: Selector| match selector {
            Selector::Rest => current == Role::Child,
            selector => selector.picks(origin),
        };
        bound.roles.iter().find(|(selector, _)| fits(*selector)).map_or(current, |&(_, role)| role)
    }

    fn splice_in_place(&mut self, frame: &Frame, bound: &BoundRow) {
        let mut kept = frame.first_part;
        for index in frame.first_part..self.parts.len() {
            let part = self.parts[index];
            if bound.dropped.iter().any(|selector| selector.picks(part.origin)) {
                continue;
            }
            let origin = match part.node {
                Some(child) => {
                    let role = self.role_for(bound, part.origin, child);
                    self.set_role(child, role);
                    frame.origin
                }
                // Keywords travel up to their declaration, but no selector there may pick them.
                None if !part.keyword.is_empty() => {
                    Origin { field: 0, position: None, ..part.origin }
                }
                None => continue,
            };
            self.parts[kept] = Part { origin, ..part };
            kept += 1;
        }
        self.parts.truncate(kept);
    }
}
