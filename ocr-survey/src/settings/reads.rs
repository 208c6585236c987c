//! The places where code asks for a value by a key: of the environment, the settings or the translations.

use std::sync::LazyLock;

use ocr_analysis::syntax::{arguments, has_word, name_of, value_of, words};
use ocr_index::is_stored_into;
use ocr_uast::{Kind, Modifiers, Node, Role, Span};
use regex::Regex;

const ENVIRONMENTS: [&str; 9] = [
    "os.environ",
    "environ",
    "process.env",
    "import.meta.env",
    "Bun.env",
    "Deno.env",
    "env",
    "std.env",
    "dotenv",
];
const ENVIRONMENT_WORDS: [&str; 3] = ["env", "getenv", "environ"];
const SETTING_WORDS: [&str; 11] = [
    "config",
    "configuration",
    "conf",
    "cfg",
    "setting",
    "settings",
    "viper",
    "property",
    "properties",
    "props",
    "environment",
];
const TRANSLATORS: [&str; 11] = ["t", "$t", "T", "Ts", "Tr", "tr", "$tc", "tc", "$_", "_", "__"];
const TRANSLATION_WORDS: [&str; 8] =
    ["translate", "translation", "i18n", "locale", "localize", "printer", "intl", "messages"];
/// A call with one of these words gives the key a value, or takes it away.
const WRITING_WORDS: [&str; 15] = [
    "set",
    "setenv",
    "setdefault",
    "put",
    "add",
    "insert",
    "register",
    "bind",
    "default",
    "remove",
    "delete",
    "pop",
    "update",
    "unset",
    "vars",
];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Environment,
    Settings,
    Translations,
    /// The key has dots, as those of settings and texts have, and nothing else tells.
    Unknown,
}

pub(crate) struct Read<'c> {
    pub(crate) key: &'c str,
    pub(crate) span: Span,
    pub(crate) source: Source,
    /// The code before the key, such as `config.get(`, by which other reads are found.
    pub(crate) reader: &'c str,
    /// It says what to take if the key is missing.
    pub(crate) has_default: bool,
}

fn is_key(text: &str) -> bool {
    text.len() > 2
        && text.starts_with(|it: char| it.is_ascii_alphabetic())
        && text.ends_with(|it: char| it.is_ascii_alphanumeric())
        && text.chars().all(|it| it.is_ascii_alphanumeric() || "._-:".contains(it))
}

fn is_upper(name: &str) -> bool {
    !name.contains(char::is_lowercase)
}

fn is_fallback(choice: Node<'_>) -> bool {
    matches!(choice.text(), "||" | "??" | "or")
}

/// Whether the code allows for a missing value: it tests or compares the value, at once or in a
/// variable, or takes it only for lack of another.
fn is_optional(read: Node<'_>) -> bool {
    let is_tested = |value: Node<'_>| {
        let is_compared = |it: Node<'_>| {
            it.kind() == Kind::Binary && ["==", "!="].iter().any(|sign| it.text().starts_with(sign))
        };
        let mut around = [value].into_iter().chain(value.ancestors().take(2));
        around.any(|it| it.role() == Role::Condition) || value.parent().is_some_and(is_compared)
    };
    let holder = read.parent().filter(|_| read.role() == Role::Value);
    let variable = holder.and_then(|it| it.child(Role::Pattern).or(it.child(Role::Target)));
    let is_tested_later = variable.zip(read.statement().parent()).is_some_and(|(name, block)| {
        let mut uses =
            block.subtree().filter(|it| it.kind() == Kind::VariableRef && it.id() > read.id());
        uses.find(|it| it.text() == name.text()).is_some_and(is_tested)
    });
    let is_chained = read.role() == Role::Object
        && read.parent().is_some_and(|member| member.modifiers().contains(Modifiers::OPTIONAL));
    is_tested(read) || is_tested_later || is_chained || read.parent().is_some_and(is_fallback)
}

