//! The parameters and results that a model describes.

use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, Role};

use super::{ConceptFinder, REMOTE_INPUT};
use crate::meaning::{Meaning, qualify};
use crate::models::names::last_part;
use crate::models::{Place, Row, Signature};
use crate::resolver::named_part;
use crate::returned_values;

/// A row for a function's parameters, and the code that may spell their names.
type Claim<'a> = (&'a Row, Node<'a>);

impl<'a> ConceptFinder<'a> {
    pub(super) fn function(&mut self, function: Node<'a>) {
        for (row, _) in self.of_annotations(function, Place::ResultOf) {
            returned_values(function).into_iter().for_each(|value| self.add(value, row, true));
        }
        let mut claims = self.of_annotations(function, Place::ParameterOf);
        if function.child(Role::Parameter).is_some() && function.child(Role::Body).is_some() {
            claims.extend(self.of_bases(function));
            claims.extend(self.of_registrations(function));
        }
        for (position, parameter) in function.children_in(Role::Parameter).enumerate() {
            let claimed = claims.iter().filter(|it| self.takes(**it, position, parameter));
            let mut rows = Vec::from_iter(claimed.map(|it| it.0));
            rows.extend(self.own_rows(parameter));
            rows.extend(self.rows_of_modelled_type(parameter, position));
            rows.into_iter().for_each(|row| self.add(parameter, row, true));
        }
    }

