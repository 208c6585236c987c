//! The changed functions that no test calls, directly or through their callers.
//!
//! The search goes by names, so that any call which might be one counts. It says "no test" only
//! where it has followed every caller to its end.

use ocr_analysis::syntax::annotations;
use ocr_index::Language;
use ocr_uast::sentence::{code, count, names, say};
use ocr_uast::{Form, Kind, Node, Role, paths};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::change::{Change, NEW, is_template};
use crate::code::functions::{Functions, own_name, owner_name, stands_alone};
use crate::notes::{FactKind, Notes, Weight};

/// How many files beside the changed ones are parsed for one change.
const MAX_FILES: usize = 8;
/// How many names are followed from one function, and for one change.
const MAX_NAMES: usize = 12;
const MAX_NAMES_IN_ALL: usize = 120;

#[derive(PartialEq)]
enum Reach {
    /// A test names it, or a caller of it, or a route that leads to it.
    Possible,
    None,
    Unknown,
}

pub(super) fn state<'c>(
    change: &Change<'c>,
    functions: &Functions<'_, 'c>,
    covered: &FxHashSet<&str>,
    notes: &mut Notes,
) {
    let mut search = Search { change, opened: FxHashSet::default(), names: 0 };
    let (mut unknown, mut untested, mut has_tests) = (Vec::new(), Vec::new(), FxHashMap::default());
    for edits in functions
        .edits
        .chunk_by(|a, b| std::ptr::eq(a.file, b.file))
        .filter(|it| !covered.contains(it[0].file.path()))
    {
        let Some(language) = change.language(edits[0].file.path()) else { continue };
        if !*has_tests.entry(language.name()).or_insert_with(|| has_tests_in(change, language)) {
            untested.extend(
                edits.iter().find(|it| it.sides[NEW].is_some()).map(|it| (language.name(), it)),
            );
            continue;
        }
        let mut unreached = Vec::new();
        for edit in edits.iter().filter(|it| {
            it.sides[NEW].as_ref().is_some_and(|it| {
                it.has_name
                    && it.node.form() != Form::Constructor
                    && it.node.child(Role::Body).is_some()
            })
        }) {
            match search.reach(language, edit.function().path, edit.function().node) {
                Reach::None => unreached.push(edit),
                Reach::Unknown => unknown.push(edit),
                Reach::Possible => {}
            }
        }
        if let Some((first, named)) =
            unreached.first().zip(names(unreached.iter().map(|it| &it.function().label)))
        {
            let text = say!(
                "No test names {named}, or a caller of it",
                "没有测试提及 {named:#} 或其调用方"
            );
            notes.state(FactKind::Test, Weight::Aside, first.place(), text);
        }
    }
    let mut told = FxHashSet::default();
    for (_, edit) in untested.into_iter().filter(|it| told.insert(it.0)) {
        let files = code(format!(".{}", paths::extension(edit.file.path()).unwrap_or_default()));
        let text = say!(
            "No test calls the changed {files} code: the project has none in that language",
            "没有测试调用改动的 {files} 代码：项目中没有该语言的测试"
        );
        notes.state(FactKind::Test, Weight::Aside, edit.place(), text);
    }
    if let Some(first) = unknown.first() {
        let functions = count(unknown.len(), "changed function", "个有改动的函数");
        let text = say!(
            "For {functions}, ocr did not find out whether tests reach the code",
            "对于 {functions:#}，ocr 未能确定是否有测试触及"
        );
        notes.state(FactKind::Unread, Weight::Aside, first.place(), text);
    }
}

/// Where tests can stand in the product's files, any file with that word may hold one.
fn has_tests_in(change: &Change<'_>, language: &Language) -> bool {
    let adapter = language.adapter();
    let may_be_test = |path: &str| {
        ocr_index::is_in_test_folder(path)
            || adapter
                .is_built_as_test(change.project, path)
                .unwrap_or_else(|| adapter.is_test_path(path))
    };
    change.own_paths(|path| language.claims(path) && may_be_test(path)).next().is_some()
        || language.profile().impl_blocks
            && !change.project.files_with(language, &["test"]).is_empty()
}

struct Search<'s, 'c> {
    change: &'s Change<'c>,
    opened: FxHashSet<&'c str>,
    names: usize,
}

