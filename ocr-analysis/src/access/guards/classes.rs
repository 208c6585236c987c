//! The guards that a type is, and those that a handler's class gives it.

use ocr_uast::{Form, Kind, Node, Role, Semantics};

use super::{Guard, HELPER_DEPTH, Level};
use crate::access::Access;
use crate::access::syntax::{annotations, name_of, spellings};
use crate::access::vocabulary::{REFUSAL, Words, is_about_rights, names_guard, words};

const MAX_LINEAGE: usize = 12;
const MAX_READERS: usize = 4;
const OPTION_STEPS: u8 = 5;

/// What a class says of who may use its handlers.
#[derive(Default)]
pub(in crate::access) struct ClassRules<'a> {
    pub(in crate::access) guards: Vec<Guard<'a>>,
    /// The names of the attributes that it sets.
    pub(in crate::access) attributes: Vec<&'a str>,
    pub(in crate::access) is_open: bool,
    /// The attribute that each guard comes from, by the guard's place.
    pub(in crate::access) sources: Vec<&'a str>,
}

impl<'a> Access<'_, 'a> {
    /// A class and the project's classes that it extends, nearest first.
    pub(in crate::access) fn lineage(&self, class: Node<'a>) -> Vec<Node<'a>> {
        let mut lineage = vec![class];
        for at in 0..MAX_LINEAGE {
            let bases = lineage.get(at).map(|it| self.resolver.bases(*it)).unwrap_or_default();
            let new = Vec::from_iter(
                bases
                    .iter()
                    .filter_map(|it| it.declaration())
                    .filter(|it| it.kind() == Kind::TypeDecl && !lineage.contains(it)),
            );
            lineage.extend(new);
        }
        lineage
    }

    /// What a type asks when it is listed as a guard, or is an annotation.
    pub(in crate::access) fn guards_of_layer_type(
        &self,
        class: Node<'a>,
        steps: u8,
    ) -> Vec<Guard<'a>> {
        static ENTRY: Words = Words::new(
            "has_permission has_object_permission canactivate use call __call__ dispatch test_func prehandle filter dofilter dofilterinternal handle servehttp process_request process_view intercept interceptcall resolve check from_request from_request_parts",
        );
        let Some(steps) = steps.checked_sub(1) else { return Vec::new() };
        let lineage = self.lineage(class);
        // A layer's work is often done by a second type beside it.
        let implementations = class
            .tree()
            .root()
            .children()
            .filter(|it| it.kind() == Kind::Impl && it.child(Role::Base).is_some());
        let is_related = |block: &Node<'a>| {
            block.child(Role::Type).is_some_and(|it| shares_stem(name_of(it), class.text()))
        };
        let holders = lineage.iter().copied().chain(implementations.filter(is_related));
        let methods = holders
            .flat_map(|it| it.children_in(Role::Member))
            .filter(|it| it.kind() == Kind::Function && ENTRY.has(it.text()));
        let of_method = |method: Node<'a>| {
            let mut guards = self.guards_of_code(method, steps);
            let answer =
                self.demand_of_predicate(method, HELPER_DEPTH).filter(|_| guards.is_empty());
            let level = |it: Level| {
                if method.text() == "has_object_permission" { Level::Object } else { it }
            };
            guards.extend(answer.map(|it| Guard::new(method, method.text(), level(it.level))));
            guards
        };
        let marks = annotations(class)
            .flat_map(|it| self.nested(|| self.guards_of_layer(it, None)).unwrap_or_default());
        let marks = marks.filter(|_| class.form() == Form::Interface);
        let inherited = lineage.iter().flat_map(|it| self.guards_among_bases(*it));
        let mut guards = Vec::from_iter(methods.flat_map(of_method).chain(marks).chain(inherited));
        if guards.is_empty() && class.form() == Form::Interface && self.is_enforced(class) {
            guards.push(Guard::new(class, class.text(), Level::Privilege));
        }
        if guards.is_empty()
            && names_guard(class.text())
            && spellings(class).any(|it| REFUSAL.are_in(it))
        {
            guards.push(Guard::new(class, class.text(), Level::Identity));
        }
        guards
    }

    /// Whether code that decides on access looks for an annotation.
    fn is_enforced(&self, annotation: Node<'a>) -> bool {
        let (program, file) = (self.resolver.program(), self.resolver.file_of(annotation));
        let looked_for = format!("{}.class", annotation.text());
        let holders = program.files_with(file.language(), &[annotation.text()]).into_iter();
        let readers = holders.filter(|it| {
            program.text(it).is_some_and(|it| it.contains(&looked_for))
                && !program.is_test_file(file.language(), it)
        });
        let mut types = readers
            .take(MAX_READERS)
            .filter_map(|it| self.resolver.open(it))
            .flat_map(Node::children)
            .filter(|it| it.kind() == Kind::TypeDecl);
        types.any(|reader| {
            let is_about_it = reader.text().starts_with(annotation.text())
                || shares_word(reader.text(), annotation.text());
            is_about_it
                && (is_about_rights(reader.text())
                    || reader.text().contains("Authoriz")
                    || spellings(reader).any(|it| REFUSAL.are_in(it)))
        })
    }

    /// The library's types among its bases that are guards, such as `LoginRequiredMixin`.
    fn guards_among_bases(&self, class: Node<'a>) -> Vec<Guard<'a>> {
        static ABSTRACT: Words = Words::new("base abstract view handler");
        let is_guard = |base: &Node<'a>| {
            // An import may give it another name.
            let imported =
                self.resolver.names(*base).into_iter().next().unwrap_or(base.text().to_owned());
            let name = imported.rsplit('.').next().unwrap_or_default();
            let is_named = names_guard(name) && !ABSTRACT.are_in(name) && name != "CanActivate";
            (is_named || self.is_modelled(*base, "access.guard"))
                && self.code_named(*base).is_none()
        };
        class.children_in(Role::Base).filter(is_guard).map(|it| Guard::applying(it, &[])).collect()
    }

    pub(in crate::access) fn rules_of_class(&self, class: Node<'a>) -> ClassRules<'a> {
        let mut rules = ClassRules::default();
        let words = &self.resolver.profile(class).routes;
        for holder in self.lineage(class) {
            let mut add = |guards: Vec<Guard<'a>>, source| {
                rules.sources.extend(guards.iter().map(|_| source));
                rules.guards.extend(guards);
            };
            // What a base gives is applied where the class names that base.
            let base = class.children_in(Role::Base).find(|it| {
                self.code_named(*it).is_some_and(|it| self.lineage(it).contains(&holder))
            });
            let applied = |guards: Vec<Guard<'a>>| {
                Vec::from_iter(
                    guards.into_iter().map(|it| Guard { node: base.unwrap_or(it.node), ..it }),
                )
            };
            for mark in annotations(holder) {
                let source = Some(name_of(mark)).filter(|it| words.overriding_marks.contains(it));
                add(applied(self.guards_of_layer(mark, None)), source.unwrap_or_default());
            }
            add(applied(self.guards_among_bases(holder)), "");
            rules.is_open |= annotations(holder).any(|it| self.is_opening(it));
            for member in holder.children_in(Role::Member) {
                let name = member
                    .child(Role::Target)
                    .or(member.child(Role::Pattern))
                    .map_or(member.text(), Node::text);
                if rules.attributes.contains(&name) && member.kind() != Kind::Function {
                    continue;
                }
                match member.kind() {
                    Kind::Assign => {
                        rules.attributes.push(name);
                        rules.is_open |= self.is_opening(member);
                        add(applied(self.guards_of_option(member, name, None, OPTION_STEPS)), name);
                    }
                    // A method can choose the guards for each request.
                    Kind::Function if name.strip_prefix("get_").is_some_and(names_guard) => {
                        let lists = member.subtree().filter(|it| it.kind() == Kind::Collection);
                        let chosen =
                            Vec::from_iter(lists.flat_map(|it| self.guards_of_layer(it, None)));
                        add(
                            applied(
                                chosen
                                    .into_iter()
                                    .map(|it| Guard { is_constant: false, ..it })
                                    .collect(),
                            ),
                            "",
                        );
                    }
                    Kind::Function if words.hooks.contains(&name) => {
                        let mut inner = self.guards_of_code(member, OPTION_STEPS);
                        let answer = self
                            .demand_of_predicate(member, HELPER_DEPTH)
                            .filter(|_| inner.is_empty());
                        inner.extend(answer.map(|it| Guard::new(member, name, it.level)));
                        if holder != class
                            && !inner.is_empty()
                            && inner.iter().any(|it| it.is_constant)
                        {
                            inner = vec![Guard::applying(holder, &inner)];
                        }
                        add(applied(inner), "");
                    }
                    _ => {}
                }
            }
        }
        rules
    }
}

/// `AuthLayer` and `AuthService`, or the same name.
fn shares_stem(one: &str, other: &str) -> bool {
    let stem = |name| words(name).next();
    stem(one) == stem(other)
}

fn shares_word(one: &str, other: &str) -> bool {
    words(one).any(|word| words(other).any(|it| it == word))
}
