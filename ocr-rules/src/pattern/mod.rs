//! Patterns. The pattern language, snippets and queries are all compiled to one form and matched.

mod anchors;
mod by_node;
mod captures;
mod compiler;
mod display;
mod explain;
mod lexer;
mod matcher;
mod parser;
mod query;
mod snippet;

use std::sync::{Arc, OnceLock};

use ocr_uast::{Constant, Constraint, Form, Kind, Modifiers, Role};
use regex::Regex;

pub(crate) use self::anchors::Anchor;
pub(crate) use self::by_node::ByNode;
pub(crate) use self::captures::{Capture, Captures};
pub(crate) use self::compiler::{Compiler, Fact};
pub(crate) use self::lexer::SyntaxError;
pub(crate) use self::matcher::{Matcher, statements};
pub(crate) use self::query::TreeQuery;
pub(crate) use self::snippet::parse_in_frame;
use crate::Script;

/// A capture's place in [`Compiler::captures`].
pub(crate) type Slot = usize;

pub(crate) enum Pattern {
    Any,
    /// An expression with this constant value.
    Constant(Constant),
    Concept(Vec<String>),
    Node(Kind, Vec<Field>),
    Either(Vec<Pattern>),
    All(Vec<Pattern>),
    Capture(Box<Pattern>, Slot),
    Where(Box<Pattern>, Condition),
    /// One for each language, by its adapter's name. In any other, nothing matches.
    Variants(Vec<(&'static str, Pattern)>),
    /// What another rule matches.
    Rule(Arc<Fact>),
    Query(TreeQuery),
    /// A node whose source holds a match.
    Regex(LazyRegex),
}

impl Pattern {
    pub(crate) fn anything_where(condition: Condition) -> Self {
        Pattern::Where(Box::new(Pattern::Any), condition)
    }
}

fn variant<'v, T>(all: &'v [(&str, T)], language: &str) -> Option<&'v T> {
    all.iter().find(|(name, _)| *name == language).map(|(_, it)| it)
}

pub(crate) enum Field {
    Text(Vec<Text>),
    /// Captures the node's own text.
    Name(Slot),
    Callee(Vec<Text>),
    Form(Vec<Form>),
    Modifier(Modifiers),
    /// Some child in the role matches.
    Child(Role, Pattern),
    /// The children in the role match in order.
    Sequence(Role, Vec<Item>),
    /// A block's items and its tail match in order.
    Statements(Vec<Item>),
    /// Always holds. If the role has more than so many children, a fix must not drop them.
    Unspoken(Role, usize),
    /// The words between its children, which the tree does not keep: `let`, `mut`.
    Keywords(Vec<String>),
}

pub(crate) enum Item {
    One(Pattern),
    /// Any number of nodes, which may be captured together.
    Rest(Option<Slot>),
}

pub(crate) enum Text {
    Any,
    Exact(String),
    Regex(LazyRegex),
}

pub(crate) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// A condition on a captured node.
    On(Slot, Box<Condition>),
    Related(Relation, Box<Pattern>),
    /// The statements after the node match in order.
    FollowedBy(Vec<Item>),
    Call(Callable, Vec<Operand>),
    Script(Arc<dyn Script>),
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Relation {
    Is,
    Parent,
    Inside,
    Has,
    From,
}

/// One name can mean a different function in each language.
#[derive(Clone, Default)]
pub(crate) struct Callable {
    pub(crate) shared: Option<Arc<dyn Constraint>>,
    pub(crate) by_language: Vec<(&'static str, Arc<dyn Constraint>)>,
    /// Its place among the analysis's checks, if it is one.
    pub(crate) check: Option<usize>,
}

impl Callable {
    pub(crate) fn for_language(&self, language: &str) -> Option<&Arc<dyn Constraint>> {
        variant(&self.by_language, language).or(self.shared.as_ref())
    }
}

pub(crate) enum Operand {
    Constant(Constant),
    Regex(LazyRegex),
    Capture(Slot),
}

/// Compiling every built-in rule's regexes would be much of a small review.
pub(crate) struct LazyRegex {
    source: String,
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

impl LazyRegex {
    pub(crate) fn get(&self) -> Result<&Regex, &regex::Error> {
        self.compiled.get_or_init(|| Regex::new(&self.source)).as_ref()
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.get().is_ok_and(|it| it.is_match(text))
    }
}
