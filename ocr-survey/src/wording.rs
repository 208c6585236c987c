//! What an edit does to the words of a file, where no reader of its format has more to say.

use std::sync::LazyLock;

use ocr_analysis::syntax::has_word;
use ocr_uast::sentence::{Sentence, clauses, code, list, names, say};
use ocr_uast::{Kind, Node, paths};
use regex::Regex;
use rustc_hash::FxHashSet;

use crate::change::{File, NEW, OLD, is_template};
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::{MAX_QUOTED_CHARS, has_login};

/// The words of a longer edit say little about it.
const MAX_LINES: usize = 60;
const MAX_WORDS: usize = 1000;
/// A longer word with digits may be a secret or a checksum.
const MAX_WORD_WITH_DIGITS: usize = 10;
const SECRET_WORDS: [&str; 13] = [
    "authorization",
    "bearer",
    "cookie",
    "credentials",
    "dsn",
    "key",
    "pass",
    "passwd",
    "password",
    "pw",
    "pwd",
    "secret",
    "token",
];
/// These change how a thing looks or what it is called, and not what it does.
const LOOKS: [&str; 9] = ["css", "less", "sass", "scss", "snap", "svg", "po", "pot", "xlf"];
const TRANSLATION_FOLDERS: [&str; 8] =
    ["locale", "locales", "i18n", "l10n", "lang", "langs", "messages", "translations"];

static WORD: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"\w+(?:[-.]\w+)*").ok());

// Any word in a script or a file of settings may be a password. These two are what cannot.
/// A line's key or command, a variable, or a host.
static SAFE_NAME: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r#"(?-u)(?:^(?:- |export )?"?([\w.-]+)"?[:= ]|\$\{?([A-Z_]+)\b|https?://([\w.-]+))"#)
        .ok()
});
/// A line that sets a switch, a small number, a version or an image.
static SAFE_LINE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(
        r#"(?x-u) ^ (?:-\ )? (?: (?:uses:|image:|FROM) \ [\w./:@\ \#-]+
            | "? [\w./-]+ "? \ ? [:=\ ] \ ? ["']? (?i: true|false|on|off|yes|no|null | [v^~]?\d{1,4}(?:\.\d+)*[a-z]{0,2} ) ["']? [,;]? ) $"#,
    )
    .ok()
});

fn safe_names(line: &str) -> impl Iterator<Item = &str> {
    let found = SAFE_NAME.iter().flat_map(move |it| it.captures_iter(line));
    found.filter_map(|it| Some(it.iter().skip(1).flatten().next()?.as_str()))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    WORD.iter().flat_map(move |it| it.find_iter(text)).map(|it| it.as_str())
}

fn is_fit_to_show(word: &str) -> bool {
    word.len() <= MAX_QUOTED_CHARS
        && word
            .split(['-', '.', '_'])
            .all(|it| it.len() <= MAX_WORD_WITH_DIGITS || !it.contains(char::is_numeric))
}

fn may_hold_a_secret(line: &str) -> bool {
    has_word(line, &SECRET_WORDS) || has_login(line)
}

pub(crate) fn holds_translations(path: &str) -> bool {
    has_word(paths::folder(path), &TRANSLATION_FOLDERS)
}

fn edits_only_imports(file: &File<'_>) -> bool {
    [OLD, NEW].into_iter().all(|side| {
        let Some(root) = file.trees[side] else { return false };
        let lines = root.tree().lines();
        let code =
            root.children().filter(|it| it.kind() != Kind::Import && !it.span().range().is_empty());
        let mut spans = code.map(|it| lines.line(it.span().start)..=lines.line(it.span().end - 1));
        !is_template(file.path())
            && !spans.any(|mut it| it.any(|line| file.edits.holds(side, line)))
    })
}

/// For an edited file about which nothing else was stated.
pub(crate) fn state(file: &File<'_>, notes: &mut Notes) {
    let path = file.path();
    let is_about_looks =
        paths::extension(path).is_some_and(|it| LOOKS.contains(&it)) || holds_translations(path);
    if is_about_looks || edits_only_imports(file) || file.is_test || file.paths.contains(&None) {
        return;
    }
    if let Some((line, changes)) =
        describe(file, if is_template(path) { [None; 2] } else { file.trees })
    {
        let name = code(paths::file_name(path));
        let text = say!("{name} {changes}", "{name} {changes:#}");
        notes.state(FactKind::Logic, Weight::Low, file.at_line(NEW, line), text);
    }
}

