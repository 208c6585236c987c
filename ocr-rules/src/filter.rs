//! Where a rule is silent although it matches: by path, by content, or by the language's version.

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use ocr_analysis::{Language, Project};
use ocr_uast::{Span, paths};
use regex::Regex;

use crate::pattern::LazyRegex;
use crate::text::lines_around;

/// Paths, written as in `.gitignore`.
pub struct PathFilter(Gitignore);

impl PathFilter {
    /// A mistake comes with the pattern that holds it.
    pub fn new(patterns: &[String]) -> Result<Self, (&str, String)> {
        let mut builder = GitignoreBuilder::new("");
        for pattern in patterns {
            // `./src` means the folder at the root, which `.gitignore` spells `/src`.
            let line = match pattern.as_str() {
                "." | "./" | "/" => "*",
                _ => pattern
                    .strip_prefix('.')
                    .filter(|rest| rest.starts_with('/'))
                    .unwrap_or(pattern),
            };
            builder.add_line(None, line).map_err(|error| (pattern.as_str(), error.to_string()))?;
        }
        builder.build().map(PathFilter).map_err(|error| ("", error.to_string()))
    }

    /// Whether it holds `path`, or a folder above it.
    pub fn matches(&self, path: &str) -> bool {
        !self.0.is_empty()
            && self.0.matched_path_or_any_parents(path.trim_start_matches('/'), false).is_ignore()
    }
}

/// Without trailing zeros, so that 3 and 3.0 are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Version(Vec<u32>);

impl Version {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<u32> = text
            .trim_end_matches('.')
            .split('.')
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        while parts.pop_if(|it| *it == 0).is_some() {}
        Some(Version(parts))
    }

    /// The least version that the nearest manifest above `path` states.
    fn stated(project: &Project<'_>, language: &Language, path: &str) -> Option<Self> {
        let sources = language.adapter().version_sources();
        let mut manifests = paths::folders_above(path)
            .flat_map(|folder| sources.iter().map(move |it| (folder, it)));
        manifests.find_map(|(folder, (name, regex))| {
            let text = project.read(&paths::join(folder, name)?).ok()?;
            let stated = Regex::new(regex).ok()?.captures(&text)?.get(1)?.as_str();
            let numbers = stated.split("||").filter_map(|it| {
                it.split(|it: char| !it.is_ascii_digit() && it != '.').find(|it| !it.is_empty())
            });
            numbers.filter_map(Version::parse).min()
        })
    }
}

pub(crate) struct Filter {
    pub(crate) paths: Option<PathFilter>,
    pub(crate) allowed_paths: PathFilter,
    pub(crate) allowed_content: Vec<LazyRegex>,
    pub(crate) must_contain: Vec<LazyRegex>,
    pub(crate) min_versions: Vec<(&'static str, Version)>,
}

impl Filter {
    pub(crate) fn excuse_for_path(&self, path: &str) -> Option<&'static str> {
        match &self.paths {
            Some(paths) if !paths.matches(path) => Some("the file is not among its `paths`"),
            _ => self.allowed_paths.matches(path).then_some("`allow.paths` matches the file"),
        }
    }

    pub(crate) fn excuse_for_file(
        &self,
        project: &Project<'_>,
        path: &str,
        text: &str,
    ) -> Option<&'static str> {
        let is_too_old = |(name, least): &(&str, Version)| {
            let language = project.languages().for_file(path, text).filter(|it| it.name() == *name);
            language.and_then(|it| Version::stated(project, it, path)).is_some_and(|it| it < *least)
        };
        self.excuse_for_path(path)
            .or_else(|| {
                (!self.must_contain.iter().all(|it| it.is_match(text)))
                    .then_some("the file does not match `must_contain`")
            })
            .or_else(|| {
                self.min_versions
                    .iter()
                    .any(is_too_old)
                    .then_some("the project declares a version below the rule's `min_version`")
            })
    }

    pub(crate) fn excuse_for_place(&self, text: &str, span: Span) -> Option<&'static str> {
        let is_allowed =
            self.allowed_content.iter().any(|it| it.is_match(lines_around(text, span)));
        is_allowed.then_some("`allow.content` matches the line")
    }
}
