//! The pattern language: its syntax tree, its parser and its matcher.

mod lexer;
mod matcher;
mod parser;

use std::sync::Arc;

use ocr_analysis::Language;
use ocr_uast::{Constant, Constraint, Form, Kind, Modifiers, Role};
use regex::Regex;

pub(crate) use matcher::{Captures, Matcher};
pub(crate) use parser::{Parsed, parse};

/// A capture's place in [`Parsed::captures`].
pub(crate) type Slot = usize;

pub(crate) enum Pattern {
    Any,
    /// An expression with this constant value.
    Constant(Constant),
    Concept(Vec<String>),
    Node(Kind, Vec<Field>),
    Either(Vec<Pattern>),
    Capture(Box<Pattern>, Slot),
    Where(Box<Pattern>, Condition),
}

pub(crate) enum Field {
    Text(Vec<Text>),
    Callee(Vec<Text>),
    Form(Vec<Form>),
    Modifier(Modifiers),
    /// Some child in the role matches.
    Child(Role, Pattern),
    /// The children in the role match in order. `None` is `...`.
    Sequence(Role, Vec<Option<Pattern>>),
}

pub(crate) enum Text {
    Any,
    Exact(String),
    Regex(Regex),
}

pub(crate) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    /// A condition on a captured node.
    On(Slot, Box<Condition>),
    Related(Relation, Box<Pattern>),
    Call(Callable, Vec<Operand>),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Relation {
    Is,
    Parent,
    Inside,
    Has,
}

/// One name can mean a different function in each language.
#[derive(Clone, Default)]
pub(crate) struct Callable {
    pub(crate) shared: Option<Arc<dyn Constraint>>,
    pub(crate) by_language: Vec<(&'static str, Arc<dyn Constraint>)>,
}

impl Callable {
    pub(crate) fn for_language(&self, language: &str) -> Option<&Arc<dyn Constraint>> {
        let own = self.by_language.iter().find(|(name, _)| *name == language);
        own.map(|(_, constraint)| constraint).or(self.shared.as_ref())
    }
}

pub(crate) enum Operand {
    Constant(Constant),
    Regex(Regex),
    Capture(Slot),
}

/// Where in a tree a pattern can start to match.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Anchor<'p> {
    /// A node of this kind whose name, or whose callee's, ends in this word.
    Named(Kind, &'p str),
    Kind(Kind),
    Concept(&'p str),
}

impl Pattern {
    /// `None` if it could match any node.
    pub(crate) fn anchors(&self) -> Option<Vec<Anchor<'_>>> {
        match self {
            Pattern::Any | Pattern::Constant(_) => None,
            Pattern::Concept(names) => {
                Some(names.iter().map(|name| Anchor::Concept(name)).collect())
            }
            Pattern::Node(kind, fields) => Some(match fields.iter().find_map(Field::last_words) {
                Some(words) => words.into_iter().map(|it| Anchor::Named(*kind, it)).collect(),
                None => vec![Anchor::Kind(*kind)],
            }),
            Pattern::Either(all) => {
                Some(all.iter().map(Pattern::anchors).collect::<Option<Vec<_>>>()?.concat())
            }
            Pattern::Capture(inner, _) | Pattern::Where(inner, _) => inner.anchors(),
        }
    }

    /// What the pattern needs and `language` does not have, if anything.
    pub(crate) fn obstacle(&self, language: &Language) -> Option<String> {
        match self {
            Pattern::Any | Pattern::Constant(_) => None,
            Pattern::Concept(names) if names.iter().any(|name| language.has_concept(name)) => None,
            Pattern::Concept(names) => {
                Some(format!("a model of the concept `{}`", names.join("` or `")))
            }
            Pattern::Node(_, fields) => fields.iter().find_map(|field| match field {
                Field::Child(_, pattern) => pattern.obstacle(language),
                Field::Sequence(_, patterns) => {
                    patterns.iter().flatten().find_map(|it| it.obstacle(language))
                }
                _ => None,
            }),
            Pattern::Either(all) => if_all(all.iter().map(|it| it.obstacle(language))),
            Pattern::Capture(inner, _) => inner.obstacle(language),
            Pattern::Where(inner, condition) => {
                inner.obstacle(language).or_else(|| condition.obstacle(language, true))
            }
        }
    }
}

impl Field {
    /// The words that a name must end in, if the field allows only some.
    fn last_words(&self) -> Option<Vec<&str>> {
        let (Field::Text(texts) | Field::Callee(texts)) = self else { return None };
        let words = texts.iter().map(|text| match text {
            Text::Exact(name) => Some(last_word(name)),
            _ => None,
        });
        words.collect()
    }
}

pub(crate) fn last_word(name: &str) -> &str {
    &name[name.bytes().rposition(|it| matches!(it, b'.' | b'/')).map_or(0, |at| at + 1)..]
}

impl Condition {
    fn obstacle(&self, language: &Language, must_hold: bool) -> Option<String> {
        match self {
            Condition::Any(all) if must_hold => {
                if_all(all.iter().map(|it| it.obstacle(language, true)))
            }
            Condition::All(all) | Condition::Any(all) => {
                all.iter().find_map(|it| it.obstacle(language, must_hold))
            }
            Condition::Not(inner) => inner.obstacle(language, false),
            Condition::On(_, inner) => inner.obstacle(language, must_hold),
            Condition::Related(_, pattern) => pattern.obstacle(language).filter(|_| must_hold),
            Condition::Call(callable, _) if callable.for_language(language.name()).is_some() => {
                None
            }
            Condition::Call(callable, _) => {
                callable.by_language.first().map(|(_, it)| format!("the function `{}`", it.name()))
            }
        }
    }
}

/// The first obstacle, if every alternative has one.
fn if_all(obstacles: impl Iterator<Item = Option<String>>) -> Option<String> {
    obstacles.collect::<Option<Vec<_>>>()?.into_iter().next()
}
