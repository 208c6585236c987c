//! Decodes string literals. The languages share one family of backslash escapes.

use super::{Draft, DraftId};
use crate::{Kind, Role, Span};

impl Draft<'_> {
    /// Sets a node's text to the source at `content`, with its backslash escapes decoded.
    pub fn set_unescaped_text(&mut self, id: DraftId, content: Span) {
        let raw = self.source_at(content);
        if raw.contains(['\\', '\r']) {
            self.set_text(id, &unescape(raw));
        } else {
            self.set_text_span(id, content);
        }
    }

    /// Sets a node's text to the source at `content`, whatever line ends the file was saved with.
    pub fn set_raw_text(&mut self, id: DraftId, content: Span) {
        let raw = self.source_at(content);
        if raw.contains('\r') {
            self.set_text(id, &raw.replace("\r\n", "\n"));
        } else {
            self.set_text_span(id, content);
        }
    }

    /// The span of a node without `open` bytes at its start and `close` bytes at its end.
    pub fn inner_span(&self, id: DraftId, open: usize, close: usize) -> Span {
        let span = self.span(id);
        let start = (span.start + open as u32).min(span.end);
        Span { start, end: span.end.saturating_sub(close as u32).max(start) }
    }

    /// A hook for a literal between two one-byte quotes.
    pub fn unquote(draft: &mut Draft<'_>, id: DraftId) {
        draft.set_unescaped_text(id, draft.inner_span(id, 1, 1));
    }

    /// A hook for a [`Kind::Template`]: joins adjacent pieces of text, and makes it a plain
    /// [`Kind::StringLiteral`] if it has no other elements.
    pub fn join_template(draft: &mut Draft<'_>, id: DraftId) {
        let elements = draft.take_all(id, Role::Element);
        let is_text = |draft: &Draft<'_>, id| draft.kind(id) == Kind::StringLiteral;
        let runs: Vec<&[DraftId]> =
            elements.chunk_by(|&a, &b| is_text(draft, a) && is_text(draft, b)).collect();
        for run in &runs {
            if let [first, .., last] = **run {
                let text: String = run.iter().map(|&piece| draft.text(piece)).collect();
                draft.set_text(first, &text);
                draft.set_span(first, draft.span(first).cover(draft.span(last)));
            }
        }
        let is_tagged = draft.child(id, Role::Callee).is_some();
        match runs[..] {
            [] if !is_tagged => draft.set_kind(id, Kind::StringLiteral),
            [run] if !is_tagged && is_text(draft, run[0]) => {
                draft.set_kind(id, Kind::StringLiteral);
                draft.copy_text(id, run[0]);
            }
            _ => runs.iter().for_each(|run| draft.add(id, Role::Element, run[0])),
        }
    }
}

/// An escape that is not known stays as written, as in Python.
fn unescape(raw: &str) -> String {
    let raw = raw.replace("\r\n", "\n");
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw.as_str();
    while let Some((before, after)) = rest.split_once('\\') {
        text.push_str(before);
        let (decoded, length) = decode_escape(after).unwrap_or((Some('\\'), 0));
        text.extend(decoded);
        rest = &after[length..];
    }
    text + rest
}

/// The character that the escape at the start of `escape` stands for, and its length.
fn decode_escape(escape: &str) -> Option<(Option<char>, usize)> {
    let code = |digits: &str, radix| {
        let code = u32::from_str_radix(digits, radix).ok()?;
        Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER))
    };
    let hex = |digits: usize| Some((Some(code(escape.get(1..=digits)?, 16)?), digits + 1));
    let simple = |character| Some((Some(character), 1));
    match escape.chars().next()? {
        'n' => simple('\n'),
        'r' => simple('\r'),
        't' => simple('\t'),
        'b' => simple('\u{8}'),
        'f' => simple('\u{c}'),
        'v' => simple('\u{b}'),
        '\n' => Some((None, 1)),
        quoted @ ('\\' | '\'' | '"' | '`') => simple(quoted),
        'x' => hex(2),
        'u' if escape.starts_with("u{") => {
            let close = escape.bytes().take(12).position(|byte| byte == b'}')?;
            Some((Some(code(&escape[2..close], 16)?), close + 1))
        }
        'u' => hex(4),
        'U' => hex(8),
        '0'..='7' => {
            let length = escape.bytes().take(3).take_while(|it| (b'0'..=b'7').contains(it)).count();
            Some((Some(code(&escape[..length], 8)?), length))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::unescape;

    #[test]
    fn decodes_known_escapes_and_keeps_the_rest() {
        assert_eq!(unescape(r#"a\n\"\x41\u00e9\u{1F600}\101\0"#), "a\n\"Aé😀A\0");
        assert_eq!(unescape("a\\\r\nb"), "ab");
        assert_eq!(unescape(r"\d\xZ\ué\"), r"\d\xZ\ué\");
    }
}
