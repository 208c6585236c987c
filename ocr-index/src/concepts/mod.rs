//! Finds the places in a file that library models describe.

mod arguments;
mod parameters;
mod sources;
mod stored;

use std::sync::Arc;

use ocr_uast::{Behaviour, Kind, Modifiers, Node, NodeId, Role};

use crate::meaning::{Meaning, qualify};
use crate::models::{Author, Models, Place, Row, Signature};
use crate::{Resolver, SourceFile};

const REMOTE_INPUT: &str = "remote-input";
/// What a source is too, if only its spelling or other code's habits make it one.
pub const GUESSED_INPUT: &str = "remote-input.guessed";

/// A node that a model describes.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Modelled {
    pub(crate) node: NodeId,
    pub(crate) concept: Arc<str>,
    /// Otherwise the node is a call that is given the concept, or that may be.
    pub(crate) is_exact: bool,
}

impl<'a> Resolver<'a> {
    /// What the models say that a name does. Of the project's own code, only a user's model speaks.
    pub fn behaviour(&self, name: Node<'a>) -> Option<Behaviour> {
        let models = self.file_of(name).language.models();
        let (library, own) = self.library_and_own_names(name);
        let is_foreign = own.is_none() && name.kind() == Kind::Member;
        let of_any = || {
            let any = is_foreign.then(|| qualify("*", name.text()))?;
            self.tables_in_use(name).find_map(|it| it.behaviour(&any))
        };
        library.iter().chain(&own).find_map(|it| models.behaviour(it)).or_else(of_any)
    }

    /// The text that a model gives a library's constant.
    pub fn library_constant(&self, name: Node<'a>) -> Option<&'a str> {
        let models = self.file_of(name).language.models();
        let names =
            models.may_have_members(name.text()).then(|| self.library_and_own_names(name).0)?;
        names.iter().find_map(|it| models.constant(it))
    }

    /// The modelled nodes of the file that holds `node`, in the order of their nodes.
    pub(crate) fn modelled(&self, node: Node<'a>) -> &'a [Modelled] {
        let file = self.file_of(node);
        // Threads share the table, so it must not depend on what this resolver has remembered.
        let with_stored = || Resolver::new(self.project, file).with_stored_input(file.tree.root());
        file.modelled.get_or_init(with_stored).as_deref().unwrap_or_else(|| self.named(node))
    }

    /// Those that their names alone give. Other files' tables may be built from it.
    fn named(&self, node: Node<'a>) -> &'a [Modelled] {
        let file = self.file_of(node);
        file.named.get_or_init(|| ConceptFinder::run(Resolver::new(self.project, file), file))
    }

    pub(crate) fn modelled_at(&self, node: Node<'a>) -> &'a [Modelled] {
        at(self.modelled(node), node)
    }
}

fn at<'m>(modelled: &'m [Modelled], node: Node<'_>) -> &'m [Modelled] {
    let from = &modelled[modelled.partition_point(|place| place.node < node.id())..];
    &from[..from.partition_point(|place| place.node == node.id())]
}

struct ConceptFinder<'a> {
    resolver: Resolver<'a>,
    file: &'a SourceFile<'a>,
    models: &'a Models,
    has_callback_rows: bool,
    /// Those in use that give some parameter a type which is request data as a whole.
    input_signatures: Vec<&'a Signature>,
    modelled: Vec<Modelled>,
    /// The rows that make each source one.
    source_rows: Vec<(NodeId, &'a Row)>,
}

impl<'a> ConceptFinder<'a> {
    fn run(resolver: Resolver<'a>, file: &'a SourceFile<'a>) -> Vec<Modelled> {
        let is_input = |name: &String| {
            let mut rows = file.language.models().rows(name);
            rows.any(|it| it.place == Place::Parameter && *it.concept == *REMOTE_INPUT)
        };
        let signatures = resolver.tables_in_use(file.tree.root()).flat_map(|it| &it.signatures);
        let mut finder = ConceptFinder {
            input_signatures: signatures.filter(|it| it.types.iter().any(is_input)).collect(),
            has_callback_rows: resolver
                .tables_in_use(file.tree.root())
                .any(|it| it.has_callback_rows),
            resolver,
            file,
            models: file.language.models(),
            modelled: Vec::new(),
            source_rows: Vec::new(),
        };
        for node in file.tree.nodes() {
            match node.kind() {
                Kind::FunctionCall
                | Kind::New
                | Kind::MacroCall
                | Kind::Annotation
                | Kind::Template => finder.call(node),
                Kind::VariableRef | Kind::Member | Kind::TypeRef => finder.name(node),
                Kind::Arg => finder.literal_field(node),
                Kind::Pair => finder.literal_entry(node),
                Kind::Function => finder.function(node),
                _ => {}
            }
        }
        finder.refine_sources();
        finder.modelled.sort();
        finder.modelled.dedup();
        finder.modelled
    }

    fn add(&mut self, node: Node<'a>, row: &'a Row, is_exact: bool) {
        self.modelled.push(Modelled {
            node: node.id(),
            concept: Arc::clone(&row.concept),
            is_exact,
        });
        if *row.concept == *REMOTE_INPUT {
            self.source_rows.push((node.id(), row));
        }
    }

    fn rows(&self, name: Node<'a>, place: Place) -> Vec<&'a Row> {
        let (library, own) = self.resolver.library_and_own_names(name);
        let models = self.models;
        let imported = own.as_ref().and_then(|_| self.imported_name(name));
        let of_project = own.iter().flat_map(|own| {
            // Users name their code as they import it, which leaves out folders such as `src`.
            let tails = own
                .match_indices('.')
                .map(|(dot, _)| &own[dot + 1..])
                .filter(|it| it.contains('.'));
            tails
                .chain([own.as_str()])
                .chain(imported.as_deref())
                .flat_map(|name| models.rows(name))
                .filter(|row| row.author == Author::User)
        });
        let of_any = (name.kind() == Kind::Member && own.is_none())
            .then(|| self.rows_for_any(name, name.text()));
        let rows = library.iter().flat_map(|name| models.rows(name)).chain(of_project);
        let rows = rows.chain(of_any.into_iter().flatten());
        rows.filter(|row| row.place == place).collect()
    }

    /// What a user may call the project's own function too: its package's full path, and its name.
    fn imported_name(&self, name: Node<'a>) -> Option<String> {
        let is_wanted = self.models.has_users_rows && self.file.profile().packages_are_folders;
        let declared = is_wanted.then(|| self.resolver.referent(name).declaration())??;
        let file = self.resolver.file_of(declared);
        let package = file.language.adapter().package_path(self.resolver.project, file.path)?;
        let own = self.resolver.qualified_name(declared);
        Some(qualify(&package, own.split_once('.')?.1))
    }

    fn rows_for_any(&self, from: Node<'a>, member: &str) -> Vec<&'a Row> {
        let name = qualify("*", member);
        self.resolver.tables_in_use(from).flat_map(|it| it.rows(&name)).collect()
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

    /// Where a map is an object, an entry is a field of an object of unknown type.
    fn literal_entry(&mut self, entry: Node<'a>) {
        let is_object = self.file.profile().map_literals_are_objects
            && entry.parent().is_some_and(|it| it.kind() == Kind::Collection);
        let name = entry.entry_name().filter(|it| is_object && self.models.may_end_in(it));
        let Some((name, value)) = name.zip(entry.child(Role::Value)) else { return };
        for row in self.rows_for_any(entry, name).into_iter().filter(|it| it.place == Place::Field)
        {
            self.add(value, row, true);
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
