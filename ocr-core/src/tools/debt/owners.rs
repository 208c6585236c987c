//! Who owns a file, by a `CODEOWNERS` file as GitHub, GitLab or Gitea read it.

use std::collections::{BTreeMap, BTreeSet};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ocr_analysis::Snapshot;
use regex::Regex;

use crate::Warning;

/// The first that exists counts.
const PLACES: [&str; 6] = [
    ".github/CODEOWNERS",
    "CODEOWNERS",
    "docs/CODEOWNERS",
    ".gitlab/CODEOWNERS",
    ".gitea/CODEOWNERS",
    ".forgejo/CODEOWNERS",
];

enum Pattern {
    /// The flag says that it does not reach into folders, as `docs/*`.
    Glob(Gitignore, bool),
    Regex(Regex),
}

struct Rule {
    pattern: Pattern,
    is_negated: bool,
    /// In each of GitLab's sections, the last rule that fits counts.
    section: String,
    owners: Vec<String>,
}

#[derive(Default)]
pub(super) struct Owners {
    rules: Vec<Rule>,
    /// The lines that could not be read.
    pub(super) warnings: Vec<Warning>,
}

impl Owners {
    pub(super) fn read(files: &dyn Snapshot) -> Self {
        let found = PLACES.into_iter().find_map(|path| Some((path, files.read(path).ok()?)));
        found.map(|(path, text)| Owners::parse(path, &text)).unwrap_or_default()
    }

    fn parse(path: &str, text: &str) -> Self {
        let lines = (1..)
            .zip(text.lines().map(str::trim))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        let has_regexes = path.starts_with(".gitea/")
            || path.starts_with(".forgejo/")
            || are_regexes(lines.clone().map(|(_, line)| split(line).0));
        let (mut owners, mut section, mut defaults) =
            (Owners::default(), String::new(), Vec::new());
        for (number, line) in lines {
            if let Some((name, rest)) = heading(line).filter(|_| !has_regexes) {
                (section, defaults) = (name.to_lowercase(), names(rest));
                continue;
            }
            let (written, rest) = split(line);
            let (is_negated, written) =
                written.strip_prefix('!').map_or((false, written), |rest| (true, rest));
            match if has_regexes { regex(written) } else { glob(written) } {
                Some(pattern) => owners.rules.push(Rule {
                    pattern,
                    is_negated,
                    section: if has_regexes { number.to_string() } else { section.clone() },
                    owners: Some(names(rest))
                        .filter(|own| !own.is_empty())
                        .unwrap_or_else(|| defaults.clone()),
                }),
                None => owners.warnings.push(Warning {
                    path: path.to_owned(),
                    line: number,
                    message: "this pattern cannot be read, so it gives no owner".to_owned(),
                }),
            }
        }
        owners
    }

    /// In order.
    pub(super) fn of(&self, path: &str) -> Vec<String> {
        let (mut chosen, mut excluded) = (BTreeMap::new(), BTreeSet::new());
        for Rule { pattern, is_negated, section, owners } in &self.rules {
            let fits = match pattern {
                Pattern::Regex(regex) => regex.is_match(path) != *is_negated,
                Pattern::Glob(glob, true) => glob.matched(path, false).is_ignore(),
                Pattern::Glob(glob, false) => {
                    glob.matched_path_or_any_parents(path, false).is_ignore()
                }
            };
            match pattern {
                Pattern::Glob(..) if fits && *is_negated => _ = excluded.insert(section),
                _ if fits => _ = chosen.insert(section, owners),
                _ => {}
            }
        }
        chosen.retain(|section, _| !excluded.contains(section));
        Vec::from_iter(BTreeSet::from_iter(chosen.into_values().flatten().cloned()))
    }
}

/// Gitea's file may stand where the others' do. Each of its stars follows a dot or a group.
fn are_regexes<'p>(patterns: impl Iterator<Item = &'p str> + Clone) -> bool {
    let has_bare_star = |pattern: &str| {
        pattern.match_indices('*').any(|(at, _)| !pattern[..at].ends_with(['.', ']', ')']))
    };
    let looks_like_a_glob = |pattern: &str| {
        has_bare_star(pattern) || pattern.starts_with('/') || pattern.ends_with('/')
    };
    patterns.clone().any(|pattern| pattern.contains(".*"))
        && !patterns.into_iter().any(looks_like_a_glob)
}

