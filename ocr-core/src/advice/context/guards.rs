//! Holds an advisor's claim against the code before anyone reads it.

use std::ops::RangeInclusive;

use ocr_rules::RuleInfo;
use ocr_uast::{Lines, Span};

use super::AdvisorContext;
use super::objection::Objection;
use crate::{Category, Claim, Origin, Risk, Severity, Side};

/// A shorter quote is found by chance.
const MIN_QUOTE_CHARS: usize = 5;

/// The rules that only a model can have findings of.
const OWN_RULES: [(&str, Category, &str); 7] = [
    ("llm/logic", Category::FunctionalSuitability, "The code does not do what it is meant to"),
    ("llm/error-handling", Category::Reliability, "A failure is lost, or leaves things half done"),
    ("llm/concurrency", Category::Reliability, "A race, a deadlock or a lost task"),
    ("llm/interface", Category::Compatibility, "A caller and its callee no longer agree"),
    ("llm/security", Category::Security, "A check is missing, or data is exposed"),
    (
        "llm/performance",
        Category::PerformanceEfficiency,
        "Work that grows much faster than it needs to",
    ),
    ("llm/guideline", Category::Maintainability, "It breaks one of the team's written guidelines"),
];

/// A claim that has passed the guards. [`AdvisorContext::accept`] makes a finding of it.
#[derive(Debug, Clone)]
pub struct Checked {
    pub(super) claim: Claim,
    pub(super) rule: RuleInfo,
    pub(super) span: Span,
    pub(super) cause: Origin,
    pub(super) facts: Vec<String>,
}

impl Checked {
    /// The claim, with its line corrected and its secrets masked.
    pub fn claim(&self) -> &Claim {
        &self.claim
    }

    /// Gives it another severity.
    pub fn set_severity(&mut self, severity: Severity) {
        self.claim.severity = severity;
    }
}

