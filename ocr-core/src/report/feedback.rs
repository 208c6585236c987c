//! What people have said of findings. A history keeps it, and a report or a model is shown it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a person thinks of a finding.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Opinion {
    /// It is right.
    Accept,
    /// It is a false alarm.
    Reject,
    /// Its rule's owner should look at it.
    Unclear,
    /// They take back what they said before.
    Withdraw,
}

/// One person's opinion of one finding.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Feedback {
    /// The finding's fingerprint, or its start.
    pub fingerprint: String,
    /// What they think.
    pub opinion: Opinion,
    /// Their name.
    pub by: String,
    /// Why.
    pub reason: String,
    /// Whether it is sure to be theirs. If not, it lifts no gate.
    pub is_verified: bool,
}

impl Feedback {
    /// Feedback that is sure to be from `by`.
    pub fn new(fingerprint: &str, opinion: Opinion, by: &str, reason: &str) -> Self {
        let [fingerprint, by, reason] = [fingerprint, by, reason].map(|it| it.trim().to_owned());
        Feedback { fingerprint, opinion, by, reason, is_verified: true }
    }
}

/// Says that a finding was rejected, or that its rule is paused. It gets no comment.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Dismissal {
    /// Who decided it.
    pub by: String,
    /// Why.
    pub reason: String,
    /// Whether the finding fails no run. The change's own author cannot bring that about.
    pub lifts_gate: bool,
}

/// Says that a person found a finding unclear, so that its rule's owner is asked.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Referral {
    /// Who asks.
    pub by: String,
    /// What they ask.
    pub reason: String,
}

/// An earlier finding, and what became of it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Precedent {
    /// Its rule.
    pub rule_id: String,
    /// Its file.
    pub path: String,
    /// Its line when it was last seen.
    pub line: u32,
    /// What it said.
    pub message: String,
    /// What became of it.
    pub outcome: Fate,
    /// The reason that a person gave.
    pub reason: String,
    /// The day, as `2030-01-31`.
    pub date: String,
}

/// What became of a finding.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, strum::Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// Nothing yet.
    #[default]
    Open,
    /// A person agreed with it.
    Accepted,
    /// A person called it a false alarm.
    Rejected,
    /// A person asked its rule's owner.
    Unclear,
    /// It disappeared from its change.
    Fixed,
    /// A comment or the settings silenced it.
    Suppressed,
}

/// Whose change a report is of. A history follows findings within one change.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Provenance {
    /// The repository, as `host/owner/name`, or its folder if it has no remote.
    pub repository: String,
    /// A pull request's URL, a branch, or the like.
    pub change: String,
    /// Those who wrote it, by the names that their feedback has.
    pub authors: Vec<String>,
}

impl Provenance {
    /// `repository` may be any URL that git takes. Its scheme, user and port are left out.
    pub fn new(repository: &str, change: &str, authors: Vec<String>) -> Self {
        Provenance { repository: repository_name(repository), change: change.to_owned(), authors }
    }
}

fn repository_name(address: &str) -> String {
    let parts = match address.split_once("://") {
        Some((_, rest)) => rest.split_once('/'),
        None => address.split_once(':').filter(|(host, _)| host.len() > 1 && !host.contains('/')),
    };
    let Some((authority, path)) = parts else { return address.to_owned() };
    let host = authority.rsplit('@').next().and_then(|it| it.split(':').next()).unwrap_or_default();
    format!("{host}/{}", path.trim_matches('/').trim_end_matches(".git")).to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repository_has_one_name_and_no_password() {
        for address in [
            "https://me:secret@git.test:8443/Team/shop.git/",
            "git@git.test:team/shop.git",
            "ssh://git@git.test/team/shop",
            "git.test/team/shop",
        ] {
            assert_eq!(repository_name(address), "git.test/team/shop");
        }
        for folder in ["/srv/a:b", "C:\\shop"] {
            assert_eq!(repository_name(folder), folder);
        }
    }
}
