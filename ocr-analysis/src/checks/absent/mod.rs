//! Code that uses what is not there.

pub(super) mod arguments;
pub(super) mod members;
pub(super) mod names;
pub(super) mod unassigned;

/// Words that suggest the name which was probably meant.
fn hint<'n>(name: &str, known: impl IntoIterator<Item = &'n str>) -> String {
    near_name(name, known).map(|it| format!("; did you mean `{it}`?")).unwrap_or_default()
}

fn near_name<'n>(name: &str, known: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    let others = known.into_iter().filter(|it| *it != name);
    ocr_index::nearest(name, others, ((name.len() + 1) / 3).min(4))
}
