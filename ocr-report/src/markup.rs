//! Puts any text into Markdown so that it stays text on every host.
//!
//! Escapes are not enough, since hosts find mentions, references and links after they have read
//! them. So every word that is more than letters and digits becomes a code span.

use crate::wording::{defuse, printable};

/// Prose on one line. What stands between backticks is kept as code.
pub fn prose(text: &str) -> String {
    let text = one_line(text);
    let parts: Vec<&str> = text.split('`').collect();
    let is_balanced = parts.len() % 2 == 1;
    let mut pieces: Vec<(bool, String)> = Vec::new();
    let mut add = |is_code: bool, piece: &str| match pieces.last_mut() {
        _ if piece.is_empty() => {}
        Some((kind, last)) if *kind == is_code => *last += piece,
        _ => pieces.push((is_code, piece.to_owned())),
    };
    for (at, part) in if is_balanced { parts } else { vec![text.as_str()] }.into_iter().enumerate()
    {
        if at % 2 == 1 {
            add(true, part);
        } else {
            add_words(part, &mut add);
        }
    }
    let written = pieces.into_iter().map(|(is_code, it)| if is_code { code(&it) } else { it });
    written.collect()
}

fn add_words(mut rest: &str, add: &mut dyn FnMut(bool, &str)) {
    while !rest.is_empty() {
        // Chinese has no spaces, so a word also ends where ASCII does.
        let (gap, from_word) =
            rest.split_at(rest.find(|it: char| it.is_ascii_graphic()).unwrap_or(rest.len()));
        let (word, after) = from_word
            .split_at(from_word.find(|it: char| !it.is_ascii_graphic()).unwrap_or(from_word.len()));
        let opened = word.trim_start_matches(['(', '"', '\'']);
        let core = opened.trim_end_matches([',', '.', ';', ':', '?', '!', ')', '"', '\'']);
        let core = if core.contains('(') && opened[core.len()..].starts_with(')') {
            &opened[..=core.len()]
        } else {
            core
        };
        let is_plain = core.chars().all(|it| it.is_ascii_alphanumeric() || "'-".contains(it))
            && !core.starts_with('-')
            && !core.to_ascii_uppercase().contains("GH-");
        // In `:é:` or `www.é.com`, the marks would join what follows.
        let is_glued = core.len() < opened.len()
            && opened.ends_with(['.', ':', '!'])
            && after.starts_with(|it: char| it != ' ');
        add(false, gap);
        if is_glued {
            add(true, word);
        } else {
            add(false, &word[..word.len() - opened.len()]);
            add(!is_plain, core);
            add(false, &opened[core.len()..]);
        }
        rest = after;
    }
}

fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// A code span.
pub fn code(text: &str) -> String {
    let text = defuse(&printable(text));
    let fence = fence(&text, 1);
    let pad = if text.is_empty() || text.contains('`') { " " } else { "" };
    format!("{fence}{pad}{text}{pad}{fence}")
}

/// A block of code. Each line starts with its number, so none can end the block or be a command.
pub(crate) fn listing(first_line: u32, text: &str) -> String {
    let width = (first_line as usize + text.lines().count()).to_string().len();
    let lines = (first_line as usize..).zip(text.lines()).map(|(number, line)| {
        format!("{number:width$} | {}\n", defuse(&printable(&line.replace('\t', "    "))))
    });
    fenced("", &lines.collect::<String>())
}

/// A block that holds exactly `text`, unless a host could read something in it as more than code.
pub fn verbatim(tag: &str, text: &str) -> Option<String> {
    let is_safe = |line: &str| {
        let is_command = line.strip_prefix('/').is_some_and(|it| !it.starts_with(['/', '*']));
        let spaced = line.replace('\t', " ");
        !is_command && !line.contains("```") && printable(&spaced) == spaced
    };
    text.split('\n').all(is_safe).then(|| fenced(tag, &format!("{text}\n")))
}

pub(crate) fn fenced(tag: &str, lines: &str) -> String {
    let fence = fence(lines, 3);
    format!("{fence}{tag}\n{lines}{fence}\n")
}

fn fence(text: &str, least: usize) -> String {
    let longest = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    use super::*;

    #[test]
    fn ordinary_prose_stays_readable() {
        assert_eq!(
            prose("the server's key (see `a.b`) isn't checked; ask @team, or call f(x).\n/close"),
            "the server's key (see `a.b`) isn't checked; ask `@team`, or call `f(x)`. `/close`"
        );
        assert_eq!(prose("这里调用了os.system，见#12"), "这里调用了`os.system`，见`#12`");
    }

    #[test]
    fn code_that_a_host_could_act_on_is_no_suggestion() {
        assert_eq!(
            verbatim("s", "\t// fine\n/* too */").unwrap(),
            "```s\n\t// fine\n/* too */\n```\n"
        );
        for text in ["a\n/close", "```", "a\u{202e}b", "a\rb"] {
            assert_eq!(verbatim("s", text), None, "{text:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn no_text_becomes_markup(text in r#"(@a|#1|!2|GH-3|www\.|http://|<b>|&lt;|```|[`*_~$%\[\]()|:.!\\/ \n\r\x1b"'a1é-]){0,14}"#) {
            let page = format!("A {} and {}\n\n{}", prose(&text), code(&text), listing(1, &text));
            let mut outside = String::new();
            let mut is_in_block = false;
            for event in Parser::new_ext(&page, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
                match event {
                    Event::Start(Tag::CodeBlock(_)) => is_in_block = true,
                    Event::Text(it) if !is_in_block => outside += &it,
                    Event::Code(_) => outside += " ",
                    Event::Text(_) | Event::Start(Tag::Paragraph) | Event::End(_) => {}
                    other => prop_assert!(false, "{other:?} in {page}"),
                }
            }
            prop_assert!(!outside.contains(['@', '#', '<', '&', '/', '~', '$', '%', '`']), "{page}");
            prop_assert!(["!2", "GH-3", "www.a", "www.é"].iter().all(|it| !outside.contains(it)), "{page}");
            prop_assert!(!page.contains(['\x1b', '\r']) && !page.contains("\n/"), "{page}");
        }
    }
}
