//! The file that a check looks at, and what several checks want to know of it.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use ocr_index::Resolver;
use ocr_uast::fault::Fault;
use ocr_uast::{Kind, Node, Profile, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::paths::Paths;
use super::place::Place;
use super::syntax::{always_throws, awaited, branch_ended_by, called, has_word, next_sibling};
use crate::Analyzer;
use crate::access::Lapse;

/// What the checks of one file share.
#[derive(Default)]
pub(super) struct Shared<'a> {
    by_kind: OnceCell<Vec<Vec<Node<'a>>>>,
    paths: RefCell<FxHashMap<Node<'a>, Rc<Paths<'a>>>>,
    returning: OnceCell<FxHashSet<&'a str>>,
}

pub(super) struct File<'f, 'a> {
    pub(super) analyzer: &'f Analyzer<'a>,
    pub(super) resolver: &'f Resolver<'a>,
    pub(super) root: Node<'a>,
    pub(super) profile: &'a Profile,
    pub(super) shared: &'f Shared<'a>,
}

impl<'f, 'a> File<'f, 'a> {
    /// Its nodes of one kind, in order.
    pub(super) fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'a>> + Clone + use<'f, 'a> {
        let by_kind = self.shared.by_kind.get_or_init(|| {
            let mut by_kind = vec![Vec::new(); Kind::ALL.len()];
            self.root.subtree().for_each(|it| by_kind[it.kind() as usize].push(it));
            by_kind
        });
        by_kind[kind as usize].iter().copied()
    }

    /// Those that have a body, and that the parser could read.
    pub(super) fn functions(&self) -> impl Iterator<Item = Node<'a>> + use<'f, 'a> {
        let is_sound = |it: Node<'a>| {
            it.tree().syntax_error().is_none() || it.subtree().all(|it| it.kind() != Kind::Error)
        };
        self.all(Kind::Function).filter(move |it| it.child(Role::Body).is_some() && is_sound(*it))
    }

    pub(super) fn paths(&self, function: Node<'a>) -> Rc<Paths<'a>> {
        let mut known = self.shared.paths.borrow_mut();
        Rc::clone(
            known.entry(function).or_insert_with(|| Rc::new(Paths::new(self.resolver, function))),
        )
    }

    pub(super) fn lapses(&self, lapse: Lapse) -> Vec<Fault<'a>> {
        self.analyzer.access().faults(self.analyzer.access_findings, self.root, lapse)
    }

    pub(super) fn place(&self, node: Node<'a>) -> Option<Place<'a>> {
        Place::of(self.resolver, node)
    }

    /// The declaration of a name in this file's own scopes.
    pub(super) fn lookup(&self, from: Node<'a>, name: &str) -> Option<Node<'a>> {
        self.resolver.file_of(self.root).scopes().lookup(from, name, self.profile)
    }

    /// Whether `a` in `a.b.c` is an import or a definition that another in its scope replaces.
    pub(super) fn starts_with_rebound_name(&self, path: Node<'a>) -> bool {
        let start = std::iter::successors(Some(path), |it| it.child(Role::Object)).last();
        let declared = start.and_then(|it| self.lookup(it, it.text())).filter(|it| {
            it.kind() == Kind::TypeDecl
                || it.parent().is_some_and(|it| it.child(Role::Imported).is_some())
        });
        self.profile.dynamic_members
            && declared.is_some_and(|it| self.resolver.file_of(it).scopes().is_declared_twice(it))
    }

    /// The parameter, or the method's receiver, that a name refers to.
    pub(super) fn parameter(&self, name: Node<'a>) -> Option<Node<'a>> {
        self.lookup(name, name.text())?.parent().filter(|it| it.kind() == Kind::Param)
    }

    /// The variables, binds and members below `within` that are spelled `name`.
    pub(super) fn spelled<'n>(
        &self,
        within: Node<'a>,
        name: &'n str,
    ) -> impl Iterator<Item = Node<'a>> + use<'n, 'a> {
        self.resolver.file_of(within).scopes().mentions(within, name)
    }

    /// The trees of the files in this language that hold a word. `None` if there are more than `most`.
    pub(super) fn files_with(&self, word: &str, most: usize) -> Option<Vec<Node<'a>>> {
        let (program, language) =
            (self.resolver.program(), self.resolver.file_of(self.root).language());
        if program.is_common(language, None, word, most) {
            return None;
        }
        program.files_with(language, &[word]).into_iter().map(|it| self.resolver.open(it)).collect()
    }

    /// The calls of a function outside tests. Where more than `most` files hold its name, only this file's.
    pub(super) fn callers(&self, function: Node<'a>, most: usize) -> Vec<Node<'a>> {
        let mut calls = match self.resolver.has_common_name(function, most) {
            true => {
                let names =
                    self.spelled(self.root, function.text()).filter(|it| it.role() == Role::Callee);
                names
                    .filter_map(Node::parent)
                    .filter(|it| self.resolver.target(*it) == Some(function))
                    .collect()
            }
            false => self.resolver.callers(function),
        };
        calls.retain(|it| !self.resolver.is_test(*it));
        calls
    }

    /// Whether its first comment tells the type checker to leave the file alone.
    pub(super) fn is_unchecked(&self) -> bool {
        let tree = self.root.tree();
        let first = tree.comments().iter().take(3).map(|it| &tree.source()[it.range()]);
        self.profile.unchecked_marks.iter().any(|mark| first.clone().any(|it| it.contains(mark)))
    }

    pub(super) fn is_log(&self, call: Node<'a>) -> bool {
        let is_logger = |it: Node<'a>| {
            has_word(&it.spelling(), &["log", "logger", "logging", "glog", "klog", "console"])
        };
        self.resolver.is_concept(call, "console.print")
            || call
                .children_in(Role::Argument)
                .any(|it| self.resolver.is_concept(it, "log.message"))
            || call.callee().is_some_and(is_logger)
    }

    /// Whether a call ends a branch, and nothing shows that it comes back.
    pub(super) fn may_not_return(&self, call: Node<'a>) -> bool {
        let is_statement =
            awaited(call).statement() == awaited(call) || awaited(call).role() == Role::Then;
        if !is_statement || branch_ended_by(awaited(call)).is_none() {
            return false;
        }
        let returning = self.shared.returning.get_or_init(|| {
            let is_followed = |it: &Node<'a>| {
                awaited(*it).role() == Role::Item && next_sibling(awaited(*it)).is_some()
            };
            self.all(Kind::FunctionCall).filter(is_followed).map(called).collect()
        });
        match self.is_log(call) {
            // A logger's level can be a link of a chain, as in `log.Fatal().Msg("…")`.
            true => std::iter::successors(Some(call), |it| it.receiver()).any(|it| {
                self.profile.errors_are_values
                    && it.kind().is_call()
                    && has_word(called(it), &["fatal", "panic"])
            }),
            false => {
                !returning.contains(called(call))
                    || self.resolver.target(call).is_some_and(always_throws)
            }
        }
    }
}
