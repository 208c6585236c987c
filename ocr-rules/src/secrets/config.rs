//! Secrets that are stored under a telling name in a file that has no tree.

use std::ops::Range;
use std::sync::LazyLock;

use ocr_uast::paths;
use regex::Regex;

use super::formats::compile;
use super::{Secret, judge, throwaway};

const NAME: &str = r"(?i-u:pass|pw|secret|token|key|credential)[a-zA-Z]{0,6}";
const REMARK: &str = r"(?:[ \t]+#[^\n]*)?";

// In each, the first group is where the name ends, and the value is the other one that matches.

/// `name = "value"` in any text, with any of the usual signs between. Also an entry that gives
/// its name and its value apart, as Kubernetes and Spring do.
static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(
        r#"{NAME}()["']?(?:[ \t]*(?:=>|:=|[:=])[ \t]*(?:"([^"\r\n]+)"|'([^'\r\n]+)')|(?:</\w+>)?{REMARK}[,\s]+["'<]?[vV]alue["']?[ \t]*[:=>][ \t]*["']?([^\s"'<>|]+))"#
    ))
});
/// `name=value`, `name: value` and `<name>value<` in a settings file. YAML's `!`, `*` and `&`
/// start a tag, an alias and an anchor.
static BARE: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(
        r#"{NAME}()(?:[ \t]*=[ \t]*([^\s"'=>]\S*)|[ \t]*:[ \t]*(?:(?:&\S+|!!str)[ \t]+)?([^\s"'&*!|>{{\[=]\S*)|>([^\s<]+)</)"#
    ))
});
/// `name: >-`, or only `name:`, with the value on the next lines.
static BELOW: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(r#"{NAME}()["']?(?:{REMARK}\s+value)?:[ \t]*([>|][-+]?)?{REMARK}[ \t]*\r?\n"#))
});
/// `ENV name value`.
static SPACED: LazyLock<Regex> =
    LazyLock::new(|| compile(&format!(r#"(?m)^ENV[ \t]+\w*{NAME}()[ \t]+["']?([^\s"'=]+)"#)));

fn is_settings_file(path: &str) -> bool {
    let name = paths::file_name(path).to_ascii_lowercase();
    let extensions = [
        "env",
        "properties",
        "ini",
        "cfg",
        "conf",
        "cnf",
        "yaml",
        "yml",
        "xml",
        "config",
        "npmrc",
        "pypirc",
        "envrc",
        "sh",
    ];
    name.starts_with(".env")
        || name.starts_with("dockerfile")
        || name == "credentials"
        || paths::extension(&name).is_some_and(|it| extensions.contains(&it))
}

pub(super) fn find(path: &str, text: &str) -> Vec<Secret> {
    let entries = |shape: &'static Regex| {
        shape.captures_iter(text).filter_map(|groups| {
            Some((groups.get(1)?.start(), groups.iter().skip(2).flatten().next()?.range()))
        })
    };
    let mut found = Vec::from_iter(entries(&QUOTED));
    if is_settings_file(path) {
        let has_commands = path.to_ascii_lowercase().contains("dockerfile")
            || matches!(paths::extension(path), Some("sh" | "envrc"));
        let is_phrase_possible = !has_commands && !judge::is_translation(path);
        for (name_end, word) in entries(&BARE) {
            let phrase = phrase_from(text, name_end, &word).filter(|_| is_phrase_possible);
            found.extend([word].into_iter().chain(phrase).map(|it| (name_end, it)));
        }
    }
    if matches!(paths::extension(path), Some("yaml" | "yml")) {
        found.extend(BELOW.captures_iter(text).filter_map(|groups| {
            let (name_end, head) = (groups.get(1)?.start(), groups.get(0)?.range());
            Some((name_end, value_below(text, head, groups.get(2).is_some())?))
        }));
    } else if path.to_ascii_lowercase().contains("dockerfile") {
        found.extend(entries(&SPACED));
    }
    let is_illustration = judge::is_illustration(path) || judge::is_translation(path);
    let secrets = found.into_iter().filter_map(|(name_end, range)| {
        let (name, value) = (judge::name_before(text, name_end), &text[range.clone()]);
        let is_real = judge::weigh(value, judge::purpose(name)?).filter(|_| !is_code(value))?
            && !is_illustration
            && !throwaway::is_throwaway(path, text, range.clone().into(), name);
        Some(Secret::stored_as(name, range.into(), is_real))
    });
    secrets.collect()
}

/// The rest of the line, if an entry has the line to itself and more than one word as its value.
fn phrase_from(text: &str, name_end: usize, word: &Range<usize>) -> Option<Range<usize>> {
    let before = &text[..name_end - judge::name_before(text, name_end).len()];
    let before = before.trim_end_matches([' ', '\t', '-']);
    if !before.is_empty() && !before.ends_with('\n') || before.ends_with("\\\n") {
        return None;
    }
    let line = text[word.start..].lines().next()?;
    let phrase = line.split_once(" #").map_or(line, |it| it.0).trim_end();
    // In a script's block, the variable is set for the command that follows it.
    let is_words = !phrase.get(word.len()..)?.contains(['/', '=', '$', '\\']);
    (phrase.len() > word.len() && is_words).then(|| word.start..word.start + phrase.len())
}

/// The lines that are indented below a key. Without a block's sign, they may be a map or a list.
fn value_below(text: &str, head: Range<usize>, is_block: bool) -> Option<Range<usize>> {
    let key_line = text[..head.end - 1].rsplit('\n').next()?;
    let key_depth = key_line.len() - key_line.trim_start_matches([' ', '-']).len();
    let is_below = |line: &&str| line.len() - line.trim_start_matches(' ').len() > key_depth;
    let mut lines = text[head.end..].split_inclusive('\n').take_while(is_below).peekable();
    let first = lines.peek()?.trim();
    if !is_block && (first.contains([':', ' ']) || first.starts_with(['#', '-', '[', '{', '*'])) {
        return None;
    }
    let block = &text[head.end..head.end + lines.map(str::len).sum::<usize>()];
    let is_edge = |it: char| it.is_whitespace() || "\"'".contains(it);
    let start = head.end + block.len() - block.trim_start_matches(is_edge).len();
    Some(start..start + block.trim_matches(is_edge).len())
}

/// In `log("token:",a);f("b")`, the quotes end one string and start the next.
fn is_code(value: &str) -> bool {
    let value = value.trim();
    value.starts_with([',', ')', ';', ']', '}', '+'])
        && value.ends_with([',', '(', '[', '=', ':', '+'])
        && (value.contains([',', '(', ')', ';']) || value.contains(' '))
}