impl<'c> Search<'_, 'c> {
    fn reach(&mut self, language: &Language, path: &'c str, function: Node<'c>) -> Reach {
        let (mut pending, mut seen) = (vec![(path, function)], FxHashSet::default());
        // A method that nothing names is called through an interface, by code that may be a library's.
        let (mut is_cut_short, mut is_named) = (false, owner_name(function).is_none());
        while let Some((path, code)) = pending.pop() {
            for name in self
                .names_of(path, code)
                .into_iter()
                .filter(|it| seen.insert(*it))
                .collect::<Vec<_>>()
            {
                self.names += 1;
                if seen.len() > MAX_NAMES || self.names > MAX_NAMES_IN_ALL {
                    return Reach::Unknown;
                }
                let holders = self.change.project.files_with(language, &[name]);
                if holders.iter().any(|it| self.change.is_test(it)) {
                    return Reach::Possible;
                }
                for holder in holders {
                    let Some(root) = self.open(holder) else {
                        is_cut_short = true;
                        continue;
                    };
                    // A framework may load it by a dotted path in its settings.
                    is_cut_short |= root.subtree().any(|it| {
                        it.kind() == Kind::StringLiteral
                            && it
                                .text()
                                .strip_suffix(name)
                                .is_some_and(|it| it.ends_with(['.', ':']))
                    });
                    pending.extend(is_template(holder).then_some((holder, root)));
                    let mentions = root.subtree().filter(|it| {
                        it.text() == name
                            && matches!(
                                it.kind(),
                                Kind::VariableRef
                                    | Kind::Member
                                    | Kind::TypeRef
                                    | Kind::StringLiteral
                            )
                    });
                    for mention in mentions.filter(|it| it.enclosing(Kind::Import).is_none()) {
                        is_named = true;
                        if self.change.is_test_code(NEW, mention)
                            || self.is_requested(language, mention)
                        {
                            return Reach::Possible;
                        }
                        let mut around = mention.ancestors();
                        pending.push((
                            holder,
                            around
                                .find(|it| {
                                    stands_alone(*it) && !own_name(*it).is_empty()
                                        || it.parent() == Some(root)
                                })
                                .unwrap_or(mention),
                        ));
                    }
                }
            }
            if annotations(code).any(|it| self.is_requested(language, it)) {
                return Reach::Possible;
            }
        }
        if is_cut_short || !is_named { Reach::Unknown } else { Reach::None }
    }

    /// The words by which other code may lead to a declaration or a statement.
    fn names_of(&self, path: &'c str, code: Node<'c>) -> Vec<&'c str> {
        let file = || {
            paths::file_name(path)
                .split('.')
                .next()
                .filter(|it| !["index", "__init__", "mod"].contains(it))
                .unwrap_or(paths::file_name(paths::folder(path).trim_end_matches('/')))
        };
        let own = match code.kind() {
            Kind::Function => own_name(code),
            Kind::TypeDecl => code.text(),
            _ => code.child(Role::Pattern).or(code.child(Role::Target)).map_or("", Node::text),
        };
        // A framework calls a method by a base's name or a mark, and runs a file's statements when it is imported.
        let is_marked = annotations(code).next().is_some();
        let is_implicit = is_marked
            || own.starts_with("__")
            || code.parent().is_some_and(|it| it.child(Role::Base).is_some());
        // A component's markup calls what its script declares.
        let is_default =
            is_template(path) || code.statement().source().starts_with("export default");
        let names = [
            Some(own),
            owner_name(code).filter(|_| is_implicit),
            (own.is_empty() || is_default).then(file),
        ];
        names.into_iter().flatten().filter(|it| !it.is_empty()).collect()
    }

    /// Whether a mention registers a handler under a text that some test holds, such as a route's path.
    fn is_requested(&self, language: &Language, mention: Node<'c>) -> bool {
        let is_registration = mention.kind() == Kind::Annotation
            || mention.role() != Role::Callee
            || mention.ancestors().take(3).any(|it| it.role() == Role::Argument);
        let call = if mention.kind() == Kind::Annotation {
            Some(mention)
        } else {
            mention.ancestors().take(6).filter(|it| it.kind().is_call()).last()
        };
        let handler = mention
            .ancestors()
            .find(|it| stands_alone(*it) && own_name(*it).is_empty())
            .and_then(Node::parent);
        let texts = call
            .filter(|_| is_registration)
            .into_iter()
            .chain(handler)
            .flat_map(Node::own_code)
            .filter(|it| it.kind() == Kind::StringLiteral);
        let is_requested = |text: &str| {
            let last = text
                .rsplit('/')
                .find(|it| !it.is_empty() && !it.contains([':', '{', '<', '*', '(', ' ']));
            match last {
                Some(word) => self
                    .change
                    .project
                    .files_with(language, &[word])
                    .iter()
                    .any(|it| self.change.is_test(it)),
                // The path is that of a class or a router, so any test of requests may be one of it.
                None => text.contains('/') || text.is_empty(),
            }
        };
        texts.take(2).map(Node::text).any(is_requested)
    }

    fn open(&mut self, path: &'c str) -> Option<Node<'c>> {
        if self.opened.len() < MAX_FILES && !self.change.is_changed(path) {
            self.opened.insert(path);
        }
        (self.opened.contains(path) || self.change.is_changed(path))
            .then(|| self.change.tree(path))?
    }
}
