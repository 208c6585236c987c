//! Makes one finding of a candidate, with the line of the diff that caused it.

use std::ops::RangeInclusive;

use ocr_rules::apply_edits;
use ocr_uast::sentence::Sentence;
use ocr_uast::{Breakage, BreakageKind, Lines, Span};

use super::Assembler;
use crate::report::translation::fields;
use crate::review::candidate::Candidate;
use crate::review::{Outcome, exposure};
use crate::{
    Confidence, Edit, Evidence, Finding, Fix, FlowStep, Origin, Replacement, Side, Snippet, Status,
};

const MAX_REPLACED_LINES: u32 = 12;
const MAX_REPLACED_BYTES: usize = 4096;

impl Assembler<'_> {
    pub(super) fn finding(
        &self,
        outcome: &Outcome<'_>,
        candidate: &Candidate,
        ordinal: u32,
        message: Sentence,
        snippet: Snippet,
    ) -> Finding {
        let info = &self.policy.settings[&candidate.rule_id].info;
        let (is_guess, (message, message_zh)) = (candidate.is_guess, fields(message));
        let far_end = candidate.far_end.map(|it| it.to_string()).unwrap_or_default();
        let identity = [
            &candidate.rule_id,
            outcome.file.path(),
            &candidate.container,
            &candidate.shape.to_hex(),
            &format!("{ordinal}{far_end}"),
        ];
        let evidence = candidate.evidence.iter().map(|it| Evidence {
            path: it.path.as_deref().map(|path| self.shown(path)),
            ..it.clone()
        });
        Finding {
            rule_id: info.id.clone(),
            severity: if candidate.is_for_administrators {
                exposure::one_level_less(info.severity)
            } else {
                info.severity
            },
            category: info.category,
            cwe: info.cwe.clone(),
            confidence: if is_guess { Confidence::Heuristic } else { Confidence::Deterministic },
            status: if is_guess { Status::NeedsHumanReview } else { Status::Confirmed },
            path: self.shown(outcome.file.path()),
            line: candidate.start.line,
            column: candidate.start.column,
            end_line: candidate.end.line,
            end_column: candidate.end.column,
            introduced_by: self.change.old.as_ref().and_then(|_| self.cause(outcome, candidate)),
            message,
            message_zh,
            suggestion: info.suggestion.clone(),
            suggestion_zh: info.suggestion_zh.clone(),
            fingerprint: blake3::hash(identity.join("\0").as_bytes()).to_hex()[..32].to_owned(),
            ast_path: candidate.ast_path.clone(),
            evidence: evidence.collect(),
            flow: candidate
                .flow
                .iter()
                .map(|(step, _)| FlowStep { path: self.shown(&step.path), ..step.clone() })
                .collect(),
            snippet,
            fix: None,
            dismissal: None,
            referral: None,
            precedents: Vec::new(),
            featured: false,
        }
    }

    /// Its own line if that changed, else a changed line on its flow or in its evidence, else the nearest change.
    fn cause(&self, outcome: &Outcome<'_>, candidate: &Candidate) -> Option<Origin> {
        let origin = |outcome: &Outcome<'_>, (side, line)| {
            let path = if side == Side::Old { &outcome.file.old } else { &outcome.file.new };
            Some(Origin { path: path.clone()?, side, line })
        };
        if candidate.cause.is_some() {
            return candidate.cause.clone();
        }
        if let Some(Breakage { kind, path, line, .. }) = &candidate.breakage {
            // A parameter may stand lines below its function's name.
            let edited = self
                .outcome_of(path)
                .filter(|_| !matches!(kind, BreakageKind::Removed | BreakageKind::Unwritten));
            let nearest = edited
                .and_then(|it| origin(it, it.lines.nearest_change(*line, &(*line..=u32::MAX))?));
            return nearest.or_else(|| {
                Some(Origin {
                    path: path.clone(),
                    side: if edited.is_some() { Side::New } else { Side::Old },
                    line: *line,
                })
            });
        }
        let within =
            |bounds| origin(outcome, outcome.lines.nearest_change(candidate.start.line, bounds)?);
        let in_evidence = || {
            candidate.evidence.iter().find_map(|fact| {
                let (path, line) = (fact.path.as_deref()?, fact.line?);
                let other = self.outcome_of(path)?;
                origin(other, (Side::New, line)).filter(|_| other.lines.is_added(line))
            })
        };
        let near = |path: &str, line, bounds: &RangeInclusive<u32>| {
            let other = self.outcome_of(path)?;
            origin(other, other.lines.nearest_change(line, bounds)?)
        };
        let steps = || candidate.flow.iter().rev();
        let start = || {
            let finder = candidate.found_from.as_deref().unwrap_or(outcome.file.path());
            let (path, line) = self.climbed.get(finder)?;
            near(path, *line, &(*line..=u32::MAX))
        };
        within(&(candidate.start.line..=candidate.end.line))
            .or_else(|| {
                steps().find_map(|(it, _)| near(&it.path, it.line, &(it.line..=it.end_line)))
            })
            .or_else(|| steps().find_map(|(it, function)| near(&it.path, it.line, function)))
            .or_else(|| start().filter(|_| !candidate.flow.is_empty()))
            .or_else(in_evidence)
            .or_else(|| within(&candidate.statement_lines))
            .or_else(|| within(&candidate.container_lines))
            .or_else(|| within(&(0..=u32::MAX)))
            .or_else(|| steps().find_map(|(it, _)| near(&it.path, it.line, &(0..=u32::MAX))))
    }
}

pub(super) fn fix(
    candidate: &Candidate,
    text: &str,
    lines: &Lines<'_>,
    with_replacement: bool,
) -> Option<Fix> {
    let repair = candidate.repair.as_ref()?;
    let edits = repair.edits.iter().map(|(span, text)| {
        let (start, end) = (lines.position(span.start), lines.position(span.end));
        Edit {
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            text: text.clone(),
        }
    });
    let replacement = with_replacement.then(|| replacement(&repair.edits, text, lines)).flatten();
    Some(Fix { safe: repair.is_safe, edits: edits.collect(), replacement })
}

fn replacement(edits: &[(Span, String)], text: &str, lines: &Lines<'_>) -> Option<Replacement> {
    let (line, end_line) = (lines.line(edits.first()?.0.start), lines.line(edits.last()?.0.end));
    let whole = lines.span(line).cover(lines.span(end_line));
    let is_small =
        end_line - line < MAX_REPLACED_LINES && whole.range().len() <= MAX_REPLACED_BYTES;
    (is_small && edits.iter().all(|(it, _)| whole.contains(*it))).then(|| {
        let within = |it: Span| Span { start: it.start - whole.start, end: it.end - whole.start };
        let edits: Vec<_> = edits.iter().map(|(span, new)| (within(*span), new.clone())).collect();
        let text = apply_edits(&text[whole.range()], &edits).replace("\r\n", "\n");
        Replacement { line, end_line, text }
    })
}
