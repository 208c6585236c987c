//! Applies findings' fixes in memory, and keeps those that a second review confirms.

mod encoding;
mod patch;

use std::sync::Arc;

use ocr_analysis::{Languages, Parser, Project};
use ocr_rules::{apply_edits, merge_edits};
use ocr_uast::{Lines, Span};
use rustc_hash::FxHashSet;

pub use self::patch::Patch;
use self::patch::PatchedFile;
use crate::policy::Policy;
use crate::report::span_at;
use crate::review::Mask;
use crate::review::mask::secrets_in;
use crate::review::parsing::ContainedParser;
use crate::source::store::{Overlay, Texts, decode};
use crate::{Change, Error, Finding, Report, Reviewer, SkipKind};

/// Dropping one fix can change what another does, so the rest are tried again.
const MAX_ROUNDS: usize = 4;
const BYTE_ORDER_MARK: &str = "\u{feff}";

type Edits = Vec<(Span, String)>;
type Refusals = Vec<(Finding, String)>;

struct Draft<'r> {
    path: String,
    bytes: Vec<u8>,
    text: String,
    /// All of the file's findings.
    before: Vec<&'r Finding>,
    chosen: Vec<(&'r Finding, Edits)>,
}

impl Reviewer {
    /// Reviews `change`, and works out the fixes for the findings that `wanted` says yes to.
    /// Nothing is written until [`Patch::apply`].
    ///
    /// ```
    /// # use ocr_core::{Change, Reviewer};
    /// # let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    /// let code = "import requests\nrequests.get(url, timeout=5, verify=False)\n";
    /// let patch = reviewer.fix(&Change::in_memory([], [("app.py", code)]), |_| true)?;
    /// assert!(patch.diff().contains("+requests.get(url, timeout=5, verify=True)"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fix(&self, change: &Change, wanted: impl Fn(&Finding) -> bool) -> Result<Patch, Error> {
        let (report, mask) = self.review_once(change)?;
        let policy = self.rules_for(change)?;
        let (drafts, refused) = self.drafts(change, &policy, &report, &wanted)?;
        let limits = policy.config.limits;
        let texts = Texts { store: &*change.new, limit: u64::from(limits.file_kib) << 10 };
        let parser = ContainedParser { limits, guard: self.options.guard.as_deref() };
        let project = Project::new(&texts, &policy.languages, &parser);
        Ok(Patch {
            fixed: drafts.iter().flat_map(|it| &it.chosen).map(|(it, _)| (*it).clone()).collect(),
            refused,
            files: drafts.into_iter().filter_map(|it| it.finish(&project, &mask)).collect(),
            root: change.root.clone(),
        })
    }

    /// Takes out the replacements that a second review does not confirm.
    pub(crate) fn confirm_replacements(
        &self,
        change: &Change,
        report: &mut Report,
    ) -> Result<(), Error> {
        let has_one = |it: &Finding| it.fix.as_ref().is_some_and(|it| it.replacement.is_some());
        let mut confirmed = FxHashSet::default();
        if report.findings.iter().any(has_one) {
            let mut options = self.options.clone();
            (options.advisors, options.imports, options.progress, options.with_details) =
                Default::default();
            let reviewer = Reviewer { options, warm: self.warm.clone() };
            let (drafts, _) =
                reviewer.drafts(change, &*reviewer.rules_for(change)?, report, &has_one)?;
            confirmed.extend(
                drafts.iter().flat_map(|it| &it.chosen).map(|(it, _)| it.fingerprint.clone()),
            );
        }
        let suppressed = report.suppressed.iter_mut().map(|it| &mut it.finding);
        let all = report.findings.iter_mut().chain(&mut report.preview).chain(suppressed);
        for finding in all.filter(|it| !confirmed.contains(&it.fingerprint)) {
            finding.fix.iter_mut().for_each(|it| it.replacement = None);
        }
        Ok(())
    }

    fn drafts<'r>(
        &self,
        change: &Change,
        policy: &Policy,
        report: &'r Report,
        wanted: &dyn Fn(&Finding) -> bool,
    ) -> Result<(Vec<Draft<'r>>, Refusals), Error> {
        let parser =
            ContainedParser { limits: policy.config.limits, guard: self.options.guard.as_deref() };
        let (mut drafts, mut refused) = (Vec::new(), Vec::new());
        for findings in report.findings.chunk_by(|a, b| a.path == b.path) {
            let mut fixable =
                findings.iter().filter(|it| it.fix.is_some() && wanted(it)).peekable();
            if fixable.peek().is_some() {
                let mut draft = Draft::new(change, findings)?;
                fixable.for_each(|it| draft.choose(it, &mut refused));
                draft.drop_unparsable(&policy.languages, &parser, &mut refused);
                drafts.push(draft);
            }
        }
        for round in 1.. {
            drafts.retain(|it| !it.chosen.is_empty());
            if drafts.is_empty() {
                break;
            }
            let edited =
                drafts.iter().map(|it| (it.path.clone(), Some(apply_edits(&it.text, &it.edits()))));
            let new = Arc::new(Overlay::new(Arc::clone(&change.new), edited.collect()));
            let (after, _) = self.review_once(&Change { new, ..change.clone() })?;
            let earlier = refused.len();
            drafts
                .iter_mut()
                .for_each(|it| it.drop_unconfirmed(&after, round > MAX_ROUNDS, &mut refused));
            if refused.len() == earlier {
                break;
            }
        }
        Ok((drafts, refused))
    }
}

