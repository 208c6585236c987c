//! The guards among middleware, wrappers and annotations.

use ocr_index::{is_pascal_case, returned_values};
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use super::openings::is_switched_off;
use super::optional::is_switched_off_by;
use super::refusals::{Refusal, passes_on};
use super::{Guard, HELPER_DEPTH, Level, constant_arguments};
use crate::access::Access;
use crate::access::syntax::{annotations, arguments, bare, name_of, parameters, spellings};
use crate::access::vocabulary::{
    Words, is_about_access, is_about_rights, is_bystander, names_demand, names_guard,
    names_opening, words,
};

/// How many variables, lists and wrappers a layer is followed through.
pub(super) const MAX_STEPS: u8 = 7;

impl<'a> Access<'_, 'a> {
    /// `handler` is what the layer may wrap, and is no layer itself.
    pub(in crate::access) fn guards_of_layer(
        &self,
        layer: Node<'a>,
        handler: Option<Node<'a>>,
    ) -> Vec<Guard<'a>> {
        self.layer_within(layer, handler, MAX_STEPS)
    }

    pub(super) fn layer_within(
        &self,
        layer: Node<'a>,
        handler: Option<Node<'a>>,
        steps: u8,
    ) -> Vec<Guard<'a>> {
        let layer = bare(layer);
        let Some(steps) = steps.checked_sub(1).filter(|_| Some(layer) != handler) else {
            return Vec::new();
        };
        let of_parts = |parts: &mut dyn Iterator<Item = Node<'a>>| {
            Vec::from_iter(parts.flat_map(|it| self.layer_within(it, handler, steps)))
        };
        match layer.kind() {
            Kind::Arg | Kind::Pair => {
                self.guards_of_option(layer, layer.entry_name().unwrap_or_default(), handler, steps)
            }
            // Of `A | B`, either will do.
            Kind::Binary if layer.text() == "|" => {
                let choices = of_parts(&mut layer.children());
                let name = Vec::from_iter(choices.iter().map(Guard::label)).join(" or ");
                let least = choices.into_iter().min_by_key(|it| it.level);
                Vec::from_iter(least.map(|it| Guard {
                    node: layer,
                    name,
                    arguments: Vec::new(),
                    ..it
                }))
            }
            Kind::Collection | Kind::Spread | Kind::Binary | Kind::Index | Kind::If => of_parts(
                &mut layer
                    .children()
                    .filter(|it| !matches!(it.role(), Role::Condition | Role::Type)),
            ),
            Kind::Function => {
                let inner = self.guards_of_code(layer, steps);
                let name = ocr_index::called_name(layer);
                match name.is_empty() {
                    true => inner,
                    false => Vec::from_iter((!inner.is_empty()).then(|| Guard {
                        name: name.to_owned(),
                        ..Guard::applying(layer, &inner)
                    })),
                }
            }
            Kind::VariableRef
            | Kind::Member
            | Kind::TypeRef
            | Kind::Import
            | Kind::FunctionCall
            | Kind::New
            | Kind::MacroCall
            | Kind::Annotation => {
                // A list in a variable counts by its items.
                let origin = self.resolver.follow(layer);
                if origin != layer
                    && (origin.kind() == Kind::Collection && origin.form() != Form::Map
                        || name_of(origin) == "append")
                {
                    return Vec::from_iter(
                        self.layer_within(origin, handler, steps)
                            .into_iter()
                            .map(|it| Guard { node: layer, ..it }),
                    );
                }
                let own = self.guard_applied(layer, handler, steps);
                let mut given = of_parts(
                    &mut arguments(layer).chain(layer.receiver().filter(|it| it.kind().is_call())),
                );
                if own.as_ref().is_some_and(|it| is_list_of_guards(&it.name)) {
                    self.add_unread_entries(layer, &mut given);
                }
                // `UseGuards(A, B)` only lists guards, and `roles(ADMIN)` is one.
                let only_lists =
                    |own: &Guard<'a>| own.parts.is_empty() && is_list_of_guards(&own.name);
                match own {
                    Some(own) if !only_lists(&own) && !self.lists_only_openings(layer) => {
                        given.retain(|it| {
                            !it.parts.is_empty()
                                || it.node.kind().is_call() && it.level >= own.level
                        });
                        given.insert(0, own);
                        given
                    }
                    _ => given,
                }
            }
            _ => Vec::new(),
        }
    }

    /// An option such as `dependencies=[…]`, `preHandler: auth` or `requiresAdmin: true`.
    pub(super) fn guards_of_option(
        &self,
        entry: Node<'a>,
        key: &str,
        handler: Option<Node<'a>>,
        steps: u8,
    ) -> Vec<Guard<'a>> {
        static LAYERS: Words = Words::new(
            "dependencies middleware middlewares decorators guards guard pre before on wrap options config use hooks handlers handler view func value endpoint policies",
        );
        let Some(value) = entry.child(Role::Value) else { return Vec::new() };
        let is_named = names_guard(key) && !key.starts_with("authentication_");
        if !is_named && !LAYERS.are_in(key) {
            return Vec::new();
        }
        if key == "wrap" && value.kind() == Kind::StringLiteral {
            return Vec::from_iter(self.guard_named_in(value));
        }
        let mut listed = self.layer_within(value, handler, steps);
        if is_named && is_list_of_guards(key) {
            self.add_unread_entries(value, &mut listed);
        }
        let is_off = is_switched_off(value) || spellings(value).any(names_opening);
        if !listed.is_empty() || !is_named || is_off {
            return listed;
        }
        let given = Vec::from_iter(
            value
                .subtree()
                .filter(|it| {
                    it.kind() == Kind::StringLiteral
                        || it.kind() == Kind::Member && it.role() != Role::Object
                })
                .map(|it| it.text().to_owned()),
        );
        let level = Level::by_names(given.iter().map(String::as_str).chain([key]));
        vec![Guard {
            arguments: if level > Level::Identity { given } else { Vec::new() },
            ..Guard::new(entry, key, level)
        }]
    }

    /// Whatever stands in a list of guards is one, even if ocr cannot see how it decides.
    fn add_unread_entries(&self, list: Node<'a>, guards: &mut Vec<Guard<'a>>) {
        let is_entry = |it: &Node<'a>| {
            matches!(it.kind(), Kind::VariableRef | Kind::Member)
                && matches!(it.role(), Role::Element | Role::Left | Role::Right | Role::Argument)
                && it.text().starts_with(char::is_uppercase)
        };
        for entry in list.subtree().filter(is_entry) {
            let is_known = guards.iter().any(|it| it.node.contains(entry));
            if !is_known && !is_bystander(entry.text()) && !self.is_opening(entry) {
                guards.push(Guard::new(entry, entry.text(), Level::Privilege));
            }
        }
    }

    /// The guard that a text names by its path: `"app.auth.Gate"`, `"crate::auth::gate()"`.
    pub(in crate::access) fn guard_named_in(&self, text: Node<'a>) -> Option<Guard<'a>> {
        let path = text.text().split('(').next()?;
        let mut names = path.rsplit(['.', ':']).filter(|it| !it.is_empty());
        let name = names.find(|it| !matches!(*it, "new" | "default"))?;
        let holders =
            self.resolver.program().files_with(self.resolver.file_of(text).language(), &[name]);
        let declares = |path: &&str| {
            self.resolver.program().text(path).is_some_and(|code| {
                ["class", "struct", "fn", "def"]
                    .iter()
                    .any(|it| code.contains(&format!("{it} {name}")))
            })
        };
        let roots = holders.into_iter().filter(declares).filter_map(|it| self.resolver.open(it));
        let declared = roots
            .flat_map(Node::children)
            .find(|it| matches!(it.kind(), Kind::TypeDecl | Kind::Function) && it.text() == name);
        let inner = match declared {
            Some(function) if function.kind() == Kind::Function => {
                self.guards_of_code(function, MAX_STEPS - 1)
            }
            Some(class) => self.guards_of_layer_type(class, MAX_STEPS - 1),
            None => Vec::new(),
        };
        let is_named = names_demand(name) || !name.ends_with("Middleware") && names_guard(name);
        let guard = Guard::applying(text, &inner);
        let level = guard.level.max(Level::by_names([name].into_iter()));
        (inner.iter().any(|it| it.is_constant) || declared.is_none() && is_named).then(|| Guard {
            name: name.to_owned(),
            level,
            ..guard
        })
    }

    /// The guard that a name stands for, or that a call makes.
    fn guard_applied(
        &self,
        layer: Node<'a>,
        handler: Option<Node<'a>>,
        steps: u8,
    ) -> Option<Guard<'a>> {
        let named = std::iter::successors(Some(layer), |it| it.callee()).last()?;
        let named = named
            .child(Role::Object)
            .filter(|it| {
                named.text() == "class" || named.text() == "bind" && it.kind() == Kind::Member
            })
            .unwrap_or(named);
        let name = name_of(named);
        let applying = |inner: &[Guard<'a>]| {
            let guard = Guard::applying(
                layer.callee().filter(|it| it.kind().is_call()).unwrap_or(layer),
                inner,
            );
            Some(Guard { node: layer, name: name.to_owned(), ..guard })
        };
        if self.is_modelled(layer, "access.guard") || self.is_modelled(named, "access.guard") {
            return applying(&[]);
        }
        if self.is_opening(layer)
            || layer.role() == Role::Argument
                && layer.parent().is_some_and(|it| it.kind() == Kind::Annotation)
                && matches!(name, "get" | "post" | "put" | "patch" | "delete")
        {
            return None;
        }
        // `Auth::new()` and `auth.Middleware` are named by their first part.
        let owner = named.child(Role::Object).filter(|it| {
            (is_maker(name)
                || named.modifiers().contains(Modifiers::STATIC)
                    && is_pascal_case(it.text())
                    && layer.kind().is_call())
                && matches!(it.kind(), Kind::VariableRef | Kind::Member)
        });
        // What a variable holds is judged where it is made, with the arguments given there.
        let origin = self.resolver.follow(named);
        let declared = self.code_named(named).filter(|_| {
            origin.kind() != Kind::FunctionCall
                || self.function_called(origin).is_none_or(|it| {
                    self.code_named(named).is_some_and(|it| it.kind() == Kind::TypeDecl)
                        || it.child(Role::Body).is_none()
                })
        });
        if declared.is_some() && declared == handler
            || is_bystander(name)
            || owner.is_some_and(|it| is_bystander(it.text()))
        {
            return None;
        }
        let names = || {
            [Some(name), declared.map(ocr_index::called_name), owner.map(Node::text)]
                .into_iter()
                .flatten()
        };
        let is_named = names().any(names_guard);
        let mut inner = match declared {
            Some(code) if code.kind() == Kind::Function => self.guards_of_code(code, steps),
            Some(class) => self.guards_of_layer_type(class, steps),
            None => {
                let is_value = origin != named && !origin.kind().is_literal();
                let inner =
                    if is_value { self.layer_within(origin, handler, steps) } else { Vec::new() };
                // What the project's own code makes has been read, whatever the variable is called.
                if is_value && inner.is_empty() && self.function_called(origin).is_some() {
                    return None;
                }
                inner
            }
        };
        let is_off = |it: &Guard<'a>| {
            declared.is_some_and(|maker| {
                layer.kind() != Kind::Member
                    && layer.kind() != Kind::VariableRef
                    && is_switched_off_by(it, maker, layer)
            })
        };
        if inner.iter().any(|it| it.asks_login && is_off(it)) {
            return None;
        }
        // Much middleware refuses some requests. A guard decides on each, or says that it is one.
        if !is_named && !names().any(is_about_access) && inner.iter().all(|it| !it.is_constant) {
            inner.clear();
        }
        if !inner.is_empty() {
            return applying(&inner)
                .map(|it| Guard { name: owner.map_or(name, Node::text).to_owned(), ..it });
        }
        if let Some(owner) = owner.filter(|_| layer.kind().is_call()) {
            return self.guard_applied(owner, handler, steps.checked_sub(1)?).map(|it| Guard {
                node: layer,
                arguments: if it.level > Level::Identity {
                    constant_arguments(layer)
                } else {
                    Vec::new()
                },
                ..it
            });
        }
        let is_unreadable = declared.is_none_or(|it| self.leaves_it_to_others(it))
            && self.resolver.constant(named).is_none();
        let is_constant = !name.contains(char::is_lowercase)
            && layer.kind() != Kind::FunctionCall
            && layer.kind() != Kind::Annotation;
        let is_named = is_named
            || layer.kind() == Kind::Annotation && declared.is_some() && is_about_rights(name)
            || layer.kind() == Kind::Annotation
                && arguments(layer).any(|it| {
                    it.entry_name().is_some_and(|key| {
                        names_guard(key)
                            && it.child(Role::Value).is_some_and(|it| {
                                it.kind() == Kind::BooleanLiteral && !is_switched_off(it)
                            })
                    })
                });
        applying(&[]).filter(|_| is_named && is_unreadable && !is_constant)
    }

    /// The function or type of the project that a name stands for, or whose object it holds.
    pub(in crate::access) fn code_named(&self, name: Node<'a>) -> Option<Node<'a>> {
        // A variable's declared type hides the function that it holds.
        let held = self.resolver.follow(name);
        if held.kind() == Kind::Function {
            return Some(held);
        }
        let declared = match self.resolver.as_callable(self.resolver.value(name)) {
            ocr_index::Meaning::Object(of_type) => of_type.declaration(),
            other => other.declaration(),
        };
        self.runnable(declared, name)
            .filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl))
    }

    /// Whether the project's code only marks a route or hands it to a library, or can refuse for a cause that ocr cannot read.
    fn leaves_it_to_others(&self, code: Node<'a>) -> bool {
        static MARKING: Words = Words::new("metadata decorators decorator setattr reflector");
        match code.kind() {
            Kind::Function => {
                let is_optional = || self.admits_strangers(code, code.subtree().last());
                self.may_refuse(code) && !is_optional()
                    || spellings(code).any(|it| MARKING.are_in(it))
            }
            _ => code.form() != Form::Enum,
        }
    }

    /// What a function asks when it is used as a layer, or as the maker of one.
    pub(super) fn guards_of_code(&self, function: Node<'a>, steps: u8) -> Vec<Guard<'a>> {
        if let Some(known) = self.memos.layers.borrow().get(&(function, steps)) {
            return known.clone();
        }
        if self.sets_up_routes(function) {
            return Vec::new();
        }
        let mut own = self.guards_in(function, HELPER_DEPTH - 1).to_vec();
        // Middleware that skips its own work refuses nobody.
        own.retain(|it| {
            it.test.is_none_or(|test| {
                test.refusal > Refusal::Silence
                    || !test.refuses_on
                        && test.branch.subtree().any(|it| it.role() == Role::Item && passes_on(it))
            })
        });
        // A limit on some kind of credential leaves the login to another layer.
        if !is_about_rights(ocr_index::called_name(function))
            && self.admits_strangers(function, own.iter().map(|it| it.node))
        {
            own.clear();
        }
        own.iter_mut().for_each(|it| it.is_constant &= !self.is_bypassed(function, it.node));
        let functions = || function.subtree().filter(|it| it.kind() == Kind::Function);
        let made = returned_values(function)
            .into_iter()
            .filter(|it| it.kind() != Kind::Function && own.is_empty());
        let made = Vec::from_iter(
            made.filter(|it| self.caller_in(*it).is_none() || it.kind().is_call()).flat_map(
                |value| {
                    let is_sure = value.enclosing(Kind::If).is_none_or(|it| !function.contains(it));
                    self.layer_within(value, None, steps)
                        .into_iter()
                        .map(move |it| Guard { is_constant: it.is_constant && is_sure, ..it })
                },
            ),
        );
        let marks =
            functions().flat_map(annotations).flat_map(|it| self.layer_within(it, None, steps));
        let taken =
            functions().flat_map(parameters).flat_map(|it| self.parameter_within(it, steps));
        let all = Vec::from_iter(marks.chain(taken).chain(made).chain(own));
        self.memos.layers.borrow_mut().insert((function, steps), all.clone());
        all
    }
}

pub(super) fn is_list_of_guards(name: &str) -> bool {
    static LIST: Words = Words::new("guards classes");
    LIST.end(name)
}

fn is_maker(name: &str) -> bool {
    static MAKER: Words =
        Words::new("new default build builder create middleware handler layer of");
    MAKER.start(name) && words(name).count() <= 2 && !is_about_access(name)
}
