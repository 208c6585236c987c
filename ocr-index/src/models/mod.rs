//! One language's library models. A library's file is parsed when one of its names is looked up.

pub(crate) mod gaps;
mod library;
pub(crate) mod names;
mod table;
mod usage;
pub(crate) mod verify;
mod vocabulary;

use ocr_uast::{Adapter, Behaviour, LibraryModel, ModelSource};
use rustc_hash::{FxHashMap, FxHashSet};

use self::library::Library;
use self::names::{last_part, starts};
pub(crate) use self::table::{Author, Place, Row, Signature, Table, places};
use self::vocabulary::Vocabulary;
use crate::{FileError, from_yaml};

const FORMAT_VERSION: u32 = 1;
const MAX_SUPERTYPES: usize = 16;

#[derive(Default)]
pub(crate) struct Models {
    users: Table,
    /// The adapter's files that are about no one library.
    common: Table,
    libraries: Vec<Library>,
    /// The libraries for each of their `imports`. Each shorter start of one is a key too.
    by_import: FxHashMap<String, Vec<usize>>,
    vocabulary: Vocabulary,
    roots: FxHashSet<String>,
    users_imports: FxHashSet<String>,
    first_error: Option<FileError>,
    pub(crate) has_users_rows: bool,
}

/// Reads a model file.
pub fn parse(source: &ModelSource) -> Result<LibraryModel, FileError> {
    let model: LibraryModel = from_yaml(&source.path, &source.text)?;
    if model.version != FORMAT_VERSION {
        let message = format!("this release reads models of version {FORMAT_VERSION} only");
        return Err(FileError::at_text(&source.path, &source.text, "version", message));
    }
    Ok(model)
}

/// Users copy a module's path from an import, with Go's `/v2` or Node's `node:`.
pub(crate) fn respell_modules(model: &mut LibraryModel, adapter: &dyn Adapter) {
    let rows = model.concepts.iter_mut();
    let lists = rows.flat_map(|it| [&mut it.call, &mut it.field, &mut it.value, &mut it.parameter]);
    for name in lists.chain(model.behaviours.values_mut()).flatten() {
        let folder = name.rfind('/').unwrap_or_default();
        if let Some(end) = name[folder..].find('.').map(|it| folder + it) {
            *name = format!("{}{}", adapter.canonical_module(&name[..end]), &name[end..]);
        }
    }
}

impl Models {
    pub(crate) fn new(adapters: Vec<ModelSource>, users: &[(ModelSource, LibraryModel)]) -> Self {
        let mut models = Models::default();
        for source in adapters {
            match Library::new(source) {
                Ok(library) => models.add_library(library),
                Err(source) => {
                    let added =
                        parse(&source).and_then(|it| models.add(&source, &it, Author::Language));
                    models.first_error = models.first_error.take().or(added.err());
                }
            }
        }
        for (source, model) in users {
            let added = models.add(source, model, Author::User);
            models.first_error = models.first_error.take().or(added.err());
            models.users_imports.extend(model.imports.iter().cloned());
            models.has_users_rows |= !model.concepts.is_empty();
        }
        models
    }

    fn add_library(&mut self, library: Library) {
        self.vocabulary.add_text(&library.source.text);
        for import in &library.imports {
            starts(import).for_each(|it| _ = self.by_import.entry(it.to_owned()).or_default());
            self.by_import.entry(import.clone()).or_default().push(self.libraries.len());
            self.add_root(import);
        }
        self.libraries.push(library);
    }

    fn add(
        &mut self,
        source: &ModelSource,
        model: &LibraryModel,
        author: Author,
    ) -> Result<(), FileError> {
        let table = if author == Author::User { &mut self.users } else { &mut self.common };
        table.add(source, model, author)?;
        model
            .extends
            .keys()
            .chain(model.constants.keys())
            .for_each(|it| self.vocabulary.add_names(it, false));
        for row in &model.concepts {
            self.vocabulary.concepts.insert(row.concept.clone());
            let patterns = places(row).into_iter().flat_map(|it| it.1);
            for name in patterns.flat_map(|it| names::expand(it).unwrap_or_default()) {
                self.vocabulary.add_name(&name);
                if name.contains('.') {
                    self.add_root(&name);
                }
            }
        }
        Ok(())
    }

    fn add_root(&mut self, name: &str) {
        self.roots.insert(last_part(name.split('.').next().unwrap_or(name)).to_owned());
    }

