//! What came of one file, on both sides.

use super::examine::Examined;
use super::line_map::LineMap;
use super::mask::Mask;
use crate::SkipKind;
use crate::source::change::ChangedFile;

pub(crate) struct Outcome<'c> {
    pub(crate) file: &'c ChangedFile,
    pub(crate) old: Examined,
    pub(crate) new: Examined,
    pub(crate) lines: LineMap,
    pub(crate) skipped: Option<(SkipKind, String)>,
}

/// It knows the secrets of every file and of both sides, whether or not they are reported.
pub(super) fn mask_of(outcomes: &[Outcome<'_>]) -> Mask {
    let sides =
        outcomes.iter().flat_map(|it| [(it.file.path(), &it.old), (it.file.path(), &it.new)]);
    let foreign = sides.clone().flat_map(|(_, side)| &side.foreign_secrets);
    Mask::with_values(
        sides.map(|(path, side)| (path, &*side.text, &side.secrets[..])),
        foreign.map(String::as_str).collect(),
    )
}
