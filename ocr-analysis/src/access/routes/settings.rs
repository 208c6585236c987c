//! The guards that an application sets for all its routes, or for those whose paths fit a pattern.

use std::rc::Rc;

use ocr_uast::{Kind, Node, Role, Semantics};

use super::paths::fits;
use super::{RPC, Route};
use crate::access::Access;
use crate::access::guards::{Guard, Seat};
use crate::access::syntax::{name_of, parameters, spellings};
use crate::access::vocabulary::Words;

const MAX_FILES: usize = 16;

pub(crate) struct Setting<'a> {
    pub(in crate::access) node: Node<'a>,
    /// With none, it holds for each path.
    pub(in crate::access) patterns: Vec<String>,
    pub(super) excluded: Vec<String>,
    pub(super) methods: Vec<String>,
    pub(in crate::access) guards: Vec<Guard<'a>>,
    pub(in crate::access) kind: SettingKind<'a>,
}

#[derive(PartialEq)]
pub(crate) enum SettingKind<'a> {
    /// One of a list in which the first that fits decides. The list is for the paths that are given.
    Rule(Vec<String>),
    /// It runs before each handler that is not marked as open.
    Interceptor { is_for_rpc: bool },
    /// It holds for each class that does not set this attribute.
    Default(&'a str),
    /// The start of the paths of all annotated classes.
    BasePath(String),
}

impl<'a> Setting<'a> {
    pub(super) fn new(node: Node<'a>, guards: Vec<Guard<'a>>, kind: SettingKind<'a>) -> Self {
        let (patterns, excluded, methods) = Default::default();
        Setting { node, patterns, excluded, methods, guards, kind }
    }

    /// Whether it is a rule that decides on the paths of `pattern`.
    pub(in crate::access) fn is_rule_for(&self, pattern: &str) -> bool {
        matches!(self.kind, SettingKind::Rule(_))
            && (self.patterns.is_empty() || self.patterns.iter().any(|it| fits(it, pattern)))
    }

    fn covers(&self, route: &Route<'_>, path: &str) -> bool {
        let fits_any = |patterns: &[String]| patterns.iter().any(|it| fits(it, path));
        (self.patterns.is_empty() || fits_any(&self.patterns))
            && !fits_any(&self.excluded)
            && (self.methods.is_empty() || self.methods.iter().any(|it| route.method.contains(it)))
    }
}

