//! What came of one file, on both sides.

use super::examine::Examined;
use super::line_map::LineMap;
use crate::SkipKind;
use crate::source::change::ChangedFile;

pub(crate) struct Outcome<'c> {
    pub(crate) file: &'c ChangedFile,
    pub(crate) old: Examined,
    pub(crate) new: Examined,
    pub(crate) lines: LineMap,
    pub(crate) skipped: Option<(SkipKind, String)>,
}
