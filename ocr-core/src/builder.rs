//! Sets a reviewer up.

use std::path::PathBuf;
use std::sync::Arc;

use ocr_rules::{RuleProfile, RuleSource, ScriptEngine, Severity};
use ocr_uast::{Adapter, Constraint, ModelSource};

use crate::policy::choices::Choices;
use crate::{Advisor, Coverage, Import, Limits, ParseGuard, Report};

type Progress = dyn Fn(usize, usize) + Send + Sync;

/// Sets up a [`Reviewer`](crate::Reviewer). What is set here wins over `.ocr/config.yaml`.
///
/// ```
/// use ocr_core::{Change, Limits, Reviewer, RuleProfile, RuleSource, Severity};
///
/// let rule = "{ id: team/no-sleep, severity: high, message: It sleeps, match: { code: 'sleep($_)' } }";
/// let mut limits = Limits::default();
/// limits.file_kib = 512;
/// let reviewer = Reviewer::builder()
///     .adapter(ocr_adapter_python::Python)
///     .rules([RuleSource::new("no-sleep.yaml", rule)])
///     .without_project_rules()
///     .profile(RuleProfile::Audit)
///     .min_severity(Severity::Medium)
///     .limits(limits)
///     .with_details()
///     .jobs(1)
///     .build();
/// let report = reviewer.review(&Change::in_memory([], [("a.py", "sleep(1)")]))?;
/// assert!(report.fails_at(Severity::High) && report.is_complete());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Builder {
    pub(crate) choices: Choices,
    pub(crate) advisors: Vec<Arc<dyn Advisor>>,
    pub(crate) imports: Vec<Arc<Import>>,
    pub(crate) guard: Option<Arc<dyn ParseGuard>>,
    pub(crate) progress: Option<Arc<Progress>>,
    pub(crate) impact_depth: Option<usize>,
    pub(crate) cache: Option<PathBuf>,
    pub(crate) keeps_warm: bool,
    pub(crate) with_details: bool,
    pub(crate) without_brief: bool,
    pub(crate) coverage: Arc<ocr_survey::Coverage>,
    pub(crate) jobs: usize,
}

impl Builder {
    /// Adds a language. Where two adapters claim a file, the later one gets it.
    pub fn adapter(mut self, adapter: impl Adapter + 'static) -> Self {
        self.choices.adapters.push(Arc::new(adapter));
        self
    }

    /// Adds a function that rules can call.
    pub fn constraint(mut self, constraint: impl Constraint + 'static) -> Self {
        self.choices.constraints.push(Arc::new(constraint));
        self
    }

    /// Lets rules hold scripts, which `engine` runs.
    pub fn scripts(mut self, engine: impl ScriptEngine + 'static) -> Self {
        self.choices.scripts = Some(Arc::new(engine));
        self
    }

    /// Runs the scripts in the reviewed project's own rules too. A script can use up memory, so
    /// allow it only where you trust everyone who can edit `.ocr`.
    pub fn allow_project_scripts(mut self) -> Self {
        self.choices.allows_scripts = true;
        self
    }

    /// Asks `advisor` about each change, after the rules.
    pub fn advisor(mut self, advisor: impl Advisor + 'static) -> Self {
        self.advisors.push(Arc::new(advisor));
        self
    }

    /// Adds another analyser's results on added lines to the report, as heuristic findings.
    pub fn import(mut self, import: Import) -> Self {
        self.choices.imports.push(import.name.clone());
        self.imports.push(Arc::new(import));
        self
    }

    /// Adds rules.
    pub fn rules(mut self, rules: impl IntoIterator<Item = RuleSource>) -> Self {
        self.choices.rules.extend(rules);
        self
    }

    /// Adds library models.
    pub fn models(mut self, models: impl IntoIterator<Item = ModelSource>) -> Self {
        self.choices.models.extend(models);
        self
    }

    /// Leaves out the rules that ship with ocr. Secrets are still masked.
    pub fn without_built_in_rules(mut self) -> Self {
        self.choices.without_built_in_rules = true;
        self
    }

    /// Leaves out the rules in the project's `.ocr/rules` folder.
    pub fn without_project_rules(mut self) -> Self {
        self.choices.without_project_rules = true;
        self
    }

    /// Picks the set of rules.
    pub fn profile(mut self, profile: RuleProfile) -> Self {
        self.choices.profile = Some(profile);
        self
    }

    /// Leaves out the rules below a severity.
    pub fn min_severity(mut self, severity: Severity) -> Self {
        self.choices.min_severity = Some(severity);
        self
    }

    /// Sets what one file may cost, whatever the reviewed project's settings say.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.choices.limits = Some(limits);
        self
    }

    /// Sets where risky files are parsed first.
    pub fn parse_guard(mut self, guard: impl ParseGuard + 'static) -> Self {
        self.guard = Some(Arc::new(guard));
        self
    }

    /// Lists all users of each changed symbol in the report, and theirs, down to `depth` levels.
    /// By default it lists direct users, as far as [`Limits::impact_files`] allows.
    pub fn impact_depth(mut self, depth: usize) -> Self {
        self.impact_depth = Some(depth.max(1));
        self
    }

    /// Adds the masked diff and the rules' examples to the report, as [`Report::details`].
    pub fn with_details(mut self) -> Self {
        self.with_details = true;
        self
    }

    /// Leaves [`Report::brief`] out. The findings are the same.
    pub fn without_brief(mut self) -> Self {
        self.without_brief = true;
        self
    }

    /// Has the brief tell what shows only over several changes, from git's history: functions that keep
    /// growing or being fixed, and files that usually change with these and are left out.
    pub fn with_trends(mut self) -> Self {
        self.choices.trends = true;
        self
    }

    /// Has the brief list the changed branches that no test ran. Several reports add up.
    pub fn coverage(mut self, coverage: &Coverage) -> Self {
        self.choices.coverage.push(coverage.name.clone());
        Arc::make_mut(&mut self.coverage).merge(&coverage.lines);
        self
    }

    /// Makes the choices that `report` was made with, but for rules, imports, coverage and advisors,
    /// which it only names. [`Change::again`](crate::Change::again) gives its change.
    pub fn as_for(mut self, report: &Report) -> Self {
        let inputs = &report.manifest.inputs;
        (self.choices.profile, self.choices.min_severity) = (inputs.profile, inputs.min_severity);
        self.choices.without_built_in_rules = inputs.without_built_in_rules;
        self.choices.trends = inputs.trends;
        self.choices.date = inputs.date.as_ref().and_then(|it| it.parse().ok());
        self.with_details = report.details.is_some();
        self.without_brief = report.brief.is_none();
        self
    }

    /// Keeps lowered trees in `folder`, which any number of runs may share. No result changes.
    pub fn cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cache = Some(folder.into());
        self
    }

    /// Keeps rules, models, texts and trees in memory from one review to the next, for a program that
    /// reviews one project many times. What has changed in between is read again, so no result changes.
    pub fn keep_warm(mut self) -> Self {
        self.keeps_warm = true;
        self
    }

    /// Sets the number of threads. With 0, which is the default, there is one for each core.
    pub fn jobs(mut self, jobs: usize) -> Self {
        self.jobs = jobs;
        self
    }

    /// Calls `progress` with the number of files done and the number in all, from any thread.
    pub fn progress(mut self, progress: impl Fn(usize, usize) + Send + Sync + 'static) -> Self {
        self.progress = Some(Arc::new(progress));
        self
    }
}
