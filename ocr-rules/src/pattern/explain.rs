//! Says which part of a pattern a node fails.

use ocr_uast::Node;

use super::display::Writer;
use super::{Capture, Captures, Condition, Field, Matcher, Pattern, variant};

/// Why a pattern does not match, and how many of its tests held before that.
#[derive(Default)]
pub(crate) struct Failure {
    pub(crate) progress: usize,
    pub(crate) reason: String,
}

struct Inquiry<'i, 'a> {
    matcher: &'i Matcher<'i, 'a>,
    writer: Writer<'i>,
    captures: Captures<'a>,
    progress: usize,
}

impl<'a> Matcher<'_, 'a> {
    pub(crate) fn explain(
        &self,
        pattern: &Pattern,
        names: &[String],
        node: Node<'a>,
    ) -> Result<(), Failure> {
        let writer = Writer { captures: names, language: self.language };
        Inquiry { matcher: self, writer, captures: Captures::default(), progress: 0 }
            .pattern(pattern, node)
    }
}

impl<'a> Inquiry<'_, 'a> {
    fn test(
        &mut self,
        holds: bool,
        reason: impl FnOnce(Writer<'_>) -> String,
    ) -> Result<(), Failure> {
        self.progress += usize::from(holds);
        if holds {
            Ok(())
        } else {
            Err(Failure { progress: self.progress, reason: reason(self.writer) })
        }
    }

    fn pattern(&mut self, pattern: &Pattern, node: Node<'a>) -> Result<(), Failure> {
        match pattern {
            Pattern::Any => Ok(()),
            Pattern::Node(kind, fields) if node.kind() == *kind => {
                self.progress += 1;
                fields.iter().try_for_each(|it| self.field(it, node))
            }
            Pattern::All(all) => all.iter().try_for_each(|it| self.pattern(it, node)),
            Pattern::Either(all) => {
                let mut nearest = Failure::default();
                for alternative in all {
                    let mut attempt = Inquiry { captures: self.captures.clone(), ..*self };
                    match attempt.pattern(alternative, node) {
                        Ok(()) => {
                            *self = attempt;
                            return Ok(());
                        }
                        Err(it) if it.progress > nearest.progress || nearest.reason.is_empty() => {
                            nearest = it
                        }
                        Err(_) => {}
                    }
                }
                Err(nearest)
            }
            Pattern::Capture(inner, slot) => {
                let is_same = self.captures.add(Capture::of(*slot, node));
                self.pattern(inner, node)?;
                self.test(is_same, |it| {
                    format!("`{}` captures two different pieces of code", it.captures[*slot])
                })
            }
            Pattern::Where(inner, condition) => {
                self.pattern(inner, node).and_then(|()| self.condition(condition, node))
            }
            Pattern::Variants(all) if let Some(own) = variant(all, self.writer.language) => {
                self.pattern(own, node)
            }
            Pattern::Rule(fact) => {
                let outcome = self.matcher.explain(&fact.pattern, &fact.captures, node);
                self.test(outcome.is_ok(), |_| {
                    format!("in {}, {}", fact.id, outcome.err().unwrap_or_default().reason)
                })
            }
            _ => {
                let holds = self.matcher.matches(pattern, node, &mut self.captures);
                self.test(holds, |it| {
                    format!("a {} does not match `{}`", node.kind().name(), it.pattern(pattern))
                })
            }
        }
    }

    fn field(&mut self, field: &Field, node: Node<'a>) -> Result<(), Failure> {
        if let Field::Child(role, pattern) = field
            && let [only] = node.children_in(*role).collect::<Vec<_>>()[..]
        {
            return self.pattern(pattern, only);
        }
        let holds = self.matcher.field(field, node, &mut self.captures);
        self.test(holds, |it| format!("`{}` does not match", it.field(node.kind(), field)))
    }

    fn condition(&mut self, condition: &Condition, node: Node<'a>) -> Result<(), Failure> {
        match condition {
            Condition::All(all) => all.iter().try_for_each(|it| self.condition(it, node)),
            Condition::Any(all) if all.len() == 1 => self.condition(&all[0], node),
            _ => {
                let holds = self.matcher.holds(condition, node, &mut self.captures);
                self.test(holds, |it| format!("`{}` does not hold", it.condition(condition)))
            }
        }
    }
}
