//! Tells a team's own code from what only passes through its repository.

use ignore::Match;
use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ocr_analysis::{Project, Snapshot};
use ocr_uast::paths;
use rustc_hash::FxHashSet;

use crate::policy::Policy;

pub(crate) const GENERATED: &str = "generated code";
const VENDORED: &str = "vendored code";
const MINIFIED: &str = "minified code";

const LOCK_FILES: &[&str] =
    &["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "go.sum", "go.work.sum"];
const VENDOR_FOLDERS: &[&str] = &[
    "vendor",
    "_vendor",
    "vendored",
    "bower_components",
    "third_party",
    "site-packages",
    ".venv",
    ".yarn",
];
const SERVED_FOLDERS: &[&str] = &["static", "public", "webapp", "wwwroot"];
const GENERATED_ENDINGS: &[&str] = &[
    ".pb.go",
    ".pb.gw.go",
    "_pb2.py",
    "_pb2.pyi",
    "_pb2_grpc.py",
    "_pb.js",
    ".js.map",
    ".css.map",
];
const HEADER_LINES: usize = 40;
const DOCSTRING: &str = r#"""""#;
/// Code that stands mostly in lines this long was not written by hand.
const MINIFIED_LINE_BYTES: usize = 500;

pub(crate) struct Focus<'p> {
    policy: &'p Policy,
    /// For each `.gitattributes`, deepest first: its folder, a reason, and the paths it marks so.
    marks: Vec<(String, &'static str, Gitignore)>,
    /// The folders that hold a manifest or a lock file of npm, on either side.
    npm_projects: FxHashSet<String>,
    /// The files, and the folders with their final `/`, that pip has installed.
    pip_packages: FxHashSet<String>,
}

impl<'p> Focus<'p> {
    /// `base` is the side before the change, which a change cannot edit.
    pub(crate) fn new(policy: &'p Policy, base: &dyn Snapshot, head: &dyn Snapshot) -> Self {
        let mut marks = Vec::new();
        for path in base.paths().iter().filter(|path| paths::file_name(path) == ".gitattributes") {
            let Ok(text) = base.read(path) else { continue };
            for (attribute, reason) in
                [("linguist-generated", GENERATED), ("linguist-vendored", VENDORED)]
            {
                marks.push((
                    paths::folder(path).to_owned(),
                    reason,
                    marked_paths(&text, attribute),
                ));
            }
        }
        marks.sort_by_key(|(folder, ..)| std::cmp::Reverse(folder.len()));
        let is_npm = |path: &&String| {
            matches!(paths::file_name(path), "package.json" | "package-lock.json" | "yarn.lock")
        };
        let npm_files = base.paths().iter().chain(head.paths()).filter(is_npm);
        let mut pip_packages = installed_by_pip(base, |_| true);
        // A change must not hide what was there before it.
        let added = installed_by_pip(head, |record| base.paths().binary_search(record).is_err());
        let is_new = |package: &String| !base.paths().iter().any(|path| path.starts_with(package));
        pip_packages.extend(added.into_iter().filter(is_new));
        Focus {
            policy,
            marks,
            pip_packages,
            npm_projects: npm_files.map(|it| paths::folder(it).to_owned()).collect(),
        }
    }

    /// npm installs beside a manifest. A project may keep its own packages in another `node_modules`.
    fn is_installed(&self, path: &str) -> bool {
        let folders = paths::folders_above(path).filter_map(|it| it.strip_suffix("node_modules/"));
        folders.filter(|above| above.is_empty() || above.ends_with('/')).any(|above| {
            above.is_empty()
                || self.npm_projects.contains(above)
                || above.split('/').any(|it| SERVED_FOLDERS.contains(&it) || it == "node_modules")
        })
    }

    /// Whether a file is source code, and not left out.
    pub(crate) fn is_own_code(&self, project: &Project<'_>, path: &str) -> bool {
        self.policy.languages.for_path(path).is_some()
            && self.exclusion(path, project.read(path).ok().as_deref()).is_none()
    }

    /// Why a file is left out, if it is. `text` is `None` if it could not be read.
    pub(crate) fn exclusion(&self, path: &str, text: Option<&str>) -> Option<&'static str> {
        let name = paths::file_name(path);
        let is_code = self.policy.languages.for_path(path).is_some();
        let is_included =
            self.policy.config.paths.include.is_empty() || self.policy.include.matches(path);
        let is_vendored = || {
            is_served_library(path)
                || self.is_installed(path)
                || paths::folders_above(path).chain([path]).any(|it| self.pip_packages.contains(it))
                || paths::folder(path).split('/').any(|it| VENDOR_FOLDERS.contains(&it))
                    && !path.contains("/java/")
        };
        let is_generated = || {
            GENERATED_ENDINGS.iter().any(|it| name.ends_with(it))
                || is_code
                    && text.is_some_and(|it| {
                        has_generated_header(it) || has_source_map(it) || is_served_build(path, it)
                    })
        };
        if text.is_some_and(|text| is_binary(text, is_code)) {
            Some(BINARY)
        } else if !is_included || self.policy.exclude.matches(path) {
            Some("left out by the settings")
        } else if LOCK_FILES.contains(&name)
            || matches!(paths::extension(name), Some("lock" | "lockfile"))
        {
            Some("a lock file")
        } else if self.mark(path, VENDORED).unwrap_or_else(is_vendored) {
            Some(VENDORED)
        } else if self.mark(path, GENERATED).unwrap_or_else(is_generated) {
            Some(GENERATED)
        } else {
            let has_long_lines = name.ends_with("js") && text.is_some_and(is_mostly_long_lines);
            (name.contains(".min.") || name.contains("-min.") || has_long_lines).then_some(MINIFIED)
        }
    }

    fn mark(&self, path: &str, wanted: &str) -> Option<bool> {
        let marks = self.marks.iter().filter(|(_, reason, _)| *reason == wanted);
        marks.into_iter().find_map(|(folder, _, paths)| {
            match paths.matched(path.strip_prefix(folder)?, false) {
                Match::None => None,
                found => Some(found.is_ignore()),
            }
        })
    }
}