impl<'r> Draft<'r> {
    fn new(change: &Change, findings: &'r [Finding]) -> Result<Self, Error> {
        let path = change.unshown(&findings[0].path);
        let bytes = change.new.bytes(&path, u64::MAX).map_err(|it| Error::path(&path, it))?;
        let text = decode(&bytes).into_owned();
        Ok(Draft { path, bytes, text, before: findings.iter().collect(), chosen: Vec::new() })
    }

    fn edits(&self) -> Edits {
        let mut all = Vec::new();
        self.chosen.iter().for_each(|(_, edits)| _ = merge_edits(&mut all, edits));
        all
    }

    fn choose(&mut self, finding: &'r Finding, refused: &mut Refusals) {
        let lines = Lines::new(&self.text);
        let edits = finding.fix.iter().flat_map(|it| &it.edits).map(|it| {
            (span_at(&lines, (it.line, it.column), (it.end_line, it.end_column)), it.text.clone())
        });
        let edits: Edits = edits.collect();
        let overlaps = |(_, other): &(_, Edits)| !merge_edits(&mut other.clone(), &edits);
        let reason = if self.chosen.iter().any(overlaps) {
            "it overlaps another fix; run the command again after that one"
        } else if encoding::edit_bytes(&self.bytes, &self.text, &edits).is_none() {
            "the file is not Unicode, and the new code is not ASCII"
        } else {
            return self.chosen.push((finding, edits));
        };
        refused.push((finding.clone(), reason.to_owned()));
    }

    fn drop_unparsable(
        &mut self,
        languages: &Languages,
        parser: &dyn Parser,
        refused: &mut Refusals,
    ) {
        let Some(language) = languages.for_file(&self.path, &self.text) else { return };
        let (path, text) = (&self.path, &self.text);
        let parses = |edits: &Edits| {
            let tree = parser.parse(language.adapter(), path, apply_edits(text, edits).into());
            tree.is_ok_and(|it| it.syntax_error().is_none())
        };
        if !parses(&self.edits()) {
            let reason = if parses(&Vec::new()) {
                "the file would not parse"
            } else {
                "the file has a syntax error, so the fix cannot be checked"
            };
            let broken = self.chosen.extract_if(.., |(_, edits)| !parses(edits));
            refused.extend(broken.map(|(it, _)| (it.clone(), reason.to_owned())));
        }
    }

