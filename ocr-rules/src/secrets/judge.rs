//! Tells secrets from the names, labels and placeholders that are stored under similar names.

use ocr_analysis::is_in_test_folder;

use crate::code::snake_case;

const MAX_NAME_BYTES: usize = 128;
/// Ordinary words are seldom this long.
const MIN_DISTINCTIVE_BYTES: usize = 12;
const MIN_RANDOM_BYTES: usize = 6;
const MIN_LONG_NAME_BYTES: usize = 16;
/// What a setting with a secret's name may be set to, as in `id-token: write`.
const SWITCHES: &[&str] = &[
    "true",
    "false",
    "yes",
    "no",
    "null",
    "none",
    "nil",
    "read",
    "write",
    "include",
    "omit",
    "same-origin",
    "%s",
    "%d",
    "%v",
];
const OPEN_KEYS: &[&str] = &["public", "publishable", "cache", "primary", "foreign", "idempotency"];
/// How the keys start that PostHog, Stripe, Mapbox and Supabase issue for use in a client, and the
/// one key of Azure's storage emulator, which is in its manual.
const PUBLISHED: &[&str] =
    &["phc_", "pk_live_", "pk_test_", "pk.eyJ", "sb_publishable_", "Eby8vdM02xNO"];
const PASSWORD_WORDS: &[&str] = &["password", "passwd", "pwd", "pass", "passphrase", "requirepass"];
const KEY_OWNERS: &[&str] = &[
    "api",
    "secret",
    "private",
    "access",
    "signing",
    "encryption",
    "auth",
    "master",
    "app",
    "license",
    "hmac",
    "jwt",
    "aes",
    "account",
];
const PLACEHOLDER_PARTS: &[&str] = &[
    "example",
    "sample",
    "dummy",
    "fake",
    "placeholder",
    "changeme",
    "change_me",
    "change-me",
    "changeit",
    "your",
    "xxxx",
    "****",
    "....",
    "todo",
    "redacted",
    "replace",
    "insert",
    "test",
    "mock",
    "abcdef",
    "123456",
    "notreal",
    "insecure",
    "supersafe",
    "supersecure",
    "000000",
];

/// What a name says that its value is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// People choose these, so they may be short and readable.
    Password,
    /// Machines make these, so they are long and random.
    Key,
    /// Some key, which is a secret at most if it is long and random.
    AnyKey,
}

/// The name that ends at `end`.
pub(super) fn name_before(text: &str, end: usize) -> &str {
    let is_part = |it: &u8| it.is_ascii_alphanumeric() || b"_.-".contains(it);
    &text[end - text[..end].bytes().rev().take(MAX_NAME_BYTES).take_while(is_part).count()..end]
}

/// Goes by the name's last word: `db_password` holds a secret, and `password_field` does not.
pub(super) fn purpose(name: &str) -> Option<Purpose> {
    let last = name.bytes().next_back()?.to_ascii_lowercase();
    if !matches!(last, b'd' | b's' | b'e' | b't' | b'n' | b'y' | b'l' | b'w' | b'_') {
        return None;
    }
    let name = snake_case(name);
    let mut words = name.rsplit('_');
    match (words.next()?, words.next()) {
        ("pass", None | Some("first" | "second" | "render" | "by")) => None,
        (word, _) if PASSWORD_WORDS.contains(&word) || word.ends_with("password") => {
            Some(Purpose::Password)
        }
        ("secret", _) | ("pw", Some(_)) => Some(Purpose::Password),

        ("token" | "apikey" | "secretkey" | "authtoken" | "credential" | "credentials", _) => {
            Some(Purpose::Key)
        }
        (word, _) if word.ends_with("secret") || word.ends_with("token") => Some(Purpose::AnyKey),
        ("key", Some(owner)) if KEY_OWNERS.contains(&owner) => Some(Purpose::Key),
        ("key", Some(owner)) if !OPEN_KEYS.contains(&owner) => Some(Purpose::AnyKey),
        _ => None,
    }
}

/// `None` if `value` is no secret under a name with this purpose, else whether it is worth a report.
pub(super) fn weigh(value: &str, purpose: Purpose) -> Option<bool> {
    let is_plausible = is_plausible(value, purpose);
    if purpose == Purpose::AnyKey { is_plausible.then_some(false) } else { Some(is_plausible) }
}

