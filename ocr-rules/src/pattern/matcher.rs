//! Matches a pattern against one node.

use std::cell::{Cell, OnceCell};

use ocr_uast::{Argument, Kind, Node, Query, Role, Semantics, Span};

use super::captures::{FIRST_CHECK, UNSPOKEN};
use super::query::QueryResults;
use super::{
    Capture, Captures, Condition, Field, Item, LazyRegex, Operand, Pattern, Relation, Text, variant,
};

pub(crate) struct Matcher<'m, 'a> {
    pub(crate) semantics: &'m dyn Semantics<'a>,
    pub(crate) language: &'m str,
    /// Nested `has` and `...` multiply. At zero, nothing matches any more.
    pub(crate) steps_left: Cell<u64>,
    /// The place that a query or a regex found, and that is being tried. One node may hold several.
    pub(crate) hit: Cell<Option<(Node<'a>, Span)>>,
    /// The first thing that went wrong in a script or a query.
    pub(crate) failure: OnceCell<String>,
    pub(super) queries: QueryResults<'a>,
}

impl<'m, 'a> Matcher<'m, 'a> {
    pub(crate) fn new(semantics: &'m dyn Semantics<'a>, language: &'m str, steps: u64) -> Self {
        let (hit, failure, queries) = Default::default();
        Matcher { semantics, language, steps_left: Cell::new(steps), hit, failure, queries }
    }

    fn step(&self) -> bool {
        self.steps_left.replace(self.steps_left.get().saturating_sub(1)) > 0
    }

    pub(super) fn hit_at(&self, node: Node<'a>) -> Option<Span> {
        self.hit.get().filter(|(own, _)| *own == node).map(|(_, span)| span)
    }

    pub(crate) fn matches(
        &self,
        pattern: &Pattern,
        node: Node<'a>,
        captures: &mut Captures<'a>,
    ) -> bool {
        self.step()
            && captures.attempt(|captures| match pattern {
                Pattern::Any => true,
                Pattern::Constant(value) => self.semantics.constant(node).as_ref() == Some(value),
                Pattern::Concept(names) => {
                    names.iter().any(|name| self.semantics.is_concept(node, name))
                }
                Pattern::Node(kind, fields) => {
                    node.kind() == *kind && fields.iter().all(|it| self.field(it, node, captures))
                }
                Pattern::Either(all) => all.iter().any(|it| self.matches(it, node, captures)),
                Pattern::All(all) => all.iter().all(|it| self.matches(it, node, captures)),
                Pattern::Where(inner, condition) => {
                    self.matches(inner, node, captures) && self.holds(condition, node, captures)
                }
                Pattern::Capture(inner, slot) => {
                    captures.add(Capture::of(*slot, node)) && self.matches(inner, node, captures)
                }
                Pattern::Variants(all) => {
                    variant(all, self.language).is_some_and(|it| self.matches(it, node, captures))
                }
                Pattern::Rule(fact) => self.matches(&fact.pattern, node, &mut Captures::default()),
                Pattern::Query(query) => self.query_matches(query, node, captures),
                Pattern::Regex(regex) => self.regex_matches(regex, node),
            })
    }

    /// Beside a regex that has found a place, another is about that place's lines.
    fn regex_matches(&self, regex: &LazyRegex, node: Node<'a>) -> bool {
        let lines = self.hit_at(node).map(|it| crate::text::lines_around(node.tree().source(), it));
        regex.is_match(lines.unwrap_or(node.source()))
    }

    pub(super) fn field(&self, field: &Field, node: Node<'a>, captures: &mut Captures<'a>) -> bool {
        match field {
            Field::Text(texts) => texts.iter().any(|text| match text {
                Text::Any => true,
                Text::Exact(exact) => node.text() == exact,
                Text::Regex(regex) => regex.is_match(node.text()),
            }),
            &Field::Name(slot) => captures.add(Capture { slot, node, span: node.text_span() }),
            Field::Callee(texts) => texts.iter().any(|text| match text {
                Text::Any => true,
                Text::Exact(name) => self.semantics.is_named(node, name),
                Text::Regex(regex) => {
                    node.callee().is_some_and(|callee| regex.is_match(&callee.spelling()))
                        || self.semantics.names(node).iter().any(|name| regex.is_match(name))
                }
            }),
            Field::Unspoken(role, spoken) => {
                let children =
                    node.children_in(*role).filter(|_| node.children_in(*role).count() > *spoken);
                captures.0.extend(children.map(|it| Capture::of(UNSPOKEN, it)));
                true
            }
            Field::Keywords(wanted) => {
                let own = keywords(node);
                wanted.iter().all(|it| own.contains(it))
                    && (node.kind() != Kind::Unary || own == *wanted)
            }
            Field::Form(forms) => forms.contains(&node.form()),
            Field::Modifier(modifiers) => node.modifiers().intersects(*modifiers),
            Field::Child(role, pattern) => {
                node.children_in(*role).any(|child| self.matches(pattern, child, captures))
            }
            Field::Sequence(role, items) => {
                self.sequence(items, &node.children_in(*role).collect::<Vec<_>>(), captures)
            }
            Field::Statements(items) => {
                self.sequence(items, &statements(node).collect::<Vec<_>>(), captures)
            }
        }
    }