    fn drop_unconfirmed(&mut self, after: &Report, gives_up: bool, refused: &mut Refusals) {
        let (edits, shown) = (self.edits(), &self.before[0].path);
        let edited = apply_edits(&self.text, &edits);
        let (old_lines, new_lines) = (Lines::new(&self.text), Lines::new(&edited));
        let span = |lines, it: &Finding| {
            span_at(lines, (it.line, it.column), (it.end_line, it.end_column))
        };
        let place_now = |it: &Finding| moved(span(&old_lines, it), &edits);
        let is_unread =
            after.skipped.iter().any(|it| it.path == *shown && it.kind == SkipKind::Failed);
        let remaining: Vec<&Finding> =
            after.findings.iter().filter(|it| it.path == *shown).collect();
        let unfixed: Vec<_> = self
            .before
            .iter()
            .filter(|it| self.chosen.iter().all(|(chosen, _)| chosen != *it))
            .collect();
        let is_old = |it: &Finding| {
            unfixed
                .iter()
                .any(|old| old.rule_id == it.rule_id && touch(place_now(old), span(&new_lines, it)))
        };
        let objection = |(finding, own): &(&Finding, Edits)| {
            let area = own.iter().map(|(it, _)| moved(*it, &edits)).chain([place_now(finding)]);
            let mut there = remaining.iter().filter(|it| {
                !is_old(it) && area.clone().any(|area| touch(area, span(&new_lines, it)))
            });
            match there.next() {
                _ if is_unread || gives_up => {
                    Some("a second review could not confirm it".to_owned())
                }
                Some(it) if it.rule_id == finding.rule_id => {
                    Some("the finding would remain".to_owned())
                }
                other => other.map(|it| format!("it would introduce a finding of {}", it.rule_id)),
            }
        };
        let objections: Vec<_> = self.chosen.iter().map(objection).collect();
        let mut objections = objections.into_iter();
        self.chosen.retain(|(finding, _)| match objections.next().flatten() {
            Some(reason) => {
                refused.push(((*finding).clone(), reason));
                false
            }
            None => true,
        });
    }

    fn finish(self, project: &Project<'_>, mask: &Mask) -> Option<PatchedFile> {
        let edits = self.edits();
        let after = encoding::edit_bytes(&self.bytes, &self.text, &edits)?;
        let secrets = secrets_in(project, &self.path, &self.text);
        let mut moved_secrets = secrets.clone();
        moved_secrets.iter_mut().for_each(|it| it.span = moved(it.span, &edits));
        // With its byte order mark, so that `git apply` finds the first line.
        let mark =
            if self.bytes.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        let old = mark.to_owned() + &mask.file(&self.text, &secrets).whole();
        let new =
            mark.to_owned() + &mask.file(&apply_edits(&self.text, &edits), &moved_secrets).whole();
        let mut options = diffy::DiffOptions::new();
        options
            .set_original_filename(format!("a/{}", self.path))
            .set_modified_filename(format!("b/{}", self.path));
        let diff = options.create_patch(&old, &new).to_string();
        Some(PatchedFile { path: self.path, before: self.bytes, after, diff })
    }
}

/// Where `span` is after the edits. It grows by those at its ends.
fn moved(span: Span, edits: &Edits) -> Span {
    let shift = |counts: &dyn Fn(Span) -> bool, at: u32| {
        let growth = edits
            .iter()
            .filter(|(it, _)| counts(*it))
            .map(|(it, new)| new.len() as i32 - it.range().len() as i32);
        at.saturating_add_signed(growth.sum())
    };
    Span {
        start: shift(&|it| it.end <= span.start && it.start < span.start, span.start),
        end: shift(&|it| it.start < span.end || it.end == span.end, span.end),
    }
}

fn touch(a: Span, b: Span) -> bool {
    a.start < b.end && b.start < a.end
}
