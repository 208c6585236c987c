//! Guards: what a test's outcome shows to be harmless.

use std::sync::Arc;

use ocr_ir::{Key, Literal};
use ocr_uast::Behaviour;

use super::facts::{Check, Facts};
use super::origin::{Origin, Root};
use super::run::Run;
use super::text::has_fixed_host;
use super::value::{Atom, Value};
use crate::marks::Rules;

impl Value {
    pub(super) fn showing(mut self, truth: bool, facts: &Facts) -> Self {
        if !facts.0.is_empty() {
            let mut check = self
                .check
                .as_deref()
                .cloned()
                .unwrap_or(Check([Some(Facts::default()), Some(Facts::default())]));
            check.0[usize::from(truth)].iter_mut().for_each(|known| known.extend(facts));
            self.check = Some(Arc::new(check));
        }
        self
    }

    /// Remembers what held where it was computed, so that a flag or a result can stand for that.
    pub(super) fn computed_under(mut self, facts: &Facts) -> Self {
        if !facts.0.is_empty() {
            let mut check = self.outcomes();
            check.0.iter_mut().flatten().for_each(|known| known.extend(facts));
            self.check = Some(Arc::new(check));
        }
        self
    }

    pub(super) fn negated(&self) -> Self {
        let value = self.truth().map_or_else(Value::plain, |it| Literal::Boolean(!it).into());
        let swap = |Check([if_false, if_true]): &Check| {
            Arc::new(Check([if_true.clone(), if_false.clone()]))
        };
        Value { check: self.check.as_deref().map(swap), ..value }
    }

    pub(super) fn is_present(&self) -> Self {
        let is_known = |atom: &Atom| matches!(atom, Atom::Constant(_) | Atom::Declaration(_));
        let presence = |atom: &Atom| match atom {
            _ if !is_known(atom) => Atom::Plain,
            atom => {
                Atom::Constant(Literal::Boolean(!matches!(atom, Atom::Constant(Literal::Null))))
            }
        };
        Value { check: self.check.clone(), ..self.atoms.iter().map(presence).collect() }
    }
}

