//! A snapshot whose files are lowered when they are first needed.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use ocr_uast::derived::Derived;
use ocr_uast::lower::ParseLimits;
use ocr_uast::{Adapter, Files, ModuleResolver, Tree, paths};
use rustc_hash::FxHashMap;

use crate::items::{CodeId, Numbering};
use crate::memory::{Memory, Version};
use crate::program::Program;
use crate::source_file::Syntax;
use crate::words::{FileWords, Listing, Searched, Shelf, StoredWords};
use crate::{Language, Languages, ReadError, Snapshot, SourceFile};

/// Each is worked out once, outside the lock.
type Answers<K, T> = Mutex<FxHashMap<K, Arc<OnceLock<T>>>>;

const NO_ADAPTER: &str = "no adapter reads it";

/// Turns a file into a tree. A host puts its limits and its containment here.
pub trait Parser: Send + Sync {
    /// The file's tree, or why it has none.
    fn parse(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Arc<Tree>, String>;
}

/// Parses in this process, with no other guard.
impl Parser for ParseLimits {
    fn parse(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Arc<Tree>, String> {
        adapter.lower(path, source, self).map(Arc::new).map_err(|error| error.to_string())
    }
}

/// What has been asked of one file.
#[derive(Default)]
struct Slot<'s> {
    /// What the memory has of it, if there is a memory.
    version: OnceLock<Result<Arc<Version>, ReadError>>,
    file: OnceLock<Result<Box<SourceFile<'s>>, String>>,
    text: OnceLock<Result<Arc<str>, ReadError>>,
    /// Its text if it is too large to be read, since it can still be searched for a name.
    oversized: OnceLock<Option<Arc<str>>>,
    words: FileWords,
    is_searched: OnceLock<bool>,
    is_test: OnceLock<bool>,
}

/// All that is known about one snapshot. Threads share it.
pub struct Project<'s> {
    snapshot: &'s dyn Snapshot,
    languages: &'s Languages,
    parser: &'s dyn Parser,
    memory: Option<&'s Memory>,
    stored_words: Option<&'s dyn StoredWords>,
    /// In the order of the snapshot's paths. A review of a large repository fills few of them.
    slots: Vec<OnceLock<Box<Slot<'s>>>>,
    is_searched: &'s (dyn Fn(&str, &str) -> bool + Sync),
    /// Each language's files.
    claimed: Vec<OnceLock<Shelf>>,
    /// Each folder's source files.
    folders: Mutex<FxHashMap<String, Arc<Shelf>>>,
    modules: Vec<OnceLock<Option<Box<dyn ModuleResolver>>>>,
    facts: Answers<String, bool>,
    code_lists: Answers<u64, Arc<[CodeId]>>,
    /// Each file's id, and by that its place among the paths.
    file_ids: OnceLock<(Vec<u32>, Numbering<usize>)>,
}

impl<'s> Project<'s> {
    /// Reads and parses nothing yet.
    pub fn new(
        snapshot: &'s dyn Snapshot,
        languages: &'s Languages,
        parser: &'s dyn Parser,
    ) -> Self {
        Project {
            snapshot,
            languages,
            parser,
            memory: None,
            stored_words: None,
            slots: snapshot.paths().iter().map(|_| OnceLock::new()).collect(),
            is_searched: &|_, _| true,
            claimed: languages.iter().map(|_| OnceLock::new()).collect(),
            modules: languages.iter().map(|_| OnceLock::new()).collect(),
            folders: Mutex::default(),
            facts: Mutex::default(),
            code_lists: Mutex::default(),
            file_ids: OnceLock::new(),
        }
    }

    /// Looks for callers and implementations only in files whose path and text `test` says yes to.
    pub fn searching(mut self, test: &'s (dyn Fn(&str, &str) -> bool + Sync)) -> Self {
        self.is_searched = test;
        self
    }

    /// Takes texts and trees from `memory` where it has them, and leaves the others there.
    #[doc(hidden)]
    pub fn remembering(mut self, memory: &'s Memory) -> Self {
        self.memory = Some(memory);
        self
    }