impl<'a> Access<'_, 'a> {
    /// `attributes` are those that the route's class or handler sets.
    pub(super) fn guards_from_settings(
        &self,
        route: &Route<'a>,
        path: &str,
        attributes: &[&str],
        is_open: &mut bool,
    ) -> Vec<Guard<'a>> {
        let settings = self.settings_around(route.declaration);
        let covering =
            || settings.iter().flat_map(|it| it.iter()).filter(|it| it.covers(route, path));
        let rule_for = |is_wanted: &dyn Fn(&[String]) -> bool| {
            covering().find(|it| matches!(&it.kind, SettingKind::Rule(paths) if is_wanted(paths)))
        };
        let rule = rule_for(&|paths| paths.iter().any(|it| fits(it, path)))
            .or_else(|| rule_for(&<[String]>::is_empty));
        let holds = |setting: &&Setting<'a>| match setting.kind {
            SettingKind::Rule(_) | SettingKind::BasePath(_) => false,
            SettingKind::Interceptor { is_for_rpc } => {
                !*is_open && (!is_for_rpc || route.method == RPC && !is_a_stream(route))
            }
            SettingKind::Default(attribute) => {
                !attributes.contains(&attribute) && self.takes_defaults(route)
            }
        };
        let mut guards = Vec::from_iter(
            rule.into_iter()
                .chain(covering().filter(holds))
                .flat_map(|it| it.guards.clone())
                .map(|it| it.seated(Seat::Settings)),
        );
        guards.dedup_by_key(|it| it.id());
        // A rule that opens everything leaves the decision to the handlers.
        *is_open |= rule.is_some_and(|it| {
            it.guards.is_empty()
                && !it.patterns.is_empty()
                && !it
                    .patterns
                    .iter()
                    .any(|it| it.ends_with("**") && fits(it, path) && it.matches('/').count() <= 2)
        });
        guards
    }

    /// The prefix that the application gives to the routes of its annotated classes, if it has only one.
    pub(super) fn base_path(&self, route: &Route<'a>) -> Option<String> {
        let words = &self.resolver.profile(route.declaration).routes;
        if words.base_paths.is_empty()
            || route.class.is_none()
            || route.declaration.kind() != Kind::Annotation
            || route.class == route.declaration.parent()
        {
            return None;
        }
        let settings = self.settings_around(route.declaration);
        let mut paths = settings.iter().flat_map(|it| it.iter()).filter_map(|it| match &it.kind {
            SettingKind::BasePath(path) => Some(path),
            _ => None,
        });
        paths.next().filter(|first| paths.all(|it| it == *first)).cloned()
    }

    /// Whether a route is written with the library that a default is for.
    fn takes_defaults(&self, route: &Route<'a>) -> bool {
        static API: Words = Words::new("api apiview viewset set");
        let bases = route
            .class
            .into_iter()
            .flat_map(|it| self.lineage(it))
            .flat_map(|it| it.children_in(Role::Base));
        bases.map(name_of).any(|it| API.are_in(it))
            || route.function().is_some_and(|it| self.method_mark(it).is_some())
    }

    /// The settings of each file in the language of `node`.
    fn settings_around(&self, node: Node<'a>) -> Vec<Rc<[Setting<'a>]>> {
        let (program, file) = (self.resolver.program(), self.resolver.file_of(node));
        let known = self.memos.setting_files.borrow().get(file.language().name()).cloned();
        let roots = known.unwrap_or_else(|| {
            let words = &file.profile().routes;
            let clues = [
                words.path_selectors,
                words.path_maps,
                words.interceptor_calls,
                words.interceptor_lists,
                words.filter_types,
                words.base_paths,
            ]
            .into_iter()
            .flatten()
            .chain(words.class_defaults.iter().chain(words.filter_bindings).map(|it| &it.0));
            let mut paths = Vec::from_iter(
                clues
                    .flat_map(|it| program.files_with(file.language(), &[it]))
                    .filter(|it| !program.is_test_file(file.language(), it)),
            );
            paths.sort_unstable();
            paths.dedup();
            let roots = Vec::from_iter(
                paths
                    .into_iter()
                    .take(MAX_FILES)
                    .chain(
                        words
                            .middleware_files
                            .iter()
                            .copied()
                            .filter(|it| program.text(it).is_some()),
                    )
                    .filter_map(|it| self.resolver.open(it)),
            );
            self.memos.setting_files.borrow_mut().insert(file.language().name(), roots.clone());
            roots
        });
        roots.into_iter().map(|it| self.settings_in(it)).collect()
    }

    pub(in crate::access) fn settings_in(&self, root: Node<'a>) -> Rc<[Setting<'a>]> {
        if let Some(known) = self.memos.settings.borrow().get(&root) {
            return Rc::clone(known);
        }
        let mut settings = Vec::from_iter(root.subtree().filter_map(|it| self.setting_at(it)));
        settings.sort_by_key(|it| it.node.callee().unwrap_or(it.node).text_span().start);
        let settings: Rc<[_]> = settings.into();
        self.memos.settings.borrow_mut().insert(root, Rc::clone(&settings));
        settings
    }
}

/// A streaming method has no context first, and passes by the interceptors of single calls.
fn is_a_stream(route: &Route<'_>) -> bool {
    let first = route.function().and_then(|it| parameters(it).next()?.child(Role::Type));
    first.is_some_and(|it| spellings(it).all(|it| !it.ends_with("Context")))
}
