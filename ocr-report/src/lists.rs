//! Markdown lists that stay within what a host takes.

use crate::markup::prose;

/// A longer list ends in a count.
const MAX_ITEMS: usize = 25;
/// So that a comment with several lists stays below what a host takes.
const MAX_LIST_BYTES: usize = 7000;
const MAX_ITEM_CHARS: usize = 300;

/// A list that opens on a click, or nothing if it is empty. `title` and `items` are Markdown.
pub fn folded(title: &str, items: impl Iterator<Item = String>) -> String {
    match list(items) {
        list if list.is_empty() => list,
        list => format!("\n<details><summary>{title}</summary>\n\n{list}\n</details>\n"),
    }
}

/// A list of the first items, and a count of the rest.
pub fn list(items: impl Iterator<Item = String>) -> String {
    let (mut items, mut shown) = (items.enumerate().peekable(), String::new());
    while let Some((_, item)) =
        items.next_if(|(at, it)| *at < MAX_ITEMS && shown.len() + it.len() < MAX_LIST_BYTES)
    {
        shown += &format!("- {item}\n");
    }
    match items.count() {
        0 => shown,
        more => format!("{shown}- and {more} more, which the full report lists\n"),
    }
}

pub(crate) fn short(text: &str) -> String {
    prose(&shortened(text))
}

pub(crate) fn shortened(text: &str) -> String {
    let cut = text.char_indices().nth(MAX_ITEM_CHARS);
    cut.map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