    /// Asks `index` which files hold a word, and so leaves most files unread.
    #[doc(hidden)]
    pub fn indexed_by(mut self, index: &'s dyn StoredWords) -> Self {
        self.stored_words = Some(index);
        self
    }

    /// The files that it is made of.
    pub fn snapshot(&self) -> &'s dyn Snapshot {
        self.snapshot
    }

    /// The languages that it can read.
    pub fn languages(&self) -> &'s Languages {
        self.languages
    }

    /// A file's text, which is read only once.
    pub fn read(&self, path: &str) -> Result<Arc<str>, ReadError> {
        self.text_at(self.position(path).ok_or(ReadError::Missing)?).clone()
    }

    fn position(&self, path: &str) -> Option<usize> {
        self.snapshot.paths().binary_search_by(|it| it.as_str().cmp(path)).ok()
    }

    fn slot(&self, at: usize) -> &Slot<'s> {
        self.slots[at].get_or_init(Box::default)
    }

    fn shelf(&self, language: &Language) -> &Shelf {
        let paths = self.snapshot.paths();
        self.claimed[language.index].get_or_init(|| {
            let files = (0..paths.len()).filter(|&at| language.claims(&paths[at]));
            let Some(memory) = self.memory else { return Shelf::new(files) };
            let versions = Vec::from_iter(
                files.map(|at| (at, self.version(at).and_then(|it| it.as_deref().ok()))),
            );
            Shelf::new(versions.iter().map(|(at, _)| *at))
                .borrowing(memory.words(language.index, &versions))
        })
    }

    fn listing(&self, language: &Language, word: &str) -> Option<Listing<'s>> {
        Listing::of(word, language, self.stored_words?)
    }

    /// The files of a language that hold `word`, one by one and in any order.
    fn holders<'p>(
        &'p self,
        language: &Language,
        word: &'p str,
    ) -> Box<dyn Iterator<Item = usize> + 'p> {
        match self.listing(language, word) {
            Some(listing) => Box::new(listing.holders(move |at| self.text_holds(at, word))),
            None => Box::new(self.shelf(language).holders(word, self)),
        }
    }

    /// In order, and without the files that searches leave out.
    fn searched_holders(
        &self,
        language: &Language,
        word: &str,
        is_wanted: &dyn Fn(usize) -> bool,
    ) -> Vec<&'s str> {
        let paths = self.snapshot.paths();
        let is_searched = |at: usize| {
            *self.slot(at).is_searched.get_or_init(|| {
                self.searched_text(at).is_some_and(|text| (self.is_searched)(&paths[at], text))
            })
        };
        let holders = self.holders(language, word).filter(|&at| is_wanted(at) && is_searched(at));
        let mut holders = Vec::from_iter(holders);
        holders.sort_unstable();
        holders.into_iter().map(|at| paths[at].as_str()).collect()
    }

    fn text_holds(&self, at: usize, word: &str) -> bool {
        self.words(at).holds(word, || self.searched_text(at))
    }

    /// The files of a language that hold `word`, if an index says so without a search of their text.
    #[doc(hidden)]
    pub fn indexed_holders(&self, language: &Language, word: &str) -> Option<Vec<&'s String>> {
        let is_indexed = self.memory.is_some() || self.listing(language, word).is_some();
        let holders = is_indexed.then(|| self.holders(language, word))?;
        Some(holders.map(|at| &self.snapshot.paths()[at]).collect())
    }

    fn folder(&self, folder: &str) -> Arc<Shelf> {
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(shelf) = folders.get(folder) {
            return Arc::clone(shelf);
        }
        let paths = self.snapshot.paths();
        let first = paths.partition_point(|path| path.as_str() < folder);
        let files = (first..first + self.starting_with(folder).len()).filter(|&at| {
            paths::folder(&paths[at]) == folder && self.languages.for_path(&paths[at]).is_some()
        });
        Arc::clone(folders.entry(folder.to_owned()).or_insert(Arc::new(Shelf::new(files))))
    }

    fn searched_text(&self, at: usize) -> Option<&str> {
        match self.text_at(at) {
            Err(ReadError::TooLarge(_)) => self
                .slot(at)
                .oversized
                .get_or_init(|| self.snapshot.read_to_search(&self.paths()[at]))
                .as_deref(),
            text => text.as_deref().ok(),
        }
    }

    /// A file's text, even if it is too large to be parsed.
    #[doc(hidden)]
    pub fn text_to_search(&self, path: &str) -> Option<&str> {
        self.searched_text(self.position(path)?)
    }

    /// Takes a file for product code, whatever its name says.
    #[doc(hidden)]
    pub fn keep_as_product(&mut self, path: &str) {
        if let Some(at) = self.position(path) {
            self.slot(at);
            self.slots[at].get_mut().into_iter().for_each(|slot| slot.is_test = false.into());
        }
    }

    /// Each file whose text or tree was needed and could not be had, with the cause.
    #[doc(hidden)]
    pub fn unread(&self) -> Vec<(&'s str, String)> {
        let cause = |slot: &Slot<'s>| match (slot.text.get()?, slot.file.get()) {
            (Err(error @ ReadError::Failed(_)), _) => Some(error.to_string()),
            (Err(error @ ReadError::TooLarge(_)), _) if slot.oversized.get() == Some(&None) => {
                Some(error.to_string())
            }
            (Ok(_) | Err(ReadError::TooLarge(_)), Some(Err(cause))) if cause != NO_ADAPTER => {
                Some(cause.clone())
            }
            _ => None,
        };
        let paths = self.snapshot.paths().iter().enumerate();
        let unread =
            paths.filter_map(|(at, path)| Some((at, path.as_str(), cause(self.slots[at].get()?)?)));
        let is_own =
            |at, path| (self.is_searched)(path, self.searched_text(at).unwrap_or_default());
        unread
            .filter(|(at, path, _)| is_own(*at, path))
            .map(|(_, path, cause)| (path, cause))
            .collect()
    }

    fn text_at(&self, at: usize) -> &Result<Arc<str>, ReadError> {
        self.slot(at).text.get_or_init(|| match self.version(at) {
            Some(version) => version.clone().map(|version| Arc::clone(&version.text)),
            None => self.snapshot.read(&self.snapshot.paths()[at]),
        })
    }

    fn version(&self, at: usize) -> Option<&Result<Arc<Version>, ReadError>> {
        let memory = self.memory?;
        Some(
            self.slot(at)
                .version
                .get_or_init(|| memory.version(self.snapshot, &self.snapshot.paths()[at])),
        )
    }

    fn words(&self, at: usize) -> &FileWords {
        match self.version(at) {
            Some(Ok(version)) => &version.words,
            _ => &self.slot(at).words,
        }
    }

    /// Works out ahead what later projects with the same memory will want of a file.
    #[doc(hidden)]
    pub fn prepare(&self, path: &str) {
        if let Ok(file) = self.unit(path) {
            self.shelf(file.language);
            _ = (file.items(), file.calls(), file.members(), file.test_declarations());
        }
    }

    /// The lowered file, or why there is none.
    pub fn unit(&self, path: &str) -> Result<&SourceFile<'s>, &str> {
        let at = self.position(path).ok_or("it does not exist")?;
        self.slot(at).file.get_or_init(|| self.lower(at)).as_deref().map_err(String::as_str)
    }

    /// Drops every tree if there are more than `max_nodes` nodes in all. Files that are needed
    /// again are lowered again, so no result changes.
    pub fn trim(&mut self, max_nodes: usize) {
        self.memory.iter().for_each(|memory| memory.trim(max_nodes, usize::MAX));
        let lowered = self.slots.iter().filter_map(|slot| slot.get()?.file.get()?.as_ref().ok());
        if lowered.map(|file| file.tree.node_count()).sum::<usize>() <= max_nodes {
            return;
        }
        for slot in self.slots.iter_mut().filter_map(OnceLock::get_mut) {
            if slot.file.get().is_none_or(Result::is_ok) {
                slot.file.take();
                if slot.text.get().is_some_and(Result::is_ok) {
                    slot.text.take();
                }
            }
        }
    }

    fn file_ids(&self) -> &(Vec<u32>, Numbering<usize>) {
        self.file_ids.get_or_init(|| {
            let mut places = Numbering::default();
            let ids = self
                .snapshot
                .paths()
                .iter()
                .enumerate()
                .map(|(at, it)| places.add(it, at))
                .collect();
            (ids, places)
        })
    }

    fn lower(&self, at: usize) -> Result<Box<SourceFile<'s>>, String> {
        let path = &self.snapshot.paths()[at];
        let text = self.text_at(at).clone().map_err(|error| error.to_string())?;
        let language = self.languages.for_file(path, &text).ok_or(NO_ADAPTER)?;
        let parse = || self.parser.parse(language.adapter(), path, text).map(Syntax::new);
        let syntax = match self.version(at) {
            Some(Ok(version)) => version.syntax(parse),
            _ => parse(),
        };
        Ok(Box::new(SourceFile::new(path, self.file_ids().0[at], language, syntax?)))
    }
}

