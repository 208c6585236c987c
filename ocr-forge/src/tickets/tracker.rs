//! What keeping tickets needs of an issue tracker.

use serde_json::Value;

use super::marker::Marker;
use super::text::Page;
use crate::Error;

/// An issue of our own account that starts with a marker. No other is trusted.
pub(super) struct Ticket {
    /// As people write it: `#7`, or `SHOP-7`.
    pub(super) name: String,
    pub(super) is_open: bool,
    pub(super) title: String,
    pub(super) body: String,
    pub(super) marker: Marker,
}

impl Ticket {
    pub(super) fn read(name: String, is_open: bool, title: &Value, body: &Value) -> Option<Self> {
        let (title, body) = (title.as_str()?.to_owned(), body.as_str()?.to_owned());
        Some(Ticket { name, is_open, title, marker: Marker::read(&body)?, body })
    }
}

/// One project on one tracker.
pub(super) trait Tracker {
    /// Whether people outside the team can read its issues.
    fn is_public(&self) -> bool;
    /// Open and closed ones, the oldest first.
    fn tickets(&self) -> Result<Vec<Ticket>, Error>;
    /// Gives its name.
    fn create(&self, page: &Page) -> Result<String, Error>;
    /// Also reopens it.
    fn update(&self, ticket: &Ticket, page: &Page) -> Result<(), Error>;
    fn close(&self, ticket: &Ticket, body: &str) -> Result<(), Error>;
}
