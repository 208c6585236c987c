//! Looks for the place that defines a key, in any of the project's text files.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

use ocr_uast::{Kind, Node, paths};
use rustc_hash::FxHashMap;

use super::reads::places;
use crate::change::Change;
use crate::formats::keys;

const NO_TEXT: [&str; 30] = [
    "avif", "bin", "bmp", "css", "db", "eot", "gif", "gz", "ico", "jar", "jpeg", "jpg", "map",
    "mo", "mp3", "mp4", "ogg", "otf", "pdf", "png", "scss", "snap", "svg", "ttf", "wasm", "wav",
    "webp", "woff", "woff2", "zip",
];
/// What translation libraries put after a key for its plural forms.
const PLURALS: [&str; 6] = ["_one", "_other", "_plural", "_zero", "_few", "_many"];

pub(super) struct Definitions<'d, 'c> {
    change: &'d Change<'c>,
    /// The likeliest first: the changed files, then data, then code.
    paths: OnceCell<Vec<&'c str>>,
    nested: RefCell<FxHashMap<&'c str, Rc<BTreeSet<String>>>>,
}

impl<'d, 'c> Definitions<'d, 'c> {
    pub(super) fn new(change: &'d Change<'c>) -> Self {
        Definitions { change, paths: OnceCell::new(), nested: RefCell::default() }
    }

    fn paths(&self) -> &[&'c str] {
        self.paths.get_or_init(|| {
            let mut paths = Vec::from_iter(
                self.change
                    .own_paths(|it| paths::extension(it).is_none_or(|it| !NO_TEXT.contains(&it))),
            );
            let is_english = |path: &str| {
                ocr_analysis::syntax::has_word(path, &["en", "config", "env", "settings"])
            };
            paths.sort_by_cached_key(|it| {
                (!self.change.is_changed(it), !is_english(it), self.change.language(it).is_some())
            });
            paths
        })
    }

    /// A file and an offset at which `key` stands, other than where `is_read` says that it is only read.
    /// `likely` is tried first.
    pub(super) fn find(
        &self,
        key: &str,
        likely: Option<&'c str>,
        is_read: &dyn Fn(&str, usize) -> bool,
    ) -> Option<(&'c str, usize)> {
        let last = key.rsplit(['.', ':']).next().unwrap_or(key);
        // Spring and others take `batchSize` and `batch_size` for `batch-size`.
        let anchor = ocr_analysis::syntax::words(last).next().unwrap_or(last);
        likely.iter().chain(self.paths()).find_map(|&path| {
            let text = self.change.project.text(path)?;
            let first = text.find(anchor)?;
            let plurals = PLURALS.iter().filter_map(|it| text.find(&format!("{key}{it}")));
            let spelled = places(&text, key)
                .find(|at| !is_read(&text, *at))
                .into_iter()
                .chain(plurals)
                .next();
            let nested = || {
                (last != key && text.contains(last) && self.nests(path, &text, key))
                    .then(|| places(&text, last).next().unwrap_or(first))
            };
            // A setting's value may be a map, written as one text.
            let in_value = || {
                let parent = key.rsplit_once('.').map(|it| it.0).filter(|it| it.contains('.'))?;
                places(&text, parent).find(|at| {
                    text[at + parent.len()..]
                        .lines()
                        .next()
                        .is_some_and(|it| !it.starts_with('.') && places(it, last).next().is_some())
                })
            };
            spelled
                .or_else(nested)
                .or_else(in_value)
                .filter(|_| !self.change.is_test(path))
                .map(|at| (path, at))
        })
    }

    /// Whether maps inside each other spell the key. A file's path or a namespace may stand for its start.
    fn nests(&self, path: &'c str, text: &str, key: &str) -> bool {
        let keys = Rc::clone(self.nested.borrow_mut().entry(path).or_insert_with(|| {
            Rc::new(
                keys::read(path, text)
                    .or_else(|| self.change.tree(path).map(keys_in_code))
                    .unwrap_or_default(),
            )
        }));
        let (key, stem) = (
            format!(".{}", key.replace(':', ".")),
            format!(
                "{}{}",
                paths::folder(path).replace('/', "."),
                paths::file_name(path).split('.').next().unwrap_or_default()
            ),
        );
        keys.iter().any(|known| {
            let whole = format!(".{stem}.{known}");
            whole.match_indices(&key).any(|(at, _)| {
                let rest = &whole[at + key.len()..];
                rest.is_empty() || rest.starts_with('.') || PLURALS.contains(&rest)
            })
        })
    }
}

/// The keys of map literals, each behind those of the maps and the variable around it.
fn keys_in_code(root: Node<'_>) -> BTreeSet<String> {
    let name = |it: Node<'_>| {
        it.entry_name().or(it.child(ocr_uast::Role::Pattern).map(Node::text)).map(str::to_owned)
    };
    let entries = root.subtree().filter(|it| it.kind() == Kind::Pair);
    let path = |entry: Node<'_>| {
        let mut names =
            Vec::from_iter([entry].into_iter().chain(entry.ancestors().take(32)).filter_map(name));
        names.reverse();
        names.join(".")
    };
    entries.map(path).collect()
}
