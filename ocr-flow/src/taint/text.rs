//! Joins, formats and cuts text, and sees when the result is harmless.

use ocr_ir::{Key, Literal};

use super::cells::Holder;
use super::run::Run;
use super::value::{Atom, Value};
use crate::marks::Rules;

/// Stands for a part of a URL that is not known.
const UNKNOWN_PART: &str = "x";

impl Run<'_> {
    pub(super) fn concatenate(&mut self, parts: &[Value]) -> Value {
        let constants: Option<Vec<_>> = parts.iter().map(|it| it.constant().cloned()).collect();
        if let Some(constants) = constants {
            let folded = constants.into_iter().map(Some).reduce(|a, b| a?.fold("+", &b?));
            return folded.flatten().map_or_else(Value::plain, Value::from);
        }
        if parts.len() == 2 && parts.iter().all(|it| self.length(it).is_some_and(|it| it > 0)) {
            let list = self.new_object(None);
            parts.iter().for_each(|it| self.merge(&list, it));
            return list;
        }
        self.join_text(parts)
    }

    fn join_text(&self, parts: &[Value]) -> Value {
        let (mut start, mut joined) = (String::new(), Value::plain());
        for part in parts {
            let harmless = if has_fixed_host(&start) { self.options.fixed_host } else { 0 };
            let behind = if start.is_empty() { 0 } else { self.refinements.start_only };
            joined
                .join(&self.load(part, Key::Joined).map_data(|it| it.live &= !(harmless | behind)));
            if harmless == 0 {
                start.push_str(part.constants().find_map(Literal::as_text).unwrap_or(UNKNOWN_PART));
            }
        }
        // The fixed start is kept, for whatever is added later.
        if has_fixed_host(&start) {
            joined.add(Atom::Constant(Literal::text("/x")));
        }
        // So is `..` before a separator that is not known.
        if start.starts_with("..") {
            joined.add(Atom::Constant(Literal::text("..")));
        }
        joined
    }

    pub(super) fn absorb(&mut self, builder: &Value, parts: &[Value]) {
        let content = builder
            .atoms
            .iter()
            .filter_map(Holder::of)
            .filter_map(|it| self.field(&it, Key::Content).cloned());
        let start = content.filter(|it| it.constants().next().is_some());
        let joined = self.join_text(&start.chain(parts.iter().cloned()).collect::<Vec<_>>());
        self.store(builder, Key::Content, &joined, false);
    }

    pub(super) fn format(&mut self, operands: &[Value]) -> Value {
        let Some((Some(template), arguments)) =
            operands.split_first().map(|(first, rest)| (first.text(), rest))
        else {
            return self.join_text(operands);
        };
        let arguments: Vec<Value> = match arguments {
            [tuple] => self.length(tuple).filter(|it| *it > 0).map_or_else(
                || vec![tuple.clone()],
                |length| (0..length).map(|at| self.load(tuple, Key::Index(at))).collect(),
            ),
            several => several.to_vec(),
        };
        let template = template.replace("%%", "");
        let mut pieces = template.split(['%', '{']);
        let mut parts: Vec<Value> = Vec::new();
        let mut before = pieces.next().unwrap_or_default();
        for argument in arguments {
            let after = pieces.next().unwrap_or_default();
            let is_number = after
                .trim_start_matches(|it: char| it.is_ascii_digit() || ".:".contains(it))
                .starts_with(['d', 'f'])
                && template.contains('%');
            let harmless = if is_number { !self.options.any_value } else { 0 };
            parts.extend([Literal::text(before).into(), self.clear(argument, harmless)]);
            before = after;
        }
        self.join_text(&parts)
    }

    /// Removing all but some characters leaves nothing dangerous. Removing others may do too.
    pub(super) fn replace(&mut self, operands: &[Value]) -> Value {
        let pattern = operands
            .iter()
            .take(2)
            .find_map(Value::text)
            .filter(|it| it.len() < 64)
            .unwrap_or_default();
        let replacement = operands.iter().filter_map(Value::text).nth(1).unwrap_or_default();
        let harmless = match pattern {
            _ if pattern.starts_with("[^")
                || pattern.starts_with("\\W")
                || pattern.starts_with("\\D") =>
            {
                Rules::MAX
            }
            // Once a path is resolved, each `..` that is left stands at its start.
            _ if pattern.starts_with("^(")
                && operands[0].data().all(|it| it.origin.may_be_normalized()) =>
            {
                self.rules_minding(&pattern.replace('\\', ""))
            }
            // Taking `../` out once leaves one in `....//`.
            _ if pattern.contains("..") && replacement.is_empty() && pattern.contains('/') => 0,
            _ if operands[0].text().is_some() && !pattern.starts_with('[') => 0,
            _ => self.rules_minding(&pattern.replace('\\', "")),
        };
        let is_compiled =
            operands[0].data().all(|it| !it.is_of_interest) && operands[2].constant().is_some();
        // What is searched for does not end up in the result.
        let kept =
            operands.iter().enumerate().filter(|(at, _)| *at != 1 || is_compiled).map(|(_, it)| it);
        let derived = kept.fold(Value::plain(), |all, it| all.joined(&self.derive(it)));
        derived.map_data(|it| it.live &= !harmless | self.options.any_value)
    }

    /// `cut` is equal for code that cuts out the same piece.
    pub(super) fn part(&self, whole: &Value, bounds: &[Value], cut: u64) -> Value {
        let piece = self.load(whole, Key::Piece(cut));
        // No piece holds what the text was split at.
        let separator =
            bounds.first().and_then(Value::text).filter(|it| it.len() == 1).unwrap_or_default();
        let harmless = self.rules_minding(&separator.repeat(2));
        bounds.iter().fold(piece.map_data(|it| it.live &= !harmless), |all, it| {
            all.joined(&self.influence(it))
        })
    }
}

/// Whether nothing that follows `start` can change which host a URL leads to.
pub(super) fn has_fixed_host(start: &str) -> bool {
    match start.split_once("//") {
        Some((scheme, rest)) if !scheme.contains(['/', '?']) => rest.contains(['/', '?', '#']),
        _ => start != "/" && start.contains(['/', '?', '#']) && !start.ends_with(":/"),
    }
}
