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
use crate::words::{FileWords, Searched, Shelf};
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

/// All that is known about one snapshot. Threads share it.
pub struct Project<'s> {
    snapshot: &'s dyn Snapshot,
    languages: &'s Languages,
    parser: &'s dyn Parser,
    memory: Option<&'s Memory>,
    /// What the memory has of each file. Empty without one.
    versions: Vec<OnceLock<Result<Arc<Version>, ReadError>>>,
    /// In the order of the snapshot's paths.
    files: Vec<OnceLock<Result<Box<SourceFile<'s>>, String>>>,
    texts: Vec<OnceLock<Result<Arc<str>, ReadError>>>,
    words: Vec<FileWords>,
    /// What `is_searched` has said of each file.
    searched: Vec<OnceLock<bool>>,
    is_searched: &'s (dyn Fn(&str, &str) -> bool + Sync),
    /// Whether each file holds tests.
    tests: Vec<OnceLock<bool>>,
    /// The files that are too large to be read, and can still be searched for a name.
    oversized: Vec<OnceLock<Option<Arc<str>>>>,
    /// Each language's files.
    claimed: Vec<OnceLock<Shelf>>,
    /// Each folder's source files.
    folders: OnceLock<FxHashMap<&'s str, Shelf>>,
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
        let files = snapshot.paths().iter().map(|_| OnceLock::new()).collect();
        let modules = languages.iter().map(|_| OnceLock::new()).collect();
        let texts = snapshot.paths().iter().map(|_| OnceLock::new()).collect();
        Project {
            snapshot,
            languages,
            parser,
            memory: None,
            versions: Vec::new(),
            files,
            texts,
            words: snapshot.paths().iter().map(|_| FileWords::default()).collect(),
            searched: snapshot.paths().iter().map(|_| OnceLock::new()).collect(),
            is_searched: &|_, _| true,
            tests: snapshot.paths().iter().map(|_| OnceLock::new()).collect(),
            oversized: snapshot.paths().iter().map(|_| OnceLock::new()).collect(),
            claimed: languages.iter().map(|_| OnceLock::new()).collect(),
            modules,
            folders: OnceLock::new(),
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
        self.versions.resize_with(self.files.len(), OnceLock::new);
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

    /// The files of a language that hold `word`, if an index says so without a search of their text.
    #[doc(hidden)]
    pub fn indexed_holders(&self, language: &Language, word: &str) -> Option<Vec<&'s String>> {
        let holders = self.memory.map(|_| self.shelf(language).holders(word, self))?;
        Some(holders.map(|at| &self.snapshot.paths()[at]).collect())
    }

    fn folder(&self, folder: &str) -> Option<&Shelf> {
        let by_folder = || {
            let mut files: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
            let all = self.snapshot.paths().iter().enumerate();
            for (at, path) in all.filter(|(_, it)| self.languages.for_path(it).is_some()) {
                files.entry(paths::folder(path)).or_default().push(at);
            }
            files.into_iter().map(|(folder, it)| (folder, Shelf::new(it.into_iter()))).collect()
        };
        self.folders.get_or_init(by_folder).get(folder)
    }

    fn searched_text(&self, at: usize) -> Option<&str> {
        match self.text_at(at) {
            Err(ReadError::TooLarge(_)) => self.oversized[at]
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
            self.tests[at] = false.into();
        }
    }

    /// Each file whose text or tree was needed and could not be had, with the cause.
    #[doc(hidden)]
    pub fn unread(&self) -> Vec<(&'s str, String)> {
        let cause = |at: usize| match (self.texts[at].get()?, self.files[at].get()) {
            (Err(error @ ReadError::Failed(_)), _) => Some(error.to_string()),
            (Err(error @ ReadError::TooLarge(_)), _) if self.oversized[at].get() == Some(&None) => {
                Some(error.to_string())
            }
            (Ok(_) | Err(ReadError::TooLarge(_)), Some(Err(cause))) if cause != NO_ADAPTER => {
                Some(cause.clone())
            }
            _ => None,
        };
        let paths = self.snapshot.paths().iter().enumerate();
        let unread = paths.filter_map(|(at, path)| Some((at, path.as_str(), cause(at)?)));
        let is_own =
            |at, path| (self.is_searched)(path, self.searched_text(at).unwrap_or_default());
        unread
            .filter(|(at, path, _)| is_own(*at, path))
            .map(|(_, path, cause)| (path, cause))
            .collect()
    }

    fn text_at(&self, at: usize) -> &Result<Arc<str>, ReadError> {
        self.texts[at].get_or_init(|| match self.version(at) {
            Some(version) => version.clone().map(|version| Arc::clone(&version.text)),
            None => self.snapshot.read(&self.snapshot.paths()[at]),
        })
    }

    fn version(&self, at: usize) -> Option<&Result<Arc<Version>, ReadError>> {
        let memory = self.memory?;
        Some(
            self.versions[at]
                .get_or_init(|| memory.version(self.snapshot, &self.snapshot.paths()[at])),
        )
    }

    fn words(&self, at: usize) -> &FileWords {
        match self.version(at) {
            Some(Ok(version)) => &version.words,
            _ => &self.words[at],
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
        self.files[at].get_or_init(|| self.lower(at)).as_deref().map_err(String::as_str)
    }

    /// Drops every tree if there are more than `max_nodes` nodes in all. Files that are needed
    /// again are lowered again, so no result changes.
    pub fn trim(&mut self, max_nodes: usize) {
        self.memory.iter().for_each(|memory| memory.trim(max_nodes, usize::MAX));
        let lowered = self.files.iter().filter_map(|file| file.get()?.as_ref().ok());
        if lowered.map(|file| file.tree.node_count()).sum::<usize>() > max_nodes {
            let lowered =
                self.files.iter_mut().filter(|file| file.get().is_some_and(Result::is_ok));
            lowered.for_each(|file| *file = OnceLock::new());
            let read = self.texts.iter_mut().zip(&self.files).filter(|(text, file)| {
                text.get().is_some_and(Result::is_ok) && file.get().is_none()
            });
            read.for_each(|(text, _)| *text = OnceLock::new());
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
        let paths = self.snapshot.paths();
        let Some((first, others)) = words.split_first() else { return Vec::new() };
        let is_searched = |at: usize| {
            *self.searched[at].get_or_init(|| {
                self.searched_text(at).is_some_and(|text| (self.is_searched)(&paths[at], text))
            })
        };
        let holders = self.shelf(language).holders(first, self);
        let mut holders = Vec::from_iter(
            holders.filter(|&at| others.iter().all(|it| self.holds(at, it)) && is_searched(at)),
        );
        holders.sort_unstable();
        holders.into_iter().map(|at| paths[at].as_str()).collect()
    }

    fn is_common(
        &self,
        language: &Language,
        folder: Option<&str>,
        word: &str,
        files: usize,
    ) -> bool {
        let shelf = folder.map_or_else(|| Some(self.shelf(language)), |it| self.folder(it));
        shelf.is_some_and(|it| it.holders(word, self).nth(files).is_some())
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
        self.position(path).is_some_and(|at| *self.tests[at].get_or_init(decide))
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
        self.words(at).holds(word, || self.searched_text(at))
    }

    fn keys(&self, at: usize) -> &[u64] {
        self.words(at).keys(|| self.searched_text(at))
    }
}

impl Files for Project<'_> {
    fn mentioning(&self, folder: &str, word: &str) -> Vec<&str> {
        let holders = self.folder(folder).into_iter().flat_map(|it| it.holders(word, self));
        holders.map(|at| self.paths()[at].as_str()).collect()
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
