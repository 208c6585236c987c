//! Joins what advisors and other analysers say with what the rules found. A rule's finding stays.

use ocr_rules::RuleInfo;
use ocr_uast::sentence::Sentence;
use ocr_uast::{Lines, Span};

use super::{AdvisorContext, Checked};
use crate::review::assemble;
use crate::review::candidate::{ast_path, container, fact};
use crate::{
    Confidence, Evidence, EvidenceSource, Exchange, Finding, Origin, Ruling, Side, Status,
    Suppressed,
};

fn cite(exchange: &Exchange, said: &str) -> Evidence {
    let (request, answer) = exchange.hashes();
    let Exchange { model, step, .. } = exchange;
    fact(
        EvidenceSource::Llm,
        Sentence::verbatim(format!("{said} ({model}, {step}, request {request}, answer {answer})")),
    )
}

impl AdvisorContext<'_> {
    /// The question that a finding's rule has for a model.
    pub fn question(&self, finding: &Finding) -> Option<&str> {
        self.review.policy.settings.get(&finding.rule_id)?.info.question.as_deref()
    }

    /// Adds an answer to a rule's question to its finding's evidence. If it is `Ignore`, the finding
    /// needs a person's review, and still fails the run. `quote` is the code that the answer rests on.
    pub fn rule_on(
        &self,
        finding: &Finding,
        ruling: Ruling,
        (reason, quote): (&str, &str),
        exchange: &Exchange,
    ) {
        let place = (finding.path.as_str(), finding.line);
        let quoted = match self.places_of(&self.review.change.unshown(&finding.path), quote) {
            Ok(places) => places
                .iter()
                .map(|(lines, _)| *lines.start())
                .min_by_key(|it| it.abs_diff(finding.line)),
            Err(objection) => return self.reject(place, reason, &objection.to_string()),
        };
        let said = format!("{}: {}", format!("{ruling:?}").to_uppercase(), self.tidy(reason));
        let mut report = self.report.borrow_mut();
        for it in report.findings.iter_mut().filter(|it| it.fingerprint == finding.fingerprint) {
            it.evidence.push(Evidence {
                path: Some(finding.path.clone()),
                line: quoted,
                ..cite(exchange, &said)
            });
            it.status = if ruling == Ruling::Ignore { Status::NeedsHumanReview } else { it.status };
        }
    }

    /// Makes a heuristic finding of a claim. If another finding says the same, it becomes that
    /// one's evidence. `grounds` are the exchanges that it rests on, each with what was said in it.
    pub fn accept(
        &self,
        checked: &Checked,
        (message, suggestion): (&str, &str),
        status: Status,
        grounds: &[(Exchange, String)],
    ) {
        let Checked { claim, rule, span, cause, facts } = checked;
        let said = grounds.iter().map(|(exchange, said)| cite(exchange, &self.tidy(said)));
        let finding = Finding {
            severity: claim.severity,
            status,
            introduced_by: Some(cause.clone()),
            suggestion: self.tidy(suggestion),
            evidence: said
                .chain(facts.iter().map(|it| fact(EvidenceSource::Ast, Sentence::verbatim(it))))
                .collect(),
            ..self.heuristic(rule, &claim.path, *span, message)
        };
        self.fuse(finding, rule, &|it| it.category == rule.category);
    }

    pub(super) fn heuristic(
        &self,
        rule: &RuleInfo,
        path: &str,
        span: Span,
        message: &str,
    ) -> Finding {
        let text = self.review.new.read(path).unwrap_or_default();
        let (lines, masked) = (Lines::new(&text), self.text(Side::New, path).unwrap_or_default());
        let (start, end) = (lines.position(span.start), lines.position(span.end));
        let node = self.review.new.unit(path).ok().map(|it| it.tree().node_at(span));
        let masked_lines = Lines::new(&masked);
        let code: String = masked_lines.text(start.line).split_whitespace().collect();
        let twins = masked
            .lines()
            .take(start.line as usize)
            .filter(|it| it.split_whitespace().collect::<String>() == code)
            .count();
        let identity = format!(
            "{}\0{path}\0{}\0{code}\0{twins}",
            rule.id,
            node.map(container).unwrap_or_default()
        );
        let snippet = self.with_masked(Side::New, path, |it| it.snippet(span));
        Finding {
            rule_id: rule.id.clone(),
            severity: rule.severity,
            category: rule.category,
            cwe: rule.cwe.clone(),
            confidence: Confidence::Heuristic,
            status: Status::NeedsHumanReview,
            path: self.review.change.shown(path),
            line: start.line,
            column: start.column,
            end_line: end.line,
            end_column: end.column,
            introduced_by: self.review.change.old.as_ref().map(|_| Origin {
                path: path.to_owned(),
                side: Side::New,
                line: start.line,
            }),
            message: self.tidy(message),
            message_zh: String::new(),
            suggestion: String::new(),
            suggestion_zh: String::new(),
            fingerprint: blake3::hash(identity.as_bytes()).to_hex()[..32].to_owned(),
            ast_path: self.mask(&node.map_or_else(|| "File".to_owned(), ast_path)),
            evidence: Vec::new(),
            flow: Vec::new(),
            snippet: snippet.unwrap_or_default(),
            fix: None,
            dismissal: None,
            referral: None,
            precedents: Vec::new(),
            featured: false,
        }
    }

    /// `is_same` says whether a finding on the same lines is about the same thing.
    pub(super) fn fuse(
        &self,
        finding: Finding,
        rule: &RuleInfo,
        is_same: &dyn Fn(&Finding) -> bool,
    ) {
        let report = &mut *self.report.borrow_mut();
        let is_twin = |it: &Finding| {
            it.path == finding.path
                && it.line <= finding.end_line
                && finding.line <= it.end_line
                && is_same(it)
        };
        let known = report
            .findings
            .iter_mut()
            .chain(report.suppressed.iter_mut().map(|it| &mut it.finding));
        if let Some(twin) = known.into_iter().find(|it| is_twin(it)) {
            let fresh: Vec<_> = finding
                .evidence
                .into_iter()
                .filter(|it| it.source != EvidenceSource::Ast && !twin.evidence.contains(it))
                .collect();
            return twin.evidence.extend(fresh);
        }
        let (policy, path) = (self.review.policy, &self.review.change.unshown(&finding.path));
        if Some(finding.severity) < policy.config.min_severity || policy.excludes(&rule.id, path) {
            return;
        }
        if !report.rules.iter().any(|it| it.id == rule.id) {
            report.rules.push(rule.clone());
        }
        match self
            .review
            .outcome(path)
            .and_then(|it| assemble::suppression_of(policy, it, &finding))
        {
            Some(mut suppression) => {
                self.review.mask.suppression(self.review.change, &mut suppression);
                report.suppressed.push(Suppressed { finding, suppression });
            }
            None => report.findings.push(finding),
        }
    }
}
