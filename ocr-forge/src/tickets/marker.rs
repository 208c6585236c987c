//! The first line of each ticket, which is all the state that tickets have.

use ring::digest::{SHA256, digest};

const OPENING: [&str; 3] = ["ocr", "debt", "v1"];

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Marker {
    /// Stands for the repository. Several may share one tracker.
    pub(super) repository: String,
    /// Stands for the group's rule.
    pub(super) rule: String,
    pub(super) owners: String,
    /// Stands for its title and text. `None` says that ocr closed it.
    pub(super) content: Option<String>,
}

/// Letters and digits only, which no tracker's markup alters.
pub(super) fn short_digest(text: &str) -> String {
    digest(&SHA256, text.as_bytes()).as_ref()[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}

impl Marker {
    /// Only in the first line, where no quoted text can stand.
    pub(super) fn read(body: &str) -> Option<Self> {
        let line = body.trim_start().lines().next()?;
        let words = Vec::from_iter(
            line.split(|letter: char| !letter.is_ascii_alphanumeric())
                .filter(|word| !word.is_empty()),
        );
        let [repository, rule, owners, content] =
            <[&str; 4]>::try_from(words.strip_prefix(&OPENING[..])?).ok()?.map(str::to_owned);
        Some(Marker {
            repository,
            rule,
            owners,
            content: Some(content).filter(|content| content != "closed"),
        })
    }

    pub(super) fn line(&self) -> String {
        let Marker { repository, rule, owners, content } = self;
        format!(
            "{} {repository} {rule} {owners} {}",
            OPENING.join(" "),
            content.as_deref().unwrap_or("closed")
        )
    }

    pub(super) fn is_of_group(&self, other: &Marker) -> bool {
        (&self.repository, &self.rule, &self.owners)
            == (&other.repository, &other.rule, &other.owners)
    }
}
