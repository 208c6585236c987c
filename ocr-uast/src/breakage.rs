//! How a change broke one use of a symbol.

use crate::sentence::Sentence;

/// What a change did to a symbol that is still used.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum BreakageKind {
    /// It is gone.
    Removed,
    /// It takes or returns something else.
    Signature,
    /// It may return null, and never did before.
    Nullable,
    /// It is an enum, and has a new member that the use does not handle.
    Unhandled,
    /// It is a key, and nothing writes it any more.
    Unwritten,
    /// It is a list, and lacks a member that the lists beside it have gained.
    Unlisted,
    /// It is a file, and no longer parses.
    Unparsed,
}

/// A use that worked before a change, and does not now.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breakage {
    /// What happened to the symbol.
    pub kind: BreakageKind,
    /// The same, as a sentence without its full stop.
    pub explanation: String,
    /// The symbol's file: on the old side if it was removed, else on the new.
    pub path: String,
    /// The symbol's line on that side.
    pub line: u32,
    /// Its old declaration.
    pub old_signature: Option<String>,
    /// Its new declaration, or that of what it was renamed to.
    pub new_signature: Option<String>,
    /// Whether only the symbol's name ties the use to it.
    pub is_guess: bool,
    /// The explanation in Chinese, if it has one.
    chinese: Option<String>,
}

impl Breakage {
    /// A breakage that is certain, with no signatures yet.
    pub fn new(kind: BreakageKind, explanation: String, path: &str, line: u32) -> Self {
        Breakage {
            kind,
            explanation,
            path: path.to_owned(),
            line,
            old_signature: None,
            new_signature: None,
            is_guess: false,
            chinese: None,
        }
    }

    /// The same, explained in both languages.
    #[doc(hidden)]
    pub fn explained(kind: BreakageKind, explanation: Sentence, path: &str, line: u32) -> Self {
        let Sentence { english, chinese } = explanation;
        Breakage { chinese: Some(chinese), ..Breakage::new(kind, english, path, line) }
    }

    /// Its explanation in both languages.
    #[doc(hidden)]
    pub fn sentence(&self) -> Sentence {
        let chinese = self.chinese.as_ref().unwrap_or(&self.explanation).clone();
        Sentence { english: self.explanation.clone(), chinese }
    }
}
