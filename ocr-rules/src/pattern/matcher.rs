//! Matches a pattern against one node.

use std::cell::Cell;

use ocr_uast::{Argument, Node, Query, Semantics};

use super::{Condition, Field, Operand, Pattern, Relation, Slot, Text};
use crate::code::same_code;

/// What each capture holds so far. A failed attempt truncates it to where it was.
pub(crate) type Captures<'a> = Vec<(Slot, Node<'a>)>;

pub(crate) struct Matcher<'m, 'a> {
    pub(crate) semantics: &'m dyn Semantics<'a>,
    pub(crate) language: &'m str,
    /// Nested `has` and `...` multiply. At zero, nothing matches any more.
    pub(crate) steps_left: Cell<u64>,
}

fn captured<'a>(captures: &Captures<'a>, slot: Slot) -> Option<Node<'a>> {
    captures.iter().find(|(known, _)| *known == slot).map(|(_, node)| *node)
}

fn attempt<'a>(captures: &mut Captures<'a>, test: impl FnOnce(&mut Captures<'a>) -> bool) -> bool {
    let before = captures.len();
    test(captures) || {
        captures.truncate(before);
        false
    }
}

impl<'a> Matcher<'_, 'a> {
    fn step(&self) -> bool {
        self.steps_left.replace(self.steps_left.get().saturating_sub(1)) > 0
    }

    pub(crate) fn matches(
        &self,
        pattern: &Pattern,
        node: Node<'a>,
        captures: &mut Captures<'a>,
    ) -> bool {
        self.step()
            && attempt(captures, |captures| match pattern {
                Pattern::Any => true,
                Pattern::Constant(value) => self.semantics.constant(node).as_ref() == Some(value),
                Pattern::Concept(names) => {
                    names.iter().any(|name| self.semantics.is_concept(node, name))
                }
                Pattern::Node(kind, fields) => {
                    node.kind() == *kind && fields.iter().all(|it| self.field(it, node, captures))
                }
                Pattern::Either(all) => all.iter().any(|it| self.matches(it, node, captures)),
                Pattern::Where(inner, condition) => {
                    self.matches(inner, node, captures) && self.holds(condition, node, captures)
                }
                Pattern::Capture(inner, slot) => {
                    let earlier = captured(captures, *slot);
                    captures.push((*slot, node));
                    self.matches(inner, node, captures)
                        && earlier.is_none_or(|earlier| same_code(earlier, node))
                }
            })
    }

    fn field(&self, field: &Field, node: Node<'a>, captures: &mut Captures<'a>) -> bool {
        match field {
            Field::Text(texts) => texts.iter().any(|text| match text {
                Text::Any => true,
                Text::Exact(exact) => node.text() == exact,
                Text::Regex(regex) => regex.is_match(node.text()),
            }),
            Field::Callee(texts) => texts.iter().any(|text| match text {
                Text::Any => true,
                Text::Exact(name) => self.semantics.is_named(node, name),
                Text::Regex(regex) => {
                    node.callee().is_some_and(|callee| regex.is_match(&callee.spelling()))
                        || self.semantics.names(node).iter().any(|name| regex.is_match(name))
                }
            }),
            Field::Form(forms) => forms.contains(&node.form()),
            Field::Modifier(modifiers) => node.modifiers().intersects(*modifiers),
            Field::Child(role, pattern) => {
                node.children_in(*role).any(|child| self.matches(pattern, child, captures))
            }
            Field::Sequence(role, patterns) => {
                self.sequence(patterns, &node.children_in(*role).collect::<Vec<_>>(), captures)
            }
        }
    }

    fn sequence(
        &self,
        patterns: &[Option<Pattern>],
        nodes: &[Node<'a>],
        captures: &mut Captures<'a>,
    ) -> bool {
        self.step()
            && attempt(captures, |captures| match (patterns, nodes) {
                ([], _) => nodes.is_empty(),
                ([None], _) => true,
                ([None, rest @ ..], _) => (0..=nodes.len())
                    .any(|skipped| self.sequence(rest, &nodes[skipped..], captures)),
                ([Some(pattern), rest @ ..], [node, others @ ..]) => {
                    self.matches(pattern, *node, captures) && self.sequence(rest, others, captures)
                }
                _ => false,
            })
    }

    fn holds(&self, condition: &Condition, node: Node<'a>, captures: &mut Captures<'a>) -> bool {
        attempt(captures, |captures| match condition {
            Condition::All(all) => all.iter().all(|it| self.holds(it, node, captures)),
            Condition::Any(all) => all.iter().any(|it| self.holds(it, node, captures)),
            Condition::Not(inner) => !self.holds(inner, node, captures),
            Condition::On(slot, inner) => {
                captured(captures, *slot).is_some_and(|it| self.holds(inner, it, captures))
            }
            Condition::Related(relation, pattern) => {
                let mut matches = |other| self.matches(pattern, other, captures);
                match relation {
                    Relation::Is => matches(node),
                    Relation::Parent => node.parent().is_some_and(matches),
                    Relation::Inside => node.ancestors().any(matches),
                    Relation::Has => {
                        node.descendants().take_while(|_| self.steps_left.get() > 0).any(matches)
                    }
                }
            }
            Condition::Call(callable, operands) => {
                let arguments = operands.iter().map(|operand| match operand {
                    Operand::Constant(constant) => Some(Argument::Constant(constant)),
                    Operand::Regex(regex) => Some(Argument::Regex(regex)),
                    Operand::Capture(slot) => captured(captures, *slot).map(Argument::Node),
                });
                match (callable.for_language(self.language), arguments.collect::<Option<Vec<_>>>())
                {
                    (Some(function), Some(arguments)) => {
                        function.holds(&Query::new(node, &arguments, self.semantics))
                    }
                    _ => false,
                }
            }
        })
    }
}
