//! The type of an expression, found by following it to what is written.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::types::{Shape, Type};
use crate::values::returned_values;
use crate::variables::Write;
use crate::written_types::with_arguments_of;

impl<'a> Resolver<'a> {
    pub fn type_of(&self, node: Node<'a>) -> Type<'a> {
        self.remember(&self.types, node, Type::default(), || self.infer(node))
    }

    fn infer(&self, node: Node<'a>) -> Type<'a> {
        let words = &self.file_of(node).profile().types;
        let of = |role| node.child(role).map(|it| self.type_of(it)).unwrap_or_default();
        let basic = |names: &[&'a str]| {
            let named = names.first().map(|it| Type::new(Shape::Named(it, Meaning::Unknown), []));
            named.unwrap_or_default()
        };
        match node.kind() {
            Kind::NullLiteral => Type::new(Shape::Null, []),
            Kind::StringLiteral => basic(words.text),
            Kind::Template if node.callee().is_none() => basic(words.text),
            Kind::BooleanLiteral => basic(words.truth),
            Kind::NumberLiteral if node.source().contains('.') => basic(words.fractions),
            Kind::NumberLiteral => basic(words.integers),
            Kind::Binary if node.text() == "+" => {
                let is_text = |role| words.text.contains(&of(role).name());
                if is_text(Role::Right) || is_text(Role::Left) {
                    basic(words.text)
                } else {
                    Type::default()
                }
            }
            Kind::VariableRef | Kind::Member | Kind::Bind => {
                match self.referent(node).declaration() {
                    Some(declaration) => self.as_seen_by(node, self.held_type(declaration)),
                    None => Type::default(),
                }
            }
            Kind::SelfRef => object_type(self.value(node)),
            Kind::FunctionCall => self.result_type(node),
            Kind::New | Kind::Cast => self.annotated_type(node).unwrap_or_else(|| of(Role::Value)),
            Kind::Await => {
                let future = of(Role::Value);
                if words.futures.contains(&future.name()) { future.argument(0) } else { future }
            }
            Kind::Propagate => self.success(node, of(Role::Value)),
            Kind::Arg => of(Role::Value),
            Kind::Unary if matches!(node.text(), "&" | "*") => of(Role::Value),
            Kind::Block => of(Role::Tail),
            Kind::Index if node.children().any(|it| it.kind() == Kind::Range) => of(Role::Object),
            Kind::Index => self.item_type(node, of(Role::Object), true),
            Kind::Collection => self.annotated_type(node).unwrap_or_default(),
            _ => Type::default(),
        }
    }

    /// The type of a variable, a field or a property, in the terms of its own class.
    fn held_type(&self, declaration: Node<'a>) -> Type<'a> {
        match declaration.kind() {
            Kind::Function if declaration.modifiers().contains(Modifiers::PROPERTY) => {
                self.returned_type(declaration)
            }
            Kind::Bind | Kind::VariableRef | Kind::Member => {
                self.remember(&self.held_types, declaration, Type::default(), || {
                    self.variable_type(declaration)
                })
            }
            _ => Type::default(),
        }
    }

    fn variable_type(&self, declaration: Node<'a>) -> Type<'a> {
        let holder = declaration.parent().filter(|_| declaration.role() == Role::Pattern);
        let written = self.annotated_type(declaration).or_else(|| self.annotated_type(holder?));
        match (written.filter(|it| !it.is_unknown()), holder) {
            (Some(_), Some(holder)) if holder.form() == Form::Rest => Type::default(),
            (Some(written), _) => written,
            (None, Some(parameter)) if parameter.kind() == Kind::Param => {
                let given = self.given_type(parameter);
                given.unwrap_or_else(|| object_type(self.value(declaration)))
            }
            (None, _) => {
                let writes = self.writes(declaration);
                Type::union(writes.iter().filter_map(|write| self.type_written_by(*write)))
            }
        }
    }

    fn type_written_by(&self, write: Write<'a>) -> Option<Type<'a>> {
        Some(match write {
            Write::Value(value) => self.type_of(value),
            Write::Unwrapped(value) => self.success(value, self.type_of(value)),
            Write::Result(call, position) => self.nth_result(call, position),
            Write::Item(collection) => self.item_type(collection, self.type_of(collection), false),
            Write::Part(..) | Write::Unknown => Type::default(),
            Write::Default => return None,
        })
    }

    /// What is left of a type once absence and failure are ruled out.
    fn success(&self, from: Node<'a>, of_type: Type<'a>) -> Type<'a> {
        if of_type.is_nullable {
            return of_type.nullable(false);
        }
        self.wrapped(from, &of_type).unwrap_or(of_type)
    }

    /// The type of a member, with the type arguments of the object that `name` takes it from.
    pub(crate) fn as_seen_by(&self, name: Node<'a>, member: Type<'a>) -> Type<'a> {
        let owner = || match name.child(Role::Object) {
            Some(object) => self.underlying(name, self.type_of(object)),
            None => object_type(self.own_type(name).instance()),
        };
        member.substituted(&|variable| {
            let class = variable.parent()?.parent().filter(|it| it.kind() == Kind::TypeDecl)?;
            let owner =
                self.lineage(owner()).into_iter().find(|it| it.declaration() == Some(class))?;
            Some(with_arguments_of(&owner, &Type::new(Shape::Variable(variable), [])))
        })
    }

    fn result_type(&self, call: Node<'a>) -> Type<'a> {
        let Some(callee) = call.callee() else { return Type::default() };
        match self.as_callable(self.value(callee)).declaration() {
            Some(class) if class.kind() == Kind::TypeDecl => {
                object_type(Meaning::Declared(class).instance())
            }
            Some(function) if function.kind() == Kind::Function => {
                let overloads = self.overloads_for(function, call, false);
                self.as_seen_by(
                    callee,
                    Type::union(overloads.iter().map(|it| self.returned_type(*it))),
                )
            }
            _ if self.implied_source(callee).is_some() => {
                let field = Some(self.type_of(callee)).filter(|it| !it.is_unknown());
                field
                    .filter(|_| call.child(Role::Argument).is_none())
                    .unwrap_or_else(|| object_type(self.value(call)))
            }
            _ => self.collection_result(call, callee.text()).unwrap_or_default(),
        }
    }

    fn returned_type(&self, function: Node<'a>) -> Type<'a> {
        self.remember(&self.held_types, function, Type::default(), || {
            let returned =
                || Type::union(returned_values(function).iter().map(|it| self.type_of(*it)));
            self.annotated_type(function).unwrap_or_else(returned)
        })
    }

    /// One of the several results of a call.
    pub(crate) fn nth_result(&self, call: Node<'a>, position: usize) -> Type<'a> {
        let function = call.callee().and_then(|it| self.value(it).declaration());
        let results =
            Vec::from_iter(function.into_iter().flat_map(|it| it.children_in(Role::Result)));
        let read = |it: &Node<'a>| self.read_type(it.child(Role::Type).unwrap_or(*it));
        match &results[..] {
            [only] => Some(read(only))
                .filter(|it| it.shape == Shape::Tuple)
                .map(|it| it.argument(position)),
            several => several.get(position).map(read),
        }
        .unwrap_or_default()
    }

    /// What a library's method of a collection or a wrapper gives, where the profile knows it.
    fn collection_result(&self, call: Node<'a>, method: &str) -> Option<Type<'a>> {
        let profile = self.file_of(call).profile();
        let words = &profile.types;
        let subject = || Some(self.type_of(call.receiver().or(call.child(Role::Argument))?));
        let receiver = || Some(self.type_of(call.receiver()?));
        let list_of = |item: Type<'a>| (!item.is_unknown()).then(|| Type::new(Shape::List, [item]));
        if words.unwrappers.contains(&method) {
            Some(self.success(call, receiver()?))
        } else if words.views.contains(&method) {
            let subject = subject()?;
            if subject.is_nullable && profile.lacks_null {
                return Some(subject);
            }
            list_of(self.item_type(call, subject, false))
        } else if words.value_views.contains(&method) {
            list_of(self.item_type(call, receiver()?, true))
        } else if words.item_getters.contains(&method) {
            Some(self.item_type(call, receiver()?, true))
        } else if words.item_finders.contains(&method) {
            Some(self.item_type(call, receiver()?, true))
                .filter(|it| !it.is_unknown())
                .map(|it| it.nullable(true))
        } else {
            let same = profile.transparent_methods.contains(&method).then(receiver)??;
            let is_converted =
                profile.converting_methods.contains(&method) && same.declaration().is_some();
            (!is_converted).then_some(same)
        }
    }

    /// An item of a collection, got by an index or by a loop.
    pub(crate) fn item_type(
        &self,
        from: Node<'a>,
        collection: Type<'a>,
        is_indexed: bool,
    ) -> Type<'a> {
        let words = &self.file_of(from).profile().types;
        let item = |it: &Type<'a>| {
            // A class of the project has methods of its own, whatever it is called.
            let is_one_of =
                |names: &[&str]| it.declaration().is_none() && names.contains(&it.name());
            match it.shape {
                Shape::List => it.arguments.first(),
                Shape::Map => it.arguments.last(),
                _ if is_one_of(words.sequences) => it.arguments.first(),
                _ => it.arguments.last().filter(|_| is_indexed && is_one_of(words.maps)),
            }
            .cloned()
        };
        self.lineage(self.underlying(from, collection)).iter().find_map(item).unwrap_or_default()
    }
}

/// The type of an object of one of the project's classes.
fn object_type(object: Meaning<'_>) -> Type<'_> {
    let Meaning::Object(class) = object else { return Type::default() };
    let named = class.declaration().map(|it| Shape::Named(it.text(), Meaning::Declared(it)));
    Type::new(named.unwrap_or_default(), [])
}