/// `pip install --target` leaves a record of each package's files beside the package.
fn installed_by_pip(side: &dyn Snapshot, reads: impl Fn(&String) -> bool) -> FxHashSet<String> {
    let mut packages = FxHashSet::default();
    for record in side.paths().iter().filter(|it| it.ends_with(".dist-info/RECORD") && reads(it)) {
        let target = paths::folder(paths::folder(record));
        let Ok(text) = side.read(record) else { continue };
        let files = text.lines().filter_map(|line| line.split(',').next());
        let tops = files.filter_map(|file| file.split_inclusive('/').next());
        packages.extend(tops.map(|top| format!("{target}{top}")));
    }
    packages
}

pub(crate) const BINARY: &str = "a binary file";

/// A NUL alone does not make source code binary, but a video that ends in `.ts` is.
fn is_binary(text: &str, is_code: bool) -> bool {
    let start = &text[..text.floor_char_boundary(8000)];
    start.contains('\0')
        && (!is_code || start.matches(char::REPLACEMENT_CHARACTER).count() > start.len() / 100)
}

/// Attribute patterns are written like ignore patterns, so unsetting is a negation.
fn marked_paths(attributes: &str, attribute: &str) -> Gitignore {
    let mut builder = GitignoreBuilder::new("");
    for line in attributes.lines().filter(|line| !line.trim_start().starts_with('#')) {
        let mut words = line.split_whitespace();
        let Some(pattern) = words.next() else { continue };
        let Some(setting) = words.rfind(|word| word.contains(attribute)) else { continue };
        let is_set = setting.starts_with(attribute) && !setting.ends_with("=false");
        // Git passes over a pattern that it cannot read, too.
        let _ = builder.add_line(None, &format!("{}{pattern}", if is_set { "" } else { "!" }));
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

/// Only the comments that a file starts with count, so that a generator's own source does not.
fn has_generated_header(text: &str) -> bool {
    let lines = opening_comments(text);
    let holds = |line: &str, phrases: &[&str]| phrases.iter().any(|it| line.contains(it));
    let says = |phrases: &[&str]| lines.iter().any(|line| holds(line, phrases));
    let warnings = ["do not edit", "do not modify"];
    says(&[
        "@generated",
        "file is automatically generated",
        "file was automatically generated",
        "file is auto-generated",
    ]) || says(&["generated by"]) && (says(&warnings) || says(&["@ts-nocheck", "eslint-disable"]))
        || lines.iter().any(|line| line.contains("generated") && holds(line, &warnings))
}

/// A compiler or a bundler ends its output with the place of its source map.
fn has_source_map(text: &str) -> bool {
    text.trim_end().rsplit('\n').next().is_some_and(|it| it.starts_with("//# sourceMappingURL="))
}

/// A bundle may hold many short lines too, in its licences and templates.
fn is_mostly_long_lines(text: &str) -> bool {
    let (mut start, mut lines, mut long_code) = (0, 0, 0);
    for end in memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).chain([text.len()]) {
        let line = &text.as_bytes()[start..end];
        let is_code =
            || memchr::memchr_iter(b'(', line).count() * MINIFIED_LINE_BYTES > 4 * line.len();
        if line.len() > MINIFIED_LINE_BYTES && is_code() {
            long_code += line.len();
        }
        (start, lines) = (end + 1, lines + 1);
    }
    text.len() / lines > MINIFIED_LINE_BYTES || long_code * 2 > text.len()
}

/// Their lines, in lower case.
fn opening_comments(text: &str) -> Vec<String> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(HEADER_LINES);
    let mut closing = None;
    let is_comment = |line: &&str| {
        let is_inside = closing.is_some();
        closing = match closing {
            Some(end) => Some(end).filter(|end| !line.contains(end)),
            None => [("/*", "*/"), (DOCSTRING, DOCSTRING)].into_iter().find_map(|(start, end)| {
                line.strip_prefix(start).filter(|rest| !rest.contains(end)).map(|_| end)
            }),
        };
        is_inside || line.starts_with(['#', '/']) || line.starts_with(DOCSTRING)
    };
    let comments = lines.take_while(is_comment);
    comments.map(|line| line[..line.floor_char_boundary(300)].to_ascii_lowercase()).collect()
}

/// Web applications keep copies of other people's scripts in places such as `static/libs`.
fn is_served_library(path: &str) -> bool {
    let served = paths::folder(path).split('/').skip_while(|it| !SERVED_FOLDERS.contains(it));
    path.ends_with(".js") && served.into_iter().any(|it| ["lib", "libs", "plugins"].contains(&it))
}

/// A library's build starts with a licence in a comment that minifiers keep.
fn is_served_build(path: &str, text: &str) -> bool {
    path.ends_with(".js")
        && paths::folder(path).split('/').any(|it| SERVED_FOLDERS.contains(&it))
        && text.lines().take(HEADER_LINES).any(|it| it.starts_with("/*!"))
}