impl<'c> Read<'c> {
    pub(crate) fn at(node: Node<'c>) -> Option<Self> {
        let (key, holder) = match node.kind() {
            Kind::Member if is_upper(node.text()) && node.role() != Role::Callee => {
                (node, node.child(Role::Object)?)
            }
            Kind::Index => (
                node.child(Role::Element).filter(|it| it.kind() == Kind::StringLiteral)?,
                node.child(Role::Object)?,
            ),
            Kind::FunctionCall | Kind::MacroCall | Kind::Annotation => (
                arguments(node)
                    .take(2)
                    .map(value_of)
                    .find(|it| it.kind() == Kind::StringLiteral)?,
                node.callee()?,
            ),
            _ => return None,
        };
        let injected = key.text().strip_prefix("${").filter(|_| node.kind() == Kind::Annotation);
        let name = injected
            .map_or(Some(key.text()), |it| it.split([':', '}']).next())
            .filter(|it| is_key(it) && !is_stored_into(node))?;
        let source = match node.kind() {
            Kind::Annotation => injected.map(|_| Source::Settings),
            Kind::Member | Kind::Index => {
                of_object(holder, node.kind() == Kind::Member || is_upper(name))
            }
            // Only a call whose result is used can ask for a value, and one that is given a function registers it.
            _ => of_call(holder, name).filter(|it| {
                *it != Source::Unknown
                    || node.role() != Role::Item
                        && arguments(node).all(|it| it.kind() != Kind::Function)
            }),
        }?;
        let text = node.tree().source();
        let start = key.text_span().start.min(key.span().end) as usize;
        let start = start + text.get(start..key.span().end as usize)?.find(name)?;
        let near = holder
            .child(Role::Object)
            .filter(|it| !it.kind().is_call() && node.kind().is_call())
            .unwrap_or(holder);
        let is_fallen_back = source == Source::Environment && is_optional(node)
            || node.role() == Role::Left && node.parent().is_some_and(is_fallback);
        let has_second = || {
            let mut later = arguments(node).skip_while(|it| value_of(*it) != key).skip(1);
            later.any(|it| {
                source != Source::Translations
                    || matches!(it.kind(), Kind::StringLiteral | Kind::Template)
                    || it.source().contains("default")
            })
        };
        Some(Read {
            key: name,
            span: (start..start + name.len()).into(),
            source,
            reader: text.get(near.text_span().start as usize..start)?,
            has_default: is_fallen_back || injected.map_or_else(has_second, |it| it.contains(':')),
        })
    }

    /// Markup is not parsed, so its reads are found by how translators are written.
    pub(crate) fn in_markup(text: &'c str) -> impl Iterator<Item = Self> {
        static CALL: LazyLock<Option<Regex>> = LazyLock::new(|| {
            Regex::new(r#"(?-u)((?:\$t|\$tc|\$_|\bt|\bT|\bTr|\bTs|\btranslate)[( ]["'])([A-Za-z][\w.:-]+\w)["']"#).ok()
        });
        let found = CALL.iter().flat_map(move |it| it.captures_iter(text));
        found.filter_map(|it| {
            let (reader, key) = (it.get(1)?.as_str(), it.get(2)?);
            Some(Read {
                key: key.as_str(),
                span: key.range().into(),
                source: Source::Translations,
                reader,
                has_default: false,
            })
        })
    }

    pub(crate) fn stands_in(&self, text: &str) -> bool {
        places(text, self.key).next().is_some()
    }
}

/// Where a key stands whole, and not as the start of a longer one.
pub(super) fn places<'t>(text: &'t str, key: &'t str) -> impl Iterator<Item = usize> + 't {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let found = text.match_indices(key).map(|it| it.0);
    found.filter(move |&at| {
        !text[..at].ends_with(is_in_word) && !text[at + key.len()..].starts_with(is_in_word)
    })
}

fn of_object(object: Node<'_>, is_upper: bool) -> Option<Source> {
    match object.spelling().as_str() {
        "env" | "dotenv" => None,
        name if ENVIRONMENTS.contains(&name) => Some(Source::Environment),
        _ => (is_upper && ["settings", "config"].contains(&name_of(object)))
            .then_some(Source::Settings),
    }
}

fn of_call(callee: Node<'_>, key: &str) -> Option<Source> {
    let (method, object) = (callee.text(), callee.child(Role::Object));
    let owner = object.map_or("", name_of);
    let says = |wanted: &[&str]| {
        has_word(method, wanted) || words(owner).last().is_some_and(|it| has_word(it, wanted))
    };
    let is_getter = has_word(
        method,
        &[
            "get", "lookup", "var", "string", "strings", "str", "int", "int64", "bool", "duration",
            "value", "require",
        ],
    ) || object.is_none()
        || has_word(method, &ENVIRONMENT_WORDS);
    match () {
        () if has_word(method, &WRITING_WORDS) && !has_word(method, &["get", "or"]) => None,
        // A WSGI request's `environ` holds its headers.
        () if owner == "environ"
            && object.is_some_and(|it| !ENVIRONMENTS.contains(&it.spelling().as_str())) =>
        {
            None
        }
        () if TRANSLATORS.contains(&method) || says(&TRANSLATION_WORDS) => {
            Some(Source::Translations)
        }
        () if is_getter
            && is_upper(key)
            && (says(&ENVIRONMENT_WORDS)
                || object.is_some_and(|it| ENVIRONMENTS.contains(&it.spelling().as_str()))) =>
        {
            Some(Source::Environment)
        }
        () if is_getter
            && says(&SETTING_WORDS)
            && (has_word(method, &["get"]) || object.is_some()) =>
        {
            Some(Source::Settings)
        }
        () => (is_getter && key.contains('.') && object.is_some()).then_some(Source::Unknown),
    }
}