/// Whether it only says where the secret comes from, or is a switch, a version or a message about a
/// secret. Hiding that would hide code.
pub(super) fn is_no_value(value: &str) -> bool {
    let value = value.trim_end_matches(['"', '\'']);
    let has_default = value.starts_with("${") && value.contains(':') && !value.contains(":?");
    let is_start_of_one =
        value.starts_with("{{") || value.starts_with("${{") || value.starts_with("$(");
    let is_below_one = value.split_once('/').is_some_and(|(start, _)| {
        is_reference(start) && is_name(start.trim_matches(['$', '{', '}']))
    });
    let is_version = value.contains('.')
        && value.trim_start_matches(['^', '~']).split('.').all(|it| it.parse::<u8>().is_ok());
    let is_message = names_itself(value) && value.contains(' ') && value.ends_with('.');
    is_reference(value) && !has_default
        || is_start_of_one
        || is_below_one
        || is_version
        || is_message
        || value.chars().all(|it| !it.is_alphanumeric())
        || SWITCHES.iter().any(|it| value.eq_ignore_ascii_case(it))
}

fn is_reference(value: &str) -> bool {
    let pairs = [
        ("<", ">"),
        ("{", "}"),
        ("[", "]"),
        ("%", "%"),
        ("@", "@"),
        ("${", "}"),
        ("#{", "}"),
        ("%(", ")s"),
    ];
    pairs.iter().any(|(open, close)| value.starts_with(open) && value.ends_with(close))
        || value.strip_prefix('$').is_some_and(|it| {
            it.chars().all(|it| it.is_ascii_alphanumeric() || it == '_') && !is_made_up(it)
        })
}

pub(super) fn is_distinctive(value: &str) -> bool {
    let is_identifier =
        is_name(value) && !value.contains('-') && (value.contains(['_', '.']) || is_mixed(value));
    let is_label = is_identifier || names_itself(value) && (is_name(value) || value.contains(' '));
    value.len() >= MIN_DISTINCTIVE_BYTES && !is_label || value.len() >= 8 && is_random(value)
}

/// Whether it is one or more words, as `sha256_digest`, `*model.Secret` and `OAuth2AccessToken` are.
pub(super) fn is_name(value: &str) -> bool {
    let value = value.trim_matches(['*', '&']);
    let digits = value.matches(|it: char| it.is_ascii_digit()).count();
    // People end their passwords with digits, and seldom make them this long.
    let is_long_name = value.len() >= MIN_LONG_NAME_BYTES
        && digits <= 3
        && value.ends_with(char::is_alphabetic)
        && is_mixed(value)
        && is_mostly_runs(value);
    value.chars().all(|it| it.is_ascii_alphanumeric() || "_-.:/".contains(it))
        && (is_words(value) && digits <= 3
            || value.contains("::")
            || (digits == 0 || is_long_name) && changes(value) * 4 <= value.len() + 3)
}

/// Whether it is neither a name, a number nor a place.
pub(super) fn is_random(value: &str) -> bool {
    value.len() >= MIN_RANDOM_BYTES
        && value.bytes().all(|it| it.is_ascii_graphic())
        && value.contains(|it: char| it.is_ascii_alphabetic())
        && (value.contains(|it: char| it.is_ascii_digit()) || is_mixed(value))
        && !is_name(value)
        && !is_location(value)
}

/// Whether it is too odd even for a name such as `PBKDF2WithHmacSHA256` or `v1alpha1`.
pub(super) fn is_made_up(value: &str) -> bool {
    let is_chosen = is_mixed(value) && value.contains(['!', '#', '@']) && !value.contains('/');
    let is_noise = match value.len() >= MIN_LONG_NAME_BYTES {
        true => !is_mostly_runs(value),
        false => changes(value) * 3 >= value.len() && runs(value).all(|it| it < 5),
    };
    value.len() >= 8
        && value.contains(|it: char| it.is_ascii_digit())
        && is_random(value)
        && !value.contains(['(', '{', '[', '%', ',', ';', ':', '\\'])
        && (is_noise || is_chosen)
}

/// The lengths of its runs of small letters and of capitals.
fn runs(value: &str) -> impl Iterator<Item = usize> {
    let class = |it: &u8| (it.is_ascii_lowercase(), it.is_ascii_uppercase());
    let all = value.as_bytes().chunk_by(move |a, b| class(a) == class(b));
    all.filter(|it| it[0].is_ascii_alphabetic()).map(<[u8]>::len)
}

/// Words and abbreviations are runs of three letters or more. They fill a third of random text.
fn is_mostly_runs(value: &str) -> bool {
    let letters_and_digits = value.bytes().filter(u8::is_ascii_alphanumeric).count();
    runs(value).filter(|it| *it >= 3).sum::<usize>() * 3 >= letters_and_digits * 2
}

