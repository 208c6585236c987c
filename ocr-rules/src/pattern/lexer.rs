//! Splits a pattern into tokens.

use std::fmt;

/// A mistake at a byte offset of a pattern.
#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(crate) offset: usize,
    pub(crate) message: String,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Token<'p> {
    /// A name, a keyword or punctuation.
    Word(&'p str),
    Text(String),
    Regex(&'p str),
    /// A snippet, between backticks.
    Code(&'p str),
    Number(f64),
    End,
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Token::Word(word) => write!(out, "`{word}`"),
            Token::Text(_) => out.write_str("a string"),
            Token::Regex(_) => out.write_str("a regex"),
            Token::Code(_) => out.write_str("a snippet"),
            Token::Number(_) => out.write_str("a number"),
            Token::End => out.write_str("the end of the pattern"),
        }
    }
}

/// Each token with its offset. The last one is [`Token::End`].
pub(super) fn tokens(pattern: &str) -> Result<Vec<(usize, Token<'_>)>, SyntaxError> {
    let mut tokens = Vec::new();
    let mut rest = pattern.trim_start();
    while let Some(first) = rest.chars().next() {
        let offset = pattern.len() - rest.len();
        let error = |message: String| SyntaxError { offset, message };
        let run =
            |part: fn(char) -> bool| rest[1..].find(|it| !part(it)).map_or(rest.len(), |at| at + 1);
        let closed =
            || closing(rest, first).ok_or_else(|| error(format!("this `{first}` is never closed")));
        let length = match first {
            '#' => run(|it| it != '\n'),
            '"' | '\'' | '/' | '`' => closed()? + 1,
            '0'..='9' | '-' => run(|it| it.is_ascii_alphanumeric() || it == '.'),
            'a'..='z' | 'A'..='Z' | '_' | '$' => run(|it| it.is_ascii_alphanumeric() || it == '_'),
            '.' if rest.starts_with("...") => 3,
            '(' | ')' | '[' | ']' | ',' | ':' | '|' | '.' => 1,
            '“' | '”' | '‘' | '’' => {
                return Err(error(format!("`{first}` is a typographic quote; write `\"`")));
            }
            _ => return Err(error(format!("`{first}` has no meaning in a pattern"))),
        };
        let text = &rest[..length];
        let token = match first {
            '#' => None,
            '"' | '\'' => Some(Token::Text(unescape(&text[1..length - 1], first))),
            '/' => Some(Token::Regex(&text[1..length - 1])),
            '0'..='9' | '-' => Some(Token::Number(
                number(text).ok_or_else(|| error(format!("`{text}` is not a number")))?,
            )),
            '`' => Some(Token::Code(&text[1..length - 1])),
            _ => Some(Token::Word(text.trim_start_matches('$'))),
        };
        tokens.extend(token.map(|token| (offset, token)));
        rest = rest[length..].trim_start();
    }
    tokens.push((pattern.trim_end().len(), Token::End));
    Ok(tokens)
}

fn closing(text: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    let closes = |&(_, it): &(usize, char)| {
        let was_escaped = std::mem::replace(&mut escaped, false);
        escaped = it == '\\' && !was_escaped;
        it == quote && !was_escaped
    };
    text.char_indices().skip(1).find(closes).map(|(at, _)| at)
}

/// Only the quote and the backslash itself are escaped.
fn unescape(text: &str, quote: char) -> String {
    let pieces =
        text.split(r"\\").map(|piece| piece.replace(&format!("\\{quote}"), &quote.to_string()));
    pieces.collect::<Vec<_>>().join(r"\")
}

fn number(text: &str) -> Option<f64> {
    match text.split_at_checked(2) {
        Some(("0o", digits)) => u32::from_str_radix(digits, 8).ok().map(f64::from),
        Some(("0x", digits)) => u32::from_str_radix(digits, 16).ok().map(f64::from),
        _ => text.parse().ok(),
    }
}
