//! A key that new code reads and that nothing defines, where the keys beside it are all defined.

use ocr_uast::paths;
use ocr_uast::sentence::{code, say};
use regex::Regex;

use super::definitions::Definitions;
use super::reads::{Read, Source};
use crate::change::{Change, File, is_template};
use crate::notes::{Flaw, FlawKind, Notes};

/// Fewer other keys are no habit.
const MIN_SIBLINGS: usize = 3;
/// With only its dots to show that a text is a key, the others have to be more, or to come from one file.
const MIN_SIBLINGS_OF_UNKNOWN: usize = 8;
const MAX_SIBLINGS: usize = 20;
const KEY: &str = r"[A-Za-z][\w.:-]*";
const MAX_READER_BYTES: usize = 48;
/// Of each so many other keys, one may lack a definition too.
const DEFINED_FOR_EACH_OTHER: usize = 4;

pub(super) fn check<'c>(
    change: &Change<'c>,
    definitions: &Definitions<'_, 'c>,
    file: &File<'c>,
    read: &Read<'_>,
    notes: &mut Notes,
) {
    let dependencies = change.language(file.path()).and_then(|it| it.adapter().dependencies());
    // Where the English text is the key, a missing entry shows that text.
    let is_own_text = read.source == Source::Translations
        && read.key.starts_with(char::is_uppercase)
        && !read.key.contains(['.', '_']);
    let is_injected = read.reader.ends_with('{');
    let is_optional = read.has_default
        && (is_injected || matches!(read.source, Source::Translations | Source::Environment));
    // Without null, a missing variable is a value like another, until the code insists on one.
    let rest = file.texts[1][read.span.end as usize..].split([';', '}']).next().unwrap_or_default();
    let is_handled = read.source == Source::Environment
        && change.language(file.path()).is_some_and(|language| language.profile().lacks_null)
        && !["unwrap()", "expect(", "?"].iter().any(|insisting| rest.contains(insisting))
        && !read.reader.contains('!');
    if is_own_text
        || is_optional
        || is_handled
        || dependencies.is_some_and(|it| it.knows_setting(read.key))
    {
        return;
    }
    let Some(pattern) = pattern(read) else { return };
    let is_read = |text: &str, at: usize| {
        let start = text.floor_char_boundary(at.saturating_sub(2 * MAX_READER_BYTES));
        let near = &text[start..text.ceil_char_boundary(at + 1)];
        let rest = text[at..]
            .trim_start_matches(|it: char| it.is_alphanumeric() || "._-:\"'] ".contains(it));
        let is_assigned = rest.starts_with('=') && !rest.starts_with("==");
        !is_assigned
            && pattern
                .captures_iter(near)
                .any(|it| it.get(1).is_some_and(|it| start + it.start() == at))
    };
    let is_in_change = change.files.iter().any(|it| {
        !std::ptr::eq(it, file)
            && it.trees[1].is_none()
            && !is_template(it.path())
            && read.stands_in(&it.texts[1])
    });
    let siblings = if is_in_change { None } else { siblings(change, file, read, &pattern) };
    let Some(siblings) = siblings.filter(|it| it.len() >= MIN_SIBLINGS) else { return };
    if definitions.find(read.key, None, &is_read).is_some() {
        return;
    }
    let (mut defined, mut lacking) = (Vec::<(&str, (&'c str, usize))>::new(), 0);
    for sibling in
        siblings.iter().filter(|key| dependencies.is_none_or(|it| !it.knows_setting(key)))
    {
        match definitions.find(sibling, defined.last().map(|it| it.1.0), &is_read) {
            Some(place) => defined.push((sibling, place)),
            None if lacking < siblings.len() / DEFINED_FOR_EACH_OTHER => lacking += 1,
            None => return,
        }
    }
    let needed =
        if read.source == Source::Unknown { MIN_SIBLINGS_OF_UNKNOWN } else { MIN_SIBLINGS };
    let has_one_home = defined.windows(2).all(|it| it[0].1.0 == it[1].1.0);
    let is_habit = defined.len() >= needed || defined.len() >= MIN_SIBLINGS && has_one_home;
    let Some((example, (path, at))) = defined.first().filter(|_| is_habit) else { return };
    let what = match read.source {
        Source::Environment => say!("environment variable", "环境变量"),
        Source::Settings => say!("setting", "配置项"),
        Source::Translations => say!("translation key", "翻译键"),
        Source::Unknown => say!("key", "键"),
    };
    let explanation = say!(
        "the {what} {key} is read here, and no file defines it",
        "此处读取了{what:#} {key}，但没有文件定义它",
        key = code(read.key)
    );
    let habit = say!(
        "{some} of {all} other keys that are read this way are defined, such as {example}",
        "以同样方式读取的其余 {all} 个键中有 {some} 个已定义，例如 {example}",
        some = defined.len(),
        all = defined.len() + lacking,
        example = code(example)
    );
    let flaw = Flaw::new(FlawKind::UndefinedKey, file.path(), read.span, explanation)
        .citing(change.place(path, *at as u32), habit);
    notes.flaws.push(flaw.guessed(read.source != Source::Translations));
}

/// Finds the reads through the same object or function, and captures their keys.
fn pattern(read: &Read<'_>) -> Option<Regex> {
    const OPENING: &str = r#"\(\s*(?:\w+,\s*)?["']"#;
    let reader = Some(read.reader).filter(|it| it.len() <= MAX_READER_BYTES)?;
    let (name, object) =
        (reader.split(['(', '[']).next()?, reader.split('(').next()?.rsplit_once('.'));
    let (start, key) = match object {
        _ if reader.ends_with('.') => (regex::escape(reader), r"[A-Z]\w*"),
        _ if reader.ends_with('{') => (regex::escape(reader), r"[A-Za-z][\w.-]*"),
        _ if !reader.contains(['(', '[']) => (regex::escape(reader), KEY),
        _ if !reader.contains('(') => {
            (format!(r#"{}(?:\[|\.get\()["']"#, regex::escape(name)), KEY)
        }
        // `config.getInt(` and `config.getString(` read the same keys.
        Some((object, _)) if read.source != Source::Translations => (
            format!(
                r#"{}(?:\.(?:[A-RT-Za-rt-z]|[sS][a-df-z])\w*(?:<\w+>)?{OPENING}|\[["'])"#,
                regex::escape(object)
            ),
            KEY,
        ),
        _ => (format!("{}{OPENING}", regex::escape(name)), KEY),
    };
    let boundary = if reader.starts_with(char::is_alphanumeric) { r"\b" } else { "" };
    Regex::new(&format!(r"(?-u){boundary}{start}({key})")).ok()
}

/// Other keys that are read the same way, nearest first. `None` if unchanged code reads this very key.
fn siblings(
    change: &Change<'_>,
    file: &File<'_>,
    read: &Read<'_>,
    pattern: &Regex,
) -> Option<Vec<String>> {
    let is_alike = |path: &str| match change.language(file.path()) {
        Some(language) => language.claims(path),
        None => paths::extension(path) == paths::extension(file.path()),
    };
    let mut paths = Vec::from_iter(change.own_paths(is_alike));
    if paths.iter().any(|it| {
        change.project.may_mention(it, read.key) && !change.is_changed(it) && !change.is_test(it)
    }) {
        return None;
    }
    paths.sort_by_key(|it| {
        (*it != file.path(), std::cmp::Reverse(paths::shared_depth(it, file.path())))
    });
    let mut keys = Vec::new();
    for path in paths {
        let old = change.files.iter().find(|it| it.path() == path).map(|it| it.texts[0].clone());
        let Some(text) = old.or_else(|| change.project.text(path)) else { continue };
        for found in pattern.captures_iter(&text).filter(|_| !change.is_test(path)) {
            let rest = &text[found.get_match().end()..];
            let is_whole = read.reader.ends_with(['.', '{'])
                || rest.starts_with(['"', '\'']) && !rest[1..].trim_start().starts_with('+');
            // An optional key is held against other optional ones.
            let is_like = !read.has_default
                || rest
                    .trim_start_matches(['"', '\'', ']', ')', ' '])
                    .starts_with([',', ':', '|', '?', 'o']);
            if is_whole
                && is_like
                && found[1].len() > 2
                && !found[1].ends_with(['.', '_', ':'])
                && !keys.contains(&found[1].to_owned())
            {
                keys.push(found[1].to_owned());
            }
        }
        if keys.len() >= MAX_SIBLINGS {
            break;
        }
    }
    keys.truncate(MAX_SIBLINGS);
    Some(keys)
}
