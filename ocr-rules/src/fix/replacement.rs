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
        let bare_rest =
            ["(...)", ", ...)", ", ...,", "(..., "].into_iter().find_map(|it| template.find(it));
        if let Some(at) = bare_rest {
            return Err((
                at,
                "`...` does not capture code; capture it as `$...NAME`, and write that here"
                    .to_owned(),
            ));
        }
        let in_braces = |name: &String| {
            template.find(&format!("{{{name}}}")).filter(|at| !template[..*at].ends_with('$'))
        };
        if let Some((at, name)) = compiler.captures.iter().find_map(|it| Some((in_braces(it)?, it)))
        {
            return Err((at, format!("in a fix, write a capture as `${name}`")));
        }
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

    /// Its own text, without the captures.
    pub(super) fn text(&self) -> String {
        self.0
            .iter()
            .map(|it| if let Piece::Text(text) = it { text.as_str() } else { "" })
            .collect()
    }

    /// Whether the capture at `at` stands where any expression can, with no operator beside it.
    fn is_delimited(&self, at: usize, is_operand: bool) -> bool {
        let text = |at: Option<usize>| match at.and_then(|it| self.0.get(it)) {
            Some(Piece::Text(text)) => text.trim_matches(' '),
            _ => "",
        };
        let (before, after) = (text(at.checked_sub(1)), text(Some(at + 1)));
        let is_assigned =
            before.strip_suffix('=').is_some_and(|it| !it.ends_with(['=', '!', '<', '>']));
        let opens = ["return", "if", "while", "in", "throw", "raise", "=>", "->"]
            .contains(&before.rsplit([' ', '\n']).next().unwrap_or_default());
        let is_whole = before.is_empty() && after.is_empty();
        (before.is_empty()
            || before.ends_with(['(', '[', '{', ',', ':', '\n'])
            || is_assigned
            || opens)
            && (after.is_empty() || after.starts_with([')', ']', '{', '}', ',', ';', ':', '\n']))
            && !(is_whole && is_operand)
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
        (is_loose, is_operand): (&dyn Fn(Slot) -> bool, bool),
    ) -> Option<Vec<(Span, String)>> {
        let line = &text[text[..target.start as usize].rfind('\n').map_or(0, |at| at + 1)..];
        let indent = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let new_line = format!("{}{indent}", line_end(text));
        let (mut code, mut owes_comma) = (String::new(), false);
        let (mut edits, mut rest) = (Vec::new(), target);
        for (at, piece) in self.0.iter().enumerate() {
            let is_wrapped = matches!(*piece, Piece::Capture(slot) if is_loose(slot))
                && !self.is_delimited(at, is_operand);
            code.extend(is_wrapped.then_some('('));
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
            code.extend(is_wrapped.then_some(')'));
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
