//! Finds the places in a file that library models describe.

use std::sync::Arc;

use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, NodeId, Role};

use crate::meaning::{Meaning, qualify};
use crate::models::{Models, Place, Row};
use crate::resolver::named_part;
use crate::{Resolver, SourceFile, returned_values};

/// A node that a model describes.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Modelled {
    pub(crate) node: NodeId,
    pub(crate) concept: Arc<str>,
    /// Otherwise the node is a call that is given the concept, or that may be.
    pub(crate) is_exact: bool,
}

/// What a call has in the place that a row describes.
enum Given<'a> {
    This(Node<'a>),
    Nothing,
    /// A spread, or options that are built elsewhere, could hold it.
    Hidden,
}

impl<'a> Resolver<'a> {
    /// What the models say that a name does. Of the project's own code, only a user's model speaks.
    pub fn behaviour(&self, name: Node<'a>) -> Option<Behaviour> {
        let models = self.file_of(name).language.models();
        let (library, own) = self.library_and_own_names(name);
        let is_foreign = own.is_none() && name.kind() == Kind::Member;
        let of_any = || models.behaviour(&qualify("*", name.text())).filter(|_| is_foreign);
        library.iter().chain(&own).find_map(|it| models.behaviour(it)).or_else(of_any)
    }

    /// The modelled nodes of the file that holds `node`, in the order of their nodes.
    pub(crate) fn modelled(&self, node: Node<'a>) -> &'a [Modelled] {
        let file = self.file_of(node);
        // Threads share the table, so it must not depend on what this resolver has remembered.
        file.modelled.get_or_init(|| ConceptFinder::run(Resolver::new(self.project, file), file))
    }

    pub(crate) fn modelled_at(&self, node: Node<'a>) -> &'a [Modelled] {
        let modelled = self.modelled(node);
        let from = &modelled[modelled.partition_point(|place| place.node < node.id())..];
        &from[..from.partition_point(|place| place.node == node.id())]
    }
}

struct ConceptFinder<'a> {
    resolver: Resolver<'a>,
    file: &'a SourceFile<'a>,
    models: &'a Models,
    modelled: Vec<Modelled>,
}

impl<'a> ConceptFinder<'a> {
    fn run(resolver: Resolver<'a>, file: &'a SourceFile<'a>) -> Vec<Modelled> {
        let mut finder =
            ConceptFinder { resolver, file, models: file.language.models(), modelled: Vec::new() };
        for node in file.tree.nodes() {
            match node.kind() {
                Kind::FunctionCall
                | Kind::New
                | Kind::MacroCall
                | Kind::Annotation
                | Kind::Template => finder.call(node),
                Kind::VariableRef | Kind::Member | Kind::TypeRef => finder.name(node),
                Kind::Arg => finder.literal_field(node),
                Kind::Function => finder.function(node),
                _ => {}
            }
        }
        finder.modelled.sort();
        finder.modelled.dedup();
        finder.modelled
    }

    fn add(&mut self, node: Node<'a>, row: &Row, is_exact: bool) {
        self.modelled.push(Modelled {
            node: node.id(),
            concept: Arc::clone(&row.concept),
            is_exact,
        });
    }

