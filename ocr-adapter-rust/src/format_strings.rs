//! Turns the format string of `format!` and its relatives into a template.

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Kind, Role, Span};

/// Which argument of a macro is its format string.
fn format_position(name: &str) -> Option<usize> {
    Some(match name {
        "format" | "format_args" | "print" | "println" | "eprint" | "eprintln" | "panic"
        | "todo" | "unimplemented" | "unreachable" | "anyhow" | "bail" | "eyre" | "error"
        | "warn" | "info" | "debug" | "trace" => 0,
        "write" | "writeln" | "assert" | "debug_assert" | "ensure" | "log" => 1,
        "assert_eq" | "assert_ne" | "debug_assert_eq" | "debug_assert_ne" => 2,
        _ => return None,
    })
}

/// Replaces the format string, and the arguments that it names, by one template.
pub(crate) fn lower(draft: &mut Draft<'_>, call: DraftId, name: &str) {
    let Some(position) = format_position(name) else { return };
    let arguments = draft.children_in(call, Role::Argument);
    // Logging macros take fields before their message.
    let mut unnamed =
        (position..arguments.len()).filter(|&at| draft.kind(arguments[at]) != Kind::Arg);
    let Some(at) = unnamed.next().filter(|&at| draft.kind(arguments[at]) == Kind::StringLiteral)
    else {
        return;
    };
    let (literal, values) = (arguments[at], &arguments[at + 1..]);
    let template = draft.create(Kind::Template, draft.span(literal));
    let mut used = vec![false; values.len()];
    let mut next_position = 0..;
    for piece in pieces(draft.text(literal)) {
        let element = match piece {
            Piece::Text(text) => {
                let element = draft.create(Kind::StringLiteral, draft.span(literal));
                draft.set_text(element, &text);
                element
            }
            Piece::Hole(name) => {
                let index = match name.parse() {
                    Ok(index) => Some(index),
                    Err(_) if name.is_empty() => next_position.next(),
                    Err(_) => values
                        .iter()
                        .position(|&it| draft.kind(it) == Kind::Arg && draft.text(it) == name),
                };
                match index.filter(|&index| index < values.len()) {
                    Some(index) => {
                        used[index] = true;
                        let is_named = draft.kind(values[index]) == Kind::Arg;
                        let value = draft.child(values[index], Role::Value).filter(|_| is_named);
                        draft.duplicate(value.unwrap_or(values[index]))
                    }
                    None => capture(draft, literal, &name),
                }
            }
        };
        draft.add(template, Role::Element, element);
    }
    Draft::join_template(draft, template);
    draft.take_all(call, Role::Argument);
    let unused = values.iter().zip(used).filter(|(_, used)| !used).map(|(&value, _)| value);
    for argument in arguments[..at].iter().copied().chain([template]).chain(unused) {
        draft.add(call, Role::Argument, argument);
    }
}

/// `{name}` uses the variable `name`.
fn capture(draft: &mut Draft<'_>, literal: DraftId, name: &str) -> DraftId {
    let whole = draft.span(literal);
    let found =
        ['}', ':'].iter().find_map(|end| draft.source(literal).find(&format!("{{{name}{end}")));
    let span = found.map_or(whole, |at| {
        let start = whole.start + at as u32 + 1;
        Span { start, end: start + name.len() as u32 }
    });
    let variable =
        draft.create(if name == "self" { Kind::SelfRef } else { Kind::VariableRef }, span);
    draft.set_text(variable, name);
    variable
}

enum Piece {
    Text(String),
    /// The name or position between the braces, without its format.
    Hole(String),
}

fn pieces(format: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut text = String::new();
    let mut characters = format.chars().peekable();
    while let Some(character) = characters.next() {
        if matches!(character, '{' | '}') && characters.next_if_eq(&character).is_some()
            || character != '{'
        {
            text.push(character);
            continue;
        }
        let hole: String = characters.by_ref().take_while(|&it| it != '}').collect();
        pieces.extend((!text.is_empty()).then(|| Piece::Text(std::mem::take(&mut text))));
        pieces.push(Piece::Hole(hole.split(':').next().unwrap_or_default().trim().to_owned()));
    }
    pieces.extend((!text.is_empty()).then_some(Piece::Text(text)));
    pieces
}
