//! The guards that an application sets for all its routes, or for those whose paths fit a pattern.

use std::rc::Rc;

use ocr_uast::{Kind, Node, Role, Semantics};

use super::paths::{fits, methods_given};
use super::{RPC, Route};
use crate::access::Access;
use crate::access::guards::{Guard, Level, Refusal, Seat, reads_marks};
use crate::access::syntax::{arguments, later_links, name_of, next_link};
use crate::access::vocabulary::Words;

const MAX_FILES: usize = 16;

pub(crate) struct Setting<'a> {
    pub(in crate::access) node: Node<'a>,
    /// With none, it holds for each path.
    pub(in crate::access) patterns: Vec<String>,
    excluded: Vec<String>,
    methods: Vec<String>,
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
}

impl Setting<'_> {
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
            SettingKind::Rule(_) => false,
            SettingKind::Interceptor { is_for_rpc } => {
                !*is_open && (!is_for_rpc || route.method == RPC)
            }
            SettingKind::Default(attribute) => {
                !attributes.contains(&attribute) && self.takes_defaults(route, setting.node)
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

    /// Whether a route is written with the library that a default is for.
    fn takes_defaults(&self, route: &Route<'a>, _setting: Node<'a>) -> bool {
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
            ]
            .into_iter()
            .flatten()
            .chain(words.class_defaults.iter().map(|it| &it.0));
            let mut paths = Vec::from_iter(
                clues
                    .flat_map(|it| program.files_with(file.language(), &[it]))
                    .filter(|it| !program.is_test_file(file.language(), it)),
            );
            paths.sort_unstable();
            paths.dedup();
            let roots = Vec::from_iter(
                paths.into_iter().take(MAX_FILES).filter_map(|it| self.resolver.open(it)),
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

    fn setting_at(&self, node: Node<'a>) -> Option<Setting<'a>> {
        let words = &self.resolver.profile(node).routes;
        let setting = |guards, kind| Setting {
            node,
            patterns: Vec::new(),
            excluded: Vec::new(),
            methods: Vec::new(),
            guards,
            kind,
        };
        // What else it asks is for the routes whose marks it reads.
        let interceptor = |guards: Vec<Guard<'a>>, is_for_rpc| {
            let guards = Vec::from_iter(
                guards
                    .into_iter()
                    .filter(|it| it.asks_login && it.is_constant && it.refusal == Refusal::Denial)
                    .map(|it| Guard { level: Level::Identity, ..it }),
            );
            (!guards.is_empty()).then(|| setting(guards, SettingKind::Interceptor { is_for_rpc }))
        };
        match node.kind() {
            Kind::FunctionCall if words.path_selectors.contains(&name_of(node)) => {
                let verdict = next_link(node).filter(|it| is_verdict(name_of(*it)))?;
                let is_open = self.is_opening(verdict);
                let function = node.ancestors().filter(|it| it.kind() == Kind::Function).last()?;
                let is_for_whole_list = |it: &Node<'a>| {
                    it.kind() == Kind::FunctionCall
                        && words.path_selectors.contains(&name_of(*it))
                        && next_link(*it).is_none_or(|it| !is_verdict(name_of(it)))
                };
                let selectors = Vec::from_iter(function.subtree().filter(is_for_whole_list));
                let list = Vec::from_iter(selectors.iter().flat_map(|it| self.patterns_of(*it)));
                if list.is_empty() && !selectors.is_empty() {
                    return None;
                }
                let patterns = self.patterns_of(node);
                let is_unreadable =
                    patterns.is_empty() && arguments(node).count() > methods_given(node).len();
                let guards = Vec::from_iter((!is_open).then(|| Guard::applying(verdict, &[])));
                (!is_unreadable).then(|| Setting {
                    patterns,
                    methods: methods_given(node),
                    ..setting(guards, SettingKind::Rule(list))
                })
            }
            Kind::FunctionCall
                if matches!(name_of(node), "put" | "addPathDefinition")
                    && words.path_maps.iter().any(|it| node.tree().source().contains(it)) =>
            {
                let pattern =
                    self.path_text(arguments(node).next()?).filter(|it| it.starts_with('/'))?;
                let filters =
                    arguments(node).nth(1).filter(|it| it.kind() == Kind::StringLiteral)?;
                let names = filters.text().split(',').map(str::trim).filter(|it| {
                    it.starts_with("roles")
                        || it.starts_with("perms")
                        || matches!(*it, "authc" | "authcBasic" | "authcBearer" | "user" | "jwt")
                });
                let guards = names
                    .map(|it| Guard::new(node, it, Level::by_names([it].into_iter())))
                    .collect();
                Some(Setting {
                    patterns: vec![pattern],
                    ..setting(guards, SettingKind::Rule(Vec::new()))
                })
            }
            Kind::FunctionCall if words.interceptor_calls.contains(&name_of(node)) => {
                let is_for_all = |given: &Node<'a>| {
                    self.code_named(*given).filter(|it| it.kind() == Kind::TypeDecl).is_none_or(
                        |it| {
                            self.guards_of_layer_type(it, 6).iter().any(|it| {
                                it.is_constant
                                    || it.node.enclosing(Kind::Function).is_some_and(reads_marks)
                            })
                        },
                    )
                };
                let guards = arguments(node)
                    .filter(is_for_all)
                    .flat_map(|it| self.guards_of_layer(it, None))
                    .collect();
                let patterns = |word: &str| {
                    Vec::from_iter(
                        later_links(node)
                            .filter(|it| name_of(*it).starts_with(word))
                            .flat_map(|it| self.patterns_of(it)),
                    )
                };
                let found = interceptor(guards, name_of(node).contains("Unary"))?;
                Some(Setting {
                    patterns: patterns("addPath"),
                    excluded: patterns("exclude"),
                    ..found
                })
            }
            Kind::TypeDecl
                if node
                    .children_in(Role::Base)
                    .any(|it| words.filter_types.contains(&name_of(it))) =>
            {
                static EVERYWHERE: Words = Words::new(
                    "provider priority prematching component webfilter singleton applicationscoped requestscoped order slf4j",
                );
                let is_bound = crate::access::syntax::annotations(node).any(|it| {
                    !EVERYWHERE.has(name_of(it))
                        && self.code_named(it.callee().unwrap_or(it)).is_some()
                });
                let inner = self.guards_of_layer_type(node, 6);
                interceptor(
                    Vec::from_iter(
                        (inner.iter().any(|it| it.is_constant) && !is_bound)
                            .then(|| Guard::applying(node, &inner)),
                    ),
                    false,
                )
            }
            Kind::Pair | Kind::Assign => {
                let (key, value) = (
                    node.entry_name().or(node.child(Role::Target).map(Node::text))?,
                    node.child(Role::Value)?,
                );
                if let Some((_, attribute)) = words.class_defaults.iter().find(|it| it.0 == key) {
                    return Some(setting(
                        self.guards_listed(value),
                        SettingKind::Default(attribute),
                    ));
                }
                // `{ provide: APP_GUARD, useClass: Guard }` has the setting's name for a value.
                let provided = node
                    .parent()
                    .filter(|_| words.interceptor_lists.contains(&value.text()))
                    .and_then(|it| it.named("useClass").or(it.named("useExisting")));
                let listed =
                    provided.or(words.interceptor_lists.contains(&key).then_some(value))?;
                interceptor(self.guards_listed(listed), false)
            }
            _ => None,
        }
    }

    /// A setting may list its types by their dotted names.
    fn guards_listed(&self, list: Node<'a>) -> Vec<Guard<'a>> {
        let named = list
            .subtree()
            .filter(|it| it.kind() == Kind::StringLiteral)
            .filter_map(|it| self.guard_named_in(it));
        named.chain(self.guards_of_layer(list, None)).collect()
    }

    fn patterns_of(&self, call: Node<'a>) -> Vec<String> {
        let values =
            arguments(call).flat_map(|it| it.subtree().chain(self.resolver.follow(it).subtree()));
        let mut patterns = Vec::from_iter(
            values
                .filter(|it| {
                    matches!(
                        it.kind(),
                        Kind::StringLiteral | Kind::Binary | Kind::VariableRef | Kind::Member
                    ) && it.parent().is_some_and(|it| it.kind() != Kind::Binary)
                })
                .filter_map(|it| self.path_text(it))
                .filter(|it| it.starts_with('/')),
        );
        patterns.dedup();
        patterns
    }
}

fn is_verdict(name: &str) -> bool {
    static VERDICTS: Words = Words::new("permit deny authenticated has access anonymous");
    VERDICTS.are_in(name)
}
