//! Tells secrets from the names, labels and placeholders that are stored under similar names.

use ocr_analysis::is_in_test_folder;

use crate::code::snake_case;

const PASSWORD_WORDS: &[&str] = &["password", "passwd", "pwd", "pass", "passphrase"];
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
}

/// Goes by the name's last word: `db_password` holds a secret, and `password_field` does not.
pub(super) fn purpose(name: &str) -> Option<Purpose> {
    let last = name.bytes().next_back()?.to_ascii_lowercase();
    if !matches!(last, b'd' | b's' | b'e' | b't' | b'n' | b'y' | b'l' | b'_') {
        return None;
    }
    let name = snake_case(name);
    let mut words = name.rsplit('_');
    match (words.next()?, words.next()) {
        ("pass", None | Some("first" | "second" | "render" | "by")) => None,
        (word, _) if PASSWORD_WORDS.contains(&word) || word.ends_with("password") => {
            Some(Purpose::Password)
        }
        ("secret", _) => Some(Purpose::Password),
        ("token" | "apikey" | "secretkey" | "authtoken" | "credential" | "credentials", _) => {
            Some(Purpose::Key)
        }
        ("key", Some(owner)) if KEY_OWNERS.contains(&owner) => Some(Purpose::Key),
        _ => None,
    }
}

pub(super) fn is_placeholder(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    let is_reference =
        ["${", "{{", "$(", "%(", "#{", "{}", "%s"].iter().any(|it| lower.contains(it))
            || [('<', '>'), ('{', '}'), ('[', ']'), ('%', '%'), ('@', '@')]
                .iter()
                .any(|&(open, close)| value.starts_with(open) && value.ends_with(close))
            || value.starts_with('$')
                && !value[1..].contains(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let first = value.chars().next();
    is_reference
        || value.chars().all(|it| Some(it) == first)
        || PLACEHOLDER_PARTS.iter().any(|it| lower.contains(it))
}

/// Whether `value`, stored under a name with this purpose, is more likely a secret than not.
pub(super) fn is_plausible(value: &str, purpose: Purpose) -> bool {
    let lower = value.to_ascii_lowercase();
    let names_itself = ["password", "passwd", "secret", "token", "apikey", "api_key", "api-key"]
        .iter()
        .any(|it| lower.contains(it));
    let is_location = value.starts_with(['/', '.', '~', '^', '\\'])
        || value.contains("://")
        || value.starts_with("arn:");
    let is_protected =
        ["ENC(", "ENC[", "{cipher}", "$2a$", "$2b$", "$2y$", "$argon2", "$6$", "pbkdf2_", "vault:"]
            .iter()
            .any(|it| value.starts_with(it));
    // A file of translations spells other letters as `\u00e9`.
    let is_prose =
        value.contains(char::is_whitespace) || !value.is_ascii() || value.contains("\\u");
    if is_location || is_protected || is_prose || is_placeholder(value) {
        return false;
    }
    let has_digit = value.contains(|it: char| it.is_ascii_digit());
    let has_letter = value.contains(|it: char| it.is_ascii_alphabetic());
    let is_mixed = value.contains(char::is_uppercase) && value.contains(char::is_lowercase);
    let has_symbol = value.contains(['!', '#', '$', '%', '&', '*', '+', '?', '@', '^']);
    // `password_hash` is a name, and `MyPassword42` is somebody's choice.
    if names_itself && !(has_digit && is_mixed && !is_words(value)) {
        return false;
    }
    match purpose {
        Purpose::Password => {
            value.len() >= 8
                && has_letter
                && (has_digit && (is_mixed || !is_words(value)) || has_symbol && is_mixed)
        }
        Purpose::Key => {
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

/// Whether a file is a test, a sample or documentation, where secrets are usually made up.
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
        )
    };
    // Java packages are often called `com.example`.
    let path = path.split_once("/java/").map_or(path, |(before, _)| before);
    let is_for_builds = path.starts_with(".ci/") && path.contains("compose");
    is_for_builds
        || is_in_test_folder(path)
        || path.to_ascii_lowercase().split(['/', '.', '-', '_']).any(is_marked)
}

/// A file of translations gives `password` the word for it.
pub(super) fn is_translation(path: &str) -> bool {
    path.split('/').any(|it| matches!(it, "i18n" | "l10n" | "locale" | "locales" | "translations"))
}

/// Whether a value unlocks only a service that a build starts and throws away.
pub(super) fn is_throwaway(path: &str, name: &str) -> bool {
    let is_pipeline = [".github/workflows/", ".gitea/workflows/", ".circleci/"]
        .iter()
        .any(|it| path.starts_with(it))
        || [".gitlab-ci.yml", ".travis.yml", ".drone.yml"].contains(&path);
    let images = [
        "MYSQL_",
        "MARIADB_",
        "POSTGRES_",
        "MONGO_INITDB_",
        "MSSQL_SA_",
        "SA_",
        "RABBITMQ_DEFAULT_",
    ];
    is_pipeline && images.iter().any(|it| name.starts_with(it))
}
