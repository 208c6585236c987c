//! Reads a workflow of GitHub Actions, or of a host that runs the same files.

use std::collections::BTreeMap;

use ocr_uast::{Span, paths};

use super::yaml::Yaml;

/// The scope that stands for all of them.
pub(crate) const ALL_SCOPES: &str = "write-all";

pub(crate) struct Workflow {
    root: Yaml,
}

pub(crate) struct Job<'w> {
    pub(crate) name: &'w Yaml,
    pub(crate) body: &'w Yaml,
}

/// The scopes that a token may write to, each with the place that says so.
pub(crate) type Writes<'w> = BTreeMap<&'w str, Span>;

pub(crate) fn is_workflow(path: &str) -> bool {
    let is_run = [".github/workflows/", ".gitea/workflows/", ".forgejo/workflows/"]
        .contains(&paths::folder(path));
    is_run && matches!(paths::extension(path), Some("yml" | "yaml"))
        || ["action.yml", "action.yaml"].contains(&paths::file_name(path))
}

impl Workflow {
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        Yaml::parse(text).map(|root| Workflow { root })
    }

    pub(crate) fn events(&self) -> Vec<&Yaml> {
        let forms = self.root.get("on").into_iter();
        let all = forms.flat_map(|on| on.entries().map(|it| it.0).chain(on.items()).chain([on]));
        all.filter(|it| !it.text.is_empty()).collect()
    }

    /// A composite action counts as one job.
    pub(crate) fn jobs(&self) -> impl Iterator<Item = Job<'_>> {
        let action = self.root.entries().filter(|it| it.0.text == "runs");
        let jobs = self.root.get("jobs").into_iter().flat_map(Yaml::entries);
        jobs.chain(action).map(|(name, body)| Job { name, body })
    }

    /// `None` where the repository's settings decide.
    pub(crate) fn writes<'w>(&'w self, job: &Job<'w>) -> Option<Writes<'w>> {
        let permissions = job.body.get("permissions").or(self.root.get("permissions"))?;
        let scopes = permissions.entries().filter(|it| it.1.text == "write");
        let all = (permissions.text == ALL_SCOPES).then_some((ALL_SCOPES, permissions.span));
        Some(
            scopes
                .map(|(scope, level)| (scope.text.as_str(), scope.span.cover(level.span)))
                .chain(all)
                .collect(),
        )
    }
}

impl<'w> Job<'w> {
    pub(crate) fn steps(&self) -> impl Iterator<Item = &'w Yaml> + use<'w> {
        self.body.get("steps").into_iter().flat_map(Yaml::items)
    }
}

/// The shell lines of a step, or the code that it gives to `github-script`.
pub(crate) fn script_of(step: &Yaml) -> Option<&Yaml> {
    let given = || {
        step.get("with")?.get("script").filter(|_| step.text_of("uses").contains("github-script"))
    };
    step.get("run").or_else(given)
}

/// What stands between each `${{` and `}}` in a part of a file.
pub(crate) fn expressions(text: &str, within: Span) -> impl Iterator<Item = (&str, Span)> {
    let part = text.get(within.range()).unwrap_or_default();
    part.match_indices("${{").filter_map(move |(at, _)| {
        let (expression, _) = part[at + 3..].split_once("}}")?;
        let start = within.start as usize + at;
        Some((expression.trim(), (start..start + expression.len() + 5).into()))
    })
}