/// The name of a section such as `^[Docs][2] @writers`, and what follows it.
fn heading(line: &str) -> Option<(&str, &str)> {
    let (name, rest) = line.trim_start_matches('^').strip_prefix('[')?.split_once(']')?;
    (rest.is_empty() || rest.starts_with([' ', '\t', '['])).then_some((name, rest))
}

/// A line's pattern, in which a space may be escaped, and the rest.
fn split(line: &str) -> (&str, &str) {
    let mut gaps = line.match_indices([' ', '\t']).map(|(at, _)| at);
    line.split_at(gaps.find(|&at| !line[..at].ends_with('\\')).unwrap_or(line.len()))
}

/// Users, teams and e-mail addresses, up to a comment.
fn names(rest: &str) -> Vec<String> {
    let words = rest.split([' ', '\t', ',']).take_while(|word| !word.starts_with('#'));
    let is_name = |word: &&str| {
        word.contains('@')
            && word.chars().all(|letter| letter.is_alphanumeric() || "@/._+-".contains(letter))
    };
    words.filter(is_name).map(str::to_lowercase).collect()
}

fn glob(written: &str) -> Option<Pattern> {
    let glob = GitignoreBuilder::new("").add_line(None, written).ok()?.build().ok()?;
    Some(Pattern::Glob(glob, written.ends_with("/*")))
}

/// Gitea takes one level of backslashes away, and matches the whole path.
fn regex(written: &str) -> Option<Pattern> {
    let unescaped =
        Vec::from_iter(written.split(r"\\").map(|part| part.replace('\\', ""))).join(r"\");
    Regex::new(&format!("^(?:{unescaped})$")).ok().map(Pattern::Regex)
}

#[cfg(test)]
mod tests {
    use super::Owners;

    #[track_caller]
    fn check(file: &str, text: &str, expected: &[(&str, &str)]) {
        let owners = Owners::parse(file, text);
        for (path, names) in expected {
            assert_eq!(owners.of(path).join(" "), *names, "{path}");
        }
    }

    #[test]
    fn on_github_the_last_pattern_wins() {
        let text = "# All\r\n* @Core\r\n*.js @web a@example.com # and @nobody\n/build/ @ops\ndocs/* @writers\nlogs @ops\n/build/free\nmy\\ app/ @app\n";
        check(
            "CODEOWNERS",
            text,
            &[
                ("a.py", "@core"),
                ("src/a.js", "@web a@example.com"),
                ("build/x/a.js", "@ops"),
                ("src/build/a.py", "@core"),
                ("docs/a.md", "@writers"),
                ("docs/old/a.md", "@core"),
                ("src/logs/a.py", "@ops"),
                ("build/free/a.py", ""),
                ("my app/a.py", "@app"),
            ],
        );
    }

    #[test]
    fn gitlabs_sections_add_up() {
        let text = "* @all\n[Back end][2] @team/back\n*.py\n!/old/\napi/ @api\n^[Docs]\n*.md @writers\n[back END]\n/api/v1/ @v1\n";
        check(
            ".gitlab/CODEOWNERS",
            text,
            &[
                ("a.py", "@all @team/back"),
                ("api/a.md", "@all @api @writers"),
                ("old/a.py", "@all"),
                ("api/v1/a.py", "@all @v1"),
            ],
        );
    }

    #[test]
    fn giteas_patterns_are_regexes_that_all_count() {
        for file in [".gitea/CODEOWNERS", "CODEOWNERS"] {
            check(
                file,
                ".*\\\\.go @go\nweb/.* @org/web\n!web/.* @back\n",
                &[("a.go", "@back @go"), ("web/a.go", "@go @org/web"), ("ago", "@back")],
            );
        }
        assert_eq!(Owners::parse(".gitea/CODEOWNERS", "\n(a @b\n").warnings[0].line, 2);
    }
}
