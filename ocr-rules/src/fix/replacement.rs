//! The new code of a fix, with holes for captures.

use ocr_uast::Span;

use super::line_end;
use crate::pattern::{Compiler, Slot};

#[derive(Default)]
pub(crate) struct Replacement(Vec<Piece>);

enum Piece {
    Text(String),
    Capture(Slot),
    /// It may be empty, and then takes its comma along.
    Run(Slot),
}

impl Replacement {
    /// A `$` before anything but a name is text. An error comes with its offset.
    pub(crate) fn parse(template: &str, compiler: &Compiler<'_>) -> Result<Self, (usize, String)> {
        let (mut pieces, mut rest) = (Vec::new(), template);
        while let Some((before, after)) = rest.split_once('$') {
            pieces.push(Piece::Text(before.to_owned()));
            let from_name = after.strip_prefix("...").unwrap_or(after);
            let (name, behind) = from_name.split_at(
                from_name
                    .find(|it: char| !it.is_ascii_alphanumeric() && it != '_')
                    .unwrap_or(from_name.len()),
            );
            if !name.starts_with(char::is_alphabetic) {
                pieces.push(Piece::Text("$".to_owned()));
                rest = after.strip_prefix('$').unwrap_or(after);
                continue;
            }
            let slot =
                compiler.known_slot(name).map_err(|it| (template.len() - after.len(), it))?;
            pieces.push(if from_name == after { Piece::Capture(slot) } else { Piece::Run(slot) });
            rest = behind;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(Replacement(pieces))
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = Slot> {
        self.0.iter().filter_map(|piece| match piece {
            Piece::Capture(slot) | Piece::Run(slot) => Some(*slot),
            Piece::Text(_) => None,
        })
    }

    /// The least edits of `text`. A capture that keeps its order stays where it is, so fixes of
    /// nested findings rarely overlap, and an edit repeats no secret. `None` if a capture is empty.
    pub(super) fn fill(
        &self,
        text: &str,
        target: Span,
        capture: &dyn Fn(Slot) -> Option<Span>,
    ) -> Option<Vec<(Span, String)>> {
        let line = &text[text[..target.start as usize].rfind('\n').map_or(0, |at| at + 1)..];
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let new_line = format!("{}{indent}", line_end(text));
        let (mut code, mut owes_comma) = (String::new(), false);
        let (mut edits, mut rest) = (Vec::new(), target);
        for piece in &self.0 {
            match *piece {
                Piece::Text(ref own) => {
                    let without_comma =
                        own.strip_prefix(',').filter(|_| std::mem::take(&mut owes_comma));
                    code += &without_comma
                        .map_or(own.as_str(), str::trim_start)
                        .replace('\n', &new_line);
                }
                Piece::Run(slot) if capture(slot).is_none() => {
                    match code.trim_end().strip_suffix(',') {
                        Some(kept) => code.truncate(kept.len()),
                        None => owes_comma = true,
                    }
                }
                Piece::Capture(slot) | Piece::Run(slot) => match capture(slot)? {
                    kept if rest.contains(kept) => {
                        edits.push(without_shared_ends(
                            text,
                            Span { end: kept.start, ..rest },
                            &std::mem::take(&mut code),
                        ));
                        rest.start = kept.end;
                    }
                    moved => code += &text[moved.range()],
                },
            }
        }
        let rest =
            if code.is_empty() && rest == target { with_its_line(text, target) } else { rest };
        edits.push(without_shared_ends(text, rest, &code));
        edits.retain(|(span, new)| span.start < span.end || !new.is_empty());
        Some(edits).filter(|it| !it.is_empty())
    }
}

/// Code that stands alone on its lines is deleted with them.
fn with_its_line(text: &str, target: Span) -> Span {
    let before = text[..target.start as usize].trim_end_matches([' ', '\t']);
    let after = &text[target.end as usize..];
    let after = after.strip_prefix(';').unwrap_or(after).trim_start_matches([' ', '\t', '\r']);
    match after.strip_prefix('\n').or(after.is_empty().then_some("")) {
        Some(rest) if before.is_empty() || before.ends_with('\n') => {
            (before.len()..text.len() - rest.len()).into()
        }
        _ => target,
    }
}

fn without_shared_ends(text: &str, target: Span, code: &str) -> (Span, String) {
    let shared = |a: &mut dyn Iterator<Item = char>, b: &mut dyn Iterator<Item = char>| -> usize {
        a.zip(b).take_while(|(a, b)| a == b).map(|(it, _)| it.len_utf8()).sum()
    };
    let old = &text[target.range()];
    let head = shared(&mut old.chars(), &mut code.chars());
    let tail = shared(&mut old[head..].chars().rev(), &mut code[head..].chars().rev());
    let span = Span { start: target.start + head as u32, end: target.end - tail as u32 };
    (span, code[head..code.len() - tail].to_owned())
}
