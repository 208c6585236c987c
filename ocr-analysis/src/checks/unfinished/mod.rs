//! Work that was done in one place, and not in the others that go with it.

pub(super) mod fields;

use ocr_uast::BreakageKind;
use ocr_uast::fault::Fault;

use super::file::File;

/// What the impact of the change holds for this file.
pub(super) fn broken<'a>(file: &File<'_, 'a>, kind: BreakageKind) -> Vec<Fault<'a>> {
    let all = file
        .analyzer
        .breakages_in(file.root)
        .into_iter()
        .flatten()
        .filter(|(_, it)| it.kind == kind);
    all.map(|(id, it)| Fault::new(file.root.tree().node(*id), it.sentence()).guessed(it.is_guess))
        .collect()
}
