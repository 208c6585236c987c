//! The hidden first line of each comment, which is all the state that posting has.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_core::Identity;
use serde::{Deserialize, Serialize};

const OPENING: &str = "<!-- ocr:1 ";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Marker {
    pub(crate) kind: Kind,
    /// With the commit, it ties a signed comment to its place.
    pub(crate) pull: String,
    /// The head when the comment last changed.
    pub(crate) commit: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) findings: Vec<Identity>,
    /// Its findings were gone when they were last looked for.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_closed: bool,
    /// It was closed with findings that stand, since all were dismissed.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_dismissed: bool,
    /// It was followed to its code by a likeness alone.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) is_unsure: bool,
    /// In the summary, the owners who were asked for a review.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) requested: Vec<String>,
    /// In the summary, the starts of the fingerprints that it has reported. In a referral, its own.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) seen: Vec<String>,
    /// In a referral, who asked.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(crate) asker: String,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    #[default]
    Finding,
    Card,
    Summary,
    Referral,
}

impl Marker {
    /// Only at the very start, where no quoted text can stand.
    pub(crate) fn read(body: &str) -> Option<Self> {
        let (encoded, _) = body.strip_prefix(OPENING)?.split_once(" -->")?;
        serde_json::from_slice(&BASE64_STANDARD.decode(encoded).ok()?).ok()
    }

    pub(crate) fn line(&self) -> String {
        let json = serde_json::to_vec(self).unwrap_or_default();
        format!("{OPENING}{} -->", BASE64_STANDARD.encode(json))
    }
}
