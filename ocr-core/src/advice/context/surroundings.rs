//! Makes units of the files around the code, which have no tree: migrations, workflows, images and manifests.

use super::Review;
use crate::review::Outcome;
use crate::{Attention, FactKind, Report, Risk, Side, Unit};

const CONTEXT: u32 = 8;
const MAX_LINES: usize = 200;

impl Review<'_> {
    /// One for each run of edits. With the brief left out there are none.
    pub(super) fn units_around_code(
        &self,
        outcome: &Outcome<'_>,
        report: &Report,
    ) -> Vec<(u32, Unit)> {
        let path = outcome.file.path();
        let (Some(brief), Ok(text)) = (&report.brief, self.new.read(path)) else {
            return Vec::new();
        };
        let facts = || brief.facts.iter().filter(|it| it.path == path);
        let (risk, reason) = match facts().map(|it| it.attention).max() {
            _ if self.policy.low_risk.matches(path) => {
                (Risk::Low, "the settings mark its path as low risk")
            }
            _ if !self.survey.read.contains_key(path)
                || facts().any(|it| it.kind == FactKind::Layout) =>
            {
                return Vec::new();
            }
            Some(Attention::High) => (Risk::High, "the brief puts it first"),
            _ if self.is_manifest(path) => {
                (Risk::Low, "the brief already covers changes to a manifest")
            }
            _ => (Risk::Medium, "it is a migration, a workflow or a Dockerfile"),
        };
        let rows = outcome.lines.rows(text.lines().count() as u32);
        let (mut anchors, mut deleted, mut next) = (Vec::new(), Vec::new(), 1);
        for (old, new) in rows {
            deleted.extend(old.filter(|_| new.is_none()).map(|it| (next, it)));
            anchors.extend((old.is_none() || new.is_none()).then_some(next));
            next = new.map_or(next, |it| it + 1);
        }
        let is_near = |line: &u32| {
            anchors
                .get(anchors.partition_point(|it| it + CONTEXT < *line))
                .is_some_and(|it| *it <= line + CONTEXT)
        };
        let unit = |shown: &[u32]| {
            let (line, end_line) = (shown[0], shown[shown.len() - 1]);
            let deleted = Vec::from_iter(
                deleted.iter().filter(|it| (line..=end_line + 1).contains(&it.0)).copied(),
            );
            let added = shown.iter().filter(|it| outcome.lines.is_edited(Side::New, **it)).count();
            let unit = Unit {
                path: path.to_owned(),
                name: String::new(),
                line,
                end_line,
                changed_lines: added + deleted.len(),
                kinds: Vec::new(),
                risk,
                reason: reason.to_owned(),
                lines: shown.to_vec(),
                deleted,
            };
            (0, unit)
        };
        Vec::from_iter((1..next).filter(is_near)).chunks(MAX_LINES).map(unit).collect()
    }

    fn is_manifest(&self, path: &str) -> bool {
        self.policy
            .languages
            .iter()
            .filter_map(|it| it.adapter().dependencies())
            .any(|it| it.is_manifest(path))
    }
}
