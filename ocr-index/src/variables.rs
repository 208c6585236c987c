//! What is written to a variable or a field.

use std::rc::Rc;

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::scopes::{assignment_of, is_stored_into, is_type_scope, owner};

const MAX_FOLLOWED: usize = 32;

#[derive(Debug, Clone, Copy, PartialEq)]
#[doc(hidden)]
pub enum Write<'a> {
    /// The whole value of an expression.
    Value(Node<'a>),
    /// The result of a call that also returns an error, or what a success wraps.
    Unwrapped(Node<'a>),
    /// A named part of an expression's value.
    Part(Node<'a>, &'a str),
    /// One of a call's several results, after the first.
    Result(Node<'a>, usize),
    /// Each item of a collection in turn.
    Item(Node<'a>),
    /// A declaration without a value.
    Default,
    Unknown,
}

impl<'a> Resolver<'a> {
    /// Every mention of a declaration in its own file, itself included.
    pub fn mentions_of(&self, declaration: Node<'a>) -> Rc<[Node<'a>]> {
        self.remember(&self.mentions, declaration, Rc::default(), || {
            self.find_mentions(declaration)
        })
    }

    fn find_mentions(&self, declaration: Node<'a>) -> Rc<[Node<'a>]> {
        let scopes = self.file_of(declaration).scopes();
        let home = scopes.home(declaration);
        let is_field = self.is_field(declaration);
        let within = if is_field { declaration.tree().root() } else { home };
        let refers = |&it: &Node<'a>| {
            it == declaration
                || (is_field || it.kind() != Kind::Member)
                    && self.referent(it) == Meaning::Declared(declaration)
        };
        scopes.mentions(within, declaration.text()).filter(refers).collect()
    }

    pub fn is_field(&self, declaration: Node<'a>) -> bool {
        declaration.kind() == Kind::Member
            || is_type_scope(self.file_of(declaration).scopes().home(declaration))
    }

    pub fn writes(&self, declaration: Node<'a>) -> Rc<[Write<'a>]> {
        self.remember(&self.writes, declaration, Rc::new([Write::Unknown]), || {
            self.mentions_of(declaration).iter().filter_map(|&it| self.write_at(it)).collect()
        })
    }

    fn write_at(&self, mention: Node<'a>) -> Option<Write<'a>> {
        if mention.kind() != Kind::Bind {
            let is_borrowed = mention.parent().is_some_and(|it| {
                it.kind() == Kind::Unary && it.text() == "&" && self.is_writable_borrow(it)
            });
            let Some(assignment) = assignment_of(mention) else {
                return is_stored_into(mention)
                    .then_some(Write::Unknown)
                    .or(is_borrowed.then_some(Write::Default));
            };
            let value = assignment.child(Role::Value).filter(|_| assignment.text() == "=");
            return Some(
                value.map_or(Write::Unknown, |value| self.part_of(mention, assignment, value)),
            );
        }
        let owner = owner(mention)?;
        let value = match owner.kind() {
            Kind::VarDecl if self.binds_another_object(owner) => return Some(Write::Unknown),
            Kind::VarDecl | Kind::Is => owner.child(Role::Value),
            Kind::Case => owner
                .parent()
                .filter(|it| it.form() == Form::Plain)
                .and_then(|it| it.child(Role::Subject)),
            Kind::ForEach if owner.form() == Form::Plain => {
                let is_counted = self.file_of(owner).profile().loops_over_keys
                    && mention.parent().and_then(|it| it.children().nth(1)) == Some(mention);
                let items = owner
                    .child(Role::Iterable)
                    .filter(|_| mention.parent() == Some(owner) || is_counted);
                return Some(items.map_or(Write::Unknown, Write::Item));
            }
            _ => return Some(Write::Unknown),
        };
        let without_value =
            if owner.kind() == Kind::VarDecl { Write::Default } else { Write::Unknown };
        Some(value.map_or(without_value, |value| self.part_of(mention, owner, value)))
    }

    /// Whether `with value as name` binds something other than the value.
    fn binds_another_object(&self, resource: Node<'a>) -> bool {
        let method = self.file_of(resource).profile().entering_method;
        let value = resource.child(Role::Value).filter(|_| resource.role() == Role::Resource);
        let entering = method.zip(value).and_then(|(method, value)| {
            self.member(value, &self.value(value), method).declaration()
        });
        entering.is_some_and(|function| {
            let own = function.child(Role::Receiver).and_then(|it| it.child(Role::Pattern));
            let is_own = |result: &Node<'a>| own.is_some_and(|own| own.text() == result.source());
            !crate::returned_values(function).iter().all(is_own)
        })
    }

    /// Whoever gets the address may store another value, though of the same type.
    pub fn is_writable_borrow(&self, borrow: Node<'a>) -> bool {
        self.file_of(borrow)
            .profile()
            .writable_borrow
            .is_some_and(|it| borrow.source().starts_with(it))
    }

    /// What `name` gets when `statement` gives `value` to the pattern that holds it.
    fn part_of(&self, name: Node<'a>, statement: Node<'a>, value: Node<'a>) -> Write<'a> {
        let Some(parent) = name.parent().filter(|&it| it != statement) else {
            return Write::Value(value);
        };
        let pattern = if parent.entry_name().is_some() { parent.parent() } else { Some(parent) };
        let Some(pattern) = pattern.filter(|it| it.parent() == Some(statement)) else {
            return Write::Unknown;
        };
        if let Some(key) = parent.entry_name() {
            return Write::Part(value, key);
        }
        let position =
            pattern.children_in(Role::Element).position(|it| it == name).unwrap_or_default();
        let has_spread = |group: Node<'a>| group.children().any(|it| it.kind() == Kind::Spread);
        if value.kind() == Kind::Collection
            && value.form() != Form::Map
            && !has_spread(value)
            && !has_spread(pattern)
        {
            return value
                .children_in(Role::Element)
                .nth(position)
                .map_or(Write::Unknown, Write::Value);
        }
        let profile = self.file_of(name).profile();
        let is_success = match pattern.child(Role::Type) {
            Some(variant) => profile.success_variants.contains(&variant.text()),
            None => profile.errors_are_values && profile.multiple_results,
        };
        match (is_success, position) {
            (true, 0) => Write::Unwrapped(value),
            _ if pattern.form() == Form::Tuple
                && !has_spread(pattern)
                && value.kind() == Kind::FunctionCall =>
            {
                Write::Result(value, position)
            }
            _ => Write::Unknown,
        }
    }

    pub(crate) fn variable_value(&self, declaration: Node<'a>) -> Meaning<'a> {
        let holder = declaration.parent().filter(|_| declaration.role() == Role::Pattern);
        let words = &self.file_of(declaration).profile().types;
        let says_more =
            |it: &Node<'a>| it.child(Role::Type).is_none_or(|it| !words.any.contains(&it.text()));
        let declared = self.declared_type(declaration).or_else(|| {
            self.declared_type(holder.filter(|it| it.kind() != Kind::Param || says_more(it))?)
        });
        let declared = declared.or_else(|| self.documented_type(declaration));
        let declared = declared.or_else(|| self.parameter_type(declaration));
        if let Some(declared) = declared {
            if holder.is_some_and(|it| it.form() == Form::Rest) {
                return Meaning::Unknown;
            }
            let is_type_parameter = holder.is_some_and(|it| it.role() == Role::TypeParameter);
            return if is_type_parameter { Meaning::Unknown } else { declared };
        }
        if holder.is_some_and(|it| it.role() == Role::Receiver) {
            return self.own_type(declaration).instance();
        }
        let writes = self.writes(declaration);
        let mut values = writes.iter().filter_map(|write| match *write {
            Write::Value(value) if value.kind() == Kind::NullLiteral => None,
            // `query = query.filter(…)` says nothing that the first write does not.
            Write::Value(value) | Write::Unwrapped(value) if self.starts_at(value, declaration) => {
                None
            }
            Write::Value(value) | Write::Unwrapped(value) => Some(self.value(value)),
            Write::Part(whole, name) => {
                Some(self.value_of(self.member(whole, &self.value(whole), name)))
            }
            Write::Result(call, position) => {
                Some(self.object_of(call, self.nth_result(call, position)))
            }
            Write::Item(items) => {
                let item = self.object_of(items, self.item_type(items, self.type_of(items), false));
                Some(item.known().or_else(|| self.library_item(items)).unwrap_or(Meaning::Unknown))
            }
            Write::Default => None,
            Write::Unknown => {
                Some(self.taken_from_library(declaration).unwrap_or(Meaning::Unknown))
            }
        });
        let first = values.next().unwrap_or(Meaning::Unknown);
        if values.all(|value| value == first) { first } else { Meaning::Unknown }
    }

    /// The member of a library's object that a pattern takes, in a parameter or inside another pattern.
    fn taken_from_library(&self, part: Node<'a>) -> Option<Meaning<'a>> {
        let (holder, pattern) = part.parent().and_then(|it| Some((it, it.parent()?)))?;
        let name = holder.entry_name().filter(|_| pattern.kind() == Kind::Destructure)?;
        let whole = match pattern.parent()? {
            parameter if parameter.kind() == Kind::Param => {
                self.declared_type(parameter).or_else(|| self.modelled_type(parameter))?
            }
            outer if outer.entry_name().is_some() => self.taken_from_library(pattern)?,
            statement => self.value(statement.child(Role::Value)?),
        };
        Some(self.member(part, &whole, name)).filter(|it| matches!(it, Meaning::Library(_)))
    }

    fn starts_at(&self, chain: Node<'a>, declaration: Node<'a>) -> bool {
        let start = std::iter::successors(chain.receiver(), |it| it.receiver()).last();
        start.is_some_and(|it| {
            it.kind() == Kind::VariableRef && self.referent(it) == Meaning::Declared(declaration)
        })
    }

    /// The only expression that a variable or field is ever given.
    fn only_value(&self, declaration: Node<'a>) -> Option<Node<'a>> {
        if declaration.kind() == Kind::Pair {
            return declaration.child(Role::Value);
        }
        let writes = self.writes(declaration);
        let mut values = writes.iter().filter(|write| match write {
            Write::Value(value) => value.kind() != Kind::NullLiteral,
            write => **write != Write::Default,
        });
        match (values.next()?, values.next()) {
            (Write::Value(value) | Write::Unwrapped(value), None) => Some(*value),
            _ => None,
        }
    }

    pub fn follow(&self, node: Node<'a>) -> Node<'a> {
        let step = |&node: &Node<'a>| match node.kind() {
            Kind::VariableRef | Kind::Member | Kind::Bind => {
                self.only_value(self.referent(node).declaration()?)
            }
            Kind::Await | Kind::Propagate | Kind::Cast => node.child(Role::Value),
            Kind::Unary if matches!(node.text(), "&" | "*") => node.child(Role::Value),
            Kind::FunctionCall => {
                let transparent = self.file_of(node).profile().transparent_methods;
                node.receiver()
                    .filter(|_| node.callee().is_some_and(|it| transparent.contains(&it.text())))
            }
            _ => None,
        };
        std::iter::successors(Some(node), step).take(MAX_FOLLOWED).last().unwrap_or(node)
    }

    /// Whether code that this analysis does not read could give the variable another value.
    pub(crate) fn is_open_to_writes(&self, declaration: Node<'a>) -> bool {
        let holder = owner(declaration).filter(|_| declaration.kind() == Kind::Bind);
        let modifiers = holder.map(Node::modifiers).unwrap_or_default();
        if modifiers.contains(Modifiers::CONST) {
            return false;
        }
        let file = self.file_of(declaration);
        if self.is_field(declaration) {
            let is_injected = holder.is_some_and(|it| it.child(Role::Annotation).is_some());
            let is_named_as_constant = !declaration.text().contains(char::is_lowercase);
            return is_injected
                || !(modifiers.contains(Modifiers::PRIVATE) || is_named_as_constant);
        }
        file.profile().shared_package_variables
            && file.scopes().home(declaration).kind() == Kind::File
    }
}
