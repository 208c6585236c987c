//! Stores a value into a target or a pattern, and tests whether it fits one.

use ocr_index::written_type_of_pattern;
use ocr_uast::{Behaviour, Form, Kind, Node, Role};

use super::builder::Builder;
use crate::graph::{Op, Selector, Temp};
use crate::key::Key;
use crate::literal::Literal;

impl<'a> Builder<'_, 'a> {
    /// Gives `value` to the pattern of a parameter, a handler or a match.
    pub(super) fn declare(&mut self, holder: Node<'a>, value: Temp) {
        holder.child(Role::Pattern).into_iter().for_each(|it| self.assign(it, value));
    }

    /// In a case, a plain name or member is compared with, and not assigned to.
    pub(super) fn bind_matched(&mut self, pattern: Node<'a>, value: Temp) {
        if pattern.subtree().any(|it| it.kind() == Kind::Bind) {
            self.assign(pattern, value);
        }
    }

    pub(super) fn assign(&mut self, target: Node<'a>, value: Temp) {
        self.nested(|builder| builder.store(target, value));
    }

    fn store(&mut self, target: Node<'a>, mut value: Temp) {
        if let Some(default) = target
            .child(Role::Value)
            .filter(|_| matches!(target.kind(), Kind::Bind | Kind::Destructure))
        {
            let default = self.value(default);
            value = self.emit(Op::Binary("??", value, default), target);
        }
        match target.kind() {
            Kind::Bind | Kind::VariableRef => {
                let value = self.watch(target, value);
                let value = self.typed(written_type_of_pattern(target), value);
                self.home(target).into_iter().for_each(|home| self.write(home, value, target));
                self.declare(target, value);
            }
            Kind::Member | Kind::Index => {
                match (target.kind() == Kind::Member).then(|| self.home(target)).flatten() {
                    Some(home) => self.write(home, value, target),
                    None => {
                        let (object, selector) = (self.container(target), self.selector(target));
                        self.emit(Op::Store(object, selector, value), target);
                    }
                }
            }
            Kind::Unary => {
                let pointer = self.child_value(target, Role::Value);
                self.emit(Op::Store(pointer, Selector::Fixed(Key::Content), value), target);
            }
            // What a failure holds is not followed.
            Kind::Destructure
                if target
                    .child(Role::Type)
                    .is_some_and(|it| self.resolver.behaviour(it) == Some(Behaviour::Absent)) =>
            {
                let error = self.emit(Op::Unknown, target);
                self.take_apart(target, error);
            }
            Kind::Collection | Kind::Destructure => self.take_apart(target, value),
            Kind::OrPattern => target.children().for_each(|it| self.bind_matched(it, value)),
            _ => {}
        }
    }

    /// The object that `part` is stored into.
    fn container(&mut self, part: Node<'a>) -> Temp {
        let is_plain_part = |it: &Node<'a>| {
            let is_field = it.kind() == Kind::Member
                && it.child(Role::Object).is_some_and(|it| !self.is_namespace(it));
            (is_field || it.kind() == Kind::Index)
                && it.subtree().all(|it| !self.watched.contains(&it.id()))
        };
        let reached = part.child(Role::Object).filter(is_plain_part).and_then(|object| {
            self.nested(|builder| {
                let (outer, selector) = (builder.container(object), builder.selector(object));
                builder.emit(Op::Reach(outer, selector), object)
            })
        });
        reached.unwrap_or_else(|| self.child_value(part, Role::Object))
    }

    /// A variant or a wrapper with one field stands for that field.
    fn is_wrapper(&self, pattern: Node<'a>) -> bool {
        let is_positional = |it: Node<'a>| it.entry_name().is_none();
        self.profile.wrapping_variants
            && pattern.child(Role::Type).is_some()
            && pattern.children_in(Role::Element).map(is_positional).eq([true])
    }

    /// The field of a record or a data class that a pattern takes by its position.
    fn component_name(&self, pattern: Node<'a>, position: usize) -> Option<&'a str> {
        let class = self.resolver.resolve_type(pattern.child(Role::Type)?).declaration()?;
        let fields = self.resolver.file_of(class).language().adapter().constructor_fields(class)?;
        fields.get(position)?.child(Role::Pattern).map(Node::text)
    }

    fn take_apart(&mut self, pattern: Node<'a>, whole: Temp) {
        let elements: Vec<_> = pattern.children_in(Role::Element).collect();
        let has_results = self.profile.multiple_results && pattern.form() == Form::Tuple;
        let mut follows_rest = false;
        for (position, &element) in elements.iter().enumerate() {
            let inner = element
                .child(Role::Value)
                .filter(|_| matches!(element.kind(), Kind::Pair | Kind::Arg | Kind::Spread));
            let part = match element.entry_name().or_else(|| self.component_name(pattern, position))
            {
                Some(name) => self.emit(Op::Load(whole, Selector::Fixed(self.key(name))), element),
                None if element.kind() == Kind::Spread => {
                    follows_rest = true;
                    self.rest(pattern, whole, position)
                }
                None if self.is_wrapper(pattern) => whole,
                None if has_results => {
                    self.emit(Op::Result(whole, position, elements.len()), element)
                }
                None if follows_rest || element.kind() == Kind::Pair => {
                    self.apply(Behaviour::Item, &[whole], element)
                }
                None => self
                    .emit(Op::Load(whole, Selector::Fixed(Key::Index(position as i64))), element),
            };
            let declared =
                element.entry_name().and_then(|_| self.resolver.referent(element).declaration());
            let part = self
                .typed(declared.and_then(Node::parent).and_then(|it| it.child(Role::Type)), part);
            match pattern.ancestors().any(|it| it.role() == Role::Target)
                || pattern.role() == Role::Target
            {
                true => self.assign(inner.unwrap_or(element), part),
                false => self.bind_matched(inner.unwrap_or(element), part),
            }
        }
    }

    /// A copy of `whole` without the parts that the pattern names before its rest.
    fn rest(&mut self, pattern: Node<'a>, whole: Temp, position: usize) -> Temp {
        let rest = self.emit(Op::Object(None), pattern);
        self.apply(Behaviour::Merge, &[rest, whole], pattern);
        for taken in pattern.children_in(Role::Element).take(position) {
            match taken.entry_name() {
                Some(name) => {
                    let nothing = self.emit(Op::Unknown, taken);
                    self.emit(Op::Store(rest, Selector::Fixed(self.key(name)), nothing), taken)
                }
                None => self.apply(Behaviour::RemoveFirst, &[rest], taken),
            };
        }
        rest
    }

    /// Whether `value` fits a pattern, or equals a case's value.
    pub(super) fn fits(&mut self, pattern: Node<'a>, value: Temp) -> Temp {
        let variant = pattern.child(Role::Type).filter(|_| pattern.kind() == Kind::Destructure);
        let takes_all = |it: Node<'a>| {
            matches!(it.kind(), Kind::Bind | Kind::Wildcard) && it.children().next().is_none()
        };
        let is_absent = |it: Node<'a>| self.resolver.behaviour(it) == Some(Behaviour::Absent);
        match (pattern.kind(), variant) {
            _ if takes_all(pattern) => self.emit(Op::Constant(Literal::Boolean(true)), pattern),
            (_, Some(variant)) if pattern.children_in(Role::Element).all(takes_all) => {
                match self.profile.success_variants.contains(&variant.text()) {
                    true => self.apply(Behaviour::IsPresent, &[value], pattern),
                    false if is_absent(variant) => {
                        self.apply(Behaviour::IsAbsent, &[value], pattern)
                    }
                    false if self.resolver.behaviour(variant) == Some(Behaviour::Validates) => {
                        self.apply(Behaviour::Validates, &[value], pattern)
                    }
                    false => self.emit(Op::Unknown, pattern),
                }
            }
            (Kind::OrPattern, _) if pattern.children().all(|it| it.kind().is_literal()) => {
                let choices: Vec<_> = pattern.children().map(|it| self.fits(it, value)).collect();
                let any =
                    choices.into_iter().reduce(|a, b| self.emit(Op::Binary("||", a, b), pattern));
                any.unwrap_or(value)
            }
            // Like a list of allowed characters.
            (Kind::Range | Kind::OrPattern, _)
                if pattern
                    .descendants()
                    .all(|it| it.kind() == Kind::Range || it.kind().is_literal()) =>
            {
                self.apply(Behaviour::Validates, &[value], pattern)
            }
            (Kind::Bind | Kind::Destructure | Kind::OrPattern | Kind::TypeRef | Kind::Range, _) => {
                self.emit(Op::Unknown, pattern)
            }
            _ => {
                let wanted = self.value(pattern);
                self.apply(Behaviour::Equals, &[value, wanted], pattern)
            }
        }
    }
}
