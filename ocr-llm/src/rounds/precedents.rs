//! What the team decided on earlier findings, as far as it bears on this change.

use ocr_core::{AdvisorContext, Precedent};

const MAX_PRECEDENTS: usize = 12;

/// Those in the same files come first. Choosing again from the result gives the same, which a
/// replay relies on.
pub(super) fn choose(context: &AdvisorContext<'_>, all: &[Precedent]) -> Vec<Precedent> {
    let is_near = |it: &Precedent| context.units().iter().any(|unit| unit.path == it.path);
    let is_alike = |it: &Precedent| {
        it.rule_id.starts_with("llm/")
            || context.findings().iter().any(|found| found.rule_id == it.rule_id)
    };
    let mut chosen: Vec<_> = all.iter().filter(|it| is_near(it) || is_alike(it)).collect();
    chosen.sort_by_key(|it| !is_near(it));
    let masked = |it: &Precedent| {
        let mut it = it.clone();
        (it.message, it.reason) = (context.mask(&it.message), context.mask(&it.reason));
        it
    };
    chosen.into_iter().take(MAX_PRECEDENTS).map(masked).collect()
}

pub(super) fn describe<'p>(precedents: impl Iterator<Item = &'p Precedent>) -> String {
    let line = |Precedent { outcome, rule_id, path, message, reason, .. }: &Precedent| {
        let why =
            if reason.is_empty() { String::new() } else { format!(" Their reason: {reason}") };
        format!("An earlier finding was {outcome}: {rule_id} in {path}: {message}{why}")
            .replace('\n', " ")
            + "\n"
    };
    precedents.map(line).collect()
}