    fn rows(&self, name: Node<'a>, place: Place) -> Vec<&'a Row> {
        let (library, own) = self.resolver.library_and_own_names(name);
        let models = self.models;
        let of_project = own.iter().flat_map(|own| {
            // Users name their code as they import it, which leaves out folders such as `src`.
            let tails = own
                .match_indices('.')
                .map(|(dot, _)| &own[dot + 1..])
                .filter(|it| it.contains('.'));
            tails
                .chain([own.as_str()])
                .flat_map(|name| models.rows(name))
                .filter(|row| row.is_users)
        });
        let of_any = (name.kind() == Kind::Member && own.is_none())
            .then(|| models.rows(&qualify("*", name.text())).collect::<Vec<_>>());
        let rows = library.iter().flat_map(|name| models.rows(name)).chain(of_project);
        let rows = rows.chain(of_any.into_iter().flatten());
        rows.filter(|row| row.place == place).collect()
    }

    /// A quick test by spelling. Resolving a name can mean parsing other files.
    fn may_be_modelled(&self, name: Node<'a>) -> bool {
        // Where nothing is inherited, a path names its item's owner.
        let owner = name.child(Role::Object).filter(|_| {
            name.modifiers().contains(Modifiers::STATIC)
                && self.file.profile().paths_differ_from_members
        });
        self.models.may_end_in(name.text().rsplit('.').next().unwrap_or_default())
            && owner.is_none_or(|it| self.models.may_have_members(it.text()) || self.is_renamed(it))
    }

    fn declaration(&self, name: Node<'a>) -> Option<Node<'a>> {
        self.file
            .scopes()
            .lookup(name, name.text(), self.file.profile())
            .filter(|_| name.kind() != Kind::Member)
    }

    fn is_renamed(&self, name: Node<'a>) -> bool {
        let import =
            self.declaration(name).and_then(Node::parent).filter(|it| it.kind() == Kind::Import);
        import
            .is_some_and(|it| !it.child(Role::Imported).unwrap_or(it).text().ends_with(name.text()))
    }

    /// A variable can give a library's function any name, in a dynamic language also in another file.
    fn may_be_alias(&self, name: Node<'a>) -> bool {
        self.declaration(name).is_some_and(|it| match it.parent().map(Node::kind) {
            Some(Kind::Import) => self.file.profile().dynamic_members || self.is_renamed(name),
            _ => matches!(it.kind(), Kind::Bind | Kind::VariableRef),
        })
    }

    fn call(&mut self, call: Node<'a>) {
        let Some(callee) = call.callee() else { return };
        let callee = if callee.kind() == Kind::Index {
            callee.child(Role::Object).unwrap_or(callee)
        } else {
            callee
        };
        if !self.may_be_modelled(callee) && !self.may_be_alias(callee) {
            return;
        }
        for row in self.rows(callee, Place::Call) {
            match self.given(call, row) {
                Given::This(node) => {
                    self.add(call, row, node == call);
                    self.add(node, row, true);
                    let later = call.positional_arguments().skip(row.position.unwrap_or_default());
                    later.filter(|_| row.is_onward).for_each(|it| self.add(it, row, true));
                }
                Given::Hidden => self.add(call, row, false),
                Given::Nothing => {}
            }
        }
    }

    fn given(&self, call: Node<'a>, row: &Row) -> Given<'a> {
        if row.is_receiver {
            return call.receiver().map_or(Given::Nothing, Given::This);
        }
        let picks_argument = row.position.is_some() || row.keyword.is_some();
        let named = row.keyword.as_deref().and_then(|keyword| call.named(keyword));
        let is_spread = |it: &Node<'a>| it.kind() == Kind::Spread;
        let positional =
            || call.positional_arguments().take_while(|it| row.is_onward || !is_spread(it));
        let picked = named.or_else(|| positional().nth(row.position?));
        let found = match (&row.option, picked) {
            (None, _) if !picks_argument => return Given::This(call),
            (None, Some(argument)) => return Given::This(argument),
            (Some(option), Some(argument)) => return self.option(argument, option),
            (Some(option), None) if !picks_argument => positional()
                .map(|it| self.option(it, option))
                .find(|it| matches!(it, Given::This(_))),
            (_, None) => None,
        };
        let is_hidden = call.children_in(Role::Argument).any(|it| is_spread(&it));
        found.unwrap_or(if is_hidden { Given::Hidden } else { Given::Nothing })
    }

    fn option(&self, argument: Node<'a>, path: &str) -> Given<'a> {
        let mut holder = argument;
        for key in path.split('.') {
            let literal = self.resolver.follow(holder);
            if literal.form() != Form::Map || literal.kind() != Kind::Collection {
                let is_no_object = literal.kind().is_literal()
                    || matches!(literal.kind(), Kind::Template | Kind::Function);
                return if is_no_object { Given::Nothing } else { Given::Hidden };
            }
            holder = match literal.named(key) {
                Some(value) => value,
                None if literal != holder && self.is_changed_later(holder) => return Given::Hidden,
                None if literal.children().any(|it| it.kind() == Kind::Spread) => {
                    return Given::Hidden;
                }
                None => return Given::Nothing,
            };
        }
        if holder.tree().root() == argument.tree().root() {
            Given::This(holder)
        } else {
            Given::Hidden
        }
    }

    fn is_changed_later(&self, variable: Node<'a>) -> bool {
        let uses =
            self.resolver.referent(variable).declaration().map(|it| self.resolver.mentions_of(it));
        uses.unwrap_or_default()
            .iter()
            .any(|it| it.parent().is_some_and(|access| access.role() == Role::Target))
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

    fn function(&mut self, function: Node<'a>) {
        let of_function = |finder: &Self, place| -> Vec<&'a Row> {
            let annotations = function.children_in(Role::Annotation);
            annotations.flat_map(|it| finder.rows_of_mark(it, place)).collect()
        };
        for row in of_function(self, Place::ResultOf) {
            returned_values(function).into_iter().for_each(|value| self.add(value, row, true));
        }
        let for_plain_ones = of_function(self, Place::ParameterOf);
        for parameter in function.children_in(Role::Parameter) {
            let mut rows = Vec::new();
            let mut is_plain = true;
            for part in parameter.children() {
                match part.role() {
                    Role::Annotation | Role::Value if !part.kind().is_literal() => {
                        rows.extend(self.rows_of_mark(part, Place::Parameter));
                        is_plain &= !for_plain_ones.is_empty()
                            && self.resolver.behaviour(named_part(part)) == Some(Behaviour::Same);
                    }
                    Role::Type => {
                        let written = part.subtree().filter(|it| it.kind() == Kind::TypeRef);
                        rows.extend(written.take(2).flat_map(|it| self.rows_of_type(it)));
                        let call = part.subtree().find(|it| it.kind().is_call());
                        rows.extend(
                            call.into_iter().flat_map(|it| self.rows_of_mark(it, Place::Parameter)),
                        );
                        is_plain &=
                            !for_plain_ones.is_empty() && call.is_none() && self.holds_text(part);
                    }
                    _ => {}
                }
            }
            let name = parameter.child(Role::Pattern).map_or("", Node::text);
            let is_spelled = |form: &String| {
                function
                    .children_in(Role::Annotation)
                    .any(|it| it.source().contains(&form.replace("{}", name)))
            };
            let fits = |row: &&&Row| match &row.placeholders[..] {
                [] => is_plain,
                // Any other type parses the value itself.
                forms => {
                    forms.iter().any(is_spelled)
                        && parameter
                            .child(Role::Type)
                            .is_none_or(|it| it.subtree().any(is_text_type))
                }
            };
            rows.extend(for_plain_ones.iter().filter(fits));
            rows.into_iter().for_each(|row| self.add(parameter, row, true));
        }
    }

    fn name(&mut self, name: Node<'a>) {
        let assigned = name
            .parent()
            .filter(|_| name.role() == Role::Target)
            .and_then(|it| it.child(Role::Value));
        if name.role() == Role::Callee || !self.may_be_modelled(name) {
            return;
        }
        match assigned {
            Some(value) => {
                self.rows(name, Place::Field).into_iter().for_each(|row| self.add(value, row, true))
            }
            None => {
                self.rows(name, Place::Value).into_iter().for_each(|row| self.add(name, row, true))
            }
        }
    }

    fn literal_field(&mut self, field: Node<'a>) {
        let (Some(literal), Some(value)) = (field.parent(), field.child(Role::Value)) else {
            return;
        };
        if literal.kind() != Kind::New || !self.models.may_end_in(field.text()) {
            return;
        }
        let Meaning::Object(of_type) = self.resolver.value(literal) else { return };
        let models = self.models;
        for owner in self.resolver.type_names(literal, &of_type) {
            for row in
                models.rows(&qualify(&owner, field.text())).filter(|row| row.place == Place::Field)
            {
                self.add(literal, row, false);
                self.add(value, row, true);
            }
        }
    }
}

fn is_text_type(written: Node<'_>) -> bool {
    ["str", "string", "bytes"].iter().any(|it| it.eq_ignore_ascii_case(written.text()))
}
