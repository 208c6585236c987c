//! Where the fields of objects are kept while a function runs.

use ocr_ir::Key;
use rustc_hash::FxHashMap;

use super::origin::Origin;
use super::value::Atom;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) enum Holder {
    Object(u64),
    Input(Origin),
}

impl Holder {
    pub(super) fn of(atom: &Atom) -> Option<Holder> {
        match atom {
            Atom::Object(id, _) => Some(Holder::Object(*id)),
            Atom::Data(data) if data.origin.is_alias() => Some(Holder::Input(data.origin.clone())),
            _ => None,
        }
    }
}

/// Gives each field that a function writes a cell of its states, after those of its variables.
#[derive(Default)]
pub(super) struct Cells {
    pub(super) fields: FxHashMap<Holder, Vec<(Key, usize)>>,
    pub(super) places: Vec<(Holder, Key)>,
    /// The holders that were passed in.
    pub(super) inputs: Vec<Holder>,
}
