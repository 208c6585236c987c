//! A type with its arguments, its choices and whether it may be null.

use std::fmt;
use std::rc::Rc;

use ocr_uast::Node;

use crate::meaning::Meaning;

#[derive(Debug, Clone, Default, PartialEq)]
#[doc(hidden)]
pub struct Type<'a> {
    pub shape: Shape<'a>,
    pub arguments: Rc<[Type<'a>]>,
    /// The type says that null is one of its values. Where it does not, nothing is known of that.
    pub is_nullable: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
#[doc(hidden)]
pub enum Shape<'a> {
    #[default]
    Unknown,
    /// Null and nothing else.
    Null,
    /// A type by its last name, and what that resolves to.
    Named(&'a str, Meaning<'a>),
    /// A type parameter, by its declaration.
    Variable(Node<'a>),
    /// An array, or a view of a collection's items.
    List,
    /// Its arguments are the key and the item.
    Map,
    Tuple,
    /// Its arguments are the parameters, and last the result.
    Function,
    /// Any one of its arguments, of which none is null or a union.
    Union,
}

impl<'a> Type<'a> {
    pub(crate) fn new(shape: Shape<'a>, arguments: impl IntoIterator<Item = Self>) -> Self {
        let is_nullable = shape == Shape::Null;
        Type { shape, arguments: arguments.into_iter().collect(), is_nullable }
    }

    pub(crate) fn union(choices: impl IntoIterator<Item = Self>) -> Self {
        let (mut distinct, mut is_nullable) = (Vec::new(), false);
        for choice in choices {
            is_nullable |= choice.is_nullable;
            let parts = match choice.shape {
                Shape::Null => Vec::new(),
                Shape::Union => choice.arguments.to_vec(),
                _ => vec![choice.nullable(false)],
            };
            for part in parts {
                if !distinct.contains(&part) {
                    distinct.push(part);
                }
            }
        }
        let union = match &distinct[..] {
            [] if is_nullable => Type::new(Shape::Null, []),
            [only] => only.clone(),
            all if all.is_empty() || all.iter().any(Type::is_unknown) => Type::default(),
            _ => Type::new(Shape::Union, distinct),
        };
        union.nullable(is_nullable)
    }

    pub fn is_unknown(&self) -> bool {
        self.shape == Shape::Unknown
    }

    /// The last name of a named type, or else nothing.
    pub fn name(&self) -> &'a str {
        if let Shape::Named(name, _) = self.shape { name } else { "" }
    }

    /// The project's declaration of a named type.
    pub fn declaration(&self) -> Option<Node<'a>> {
        if let Shape::Named(_, meaning) = &self.shape { meaning.declaration() } else { None }
    }

    pub(crate) fn argument(&self, position: usize) -> Self {
        self.arguments.get(position).cloned().unwrap_or_default()
    }

    pub(crate) fn nullable(self, is_nullable: bool) -> Self {
        Type { is_nullable, ..self }
    }

    /// The type with each variable replaced for which `given` has a type.
    pub(crate) fn substituted(&self, given: &impl Fn(Node<'a>) -> Option<Self>) -> Self {
        let arguments = self.arguments.iter().map(|it| it.substituted(given));
        let replaced = match self.shape {
            Shape::Variable(variable) => given(variable).unwrap_or_else(|| self.clone()),
            Shape::Union => Type::union(arguments),
            _ => Type::new(self.shape.clone(), arguments),
        };
        let is_nullable = replaced.is_nullable || self.is_nullable;
        replaced.nullable(is_nullable)
    }
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let arguments = Vec::from_iter(self.arguments.iter().map(Type::to_string));
        match &self.shape {
            Shape::Null => return f.write_str("null"),
            Shape::Unknown => f.write_str("?"),
            Shape::Named(name, _) if arguments.is_empty() => f.write_str(name),
            Shape::Named(name, _) => write!(f, "{name}<{}>", arguments.join(", ")),
            Shape::Variable(variable) => f.write_str(variable.text()),
            Shape::List => write!(f, "[{}]", arguments.concat()),
            Shape::Map => write!(f, "{{{}}}", arguments.join(": ")),
            Shape::Tuple => write!(f, "({})", arguments.join(", ")),
            Shape::Function => write!(f, "function<{}>", arguments.join(", ")),
            Shape::Union => f.write_str(&arguments.join(" | ")),
        }?;
        f.write_str(if self.is_nullable { " | null" } else { "" })
    }
}