    /// Loads every model, and gives the first mistake.
    pub(crate) fn check(&self) -> Result<(), FileError> {
        let of_libraries = || self.libraries.iter().find_map(|it| it.load().1.clone());
        self.first_error.clone().or_else(of_libraries).map_or(Ok(()), Err)
    }

    pub(crate) fn concepts(&self) -> impl Iterator<Item = &str> {
        self.vocabulary.concepts.iter().map(String::as_str)
    }

    pub(crate) fn has_concept(&self, concept: &str) -> bool {
        self.vocabulary.concepts.contains(concept)
    }

    /// A quick test that saves resolving most names.
    pub(crate) fn may_end_in(&self, last: &str) -> bool {
        self.vocabulary.may_end_in(last)
    }

    pub(crate) fn may_have_members(&self, owner: &str) -> bool {
        self.vocabulary.holds(owner)
    }

    pub(crate) fn is_library_root(&self, name: &str) -> bool {
        self.roots.contains(name)
    }

    /// For each name of a concept, words that a file must hold to use it.
    pub(crate) fn spellings(&self, concept: &str) -> Vec<Vec<&str>> {
        let row = format!("concept: {concept}");
        let libraries = self.libraries.iter().filter(|it| it.source.text.contains(&row));
        let tables = libraries.map(Library::table).chain([&self.users, &self.common]);
        let names = tables.flat_map(Table::entries).filter(|(_, row)| *row.concept == *concept);
        names.map(|(name, _)| name.rsplit(['.', '/']).take(2).collect()).collect()
    }

    /// The places, among all libraries, of those that a name belongs to.
    fn libraries_of<'m, 'n>(&'m self, name: &'n str) -> impl Iterator<Item = usize> + use<'m, 'n> {
        starts(name).map_while(|start| self.by_import.get(start)).flatten().copied()
    }

    /// Whether some model is about the library that `name` belongs to.
    pub(crate) fn knows_library_of(&self, name: &str) -> bool {
        self.libraries_of(name).next().is_some()
            || starts(name).any(|it| self.users_imports.contains(it))
    }

    /// The tables that may speak of `name`. The user's comes first, since it overrides.
    fn tables_of<'m, 'n>(&'m self, name: &'n str) -> impl Iterator<Item = &'m Table> + use<'m, 'n> {
        let libraries = self.libraries_of(name).map(|at| self.libraries[at].table());
        [&self.users].into_iter().chain(libraries).chain([&self.common])
    }

    pub(crate) fn rows<'m, 'n>(
        &'m self,
        name: &'n str,
    ) -> impl Iterator<Item = &'m Row> + use<'m, 'n> {
        self.tables_of(name).flat_map(move |it| it.rows(name))
    }

    /// The type that a field holds or a call returns, where a model names it.
    pub(crate) fn returned(&self, name: &str) -> Option<&str> {
        self.tables_of(name).find_map(|it| it.returns.get(name)).map(String::as_str)
    }

    pub(crate) fn item(&self, name: &str) -> Option<&str> {
        self.tables_of(name).find_map(|it| it.items.get(name)).map(String::as_str)
    }

    pub(crate) fn constant(&self, name: &str) -> Option<&str> {
        self.tables_of(name).find_map(|it| it.constants.get(name)).map(String::as_str)
    }

    pub(crate) fn behaviour(&self, name: &str) -> Option<Behaviour> {
        self.tables_of(name).find_map(|it| it.behaviour(name))
    }

    /// The builder that `method` belongs to.
    pub(crate) fn builder<'n>(&self, method: &'n str) -> Option<&'n str> {
        let owner = method.rsplit_once('.')?.0;
        self.tables_of(owner).any(|it| it.builders.contains(owner)).then_some(owner)
    }

    /// `name`, and then each type that it extends.
    pub(crate) fn lineage<'m>(&'m self, name: &'m str) -> impl Iterator<Item = &'m str> {
        let base = |name: &&str| {
            self.tables_of(name).find_map(|it| it.extends.get(*name)).map(String::as_str)
        };
        std::iter::successors(Some(name), base).take(MAX_SUPERTYPES)
    }

    /// The files of the libraries that have been parsed so far.
    #[cfg(test)]
    pub(crate) fn loaded(&self) -> Vec<&str> {
        self.libraries.iter().filter(|it| it.is_loaded()).map(|it| &*it.source.path).collect()
    }
}