impl Program for Project<'_> {
    fn may_mention(&self, path: &str, name: &str) -> bool {
        self.position(path).is_some_and(|at| name.is_empty() || self.holds(at, name))
    }

    fn files_with(&self, language: &Language, words: &[&str]) -> Vec<&str> {
        let Some((first, others)) = words.split_first() else { return Vec::new() };
        self.searched_holders(language, first, &|at| others.iter().all(|word| self.holds(at, word)))
    }

    fn wanted_files_with(
        &self,
        language: &Language,
        word: &str,
        is_wanted: &dyn Fn(&str) -> bool,
    ) -> Vec<&str> {
        self.searched_holders(language, word, &|at| is_wanted(&self.paths()[at]))
    }

    fn is_common(
        &self,
        language: &Language,
        folder: Option<&str>,
        word: &str,
        files: usize,
    ) -> bool {
        match folder {
            Some(folder) => self.folder(folder).holders(word, self).nth(files).is_some(),
            None => self.holders(language, word).nth(files).is_some(),
        }
    }

    fn fact(&self, question: &str) -> Arc<OnceLock<bool>> {
        let mut facts = self.facts.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(facts.entry(question.to_owned()).or_default())
    }

    fn code_list(&self, question: u64) -> Arc<OnceLock<Arc<[CodeId]>>> {
        let mut lists = self.code_lists.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(lists.entry(question).or_default())
    }

    fn path_of(&self, code: CodeId) -> Option<&str> {
        Some(&self.snapshot.paths()[self.file_ids().1.get(code.file)?])
    }

    fn is_test_file(&self, language: &Language, path: &str) -> bool {
        let decide = || crate::test_code::is_test_file(self, language, path);
        self.position(path).is_some_and(|at| *self.slot(at).is_test.get_or_init(decide))
    }

    fn is_lowered(&self, path: &str) -> bool {
        let slot = self.position(path).and_then(|at| self.slots[at].get());
        slot.is_some_and(|slot| slot.file.get().is_some())
    }

    fn lowered(&self, path: &str) -> Option<&SourceFile<'_>> {
        self.unit(path).ok()
    }

    fn modules(&self, language: &Language) -> Option<&dyn ModuleResolver> {
        self.modules[language.index].get_or_init(|| language.adapter().modules(self)).as_deref()
    }
}

impl Searched for Project<'_> {
    fn holds(&self, at: usize, word: &str) -> bool {
        let language = self.stored_words.and_then(|_| self.languages.for_path(&self.paths()[at]));
        let listed = language.and_then(|language| self.listing(language, word)?.has(at));
        listed.unwrap_or_else(|| self.text_holds(at, word))
    }

    fn keys(&self, at: usize) -> &[u64] {
        self.words(at).keys(|| self.searched_text(at))
    }
}

impl Files for Project<'_> {
    fn mentioning(&self, folder: &str, word: &str) -> Vec<&str> {
        self.folder(folder).holders(word, self).map(|at| self.paths()[at].as_str()).collect()
    }

    fn paths(&self) -> &[String] {
        self.snapshot.paths()
    }

    fn text(&self, path: &str) -> Option<Arc<str>> {
        self.read(path).ok()
    }

    fn derived(&self, path: &str) -> Option<&Derived> {
        Some(&self.version(self.position(path)?)?.as_ref().ok()?.derived)
    }
}
