//! What the comments say.

use std::collections::BTreeSet;

use ocr_core::{Finding, Identity, Language, Referral, Report};
use ocr_report::markdown::{self, code, prose, verbatim};
use ocr_report::say;

use crate::host::Note;
use crate::marker::{Kind, Marker};
use crate::{HostKind, Options, PullRequest, status};

/// With the longest marker and a signature, this stays below GitHub's 65,536 characters.
const MAX_TEXT_BYTES: usize = 30_000;
/// How far above its line a suggestion may reach on GitLab.
const MAX_REACH: u32 = 100;
const MAX_QUESTION_CHARS: usize = 1000;
const UNSURE: &str = "**Needs confirmation:** the code has changed too much to be sure that this \
                      is the finding that the thread began with.\n\n";

const UNSURE_ZH: &str = "**需要确认：** 代码变化较大，无法确定这仍是本讨论最初的问题。\n\n";

/// Why a thread has no finding any more.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Fixed,
    Suppressed,
    /// Two runs posted it at once.
    Doubled,
}

pub(crate) struct Writer<'w> {
    pub(crate) report: &'w Report,
    pub(crate) pull: &'w PullRequest,
    pub(crate) options: &'w Options,
}

impl Writer<'_> {
    fn language(&self) -> Language {
        self.report.manifest.language
    }

    pub(crate) fn marker(&self, kind: Kind, findings: &[&Finding]) -> Marker {
        Marker {
            kind,
            pull: self.pull.to_string(),
            commit: self.report.manifest.head.clone(),
            findings: findings.iter().map(|it| Identity::of(it)).collect(),
            ..Marker::default()
        }
    }

    /// The whole body.
    pub(crate) fn seal(&self, marker: &Marker, text: &str) -> String {
        let body = format!("{}\n\n{}", marker.line(), text.trim_end());
        let Some(key) = &self.options.key else { return body };
        let (id, commit) = (key.verifying_key().id(), short(&marker.commit));
        key.sign_comment(&format!(
            "{body}\n\n<sub>Signed for commit {commit} with key `{id}`.</sub>"
        ))
    }

    /// The new body, unless only the commit would change.
    pub(crate) fn revise(&self, note: &Note, marker: &Marker, text: &str) -> Option<String> {
        let as_before =
            self.seal(&Marker { commit: note.marker.commit.clone(), ..marker.clone() }, text);
        (!as_before.lines().eq(note.body.trim_end().lines())).then(|| self.seal(marker, text))
    }

    /// `lines` are the new lines that the comment stands on.
    pub(crate) fn thread(
        &self,
        marker: &Marker,
        findings: &[&Finding],
        lines: Option<(u32, u32)>,
    ) -> String {
        let text = match (marker.kind, findings) {
            (Kind::Finding, [only]) => self.single(only, lines),
            _ => card(findings, self.language()),
        };
        format!(
            "{}{text}",
            if marker.is_unsure { self.language().pick(UNSURE, UNSURE_ZH) } else { "" }
        )
    }

    /// What does not fit is left out whole, since a cut could turn quoted text into markup.
    fn single(&self, finding: &Finding, lines: Option<(u32, u32)>) -> String {
        let text = Some(markdown::finding(self.report, finding))
            .filter(|it| it.len() <= MAX_TEXT_BYTES)
            .unwrap_or_else(|| markdown::line(finding, self.language()) + "\n");
        let fix =
            self.suggestion(finding, lines).filter(|it| text.len() + it.len() <= MAX_TEXT_BYTES);
        format!("{text}{}\n<sub>{}</sub>", fix.unwrap_or_default(), fingerprint(finding))
    }

    /// A host replaces the lines that the comment stands on, so those must be the fix's own.
    fn suggestion(&self, finding: &Finding, lines: Option<(u32, u32)>) -> Option<String> {
        let fix = finding.fix.as_ref()?;
        let new = fix.replacement.as_ref()?;
        let reach = new.end_line.checked_sub(new.line)?;
        let ends_here = lines.is_some_and(|(_, last)| last == new.end_line);
        let tag = match self.pull.kind {
            HostKind::GitHub if lines == Some((new.line, new.end_line)) => "suggestion".to_owned(),
            HostKind::GitLab if ends_here && reach <= MAX_REACH => format!("suggestion:-{reach}+0"),
            _ => String::new(),
        };
        let heading = match fix.safe {
            true => self.language().pick("**A fix**:", "**修复方案**："),
            false => self.language().pick(
                "**A fix**, which may change what the code does:",
                "**修复方案**（可能改变代码的行为）：",
            ),
        };
        Some(format!("\n{heading}\n\n{}", verbatim(&tag, &new.text)?))
    }

    pub(crate) fn closed(&self, marker: &Marker, ending: Ending) -> String {
        let (commit, language) = (short(&marker.commit), self.language());
        let heading = match ending {
            Ending::Fixed => {
                say!(language, "**Fixed** as of {commit}.", "**已修复**，见 {commit}。")
            }
            Ending::Suppressed => {
                say!(language, "**Suppressed** as of {commit}.", "**已抑制**，见 {commit}。")
            }
            Ending::Doubled => say!(
                language,
                "**Posted twice.** The other thread stays open.",
                "**重复发布**，另一个讨论保持开启。"
            ),
        };
        let was = marker.findings.iter().map(|it| {
            let title = self.report.rule(&it.rule_id).map(|it| format!(": {}", prose(&it.title)));
            say!(
                language,
                "{rule} in {path}",
                "{rule}，位于 {path}",
                rule = code(&it.rule_id),
                path = code(&it.path)
            ) + &title.unwrap_or_default()
        });
        format!("{heading}\n\n{}", markdown::list(was))
    }

    pub(crate) fn dismissed(&self, findings: &[&Finding]) -> String {
        let fails = findings.iter().any(|it| status::is_failed_by(self.report, self.options, it));
        let heading = match fails {
            true => self.language().pick(
                "**Dismissed.** It still fails the status.",
                "**已驳回**，但仍会导致状态检查失败。",
            ),
            false => self.language().pick(
                "**Dismissed.** It does not fail the status.",
                "**已驳回**，不会导致状态检查失败。",
            ),
        };
        format!(
            "{heading}\n\n{}",
            markdown::list(findings.iter().map(|it| item(it, self.language())))
        )
    }

    /// The only text whose mentions are live.
    pub(crate) fn referral(
        &self,
        finding: &Finding,
        referral: &Referral,
        owners: &BTreeSet<&str>,
    ) -> String {
        let mentions = Vec::from_iter(owners.iter().map(|it| format!("@{it}"))).join(" ");
        let question: String = referral.reason.chars().take(MAX_QUESTION_CHARS).collect();
        let end =
            if question.is_empty() { ".".to_owned() } else { format!(": {}", prose(&question)) };
        let (by, finding) = (code(&referral.by), self.single(finding, None));
        let asks = say!(
            self.language(),
            "A finding of your rule is unclear to {by}",
            "{by} 对你的规则报告的一个问题有疑问"
        );
        format!("{mentions}\n\n{asks}{end}\n\n{finding}")
    }
}

fn item(finding: &Finding, language: Language) -> String {
    format!("{} <sub>{}</sub>", markdown::line(finding, language), fingerprint(finding))
}

fn card(findings: &[&Finding], language: Language) -> String {
    let heading = language.pick("Findings in this file", "此文件中的问题");
    let mut text = format!("**{heading}: {}**\n\n", findings.len());
    for (at, it) in findings.iter().enumerate() {
        let line = format!("- {}\n", item(it, language));
        if text.len() + line.len() > MAX_TEXT_BYTES {
            return format!(
                "{text}- and {} more, which the full report lists",
                findings.len() - at
            );
        }
        text += &line;
    }
    text
}

fn short(commit: &str) -> String {
    code(commit.get(..10).unwrap_or(commit))
}

fn fingerprint(finding: &Finding) -> String {
    code(finding.fingerprint.get(..12).unwrap_or_default())
}
