//! Catches a panic, and keeps its cause in a form that can be shown.

use std::any::Any;
use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Mutex, Once, PoisonError};
use std::thread::{self, ThreadId};

use super::mask::Mask;
use crate::report::finding::STARS;

const MAX_REMEMBERED: usize = 256;
const MAX_MESSAGE_BYTES: usize = 400;
const QUOTES: [char; 3] = ['"', '\'', '`'];
/// What the standard library's own messages put in backticks.
const STANDARD_WORDS: [&str; 6] =
    ["Option::unwrap()", "Result::unwrap()", "None", "Err", "left == right", "left != right"];

/// The latest panics' threads, digests of their messages, and places. Only a hook is told the
/// place, and it may run on another thread than the one that catches the panic.
static PLACES: Mutex<VecDeque<(ThreadId, blake3::Hash, String)>> = Mutex::new(VecDeque::new());

/// A panic that was caught. It shows nothing that its message quotes, and no evident secret.
#[derive(thiserror::Error)]
#[error("{}", self.masked(&Mask::default()))]
pub struct Panic {
    message: String,
    place: Option<String>,
}

/// Runs `work`, and turns its panic into an error.
pub fn contain<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static HOOK: Once = Once::new();
    if !thread::panicking() {
        HOOK.call_once(remember_places);
    }
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let message = message_of(&*payload).to_owned();
        Panic { place: place_of(&message), message }
    })
}

impl Panic {
    /// Its message and place, also without the secrets that `mask` knows.
    pub(crate) fn masked(&self, mask: &Mask) -> String {
        let message = without_quoted(&mask.text(&self.message));
        let message = Vec::from_iter(message.split_whitespace()).join(" ");
        let message = &message[..message.floor_char_boundary(MAX_MESSAGE_BYTES)];
        match &self.place {
            Some(place) => format!("{message} (panic at {place})"),
            None => format!("{message} (panic)"),
        }
    }
}

impl std::fmt::Debug for Panic {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, out)
    }
}

/// The host's hook still runs.
fn remember_places() {
    let earlier = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let Some(place) = info.location() {
            let digest = blake3::hash(message_of(info.payload()).as_bytes());
            let mut places = PLACES.lock().unwrap_or_else(PoisonError::into_inner);
            places.truncate(MAX_REMEMBERED - 1);
            places.push_front((thread::current().id(), digest, place.to_string()));
        }
        earlier(info);
    }));
}

fn message_of(payload: &(dyn Any + Send)) -> &str {
    let formatted = || payload.downcast_ref::<String>().map(String::as_str);
    payload.downcast_ref::<&str>().copied().or_else(formatted).unwrap_or("no message")
}

/// That of this thread's latest panic if it has this message, else of any thread's.
fn place_of(message: &str) -> Option<String> {
    let digest = blake3::hash(message.as_bytes());
    let mut places = PLACES.lock().unwrap_or_else(PoisonError::into_inner);
    let own = places.iter().position(|it| it.0 == thread::current().id());
    let any = || places.iter().position(|it| it.1 == digest);
    let at = own.filter(|&at| places[at].1 == digest).or_else(any)?;
    places.remove(at).map(|it| it.2)
}

/// A message may quote a secret escaped, cut short, or from a file that nobody searched. No mask
/// would know it then. What is quoted may hold quotes itself, so all after the first one goes.
fn without_quoted(message: &str) -> String {
    let plain = STANDARD_WORDS
        .iter()
        .fold(message.to_owned(), |message, word| message.replace(&format!("`{word}`"), word));
    plain.split_once(QUOTES).map_or_else(|| plain.clone(), |(start, _)| format!("{start}{STARS}"))
}