/// The edits within a node of each side, or else in all the text, and the new line of the first.
pub(crate) fn describe(file: &File<'_>, within: [Option<Node<'_>>; 2]) -> Option<(u32, Sentence)> {
    let lines = [OLD, NEW].map(|side| file.lines(side));
    let is_code = within[NEW].is_some() || is_template(file.path());
    let edited = [OLD, NEW].map(|side| {
        let span = within[side].map_or((0..file.texts[side].len()).into(), Node::span);
        let own = lines[side].line(span.start)..=lines[side].line(span.end);
        let own = own
            .filter(|it| file.edits.holds(side, *it))
            .map(|it| (it, lines[side].text(it).trim()));
        Vec::from_iter(own.filter(|it| !it.1.is_empty() && !is_comment(it.1)).take(MAX_LINES + 1))
    });
    if edited.iter().any(|it| it.len() > MAX_LINES) {
        return None;
    }
    let own_words = |side: usize| {
        let other = within[1 - side].map_or(&*file.texts[1 - side], Node::source);
        // A tree holds names and values, and no keywords.
        let named = within[side]
            .map(|it| FxHashSet::from_iter(it.subtree().flat_map(|it| words(it.text()))));
        let is_name = |word: &str| {
            !word.chars().all(char::is_lowercase)
                || named.as_ref().is_none_or(|it| it.contains(word))
        };
        // A value may stand on the line after its key.
        let follows_secret =
            |line: u32| !is_code && line > 1 && may_hold_a_secret(lines[side].text(line - 1));
        let plain =
            edited[side].iter().filter(|it| !may_hold_a_secret(it.1) && !follows_secret(it.0));
        let shown = |text| {
            if is_code { Vec::from_iter(words(text)) } else { Vec::from_iter(safe_names(text)) }
        };
        let own = plain.flat_map(|(line, text)| shown(text).into_iter().map(move |it| (*line, it)));
        let is_news = |word: &str| {
            word.len() > 2 && is_name(word) && is_fit_to_show(word) && !other.contains(word)
        };
        Vec::from_iter(own.take(MAX_WORDS).filter(|it| is_news(it.1)))
    };
    if let Some(changes) = replacements(file, &edited, is_code) {
        return Some((edited[NEW].first()?.0, changes));
    }
    let [lost, gained] = [OLD, NEW].map(own_words);
    let first = gained.first().map(|it| it.0);
    let first = first.or_else(|| Some(file.edits.in_place_of(lost.first()?.0)))?;
    let [lost, gained] = [lost, gained].map(|all| names(all.into_iter().map(|it| it.1)));
    let changes = clauses([
        gained.map(|it| say!("now mentions {it}", "新增了 {it:#}")),
        lost.map(|it| say!("no longer mentions {it}", "不再出现 {it:#}")),
    ])?;
    Some((first, changes))
}

pub(crate) fn is_comment(line: &str) -> bool {
    ["//", "# ", "/*", "* ", "<!--", "-- "].iter().any(|it| line.starts_with(it))
}

/// For edits that each put one line in the place of a like one.
fn replacements(
    file: &File<'_>,
    [old, new]: &[Vec<(u32, &str)>; 2],
    is_code: bool,
) -> Option<Sentence> {
    let pair = |(old, new): (&(u32, &str), &(u32, &str))| {
        let is_in_place = file.edits.replaces(old.0, new.0);
        let is_safe = |line: &str| is_code || SAFE_LINE.iter().any(|it| it.is_match(line));
        if !is_safe(old.1) || !is_safe(new.1) {
            let [was, now] = [old.1, new.1].map(|it| Vec::from_iter(safe_names(it)));
            let sets_it = |key: &&&str| {
                new.1
                    .split_once(**key)
                    .is_some_and(|it| it.1.trim_start_matches(['"', ' ']).starts_with([':', '=']))
            };
            let key = code(now.first().filter(sets_it).filter(|_| is_in_place && was == now)?);
            return Some(say!("another value for {key}", "{key} 的新值取代原值"));
        }
        let [old, new] = differing_parts([old.1, new.1]).filter(|_| is_in_place)?.map(code);
        Some(say!("{new} in place of {old}", "{new} 取代 {old}"))
    };
    let pairs = old.iter().zip(new).map(pair).collect::<Option<Vec<_>>>();
    let pairs = list(pairs.filter(|_| old.len() == new.len())?)?;
    Some(say!("has {pairs}", "以 {pairs:#}"))
}

/// Two like lines, or if they are long, the parts that differ with one that they share.
fn differing_parts(lines: [&str; 2]) -> Option<[String; 2]> {
    let [old, new] = lines.map(|it| Vec::from_iter(it.split_whitespace()));
    let same_start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let [old_rest, new_rest] = [&old, &new].map(|it| it[same_start..].iter().rev());
    let same_end = old_rest.zip(new_rest).take_while(|(a, b)| a == b).count();
    let is_insertion = same_start + same_end == old.len().min(new.len());
    let cut = match lines.iter().all(|it| it.len() <= MAX_QUOTED_CHARS / 2) {
        true => (0, 0),
        false => (same_start.saturating_sub(1), same_end.saturating_sub(is_insertion.into())),
    };
    let parts = [&old, &new].map(|it| it[cut.0..it.len() - cut.1].join(" "));
    let is_fit = |part: &String| part.len() <= MAX_QUOTED_CHARS && words(part).all(is_fit_to_show);
    let are_alike = same_end > 0 || words(lines[OLD]).next() == words(lines[NEW]).next();
    (are_alike
        && old != new
        && parts.iter().all(is_fit)
        && !lines.into_iter().any(may_hold_a_secret))
    .then_some(parts)
}
