//! Tells a value that guards only a test run or a developer's own machine from one that is in use.

use std::sync::LazyLock;

use ocr_analysis::syntax::has_word;
use ocr_uast::Span;
use regex::Regex;

use super::formats::compile;
use super::judge::{self, Purpose};

/// How much of a file is read on each side of a value.
const REACH_BYTES: usize = 16 << 10;
/// The variables by which a database's image is given the password that it starts with.
const IMAGES: [&str; 7] =
    ["MYSQL_", "MARIADB_", "POSTGRES_", "MONGO_INITDB_", "MSSQL_SA_", "SA_", "RABBITMQ_DEFAULT_"];
/// With one of these in its name or in the heading above it, another party gave the value out, wherever it is used.
const ISSUED: [&str; 14] = [
    "access",
    "account",
    "api",
    "apikey",
    "captcha",
    "client",
    "consumer",
    "license",
    "mail",
    "oauth",
    "recaptcha",
    "registry",
    "smtp",
    "token",
];
const LOCAL_STAGES: [&str; 6] = ["dev", "develop", "development", "local", "test", "testing"];
const TESTING: [&str; 6] = ["test", "tests", "pytest", "e2e", "tox", "unittest"];
const SHIPPING: [&str; 4] = ["deploy", "publish", "release", "production"];

/// A host with a dot in its name, as a setting's value or in an address that is no web page's.
static HOST: LazyLock<Regex> = LazyLock::new(|| {
    compile(
        r#"(?:(?i-u:host|server|addr)\w*["']?[ \t]*[:=][ \t]*["']?|\w@|(?:sql|db|redis|amqp|postgres)s?://)([\w-]+(?:\.[\w-]+)+)"#,
    )
});

/// `name` is the one that the value at `span` is stored under.
pub(super) fn is_throwaway(path: &str, text: &str, span: Span, name: &str) -> bool {
    let is_pipeline = is_pipeline(path);
    if is_pipeline && IMAGES.iter().any(|it| name.starts_with(it)) {
        return true;
    }
    let start = text.ceil_char_boundary((span.start as usize).saturating_sub(REACH_BYTES));
    let near = &text[start..text.floor_char_boundary(span.end as usize + REACH_BYTES)];
    let sections = sections_around(near, span.start as usize - start);
    let heading = sections.last().and_then(|it| it.lines().next()).unwrap_or_default();
    if has_word(name, &ISSUED) || has_word(heading, &ISSUED) {
        return false;
    }
    let scope = if is_pipeline {
        let job = match sections[..] {
            [jobs, job, ..] if jobs.starts_with("jobs:") => job,
            [job, ..] if !job.starts_with("env") && !job.starts_with("variables:") => job,
            _ => near,
        };
        Some(job).filter(|it| has_word(it, &TESTING) && !has_word(it, &SHIPPING))
    } else {
        let is_local = |it: &&str| has_word(it.lines().next().unwrap_or_default(), &LOCAL_STAGES);
        let file = path.rsplitn(3, '/').take(2).any(|it| has_word(it, &LOCAL_STAGES));
        sections.into_iter().find(is_local).or(file.then_some(near))
    };
    // A team's shared development server is a real one.
    let unlocks_a_server =
        judge::purpose(name) == Some(Purpose::Password) && !has_word(name, &["secret"]);
    scope.is_some_and(|it| !(unlocks_a_server && names_another_machine(it)))
}

fn is_pipeline(path: &str) -> bool {
    [".github/workflows/", ".gitea/workflows/", ".circleci/"].iter().any(|it| path.starts_with(it))
        || [".gitlab-ci.yml", ".travis.yml", ".drone.yml"].contains(&path)
}

/// The indented blocks that hold `offset`, each from its heading on, the outermost first.
fn sections_around(text: &str, offset: usize) -> Vec<&str> {
    let depth = |line: &str| line.len() - line.trim_start().len();
    let counts = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    let (mut open, mut sections, mut at) = (Vec::<(usize, usize)>::new(), Vec::new(), 0);
    for line in text.split_inclusive('\n').chain(["end"]) {
        if counts(line) {
            while let Some((start, _)) = open.pop_if(|it| it.1 >= depth(line)) {
                let section = text[start..at].trim_start();
                let is_own_line = !text[start..offset.max(start)].contains('\n');
                sections.extend(((start..at).contains(&offset) && !is_own_line).then_some(section));
            }
            open.push((at, depth(line)));
        }
        at += line.len();
    }
    sections.reverse();
    sections
}

fn names_another_machine(text: &str) -> bool {
    let mut hosts = HOST.captures_iter(text).filter_map(|it| it.get(1));
    hosts.any(|it| !["127.0.0.1", "0.0.0.0", "host.docker.internal"].contains(&it.as_str()))
}