    fn sequence(&self, items: &[Item], nodes: &[Node<'a>], captures: &mut Captures<'a>) -> bool {
        self.step()
            && captures.attempt(|captures| match (items, nodes) {
                ([], _) => nodes.is_empty(),
                ([Item::Rest(None)], _) => true,
                ([Item::Rest(slot), rest @ ..], _) => (0..=nodes.len()).any(|count| {
                    let (run, others) = nodes.split_at(count);
                    let capture =
                        slot.zip(run.first().zip(run.last())).map(|(slot, (&node, last))| {
                            Capture {
                                slot,
                                node,
                                span: Span { end: last.span().end, ..node.span() },
                            }
                        });
                    captures.attempt(|captures| {
                        self.sequence(rest, others, captures)
                            && capture.is_none_or(|it| captures.add(it))
                    })
                }),
                ([Item::One(pattern), rest @ ..], [node, others @ ..]) => {
                    self.matches(pattern, *node, captures) && self.sequence(rest, others, captures)
                }
                _ => false,
            })
    }

    pub(super) fn holds(
        &self,
        condition: &Condition,
        node: Node<'a>,
        captures: &mut Captures<'a>,
    ) -> bool {
        captures.attempt(|captures| match condition {
            Condition::All(all) => all.iter().all(|it| self.holds(it, node, captures)),
            Condition::Any(all) => all.iter().any(|it| self.holds(it, node, captures)),
            Condition::Not(inner) => !self.holds(inner, node, captures),
            Condition::On(slot, inner) => {
                captures.node(*slot).is_some_and(|it| self.holds(inner, it, captures))
            }
            Condition::Related(relation, pattern) => {
                let mut matches = |other| self.matches(pattern, other, captures);
                match relation {
                    Relation::Is => matches(node),
                    Relation::Parent => node.parent().is_some_and(matches),
                    // A piece of text lies inside the node that stands for it.
                    Relation::Inside => {
                        let around =
                            self.hit_at(node).filter(|it| *it != node.span()).map(|_| node);
                        around.into_iter().chain(node.ancestors()).any(matches)
                    }
                    Relation::Has => {
                        node.descendants().take_while(|_| self.steps_left.get() > 0).any(matches)
                    }
                    Relation::From => matches(self.semantics.origin(node)),
                }
            }
            Condition::FollowedBy(items) => {
                let later =
                    node.parent().into_iter().flat_map(statements).skip_while(|it| *it != node);
                let later: Vec<_> = later.collect();
                later.split_first().is_some_and(|(_, later)| self.sequence(items, later, captures))
            }
            Condition::Call(callable, operands) => {
                let arguments = operands.iter().map(|operand| match operand {
                    Operand::Constant(constant) => Some(Argument::Constant(constant)),
                    Operand::Regex(regex) => regex.get().ok().map(Argument::Regex),
                    Operand::Capture(slot) => captures.node(*slot).map(Argument::Node),
                });
                match (callable.for_language(self.language), arguments.collect::<Option<Vec<_>>>())
                {
                    (Some(function), Some(arguments)) => {
                        captures
                            .0
                            .extend(callable.check.map(|it| Capture::of(FIRST_CHECK + it, node)));
                        function.holds(&Query::new(node, &arguments, self.semantics))
                    }
                    _ => false,
                }
            }
            Condition::Script(script) => {
                let verdict =
                    || script.check(node, self.semantics).map_err(|it| self.failure.set(it));
                self.failure.get().is_none() && verdict().unwrap_or(false)
            }
        })
    }
}

pub(crate) fn statements(block: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    block.children().filter(|it| matches!(it.role(), Role::Item | Role::Tail))
}

/// The words before its first child. Of several declarations in one statement, the first has them.
pub(super) fn keywords(node: Node<'_>) -> Vec<String> {
    let text = node.tree().source();
    let end = node
        .children()
        .find(|it| it.role() != Role::Annotation)
        .map_or(node.span().end, |it| it.span().start) as usize;
    let start = match node.kind() {
        Kind::VarDecl => {
            text[..node.span().start as usize].rfind(['\n', ';', '{', '(']).map_or(0, |at| at + 1)
        }
        _ => node.span().start as usize,
    };
    let words = text
        .get(start..end)
        .unwrap_or_default()
        .split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|it| !it.is_empty()).map(str::to_owned).collect()
}
