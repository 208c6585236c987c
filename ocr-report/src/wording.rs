//! Small pieces of text that every plain format needs.

pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's name or a comment could otherwise move the cursor, or start a line of its own.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|it| if is_unsafe(it) { it.escape_default().to_string() } else { it.to_string() })
        .collect()
}

/// CI runners take `##[` anywhere in a log for a command.
pub(crate) fn defuse(text: &str) -> String {
    text.replace("##[", "## [").replace("##vso[", "## vso[")
}
