//! Rewrites expressions as patterns and types. Grammars use the same syntax for all three, and
//! only the parent knows which is meant.

use super::{Draft, DraftId};
use crate::{Form, Kind, Role};

impl Draft<'_> {
    pub(super) fn coerce(&mut self, id: DraftId, role: Role) {
        match role {
            Role::Pattern => self.make_pattern(id),
            Role::Type | Role::Result | Role::Base | Role::Caught | Role::TypeArgument => {
                self.make_type(id);
            }
            _ => {}
        }
    }

    /// Rewrites an expression as a pattern: names bind, `_` is a wildcard, collections destructure.
    pub fn make_pattern(&mut self, id: DraftId) {
        let mut pending = smallvec::SmallVec::<[DraftId; 8]>::from_slice(&[id]);
        while let Some(id) = pending.pop() {
            match self.kind(id) {
                Kind::VariableRef if self.text(id) == "_" => self.set_kind(id, Kind::Wildcard),
                Kind::VariableRef => self.set_kind(id, Kind::Bind),
                Kind::Collection => {
                    self.set_kind(id, Kind::Destructure);
                    pending.extend(self.children_in(id, Role::Element));
                }
                Kind::Pair | Kind::Spread | Kind::Arg => {
                    pending.extend(self.child(id, Role::Value))
                }
                _ => {}
            }
        }
    }

    /// Rewrites a name, a member chain, a subscript or an `|` of those as a type.
    pub fn make_type(&mut self, id: DraftId) {
        if self.kind(id) == Kind::TypeRef {
            return;
        }
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            let (name, form, arguments) = match self.kind(id) {
                Kind::VariableRef | Kind::Member => (Some(id), Form::Plain, Vec::new()),
                Kind::Index => {
                    (self.child(id, Role::Object), Form::Plain, self.children_in(id, Role::Element))
                }
                Kind::Binary if self.text(id) == "|" => {
                    (None, Form::Union, self.children(id).collect())
                }
                Kind::Collection => (None, Form::Tuple, self.children_in(id, Role::Element)),
                _ => continue,
            };
            let Some(name) = name.map_or(Some(String::new()), |name| self.dotted_name(name)) else {
                continue;
            };
            if self.kind(id) != Kind::VariableRef {
                self.set_text(id, &name);
            }
            self.set_kind(id, Kind::TypeRef);
            self.set_form(id, form);
            self.take_children(id).for_each(drop);
            for argument in arguments {
                self.add_uncoerced(id, Role::TypeArgument, argument);
                pending.push(argument);
            }
        }
    }

    /// Rewrites a named type as the member chain that spells it.
    pub fn make_expression(&mut self, id: DraftId) {
        if self.kind(id) != Kind::TypeRef || self.form(id) != Form::Plain {
            return;
        }
        let (name, span) = (self.text(id).to_owned(), self.span(id));
        let mut chain = None;
        for segment in name.split('.') {
            let next = match chain {
                Some(object) => self.create_around(Kind::Member, Role::Object, object),
                None => self.create(Kind::VariableRef, span),
            };
            self.set_text(next, segment);
            chain = Some(next);
        }
        chain.into_iter().for_each(|chain| self.replace(id, chain));
    }

    /// `a.b.c` for a chain of members that starts at a name.
    pub fn dotted_name(&self, mut id: DraftId) -> Option<String> {
        let mut segments = Vec::new();
        while self.kind(id) == Kind::Member {
            segments.push(self.text(id));
            id = self.child(id, Role::Object)?;
        }
        segments.push(self.text(id));
        segments.reverse();
        matches!(self.kind(id), Kind::VariableRef | Kind::TypeRef | Kind::SelfRef | Kind::Name)
            .then(|| segments.join("."))
    }
}
