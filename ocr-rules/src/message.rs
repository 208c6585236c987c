//! A rule's message, with holes for its captures.

use ocr_analysis::unknown;
use ocr_uast::sentence::Sentence;

use crate::pattern::Slot;

const MAX_QUOTED_CHARS: usize = 60;

pub(crate) struct Templates {
    pub(crate) english: Template,
    /// Without one, the English template takes the Chinese of what fills its holes.
    pub(crate) chinese: Option<Template>,
}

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

impl Templates {
    pub(crate) fn fill(&self, hole: impl Fn(&Piece, Slot) -> Sentence) -> Message {
        self.fill_with(|piece, slot| match piece {
            Piece::Breakage(_) | Piece::Fault(_) => Part::Sentence(hole(piece, slot)),
            _ => Part::Code(hole(piece, slot)),
        })
    }

    pub(crate) fn fill_with_sentence(&self, sentence: &Sentence) -> Message {
        self.fill_with(|_, _| Part::Sentence(sentence.clone()))
    }

    fn fill_with(&self, hole: impl Fn(&Piece, Slot) -> Part) -> Message {
        let part = |piece: &Piece| match piece {
            Piece::Text(text) => Part::Text(text.clone()),
            Piece::Source(slot)
            | Piece::Value(slot)
            | Piece::Breakage(slot)
            | Piece::Fault(slot) => hole(piece, *slot),
        };
        let parts = |template: &Template| template.pieces.iter().map(part).collect();
        Message { english: parts(&self.english), chinese: self.chinese.as_ref().map(parts) }
    }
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
    english: Vec<Part>,
    /// `None` if its rule has no Chinese template.
    chinese: Option<Vec<Part>>,
}

#[derive(Clone)]
enum Part {
    Text(String),
    Code(Sentence),
    /// It may quote code, and is never cut.
    Sentence(Sentence),
}

impl Message {
    /// The text to show. `mask` hides the secrets in a piece of code before it is cut short.
    pub fn render(&self, mask: &dyn Fn(&str) -> String) -> String {
        text_of(&self.english, |it| &it.english, mask)
    }

    /// The same in both languages.
    #[doc(hidden)]
    pub fn render_both(&self, mask: &dyn Fn(&str) -> String) -> Sentence {
        let chinese = self.chinese.as_ref().unwrap_or(&self.english);
        Sentence { english: self.render(mask), chinese: text_of(chinese, |it| &it.chinese, mask) }
    }
}

fn text_of(
    parts: &[Part],
    language: fn(&Sentence) -> &str,
    mask: &dyn Fn(&str) -> String,
) -> String {
    let quote = |code: &str| {
        let line = mask(code).split_whitespace().collect::<Vec<_>>().join(" ");
        match line.char_indices().nth(MAX_QUOTED_CHARS) {
            Some((cut, _)) => format!("{}…", &line[..cut]),
            None => line,
        }
    };
    let pieces = parts.iter().map(|part| match part {
        Part::Text(text) => text.clone(),
        Part::Code(code) => quote(language(code)),
        Part::Sentence(sentence) => mask(language(sentence)),
    });
    pieces.collect()
}
