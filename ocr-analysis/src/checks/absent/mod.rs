//! Code that uses what is not there.

pub(super) mod arguments;
pub(super) mod drafts;
pub(super) mod members;
pub(super) mod names;
pub(super) mod unassigned;

fn near_name<'n>(name: &str, known: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    let others = known.into_iter().filter(|it| *it != name);
    ocr_index::nearest(name, others, ((name.len() + 1) / 3).min(4))
}
