//! What a caller needs to know of a function or a type, without its body.

use ocr_index::{CodeId, MAX_ANCESTORS, Resolver};
use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::key::Key;
use crate::literal::Literal;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Sort {
    #[default]
    File,
    Type,
    Function,
}

#[derive(Debug, Default, Hash)]
pub struct Declaration {
    pub sort: Sort,
    pub name: Box<str>,

    pub parameters: Vec<Parameter>,
    /// It only holds the place for the methods that override it.
    pub is_abstract: bool,
    /// It stands in a function, and sees that one's variables.
    pub is_closure: bool,
    /// Called through its type, it takes its receiver as the first argument.
    pub takes_receiver: bool,
    /// It is a plain function, which `new` runs on a fresh object.
    pub may_construct: bool,
}

#[derive(Debug, Hash)]
pub struct Parameter {
    pub name: Box<str>,
    pub form: Form,
    /// What it holds if no argument is given. For a default that is code, that is null, and the
    /// function's own body works the value out.
    pub default: Option<Literal>,
}

impl Declaration {
    pub fn of<'a>(resolver: &Resolver<'a>, code: Node<'a>) -> Self {
        let sort = match code.kind() {
            Kind::Function => Sort::Function,
            Kind::TypeDecl => Sort::Type,
            _ => Sort::File,
        };
        let parameter = |parameter: Node<'a>| Parameter {
            name: parameter.child(Role::Pattern).map_or("", Node::text).into(),
            form: parameter.form(),
            default: parameter.child(Role::Value).and_then(|default| {
                match default.kind().is_literal() {
                    true => resolver.evaluate(default).map(Literal::from),
                    false => Some(Literal::Null),
                }
            }),
        };
        let parameters = code.children_in(Role::Parameter).filter(|_| sort == Sort::Function);
        Declaration {
            sort,
            name: code.text().into(),

            parameters: parameters.map(parameter).collect(),
            is_abstract: resolver.is_abstract(code),
            is_closure: code.enclosing(Kind::Function).is_some(),
            takes_receiver: code.child(Role::Receiver).is_some()
                && !code.modifiers().contains(Modifiers::STATIC),
            may_construct: code.form() == Form::Plain && code.role() != Role::Member,
        }
    }
}

/// What happens when one call makes an object of a type.
#[derive(Debug, Default, Hash)]
pub struct Construction {
    /// The type is made of another, and calling it converts a value.
    pub is_conversion: bool,
    /// The types whose fields have initial values, bases first.
    pub initializers: Vec<CodeId>,
    pub constructors: Vec<CodeId>,
    /// With no constructor that takes them, the arguments go into these.
    pub fields: Vec<Key>,
}

impl Construction {
    pub fn of<'a>(resolver: &Resolver<'a>, class: Node<'a>, call: Node<'a>) -> Self {
        let lineage: Vec<_> =
            std::iter::successors(Some(class), |&it| resolver.bases(it).first()?.declaration())
                .take(MAX_ANCESTORS)
                .collect();
        let has_values = |class: &Node<'a>| {
            class.children_in(Role::Member).any(|member| {
                member.kind() == Kind::Block
                    || member.kind() != Kind::Function && member.child(Role::Value).is_some()
            })
        };
        let constructor =
            lineage.iter().find_map(|it| it.children().find(|it| it.form() == Form::Constructor));
        let constructors =
            constructor.map(|it| resolver.overloads_for(it, call, true)).unwrap_or_default();
        let declares_field = |member: &Node<'a>| {
            matches!(member.kind(), Kind::Param | Kind::VarDecl)
                && member.role() != Role::TypeParameter
                && !member.modifiers().contains(Modifiers::STATIC)
        };
        let bases_first = || lineage.iter().rev().copied();
        let fields = bases_first().flat_map(Node::children).filter(declares_field);
        let key = |(position, field): (i64, Node<'a>)| {
            field.child(Role::Pattern).map_or(Key::Index(position), |it| Key::name(it.text()))
        };
        let id = |code| resolver.code_id(code);
        Construction {
            is_conversion: class.child(Role::Type).is_some(),
            initializers: bases_first().filter(has_values).map(id).collect(),
            constructors: constructors.into_iter().map(id).collect(),
            fields: (0..).zip(fields).map(key).collect(),
        }
    }
}