pub(super) fn names_itself(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    ["password", "passwd", "secret", "token", "apikey", "api_key", "api-key"]
        .iter()
        .any(|it| lower.contains(it))
}

fn is_location(value: &str) -> bool {
    value.starts_with(['/', '.', '~', '^', '\\'])
        || value.contains("://")
        || value.starts_with("arn:")
}

fn is_mixed(value: &str) -> bool {
    value.contains(char::is_uppercase) && value.contains(char::is_lowercase)
}

pub(super) fn is_published(value: &str) -> bool {
    PUBLISHED.iter().any(|start| value.starts_with(start))
}

pub(super) fn is_placeholder(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let is_reference =
        ["${", "{{", "$(", "%(", "#{", "{}", "%s"].iter().any(|it| lower.contains(it))
            || is_reference(value);
    let first = value.chars().next();
    let is_cut_short = value.ends_with("...") || value.ends_with('…');
    is_reference
        || is_cut_short
        || value.chars().all(|it| Some(it) == first)
        || PLACEHOLDER_PARTS.iter().any(|it| lower.contains(it))
}

/// Whether `value`, stored under a name with this purpose, is more likely a secret than not.
pub(super) fn is_plausible(value: &str, purpose: Purpose) -> bool {
    let is_protected =
        ["ENC(", "ENC[", "{cipher}", "$2a$", "$2b$", "$2y$", "$argon2", "$6$", "pbkdf2_", "vault:"]
            .iter()
            .any(|it| value.starts_with(it));
    // A file of translations spells other letters as `\u00e9`.
    let is_prose =
        value.contains(char::is_whitespace) || !value.is_ascii() || value.contains("\\u");

    if is_location(value)
        || is_protected
        || is_published(value)
        || is_prose
        || is_placeholder(value)
    {
        return false;
    }
    let has_digit = value.contains(|it: char| it.is_ascii_digit());
    let has_letter = value.contains(|it: char| it.is_ascii_alphabetic());
    let is_mixed = is_mixed(value);
    let has_symbol = value.contains(['!', '#', '$', '%', '&', '*', '+', '?', '@', '^']);
    // `password_hash` is a name, and `MyPassword42` is somebody's choice.
    if names_itself(value) && !(has_digit && is_mixed && !is_words(value)) {
        return false;
    }
    match purpose {
        Purpose::Password => {
            value.len() >= 8
                && has_letter
                && (has_digit && (is_mixed || !is_words(value)) || has_symbol && is_mixed)
        }
        Purpose::Key | Purpose::AnyKey => {
            value.len() >= 16
                && has_letter
                && has_digit
                && (changes(value) * 4 >= value.len() || is_mixed && !is_words(value))
        }
    }
}

/// `oauth2_client`, `v1.users` and `SHA256_RSA` are names.
fn is_words(value: &str) -> bool {
    value.contains(['_', '-', '.', ':', '/'])
        && value.split(['_', '-', '.', ':', '/']).all(|word| changes(word) <= 2)
}

/// How often the text goes between digits, capitals and small letters. Random text does so often.
fn changes(value: &str) -> usize {
    let class = |it: &u8| (it.is_ascii_digit(), it.is_ascii_uppercase());
    let letters: Vec<u8> = value.bytes().filter(u8::is_ascii_alphanumeric).collect();
    letters
        .windows(2)
        .filter(|pair| {
            class(&pair[0]) != class(&pair[1])
                && !(pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase())
        })
        .count()
}

/// Whether a file is a test, a sample, documentation, an API's description or another project's code,
/// where secrets are usually made up or public.
pub(super) fn is_illustration(path: &str) -> bool {
    let is_marked = |part: &str| {
        matches!(
            part,
            "example"
                | "examples"
                | "sample"
                | "samples"
                | "template"
                | "docs"
                | "doc"
                | "test"
                | "tests"
                | "benches"
                | "e2e"
                | "md"
                | "rst"
                | "adoc"
                | "openapi"
                | "swagger"
        )
    };
    // Java packages are often called `com.example`.
    let path = path.split_once("/java/").map_or(path, |(before, _)| before);
    let is_for_builds = path.starts_with(".ci/") && path.contains("compose");
    let is_foreign = path.split('/').any(|folder| matches!(folder, ".yarn" | "node_modules"));
    is_for_builds
        || is_foreign
        || is_in_test_folder(path)
        || path.to_ascii_lowercase().split(['/', '.', '-', '_']).any(is_marked)
}

/// A file of translations gives `password` the word for it.
pub(super) fn is_translation(path: &str) -> bool {
    path.split('/').any(|it| matches!(it, "i18n" | "l10n" | "locale" | "locales" | "translations"))
}
