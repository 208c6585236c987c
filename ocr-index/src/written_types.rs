//! Reads the types that the code spells out, and looks through aliases, wrappers and bases.

use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::Resolver;
use crate::meaning::Meaning;
use crate::members::MAX_ANCESTORS;
use crate::types::{Shape, Type};

/// Arguments below this depth are unknown.
const MAX_DEPTH: u32 = 6;

impl<'a> Resolver<'a> {
    /// The type that an annotation stands for.
    pub fn read_type(&self, written: Node<'a>) -> Type<'a> {
        self.read_to_depth(written, MAX_DEPTH)
    }

    fn read_to_depth(&self, written: Node<'a>, depth: u32) -> Type<'a> {
        let Some(depth) = depth.checked_sub(1) else { return Type::default() };
        let profile = self.file_of(written).profile();
        let read = |it: Node<'a>| self.read_to_depth(it.child(Role::Type).unwrap_or(it), depth);
        let mut arguments = written.children_in(Role::TypeArgument).map(read);
        let null = || Type::new(Shape::Null, []);
        let (words, name) = (&profile.types, last_name(written));
        match (written.kind(), written.form()) {
            (Kind::NullLiteral, _) => null(),
            (Kind::TypeRef, Form::Pointer) => {
                let inner = arguments.next().unwrap_or_default();
                Type::union([inner].into_iter().chain(profile.nullable_pointers.then(null)))
            }
            (Kind::TypeRef, Form::Union) => Type::union(arguments),
            (Kind::TypeRef, Form::List) => Type::new(Shape::List, arguments.take(1)),
            (Kind::TypeRef, Form::Tuple) => Type::new(Shape::Tuple, arguments),
            (Kind::TypeRef, Form::Map) if written.child(Role::TypeArgument).is_some() => {
                Type::new(Shape::Map, arguments)
            }
            (Kind::TypeRef, Form::Function) => {
                let is_receiver =
                    |it: &Node<'a>| it.child(Role::Pattern).is_some_and(|it| it.source() == "this");
                let members = written.children_in(Role::Member).filter(|it| !is_receiver(it));
                let parameters = members.map(read);
                Type::new(Shape::Function, parameters.chain([arguments.next().unwrap_or_default()]))
            }
            (Kind::TypeRef, Form::Plain) if words.any.contains(&name) => Type::default(),
            (Kind::TypeRef, Form::Plain) => {
                let declaration = self.referent(written).declaration();
                if let Some(variable) = declaration.filter(|it| is_type_parameter(*it)) {
                    return Type::new(Shape::Variable(variable), []);
                }
                // A type of the project is not the library's of that name.
                let is_one_of = |names: &[&str]| declaration.is_none() && names.contains(&name);
                if is_one_of(words.qualifiers) {
                    arguments.next().unwrap_or_default()
                } else if is_one_of(words.nullable) {
                    Type::union([arguments.next().unwrap_or_default(), null()])
                } else if is_one_of(words.unions) {
                    Type::union(arguments)
                } else if is_one_of(words.tuples) {
                    Type::new(Shape::Tuple, arguments)
                } else {
                    Type::new(Shape::Named(name, self.as_callable(self.value(written))), arguments)
                }
            }
            _ => Type::default(),
        }
    }

    /// The written type of a variable, a field, a parameter or a function's first result.
    pub(crate) fn annotated_type(&self, holder: Node<'a>) -> Option<Type<'a>> {
        let result = || holder.child(Role::Result).map(|it| it.child(Role::Type).unwrap_or(it));
        let written = self.read_type(holder.child(Role::Type).or_else(result)?);
        let marks = self.file_of(holder).profile().types.null_marks;
        let mut annotations = holder.children_in(Role::Annotation).filter_map(Node::callee);
        let is_nullable = written.is_nullable
            || holder.kind() != Kind::Function && holder.modifiers().contains(Modifiers::OPTIONAL)
            || annotations.any(|it| marks.contains(&it.text()));
        Some(written.nullable(is_nullable))
    }

    /// What a type wraps or is another name for, however deep.
    pub(crate) fn underlying(&self, from: Node<'a>, of_type: Type<'a>) -> Type<'a> {
        let step = |it: &Type<'a>| self.wrapped(from, it).or_else(|| self.aliased(it));
        std::iter::successors(Some(of_type), step).take(MAX_ANCESTORS).last().unwrap_or_default()
    }

    pub(crate) fn wrapped(&self, from: Node<'a>, wrapper: &Type<'a>) -> Option<Type<'a>> {
        let wrappers = self.file_of(from).profile().transparent_types;
        wrapper.arguments.first().filter(|_| is_wrapper(wrappers, wrapper.name())).cloned()
    }

    pub(crate) fn aliased(&self, alias: &Type<'a>) -> Option<Type<'a>> {
        let declaration = alias.declaration().filter(|it| it.kind() == Kind::TypeDecl)?;
        let aliased = with_arguments_of(alias, &self.read_type(declaration.child(Role::Type)?));
        let is_nullable = aliased.is_nullable || alias.is_nullable;
        Some(aliased.nullable(is_nullable)).filter(|it| !it.is_unknown())
    }

    /// A type and all that it extends, nearest first, each with the arguments that it then has.
    pub(crate) fn lineage(&self, of_type: Type<'a>) -> Vec<Type<'a>> {
        let mut lineage = vec![of_type];
        for at in 0..MAX_ANCESTORS {
            let Some(below) = lineage.get(at).cloned() else { break };
            let bases = below.declaration().map(|it| self.written_bases(it)).unwrap_or_default();
            lineage.extend(bases.iter().map(|it| with_arguments_of(&below, &self.read_type(*it))));
        }
        lineage
    }

    /// The object that a value of a type is, through its wrappers.
    pub(crate) fn object_of(&self, from: Node<'a>, of_type: Type<'a>) -> Meaning<'a> {
        match std::iter::successors(Some(of_type), |it| self.wrapped(from, it)).last() {
            Some(Type { shape: Shape::Named(_, meaning), .. }) => meaning.instance(),
            _ => Meaning::Unknown,
        }
    }

    /// The annotation that an expression's declaration has.
    pub fn written_type(&self, node: Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            Kind::VariableRef | Kind::Member => {
                self.referent(node).declaration()?.parent()?.child(Role::Type)
            }
            Kind::FunctionCall => self
                .value(node.callee()?)
                .declaration()?
                .child(Role::Result)
                .map(|it| it.child(Role::Type).unwrap_or(it)),
            _ => node.child(Role::Type),
        }
    }

    /// Whether a call may be of the wrapper's own method, though the wrapper is looked through.
    pub fn may_be_of_the_wrapper(&self, member: Node<'a>) -> bool {
        let profile = self.file_of(member).profile();
        let is_shared_name =
            profile.wrapper_methods.split_whitespace().any(|it| it == member.text());
        let Some(object) =
            member.child(Role::Object).filter(|_| is_shared_name && member.role() == Role::Callee)
        else {
            return false;
        };
        let of_type = self.type_of(self.follow(object));
        [self.type_of(object), of_type].iter().any(|it| {
            it.is_nullable && profile.lacks_null || is_wrapper(profile.transparent_types, it.name())
        })
    }
}

/// `member`, with the arguments of `owner` in the place of its type parameters.
pub(crate) fn with_arguments_of<'a>(owner: &Type<'a>, member: &Type<'a>) -> Type<'a> {
    member.substituted(&|variable| {
        let mut parameters = owner.declaration()?.children_in(Role::TypeParameter);
        owner.arguments.get(parameters.position(|it| Some(it) == variable.parent())?).cloned()
    })
}

fn is_type_parameter(declaration: Node<'_>) -> bool {
    declaration.parent().is_some_and(|it| it.role() == Role::TypeParameter)
}

pub(crate) fn last_name(written: Node<'_>) -> &str {
    written.text().rsplit('.').next().unwrap_or_default()
}

/// A project's own `AppResult<T>` counts as a `Result<T>`.
pub(crate) fn is_wrapper(wrappers: &[&str], name: &str) -> bool {
    wrappers.iter().any(|&it| it == name || it == "Result" && name.ends_with(it))
}