    fn of_annotations(&self, function: Node<'a>, place: Place) -> Vec<Claim<'a>> {
        let block = function.parent().filter(|it| it.kind() == Kind::Impl);
        let all =
            || [function].into_iter().chain(block).flat_map(|it| it.children_in(Role::Annotation));
        let rows = all().flat_map(|it| self.rows_of_mark(it, place));
        rows.flat_map(|row| all().map(move |it| (row, it))).collect()
    }

    fn of_bases(&self, method: Node<'a>) -> Vec<Claim<'a>> {
        let (resolver, name) = (&self.resolver, method.text());
        let is_private = method.modifiers().intersects(Modifiers::PRIVATE | Modifiers::STATIC)
            || name.starts_with('_')
            || self.file.profile().capitals_export && name.starts_with(char::is_lowercase);
        let class = resolver.own_type(method).declaration();
        let Some(class) = class.filter(|_| method.form() == Form::Method && !is_private) else {
            return Vec::new();
        };
        let mut rows = Vec::new();
        let bases = resolver.written_bases(class);
        if self.models.may_end_in(name)
            || bases.iter().any(|it| self.models.may_have_members(last_part(it.text())))
        {
            for base in resolver.type_names(method, &Meaning::Declared(class)).iter().skip(1) {
                rows.extend(self.models.rows(&qualify(base, name)));
            }
        }
        for base in bases {
            let tables = resolver.tables_in_use(method);
            let mut generated =
                tables.flat_map(|it| it.generated_rows(last_part(base.text()), name)).peekable();
            // Where the generated code is at hand, it tells a handler from a helper.
            let is_helper = || {
                let base = resolver.resolve_type(base).declaration();
                let base = base.filter(|it| it.tree().source().contains("DO NOT EDIT"));
                base.is_some_and(|it| resolver.type_member(method, it, name) == Meaning::Unknown)
            };
            if generated.peek().is_some() && !is_helper() {
                rows.extend(generated);
            }
        }
        rows.retain(|row| row.place == Place::ParameterOfMethod);
        rows.into_iter().map(|row| (row, method)).collect()
    }

    fn of_registrations(&self, function: Node<'a>) -> Vec<Claim<'a>> {
        if !self.has_callback_rows {
            return Vec::new();
        }
        let class = function.parent().filter(|it| it.kind() == Kind::TypeDecl);
        let mut claims = Vec::new();
        for handler in [function].into_iter().chain(class) {
            for &call in self.resolver.registrations(handler).iter() {
                let rows = self.rows(named_part(call), Place::ParameterOfCallback).into_iter();
                // Which of a type's methods are run is not known, so only a name can tie one to the call.
                let rows = rows.filter(|row| handler == function || !row.placeholders.is_empty());
                claims.extend(rows.map(|row| (row, call)));
            }
        }
        claims
    }

    fn takes(&self, (row, place): Claim<'a>, position: usize, parameter: Node<'a>) -> bool {
        if !row.placeholders.is_empty() {
            let name = parameter.child(Role::Pattern).map_or("", Node::text);
            // Any other type parses the value itself.
            return row
                .placeholders
                .iter()
                .any(|it| place.source().contains(&it.replace("{}", name)))
                && parameter.child(Role::Type).is_none_or(|it| it.subtree().any(is_text_type));
        }
        // A framework lends a handler its own state, and gives it the client's values to keep.
        let is_lent = |written: Node<'a>| {
            written.form() == Form::Pointer && !written.subtree().any(is_text_type)
        };
        match row.position {
            None if row.place == Place::ParameterOf
                && parameter.child(Role::Type).is_some_and(is_lent) =>
            {
                false
            }
            Some(first) => position == first || row.is_onward && position > first,
            None => self.is_plain(parameter),
        }
    }

    /// Whether it holds text, and no annotation or default says that it comes from elsewhere.
    fn is_plain(&self, parameter: Node<'a>) -> bool {
        parameter.children().all(|part| match part.role() {
            Role::Annotation | Role::Value if !part.kind().is_literal() => {
                self.resolver.behaviour(named_part(part)) == Some(Behaviour::Same)
            }
            Role::Type => part.subtree().all(|it| !it.kind().is_call()) && self.holds_text(part),
            _ => true,
        })
    }

    /// The rows for a parameter's annotations, default and type.
    fn own_rows(&self, parameter: Node<'a>) -> Vec<&'a Row> {
        let mut rows = Vec::new();
        for part in parameter.children() {
            match part.role() {
                Role::Annotation | Role::Value if !part.kind().is_literal() => {
                    rows.extend(self.rows_of_mark(part, Place::Parameter));
                }
                Role::Type => {
                    let written = part.subtree().filter(|it| it.kind() == Kind::TypeRef);
                    rows.extend(written.take(2).flat_map(|it| self.rows_of_type(it)));
                    let tables = self.resolver.tables_in_use(part);
                    rows.extend(tables.flat_map(|it| it.generated_rows(part.text(), "")));
                    let call = part.subtree().find(|it| it.kind().is_call());
                    rows.extend(
                        call.into_iter().flat_map(|it| self.rows_of_mark(it, Place::Parameter)),
                    );
                }
                _ => {}
            }
        }
        rows
    }

    /// The rows for the type that a model gives a parameter which has none.
    fn rows_of_modelled_type(&self, parameter: Node<'a>, position: usize) -> Vec<&'a Row> {
        let rows_of = |signature: &'a Signature| {
            let rows =
                signature.types.get(position).into_iter().flat_map(|it| self.models.rows(it));
            rows.filter(|it| it.place == Place::Parameter && *it.concept == *REMOTE_INPUT)
        };
        // Finding its type can mean a search of the project, which few rows make worthwhile.
        if parameter.child(Role::Type).is_some()
            || !self.input_signatures.iter().any(|it| rows_of(it).next().is_some())
        {
            return Vec::new();
        }
        self.resolver.signature_of(parameter).into_iter().flat_map(|it| rows_of(it.0)).collect()
    }

    /// The rows for an annotation, a type, or the call that gives a parameter its default.
    fn rows_of_mark(&self, mark: Node<'a>, place: Place) -> Vec<&'a Row> {
        let name = named_part(mark);
        if self.may_be_modelled(name) { self.rows(name, place) } else { Vec::new() }
    }

    /// A wrapper such as `Json<T>` counts under its own name here.
    fn rows_of_type(&self, written: Node<'a>) -> Vec<&'a Row> {
        let models = self.models;
        let names = match (self.may_be_modelled(written) || self.is_renamed(written))
            .then(|| self.resolver.referent(written))
        {
            Some(Meaning::Module { path, .. }) => vec![path.to_string()],
            Some(Meaning::Library(names)) => names.to_vec(),
            _ => return self.rows_of_mark(written, Place::Parameter),
        };
        let rows = names.iter().flat_map(|name| models.rows(name));
        rows.filter(|row| row.place == Place::Parameter).collect()
    }

    /// A framework fills text and the project's own types from a request, and injects all else.
    fn holds_text(&self, written: Node<'a>) -> bool {
        let is_own = |it: Node<'a>| {
            self.resolver
                .resolve_type(it)
                .declaration()
                .is_some_and(|it| it.kind() == Kind::TypeDecl)
        };
        written
            .subtree()
            .filter(|it| it.kind() == Kind::TypeRef)
            .any(|it| is_text_type(it) || is_own(it))
    }
}

fn is_text_type(written: Node<'_>) -> bool {
    ["str", "string", "bytes"].iter().any(|it| it.eq_ignore_ascii_case(written.text()))
}