impl AdvisorContext<'_> {
    /// The rules that are there for claims, as far as the settings leave them on.
    pub fn rules(&self) -> Vec<RuleInfo> {
        let rules = OWN_RULES.iter().filter(|it| !self.review.policy.disables(it.0));
        rules
            .map(|&(id, category, title)| RuleInfo::new(id, title, Severity::Medium, category))
            .collect()
    }

    /// Checks that the rule and the quoted code exist, that the code lies in the change or its
    /// impact, and that the graph agrees with what is said of names. A refusal is recorded.
    pub fn check(&self, claim: &Claim) -> Option<Checked> {
        self.guard(claim)
            .map_err(|it| self.reject((&claim.path, claim.line), &claim.problem, &it.to_string()))
            .ok()
    }

    fn guard(&self, claim: &Claim) -> Result<Checked, Objection> {
        let ran = self.report.borrow().rules.iter().find(|it| it.id == claim.rule_id).cloned();
        let rule = ran.or_else(|| self.rules().into_iter().find(|it| it.id == claim.rule_id));
        let rule = rule.ok_or_else(|| Objection::UnknownRule(claim.rule_id.clone()))?;
        let (path, problem) = (claim.path.trim_start_matches("./"), self.tidy(&claim.problem));
        if !problem.contains(char::is_alphabetic) {
            return Err(Objection::NoProblem);
        }
        if !self.review.is_open(path) {
            return Err(Objection::NoFile);
        }
        let places = self.places_of(path, &claim.quote)?;
        let in_scope = places
            .into_iter()
            .filter_map(|(lines, span)| Some((self.cause(path, &lines)?, lines, span)));
        let nearest = in_scope.min_by_key(|(_, lines, _)| lines.start().abs_diff(claim.line));
        let (cause, lines, span) = nearest.ok_or(Objection::OutsideTheChange)?;
        let line = *lines.start();
        let correction = if line == claim.line {
            String::new()
        } else {
            format!(", and not at line {}", claim.line)
        };
        let claim = Claim {
            path: path.to_owned(),
            line,
            quote: self.tidy(&claim.quote),
            problem,
            ..claim.clone()
        };
        let mut facts = vec![format!("the quoted code is at line {line}{correction}")];
        facts.extend(self.verify_names(&claim, span)?);
        Ok(Checked { claim, rule, span, cause, facts })
    }

    /// Where a quote stands, whatever its layout. It is looked for in the masked text, so that
    /// guessing a secret shows nothing.
    pub(super) fn places_of(
        &self,
        path: &str,
        quote: &str,
    ) -> Result<Vec<(RangeInclusive<u32>, Span)>, Objection> {
        let quote: String =
            quote.lines().flat_map(|it| without_gutter(it).split_whitespace()).collect();
        if quote.chars().count() < MIN_QUOTE_CHARS {
            return Err(Objection::ShortQuote);
        }
        let masked = self.text(Side::New, path).unwrap_or_default();
        let original = self.review.new.read(path).unwrap_or_default();
        let (masked_lines, lines) = (Lines::new(&masked), Lines::new(&original));
        let kept = masked.char_indices().filter(|(_, it)| !it.is_whitespace());
        let offsets: Vec<usize> =
            kept.clone().flat_map(|(at, it)| at..at + it.len_utf8()).collect();
        let squeezed: String = kept.map(|(_, it)| it).collect();
        let places = squeezed.match_indices(&quote).map(|(at, _)| {
            let [start, last] = [offsets[at] as u32, offsets[at + quote.len() - 1] as u32];
            // Stars are not as long as their secret, so such a line is taken whole.
            let place = |offset: u32, whole: fn(Span) -> u32| match masked_lines.line(offset) {
                line if masked_lines.text(line) == lines.text(line) => {
                    lines.span(line).start + offset - masked_lines.span(line).start
                }
                line => whole(lines.span(line)),
            };
            let span =
                Span { start: place(start, |it| it.start), end: place(last + 1, |it| it.end) };
            (masked_lines.line(start)..=masked_lines.line(last), span)
        });
        Some(places.collect::<Vec<_>>()).filter(|it| !it.is_empty()).ok_or(Objection::AbsentQuote)
    }

    /// The line of the diff that puts `lines` in scope: they are in a changed unit, or use one.
    fn cause(&self, path: &str, lines: &RangeInclusive<u32>) -> Option<Origin> {
        let near = |path: &str, line, bounds: RangeInclusive<u32>| {
            let outcome = self.review.outcome(path)?;
            let (side, line) = outcome.lines.nearest_change(line, &bounds)?;
            Some(Origin {
                path: if side == Side::Old { &outcome.file.old } else { &outcome.file.new }
                    .clone()?,
                side,
                line,
            })
        };
        let units =
            self.units.iter().filter(|it| it.path == path && it.lines.contains(lines.start()));
        let in_unit = units
            .max_by_key(|it| it.risk > Risk::Low)
            .and_then(|it| near(path, *lines.start(), it.line..=it.end_line + 1));
        let report = self.report.borrow();
        let is_user = |line: u32| {
            self.statements_at(path, line)
                .is_some_and(|it| it.start() <= lines.end() && lines.start() <= it.end())
        };
        let mut used = report.impact.iter().filter(|symbol| {
            symbol.dependents.iter().any(|it| it.path == path && is_user(it.line))
        });
        in_unit.or_else(|| used.find_map(|it| near(&it.path, it.line, it.line..=u32::MAX)))
    }

    /// The lines of the statement at `line`, and of the next one, which often uses its result.
    fn statements_at(&self, path: &str, line: u32) -> Option<RangeInclusive<u32>> {
        let tree = self.review.new.unit(path).ok()?.tree();
        let lines = tree.lines();
        let own = tree
            .nodes()
            .skip(1)
            .filter(|it| lines.line(it.span().start) == line)
            .last()?
            .statement();
        let next = own
            .parent()?
            .children()
            .skip_while(|it| *it != own)
            .nth(1)
            .filter(|it| it.kind() != ocr_uast::Kind::Function);
        Some(lines.line(own.span().start)..=lines.line(next.unwrap_or(own).span().end))
    }
}

/// A model may copy the line numbers that it was shown.
fn without_gutter(line: &str) -> &str {
    let is_gutter = |it: &str| {
        it.trim_start().trim_end_matches([' ', '+']).parse::<u32>().is_ok()
            && it.ends_with([' ', '+'])
    };
    line.split_once('|').filter(|(gutter, _)| is_gutter(gutter)).map_or(line, |(_, code)| code)
}