impl Run<'_> {
    /// That `value` is harmless for `rules`.
    pub(super) fn harmless(&self, value: &Value, rules: Rules) -> Facts {
        let rules = rules & !self.options.any_value;
        let mut facts = Facts::default();
        self.walk(value, &|_| true, &mut |it| {
            facts.extend(&Facts(vec![(it.origin.checked(), rules)]))
        });
        facts
    }

    /// The rules for which `facts` make the items of `whole` harmless.
    pub(super) fn cleared_by(&self, facts: &Facts, whole: &Value, item: Key) -> Rules {
        let tainted = whole.data().filter(|it| it.is_tainted());
        let cleared = tainted.map(|it| facts.harmless_for(&it.origin.child(item)));
        cleared.reduce(|all, rules| all & rules).unwrap_or_default()
    }

    /// A value that is found in something trusted is as harmless as that is.
    pub(super) fn allowed_by(&self, value: &Value, trusted: &Value, rules: Rules) -> Facts {
        if value.data().next().is_none() && value.constant().is_some() {
            return Facts::default();
        }
        let trusted = self.derive(trusted);
        let untrusted =
            trusted.data().filter(|it| it.origin.is_source()).fold(0, |all, it| all | it.live);
        self.harmless(value, rules & !untrusted)
    }

    /// Whether it is a piece of a text, or what a callback is given, which mostly is one.
    fn is_piece(&self, value: &Value) -> bool {
        let is_given = |it: &Origin| {
            it.path.is_empty()
                && matches!(it.root, Root::Parameter(_))
                && self.world.declaration(self.id).is_closure
        };
        value.data().all(|it| it.origin.is_piece() || is_given(&it.origin))
    }

    pub(super) fn test(&mut self, behaviour: Behaviour, subject: &Value, operand: &Value) -> Value {
        if subject.constant().is_some() || operand.constant().is_some() {
            self.demand(subject);
            self.demand(operand);
        }
        let outcome = match (behaviour, subject.constant(), operand.constant()) {
            (Behaviour::Equals, _, Some(Literal::Null)) => return subject.is_present().negated(),
            (Behaviour::Equals, Some(Literal::Null), _) => return operand.is_present().negated(),
            (Behaviour::Equals, None, Some(Literal::Boolean(truth))) => {
                return if *truth { subject.negated().negated() } else { subject.negated() };
            }
            // A character and its code, or loosely compared text and numbers, may be equal.
            (Behaviour::Equals, Some(a), Some(b))
                if std::mem::discriminant(a) == std::mem::discriminant(b) =>
            {
                Some(a == b)
            }
            (Behaviour::Contains, Some(Literal::Text(a)), Some(Literal::Text(b))) => {
                Some(a.contains(&**b))
            }
            (Behaviour::StartsWith, Some(Literal::Text(a)), Some(Literal::Text(b))) => {
                Some(a.starts_with(&**b))
            }
            _ => None,
        };
        let result = outcome.map_or_else(Value::plain, |it| Literal::Boolean(it).into());
        match (behaviour, operand.text()) {
            // An escaper goes through a text's characters, and passes on those that are none of these.
            (Behaviour::Equals, Some(character))
                if (character.len() == 1 || character == "..") && self.is_piece(subject) =>
            {
                result
                    .showing(true, &self.harmless(subject, Rules::MAX))
                    .showing(false, &self.harmless(subject, self.rules_minding(character)))
            }
            (Behaviour::Equals, _) => result
                .showing(true, &self.allowed_by(subject, operand, Rules::MAX))
                .showing(true, &self.allowed_by(operand, subject, Rules::MAX)),
            (Behaviour::Contains, Some(needle)) => {
                result.showing(false, &self.lacking(subject, needle))
            }
            (Behaviour::Contains, None) => {
                result.showing(true, &self.allowed_by(operand, subject, Rules::MAX))
            }
            (Behaviour::StartsWith, _) => self.test_start(result, subject, operand),
            _ => result,
        }
    }

    /// What it shows that `text` does not hold `needle`.
    fn lacking(&self, text: &Value, needle: &str) -> Facts {
        let mut rules = self.rules_minding(needle);
        if needle == "//" {
            rules |= self.options.fixed_host;
        }
        // Looking through the pieces is looking through the whole.
        let whole = text.clone().map_data(|it| {
            if it.origin.is_resolved_in_folder() {
                rules &= !self.refinements.resolved_prefix;
            }
            it.origin = it.origin.uncut();
        });
        self.harmless(&whole, rules)
    }

    fn test_start(&self, result: Value, text: &Value, prefix: &Value) -> Value {
        let options = self.options;
        let mut rules = options.checked_prefix;
        if text.data().filter(|it| it.is_tainted()).all(|it| it.origin.may_be_normalized()) {
            rules |= self.refinements.resolved_prefix;
        }
        let refused = match prefix.constants().find_map(Literal::as_text) {
            Some("//") => options.fixed_host,
            Some(start) if start.starts_with("..") => self.rules_minding(start),
            Some(start) if start.starts_with('-') => self.refinements.start_only,
            _ => 0,
        };
        if refused != 0 {
            return result.showing(false, &self.harmless(text, refused));
        }
        match prefix.text() {
            Some("/" | "http" | "https" | "http:" | "https:" | "http://" | "https://") => rules = 0,
            // Anyone can register a host that starts so.
            Some(start) if !has_fixed_host(start) => rules &= !options.fixed_host,
            _ => {}
        }
        result.showing(true, &self.allowed_by(text, prefix, rules | self.refinements.start_only))
    }

    /// What is left of a path shows, by being there, that the path had the start.
    pub(super) fn strip_start(
        &mut self,
        path: &Value,
        start: &Value,
        success: Option<bool>,
    ) -> Value {
        let tested = self.test_start(Value::plain(), path, start);
        let facts = tested.check.and_then(|it| it.0[1].clone()).unwrap_or_default();
        let rest = self.derive(path).map_data(|it| it.learn(&facts));
        match success {
            Some(truth) => rest.showing(truth, &facts),
            None => {
                self.state.assume(&facts);
                rest
            }
        }
    }

    /// Text that a parser of numbers or dates takes is harmless. `success` is how a test shows that.
    pub(super) fn parse(&mut self, text: &Value, success: Option<bool>) -> Value {
        let facts = self.harmless(text, Rules::MAX);
        match success {
            Some(truth) => self.influence(text).showing(truth, &facts),
            None => {
                self.state.assume(&facts);
                self.influence(text)
            }
        }
    }

    /// The rules for which `text` holds what makes a value dangerous.
    pub(super) fn rules_minding(&self, text: &str) -> Rules {
        let minded = self.options.metacharacters.iter().filter(|(it, _)| text.contains(it));
        minded.fold(0, |all, (_, rules)| all | rules)
    }

    /// A pattern that spells out what may occur is an allow-list, and one that looks for certain
    /// characters is a deny-list. A pattern that is not known is taken to be an allow-list.
    pub(super) fn regex_test(&self, is_whole: bool, operands: &[Value]) -> Value {
        let pattern = operands.iter().find_map(Value::text);
        let text = operands.iter().fold(Value::default(), Value::joined);
        let found = Value::plain().joined(&self.derive(&text));
        let Some(pattern) = pattern else {
            return found.showing(true, &self.harmless(&text, Rules::MAX));
        };
        let plain = pattern.replace("\\.", "");
        let is_open = [".*", ".+", "\\S"].iter().any(|it| plain.contains(it));
        let is_anchored = is_whole
            || ["$", "\\z", "\\Z"].iter().any(|end| plain.trim_end_matches(')').ends_with(end))
                && !plain.starts_with("[^");
        let unescaped = pattern.replace("\\/", "/");
        let is_local_path =
            ["^/[^/", "^/(?!/", "^/(?![/", "^/\\w"].iter().any(|it| unescaped.starts_with(it));
        match (is_anchored, is_open) {
            (false, _) | (_, true) if is_local_path => {
                found.showing(true, &self.harmless(&text, self.options.fixed_host))
            }
            (true, false) => found.showing(true, &self.harmless(&text, Rules::MAX)),
            (false, _) if plain.starts_with('[') => {
                found.showing(false, &self.harmless(&text, Rules::MAX))
            }
            _ => found.showing(
                false,
                &self.harmless(&text, self.rules_minding(&pattern.replace('\\', ""))),
            ),
        }
    }
}
