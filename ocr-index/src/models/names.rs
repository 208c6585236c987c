//! The names that models write, and the patterns that stand for several.

/// Braces multiply, so a short line could otherwise stand for billions of names.
const MAX_NAMES_PER_PATTERN: usize = 4096;

/// `a.{b,c}` stands for `a.b` and `a.c`.
pub(crate) fn expand(pattern: &str) -> Result<Vec<String>, &'static str> {
    const UNBALANCED: &str = "braces must come in pairs, and cannot nest";
    let mut pieces = pattern.split('{');
    let mut names = vec![pieces.next().unwrap_or_default().to_owned()];
    for piece in pieces {
        let (choices, after) = piece.split_once('}').ok_or(UNBALANCED)?;
        if names.len() * choices.split(',').count() > MAX_NAMES_PER_PATTERN {
            return Err("these braces expand to more than 4096 names");
        }
        let extended =
            |name| choices.split(',').map(move |it| format!("{name}{}{after}", it.trim()));
        names = names.iter().flat_map(extended).collect();
    }
    if names[0].contains('}') { Err(UNBALANCED) } else { Ok(names) }
}

pub(crate) fn last_part(name: &str) -> &str {
    name.rsplit(['.', '/']).next().unwrap_or(name)
}

/// `a`, `a.b` and `a.b/c` for `a.b/c`.
pub(crate) fn starts(name: &str) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr2_iter(b'.', b'/', name.as_bytes()).chain([name.len()]);
    ends.map(|end| &name[..end])
}

/// Whether `name` fits a pattern in which one `*` stands for any text.
pub(crate) fn fits(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        Some((start, end)) => name.strip_prefix(start).is_some_and(|it| it.ends_with(end)),
        None => pattern == name,
    }
}
