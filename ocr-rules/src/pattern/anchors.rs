//! Where in a tree a pattern can start to match, and in which languages.

use ocr_analysis::Language;
use ocr_uast::Kind;

use super::{Condition, Field, Item, LazyRegex, Pattern, Text, TreeQuery, variant};

#[derive(Clone, Copy)]
pub(crate) enum Anchor<'p> {
    /// A node of this kind whose name, or whose callee's, ends in this word.
    Named(Kind, &'p str),
    Kind(Kind),
    Concept(&'p str),
    /// The nodes that one of the analysis's checks finds.
    Check(usize),
    Query(&'p TreeQuery),
    /// The innermost node around each place where the file's text matches.
    Regex(&'p LazyRegex),
}

impl Pattern {
    /// `None` if it could match any node.
    pub(crate) fn anchors(&self, language: &str) -> Option<Vec<Anchor<'_>>> {
        match self {
            Pattern::Any | Pattern::Constant(_) => None,
            Pattern::Concept(names) => {
                Some(names.iter().map(|name| Anchor::Concept(name)).collect())
            }
            Pattern::Node(kind, fields) => Some(match fields.iter().find_map(Field::last_words) {
                Some(words) => words.into_iter().map(|it| Anchor::Named(*kind, it)).collect(),
                None => vec![Anchor::Kind(*kind)],
            }),
            Pattern::Either(all) => Some(
                all.iter().map(|it| it.anchors(language)).collect::<Option<Vec<_>>>()?.concat(),
            ),
            Pattern::All(all) => {
                let is_textual =
                    |it: &Vec<Anchor<'_>>| it.iter().any(|it| matches!(it, Anchor::Regex(_)));
                all.iter().filter_map(|it| it.anchors(language)).min_by_key(is_textual)
            }
            Pattern::Variants(all) => {
                variant(all, language).map_or(Some(Vec::new()), |it| it.anchors(language))
            }
            Pattern::Rule(fact) => fact.pattern.anchors(language),
            Pattern::Query(query) => Some(vec![Anchor::Query(query)]),
            Pattern::Regex(regex) => Some(vec![Anchor::Regex(regex)]),
            Pattern::Capture(inner, _) => inner.anchors(language),
            Pattern::Where(inner, condition) => {
                condition.anchors().or_else(|| inner.anchors(language))
            }
        }
    }

    /// What the pattern needs and `language` does not have, if anything.
    pub(crate) fn obstacle(&self, language: &Language) -> Option<String> {
        match self {
            Pattern::Any | Pattern::Constant(_) | Pattern::Regex(_) | Pattern::Query(_) => None,
            Pattern::All(all) => all.iter().find_map(|it| it.obstacle(language)),
            Pattern::Rule(fact) => fact.pattern.obstacle(language),
            Pattern::Variants(all) => match variant(all, language.name()) {
                Some(own) => own.obstacle(language),
                None => Some("a variant, or code that it can parse".to_owned()),
            },
            Pattern::Concept(names) if names.iter().any(|name| language.has_concept(name)) => None,
            Pattern::Concept(names) => {
                Some(format!("a model of the concept `{}`", names.join("` or `")))
            }
            Pattern::Node(_, fields) => fields.iter().find_map(|field| match field {
                Field::Child(_, pattern) => pattern.obstacle(language),
                Field::Sequence(_, patterns) => patterns.iter().find_map(|it| match it {
                    Item::One(pattern) => pattern.obstacle(language),
                    Item::Rest(_) => None,
                }),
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

pub(super) fn last_word(name: &str) -> &str {
    &name[name.bytes().rposition(|it| matches!(it, b'.' | b'/')).map_or(0, |at| at + 1)..]
}

impl Condition {
    /// The checks of which one has to hold.
    fn anchors(&self) -> Option<Vec<Anchor<'_>>> {
        match self {
            Condition::Call(callable, _) => Some(vec![Anchor::Check(callable.check?)]),
            Condition::All(all) => all.iter().find_map(Condition::anchors),
            Condition::Any(all) => {
                Some(all.iter().map(Condition::anchors).collect::<Option<Vec<_>>>()?.concat())
            }
            _ => None,
        }
    }

    fn obstacle(&self, language: &Language, must_hold: bool) -> Option<String> {
        match self {
            Condition::Any(all) if must_hold => {
                if_all(all.iter().map(|it| it.obstacle(language, true)))
            }
            Condition::All(all) | Condition::Any(all) => {
                all.iter().find_map(|it| it.obstacle(language, must_hold))
            }
            Condition::Script(_) | Condition::FollowedBy(_) => None,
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
