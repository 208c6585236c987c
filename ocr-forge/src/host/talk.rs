//! What people have said on a pull request, in the same shape for every host.

use jiff::Timestamp;
use serde_json::Value;

use crate::Error;
use crate::http::{text, unexpected};
use crate::marker::{Kind, Marker};

/// One of our threads, or by default the comments on no line.
#[derive(Default)]
pub(crate) struct Talk {
    subject: Option<String>,
    /// The thread is known to be about the finding that it began with.
    pub(crate) is_sure: bool,
    /// Those on the thread's first comment.
    pub(crate) reactions: Vec<Reaction>,
    pub(crate) remarks: Vec<Remark>,
}

impl Talk {
    pub(super) fn below(marker: &Marker) -> Self {
        let subject = match (marker.kind, marker.findings.as_slice()) {
            (Kind::Finding, [only]) => Some(only.fingerprint.clone()),
            _ => None,
        };
        Talk { subject, is_sure: !marker.is_unsure, ..Talk::default() }
    }

    /// The fingerprint, if it is about one finding alone.
    pub(crate) fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Person {
    pub(crate) name: String,
    /// GitLab knows a member by this alone.
    pub(super) id: Option<u64>,
}

impl Person {
    /// An account that was deleted has no name.
    pub(super) fn named(name: &Value) -> Option<Self> {
        Some(Person { name: name.as_str().filter(|it| !it.is_empty())?.to_owned(), id: None })
    }
}

pub(crate) struct Reaction {
    pub(crate) by: Person,
    pub(crate) time: Timestamp,
    /// As the host names it.
    pub(crate) emoji: String,
}

impl Reaction {
    pub(super) fn read(by: Person, time: &Value, emoji: &Value) -> Result<Self, Error> {
        Ok(Reaction { by, time: timestamp(time)?, emoji: text(emoji) })
    }
}

pub(crate) struct Remark {
    pub(crate) by: Person,
    pub(crate) time: Timestamp,
    pub(crate) id: Option<u64>,
    pub(crate) body: String,
    /// Nobody else has edited it, as far as the host tells.
    pub(crate) is_verified: bool,
}

impl Remark {
    pub(super) fn read(
        by: Person,
        [id, time, body]: [&Value; 3],
        is_verified: bool,
    ) -> Result<Self, Error> {
        let (id, time) = (text(id).parse().ok(), timestamp(time)?);
        Ok(Remark { by, time, id, body: text(body), is_verified })
    }
}

fn timestamp(time: &Value) -> Result<Timestamp, Error> {
    text(time).parse().map_err(|_| unexpected())
}
