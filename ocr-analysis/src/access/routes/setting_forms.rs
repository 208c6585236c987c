//! The forms in which frameworks write a setting: rules for paths, interceptors, filters and lists.

use ocr_uast::{Kind, Node, Role, Semantics};

use super::paths::methods_given;
use super::settings::{Setting, SettingKind};
use crate::access::Access;
use crate::access::guards::{Guard, Level, Refusal, reads_marks};
use crate::access::syntax::{annotations, arguments, later_links, name_of, next_link};
use crate::access::vocabulary::Words;

const TYPE_STEPS: u8 = 6;

impl<'a> Access<'_, 'a> {
    pub(super) fn setting_at(&self, node: Node<'a>) -> Option<Setting<'a>> {
        if !matches!(
            node.kind(),
            Kind::FunctionCall | Kind::Annotation | Kind::TypeDecl | Kind::Pair | Kind::Assign
        ) {
            return None;
        }
        let (words, name) = (&self.resolver.profile(node).routes, name_of(node));
        let is_in_file = |clue: &&str| node.tree().source().contains(clue);
        match node.kind() {
            Kind::TypeDecl => self.filter_type(node),
            Kind::Pair | Kind::Assign => {
                self.middleware_with_matcher(node).or_else(|| self.listed_setting(node))
            }
            _ if words.base_paths.contains(&name) => Some(Setting::new(
                node,
                Vec::new(),
                SettingKind::BasePath(self.path_argument(node)?.1),
            )),
            Kind::Annotation => None,
            _ if words.path_selectors.contains(&name) => self.path_rule(node),
            _ if words.interceptor_calls.contains(&name) => self.added_interceptor(node),
            _ if words.filter_bindings.iter().any(|it| it.1 == name && is_in_file(&it.0)) => {
                self.bound_filter(node)
            }
            _ if matches!(name, "put" | "addPathDefinition")
                && words.path_maps.iter().any(is_in_file) =>
            {
                self.mapped_rule(node)
            }
            _ => None,
        }
    }

    /// `requestMatchers("/admin/**").hasRole("ADMIN")`.
    fn path_rule(&self, selector: Node<'a>) -> Option<Setting<'a>> {
        let verdict = next_link(selector).filter(|it| is_verdict(name_of(*it)))?;
        let function = selector.ancestors().filter(|it| it.kind() == Kind::Function).last()?;
        let names = self.resolver.profile(selector).routes.path_selectors;
        let is_for_whole_list = |it: &Node<'a>| {
            it.kind() == Kind::FunctionCall
                && names.contains(&name_of(*it))
                && next_link(*it).is_none_or(|it| !is_verdict(name_of(it)))
        };
        let of_list = Vec::from_iter(function.subtree().filter(is_for_whole_list));
        let list = Vec::from_iter(of_list.iter().flat_map(|it| self.patterns_of(*it)));
        let (patterns, methods) = (self.patterns_of(selector), methods_given(selector));
        let is_unreadable = list.is_empty() && !of_list.is_empty()
            || patterns.is_empty() && arguments(selector).count() > methods.len();
        let guards =
            Vec::from_iter((!self.is_opening(verdict)).then(|| Guard::applying(verdict, &[])));
        (!is_unreadable).then(|| Setting {
            patterns,
            methods,
            ..Setting::new(selector, guards, SettingKind::Rule(list))
        })
    }

    /// `chain.put("/admin/**", "authc, roles[admin]")`.
    fn mapped_rule(&self, call: Node<'a>) -> Option<Setting<'a>> {
        let pattern = self.path_text(arguments(call).next()?).filter(|it| it.starts_with('/'))?;
        let filters = arguments(call).nth(1).filter(|it| it.kind() == Kind::StringLiteral)?;
        let is_guard = |it: &&str| {
            it.starts_with("roles")
                || it.starts_with("perms")
                || matches!(*it, "authc" | "authcBasic" | "authcBearer" | "user" | "jwt")
        };
        let names = filters.text().split(',').map(str::trim).filter(is_guard);
        let guards = names.map(|it| Guard::new(call, it, Level::by_names([it].into_iter())));
        Some(Setting {
            patterns: vec![pattern],
            ..Setting::new(call, guards.collect(), SettingKind::Rule(Vec::new()))
        })
    }

    /// `registry.addInterceptor(gate).addPathPatterns("/api/**")`.
    fn added_interceptor(&self, call: Node<'a>) -> Option<Setting<'a>> {
        let decides_on_all = |guard: &Guard<'a>| {
            guard.is_constant || guard.node.enclosing(Kind::Function).is_some_and(reads_marks)
        };
        let is_for_all = |given: &Node<'a>| {
            let class = self.code_named(*given).filter(|it| it.kind() == Kind::TypeDecl);
            class.is_none_or(|it| {
                self.guards_of_layer_type(it, TYPE_STEPS).iter().any(decides_on_all)
            })
        };
        let guards =
            arguments(call).filter(is_for_all).flat_map(|it| self.guards_of_layer(it, None));
        let patterns = |start: &str| {
            let calls = later_links(call).filter(|it| name_of(*it).starts_with(start));
            Vec::from_iter(calls.flat_map(|it| self.patterns_of(it)))
        };
        let found = interceptor(call, guards, name_of(call).contains("Unary"))?;
        Some(Setting { patterns: patterns("addPath"), excluded: patterns("exclude"), ..found })
    }

    /// `filter("/private/*").through(Gate.class)`.
    fn bound_filter(&self, call: Node<'a>) -> Option<Setting<'a>> {
        let patterns = self.servlet_patterns(call.receiver()?);
        let found = interceptor(
            call,
            arguments(call).flat_map(|it| self.guards_of_layer(it, None)),
            false,
        )?;
        (!patterns.is_empty()).then_some(Setting { patterns, ..found })
    }

    /// A class that is a filter by its base or its annotation.
    fn filter_type(&self, class: Node<'a>) -> Option<Setting<'a>> {
        static EVERYWHERE: Words = Words::new(
            "provider priority prematching component webfilter singleton applicationscoped requestscoped order slf4j",
        );
        let names = self.resolver.profile(class).routes.filter_types;
        let mark = annotations(class)
            .chain(class.children_in(Role::Base))
            .find(|it| names.contains(&name_of(*it)))?;
        // With an annotation of the project, it runs only for the handlers that have that too.
        let is_bound = annotations(class).any(|it| {
            !EVERYWHERE.has(name_of(it)) && self.code_named(it.callee().unwrap_or(it)).is_some()
        });
        let inner = self.guards_of_layer_type(class, TYPE_STEPS);
        let holds = inner.iter().any(|it| it.is_constant) && !is_bound;
        let found = interceptor(class, holds.then(|| Guard::applying(class, &inner)), false)?;
        Some(Setting { patterns: self.servlet_patterns(mark), ..found })
    }

    /// `export const config = { matcher: ["/office/:path*"] }`, beside the export `middleware`.
    fn middleware_with_matcher(&self, entry: Node<'a>) -> Option<Setting<'a>> {
        let files = self.resolver.profile(entry).routes.middleware_files;
        if entry.entry_name() != Some("matcher") || !files.contains(&self.resolver.path(entry)) {
            return None;
        }
        let root = entry.tree().root();
        let middleware = self
            .resolver
            .offer(root, "middleware")
            .or_else(|| self.resolver.offer(root, "default"))?;
        let texts =
            entry.child(Role::Value)?.subtree().filter(|it| it.kind() == Kind::StringLiteral);
        // A regular expression is not read.
        let paths = texts.map(Node::text).filter(|it| !it.contains('('));
        let patterns = Vec::from_iter(paths.map(|path| match path.rsplit_once("/:") {
            Some((start, rest)) if rest.ends_with('*') => format!("{start}/**"),
            _ => path.to_owned(),
        }));
        let found = interceptor(entry, self.guards_of_layer(middleware, None), false)?;
        (!patterns.is_empty()).then_some(Setting { patterns, ..found })
    }

    /// `MIDDLEWARE = […]`, or the default of a class's attribute.
    fn listed_setting(&self, entry: Node<'a>) -> Option<Setting<'a>> {
        let words = &self.resolver.profile(entry).routes;
        let key = entry.entry_name().or(entry.child(Role::Target).map(Node::text))?;
        let value = entry.child(Role::Value)?;
        if let Some((_, attribute)) = words.class_defaults.iter().find(|it| it.0 == key) {
            return Some(Setting::new(
                entry,
                self.guards_listed(value),
                SettingKind::Default(attribute),
            ));
        }
        // `{ provide: APP_GUARD, useClass: Guard }` has the setting's name for a value.
        let provider = entry.parent().filter(|_| words.interceptor_lists.contains(&value.text()));
        let provided = provider.and_then(|it| it.named("useClass").or(it.named("useExisting")));
        let listed = provided.or(words.interceptor_lists.contains(&key).then_some(value))?;
        interceptor(entry, self.guards_listed(listed), false)
    }

    /// A setting may list its types by their dotted names.
    fn guards_listed(&self, list: Node<'a>) -> Vec<Guard<'a>> {
        let texts = list.subtree().filter(|it| it.kind() == Kind::StringLiteral);
        texts
            .filter_map(|it| self.guard_named_in(it))
            .chain(self.guards_of_layer(list, None))
            .collect()
    }

    fn patterns_of(&self, call: Node<'a>) -> Vec<String> {
        let is_whole_text = |it: &Node<'a>| {
            matches!(
                it.kind(),
                Kind::StringLiteral | Kind::Binary | Kind::VariableRef | Kind::Member
            ) && it.parent().is_some_and(|it| it.kind() != Kind::Binary)
        };
        let values =
            arguments(call).flat_map(|it| it.subtree().chain(self.resolver.follow(it).subtree()));
        let texts = values.filter(is_whole_text).filter_map(|it| self.path_text(it));
        let mut patterns = Vec::from_iter(texts.filter(|it| it.starts_with('/')));
        patterns.dedup();
        patterns
    }

    /// To a servlet container, `/app/*` is all below `/app`.
    fn servlet_patterns(&self, call: Node<'a>) -> Vec<String> {
        let deepen = |it: String| if it.ends_with("/*") { it + "*" } else { it };
        self.patterns_of(call).into_iter().map(deepen).collect()
    }
}

/// Only the demand of a login holds for all routes. What else it asks is for those whose marks it reads.
fn interceptor<'a>(
    node: Node<'a>,
    guards: impl IntoIterator<Item = Guard<'a>>,
    is_for_rpc: bool,
) -> Option<Setting<'a>> {
    let logins = guards
        .into_iter()
        .filter(|it| it.asks_login && it.is_constant && it.refusal == Refusal::Denial);
    let guards = Vec::from_iter(logins.map(|it| Guard { level: Level::Identity, ..it }));
    (!guards.is_empty())
        .then(|| Setting::new(node, guards, SettingKind::Interceptor { is_for_rpc }))
}

fn is_verdict(name: &str) -> bool {
    static VERDICTS: Words = Words::new("permit deny authenticated has access anonymous");
    VERDICTS.are_in(name)
}
