//! Reads the placeholders of a text.

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// `%s`, with one value each.
    Percent,
    /// The same, and other values are printed after the text.
    Lenient,
    /// `{}`, `{0}` and `{name}`.
    Braces,
    /// `{}` alone, and an error may follow the values.
    Logged,
}

#[derive(Default)]
pub(super) struct Placeholders<'t> {
    /// How many values they take by position.
    pub(super) count: usize,
    pub(super) names: Vec<&'t str>,
    /// For `%`, the letter that each value is printed by.
    pub(super) verbs: Vec<char>,
}

impl Style {
    pub(super) fn of_concept(concept: &str) -> Option<Self> {
        match concept {
            "format.percent" => Some(Style::Percent),
            "format.lenient" => Some(Style::Lenient),
            "format.braces" => Some(Style::Braces),
            "format.logged" => Some(Style::Logged),
            _ => None,
        }
    }

    /// `None` where the text picks its values in a way that is not read here.
    pub(super) fn placeholders(self, text: &str) -> Option<Placeholders<'_>> {
        match self {
            Style::Percent | Style::Lenient => percent(text),
            Style::Braces => braces(text),
            Style::Logged => {
                let count = text.matches("{}").count();
                (!text.contains("\\{")).then(|| Placeholders { count, ..Placeholders::default() })
            }
        }
    }
}

fn percent(text: &str) -> Option<Placeholders<'_>> {
    let (mut verbs, mut rest) = (Vec::new(), text);
    while let Some((_, after)) = rest.split_once('%') {
        let from_verb =
            after.trim_start_matches(|it: char| it.is_ascii_digit() || "+-#.,*".contains(it));
        verbs.extend(after[..after.len() - from_verb.len()].matches('*').map(|_| 'd'));
        let verb = from_verb.chars().next().filter(|it| it.is_ascii_alphabetic() || *it == '%')?;
        verbs.extend((!matches!(verb, '%' | 'n')).then_some(verb));
        rest = &from_verb[1..];
    }
    Some(Placeholders { count: verbs.len(), names: Vec::new(), verbs })
}

fn braces(text: &str) -> Option<Placeholders<'_>> {
    let (mut found, mut rest) = (Placeholders::default(), text);
    while let Some((_, after)) = rest.split_once('{') {
        if let Some(escaped) = after.strip_prefix('{') {
            rest = escaped;
            continue;
        }
        let (inside, after) = after.split_once('}').filter(|(inside, _)| !inside.contains('{'))?;
        match inside.split(['.', '[', '!', ':']).next()? {
            "" => found.count += 1,
            field => match field.parse::<u16>() {
                Ok(position) => found.count = found.count.max(usize::from(position) + 1),
                Err(_) if field.chars().all(|it| it.is_alphanumeric() || it == '_') => {
                    found.names.push(field)
                }
                Err(_) => return None,
            },
        }
        rest = after;
    }
    Some(found)
}
