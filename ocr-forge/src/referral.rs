//! Asks a rule's owners about a finding that someone finds unclear, once for each finding.

use std::collections::BTreeSet;

use ocr_core::{Finding, Identity};

use crate::bodies::Writer;
use crate::host::Note;
use crate::marker::{Kind, Marker};
use crate::plan::fits_a_marker;

/// Each finding that no note has asked about, with the comment, if its rule has an owner.
pub(crate) fn due<'w>(writer: &Writer<'w>, notes: &[Note]) -> Vec<(&'w Finding, Option<String>)> {
    let findings = &writer.report.findings;
    let asked: Vec<_> =
        notes.iter().map(|it| &it.marker).filter(|it| it.kind == Kind::Referral).collect();
    let (markers, earlier): (Vec<&Marker>, Vec<_>) =
        asked.iter().filter_map(|it| Some((*it, it.findings.first()?.clone()))).unzip();
    let later: Vec<_> = findings.iter().map(Identity::of).collect();
    let successors = Identity::follow(&earlier, &later);
    let comment = |(index, finding): (usize, &'w Finding)| {
        let referral = finding.referral.as_ref()?;
        // A finding that is only like an earlier one is taken for it if the same person asks.
        let is_followed = markers.iter().zip(&successors).any(|(marker, successor)| {
            successor.is_some_and(|it| {
                it.index == index && (it.is_certain || marker.asker == referral.by)
            })
        });
        if is_followed || asked.iter().any(|it| it.seen.contains(&finding.fingerprint)) {
            return None;
        }
        let owners: BTreeSet<_> =
            writer.report.rule(&finding.rule_id).into_iter().flat_map(owners).collect();
        let named = Some(finding).filter(|it| fits_a_marker(it));
        let marker = Marker {
            seen: vec![finding.fingerprint.clone()],
            asker: referral.by.clone(),
            ..writer.marker(Kind::Referral, named.as_slice())
        };
        let body = || writer.seal(&marker, &writer.referral(finding, referral, &owners));
        Some((finding, (!owners.is_empty()).then(body)))
    };
    findings.iter().enumerate().filter_map(comment).collect()
}

/// The handles in a rule's `owner`, as `user` or `organisation/team`.
pub(crate) fn owners(rule: &ocr_core::RuleInfo) -> impl Iterator<Item = &str> {
    let words = rule.owner.as_deref().unwrap_or_default().split([' ', ',']);
    words.filter_map(|it| it.strip_prefix('@')).filter(|name| {
        name.starts_with(|it: char| it.is_ascii_alphanumeric())
            && name.chars().all(|it| it.is_ascii_alphanumeric() || "-_./".contains(it))
    })
}
