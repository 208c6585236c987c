//! A rule's message, with holes for its captures.

use crate::pattern::Slot;
use ocr_analysis::unknown;

const MAX_QUOTED_CHARS: usize = 60;

pub(crate) struct Template {
    pieces: Vec<Piece>,
}

pub(crate) enum Piece {
    Text(String),
    /// `{name}`: the capture as it is written.
    Source(Slot),
    /// `{name.value}`: its constant value, where that is known.
    Value(Slot),
    /// `{name.breakage}`: how the change broke it.
    Breakage(Slot),
    /// `{name.fault}`: what a check has found wrong with it.
    Fault(Slot),
}

impl Template {
    /// Braces around anything but a name are text. An error comes with its offset.
    pub(crate) fn parse(template: &str, captures: &[String]) -> Result<Self, (usize, String)> {
        let mut pieces = Vec::new();
        let template = &with_braces(template, captures);
        let mut rest = template.trim_end();
        while let Some((before, after)) = rest.split_once('{') {
            let hole = after.split_once('}').filter(|(hole, _)| {
                hole.starts_with(char::is_alphabetic)
                    && hole.chars().all(|it| it.is_alphanumeric() || "_.".contains(it))
            });
            let Some((hole, after_hole)) = hole else {
                let after = after.strip_prefix('{').unwrap_or(after);
                pieces.push(Piece::Text(format!("{before}{{")));
                rest = after;
                continue;
            };
            let parts = [
                (".value", Piece::Value as fn(Slot) -> Piece),
                (".breakage", Piece::Breakage),
                (".fault", Piece::Fault),
            ];
            let part = parts
                .into_iter()
                .find_map(|(ending, piece)| Some((hole.strip_suffix(ending)?, piece)));
            let (name, piece) = part.unwrap_or((hole, Piece::Source));
            let Some(slot) = captures.iter().position(|it| it == name) else {
                let offset = template.trim_end().len() - after.len();
                return Err((
                    offset,
                    unknown("capture", name, captures.iter().map(String::as_str)),
                ));
            };
            pieces.push(Piece::Text(before.to_owned()));
            pieces.push(piece(slot));
            rest = after_hole;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(Template { pieces })
    }

    pub(crate) fn fill_with_sentence(&self, sentence: &str) -> Message {
        let part = |piece: &Piece| match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            _ => Part::Sentence(sentence.to_owned()),
        };
        Message { parts: self.pieces.iter().map(part).collect() }
    }

    pub(crate) fn fill(&self, hole: impl Fn(&Piece, Slot) -> String) -> Message {
        let parts = self.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Breakage(slot) | Piece::Fault(slot) => Part::Sentence(hole(piece, *slot)),
            Piece::Source(slot) | Piece::Value(slot) => Part::Code(hole(piece, *slot)),
        });
        Message { parts: parts.collect() }
    }
}

/// `$URL` is `{URL}`, if there is such a capture or one that differs only in case.
fn with_braces(template: &str, captures: &[String]) -> String {
    let mut pieces = template.split('$');
    let first = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(first, |done, piece| {
        let from_name = piece.trim_start_matches("...");
        let rest = from_name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '_');
        let name = &from_name[..from_name.len() - rest.len()];
        match captures.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            true => format!("{done}{{{name}}}{rest}"),
            false => format!("{done}${piece}"),
        }
    })
}

/// A message that still holds reviewed code in full, secrets included.
#[derive(Clone)]
pub struct Message {
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Text(String),
    Code(String),
    /// It may quote code, and is never cut.
    Sentence(String),
}

impl Message {
    /// The text to show. `mask` hides the secrets in a piece of code before it is cut short.
    pub fn render(&self, mask: &dyn Fn(&str) -> String) -> String {
        let quote = |code: &str| {
            let line = mask(code).split_whitespace().collect::<Vec<_>>().join(" ");
            match line.char_indices().nth(MAX_QUOTED_CHARS) {
                Some((cut, _)) => format!("{}…", &line[..cut]),
                None => line,
            }
        };
        let parts = self.parts.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Code(code) => quote(code),
            Part::Sentence(sentence) => mask(sentence),
        });
        parts.collect()
    }
}
