//! Messages for names that do not exist.

/// Up to this many choices are listed in full.
const MAX_LISTED: usize = 12;

/// Says that there is no `what` called `name`, and which was probably meant.
pub fn unknown<'k>(what: &str, name: &str, known: impl IntoIterator<Item = &'k str>) -> String {
    let known: Vec<&str> = known.into_iter().collect();
    let ending = known.iter().copied().find(|it| name.len() > 3 && it.ends_with(name));
    let hint = match ending
        .or_else(|| nearest(name, known.iter().copied(), name.len().div_ceil(3).min(4)))
    {
        Some(meant) => format!("; did you mean `{meant}`?"),
        None if (1..=MAX_LISTED).contains(&known.len()) => {
            format!("; there are: {}", known.join(", "))
        }
        None => String::new(),
    };
    format!("there is no {what} called `{name}`{hint}")
}

/// The known name that is at most `edits` away.
pub fn nearest<'k>(
    name: &str,
    known: impl IntoIterator<Item = &'k str>,
    edits: usize,
) -> Option<&'k str> {
    let distances = known
        .into_iter()
        .map(|it| (strsim::osa_distance(&name.to_lowercase(), &it.to_lowercase()), it));
    distances.filter(|(distance, _)| *distance <= edits).min().map(|(_, meant)| meant)
}
