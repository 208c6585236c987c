//! One source that reaches several sinks through one helper is one finding.

use ocr_uast::sentence::say;
use rustc_hash::FxHashMap;

use crate::review::candidate::{Candidate, fact};
use crate::{Evidence, EvidenceSource, Finding, FlowStep};

type Place = (String, u32, u32);

/// A flow's source, and the first step in the function that the source's own hands it to.
pub(super) type Trunk = [Place; 2];

pub(super) fn trunk_of(candidate: &Candidate) -> Option<Trunk> {
    let place = |step: &FlowStep| (step.path.clone(), step.line, step.column);
    // A guessed call may lead to code that has nothing in common with its other targets.
    let is_sure = candidate.far_end.is_some() && !candidate.is_guess;
    let (source, home) = candidate.flow.first().filter(|_| is_sure)?;
    let last_at_home = candidate
        .flow
        .iter()
        .rposition(|(step, function)| step.path == source.path && function == home)?;
    // The last step may be in a template, which is no helper.
    let (entry, _) =
        candidate.flow.get(last_at_home + 1).filter(|_| last_at_home + 2 < candidate.flow.len())?;
    Some([place(source), place(entry)])
}

/// Keeps the first finding of each trunk, with the others' places as its evidence.
/// `trunks` are by fingerprint.
pub(super) fn merge(findings: &mut Vec<Finding>, trunks: &FxHashMap<String, Trunk>) {
    let mut by_trunk: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (at, finding) in findings.iter().enumerate() {
        if let Some(trunk) = trunks.get(&finding.fingerprint) {
            by_trunk.entry((finding.rule_id.clone(), trunk)).or_default().push(at);
        }
    }
    let mut is_merged = vec![false; findings.len()];
    for group in by_trunk.into_values() {
        for &other in &group[1..] {
            let also = Evidence {
                path: Some(findings[other].path.clone()),
                line: Some(findings[other].line),
                ..fact(
                    EvidenceSource::Ast,
                    say!("the same value also reaches this place", "同一个值还会到达此处"),
                )
            };
            findings[group[0]].evidence.push(also);
            is_merged[other] = true;
        }
    }
    let mut is_merged = is_merged.into_iter();
    findings.retain(|_| is_merged.next() == Some(false));
}
