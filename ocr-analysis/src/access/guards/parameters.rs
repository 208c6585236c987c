//! The guards that a framework runs to fill a parameter: dependencies and extractors.

use ocr_uast::{Form, Kind, Node, Role, Semantics};

use super::Guard;
use super::layers::MAX_STEPS;
use crate::access::Access;
use crate::access::syntax::{annotations, arguments, name_of, spellings};
use crate::access::vocabulary::{
    FAILURE, PERSON, Words, is_about_access, is_about_rights, names_demand, names_guard,
    names_opening,
};

const EXTRACTING: [&str; 2] = ["from_request_parts", "from_request"];

impl<'a> Access<'_, 'a> {
    /// A guard that a framework runs to fill a parameter.
    pub(in crate::access) fn guards_of_parameter(&self, parameter: Node<'a>) -> Vec<Guard<'a>> {
        self.parameter_within(parameter, MAX_STEPS)
    }

    pub(super) fn parameter_within(&self, parameter: Node<'a>, steps: u8) -> Vec<Guard<'a>> {
        static INJECTING: Words = Words::new("depends security provide");
        let written = parameter.child(Role::Type);
        let alias = written
            .filter(|_| self.resolver.profile(parameter).assignment_declares)
            .and_then(|it| self.resolver.referent(it).declaration())
            .and_then(|it| it.parent()?.child(Role::Value));
        let parts = written
            .into_iter()
            .chain(alias)
            .chain(parameter.child(Role::Value))
            .flat_map(Node::subtree);
        let injected = parts
            .filter(|it| it.kind().is_call() && INJECTING.has(name_of(*it)))
            .filter_map(|it| arguments(it).next());
        let mut guards = Vec::from_iter(injected.flat_map(|it| self.layer_within(it, None, steps)));
        guards
            .iter_mut()
            .filter(|it| !parameter.contains(it.node))
            .for_each(|it| it.node = parameter);
        let marks = annotations(parameter)
            .filter(|it| name_of(*it) == "Auth" || names_demand(name_of(*it)));
        guards.extend(marks.map(|it| Guard::applying(it, &[])));
        if let Some(extractor) = written.filter(|_| self.resolver.profile(parameter).impl_blocks) {
            // A handler that takes the extractor's result refuses where it passes the error on.
            let is_passed_on = || {
                parameter.parent().into_iter().flat_map(Node::own_code).any(|it| {
                    it.kind() == Kind::Propagate
                        && it.child(Role::Value).map(Node::text)
                            == parameter.child(Role::Pattern).map(Node::text)
                })
            };
            let extractor = extractor
                .child(Role::TypeArgument)
                .filter(|_| name_of(extractor) == "Result" && is_passed_on())
                .unwrap_or(extractor);
            guards.extend(
                self.guard_of_extractor(extractor, steps).map(|it| Guard { node: parameter, ..it }),
            );
        }
        guards
    }

    /// The block that makes a type of person an extractor, also where a macro or another crate declares that type.
    fn extracting_block(&self, written: Node<'a>) -> Option<Node<'a>> {
        let name = Some(name_of(written)).filter(|it| PERSON.end(it))?;
        let (program, language) =
            (self.resolver.program(), self.resolver.file_of(written).language());
        let holders = ["FromRequest", "FromRequestParts"]
            .iter()
            .flat_map(|it| program.files_with(language, &[it, name]));
        let is_for_it = |path: &&str| {
            program.text(path).is_some_and(|it| it.contains(&format!(" for {name} {{")))
        };
        let mut blocks = holders
            .filter(is_for_it)
            .filter_map(|it| self.resolver.open(it))
            .flat_map(Node::children);
        blocks.find(|it| {
            it.kind() == Kind::Impl
                && it.child(Role::Type).is_some_and(|it| name_of(it) == name)
                && it.children_in(Role::Member).any(|it| EXTRACTING.contains(&it.text()))
        })
    }

    fn guard_of_extractor(&self, written: Node<'a>, steps: u8) -> Option<Guard<'a>> {
        if written.form() != Form::Plain {
            return None;
        }
        let name = name_of(written);
        if matches!(name, "Option" | "Result") || names_opening(name) {
            return None;
        }
        let class =
            self.resolver.referent(written).declaration().filter(|it| it.kind() == Kind::TypeDecl);
        let Some(class) = class.or_else(|| self.extracting_block(written)) else {
            // A library's type.
            let is_guard = self.is_modelled(written, "access.guard")
                || names_guard(name)
                || name.ends_with("Claims");
            return is_guard.then(|| Guard::applying(written, &[]));
        };
        if let Some(aliased) = class.child(Role::Type).filter(|_| class.form() == Form::Alias) {
            return self
                .guard_of_extractor(aliased, steps.checked_sub(1)?)
                .map(|it| Guard { name: name.to_owned(), ..it });
        }
        let whole = ocr_index::Meaning::Declared(class);
        let method = EXTRACTING
            .iter()
            .find_map(|it| self.resolver.member(written, &whole, it).declaration());
        let in_block = || {
            self.extracting_block(written)?
                .children_in(Role::Member)
                .find(|it| EXTRACTING.contains(&it.text()))
        };
        let method = method.or_else(in_block)?;
        let inner = self.guards_of_code(method, steps.checked_sub(1)?);
        let says_so = (PERSON.are_in(name)
            || is_about_access(name)
            || spellings(method).any(is_about_rights))
            && (self.may_refuse(method)
                || spellings(method).any(|it| FAILURE.are_in(it) && it != "Error"))
            && !self.admits_strangers(method, method.subtree().last());
        ((!inner.is_empty() || says_so) && !self.may_be_empty(name, method))
            .then(|| Guard::applying(written, &inner))
    }
}
