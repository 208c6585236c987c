//! The front door: sets a reviewer up, and runs it.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use ocr_analysis::{Analyzer, Languages, Project};
use ocr_rules::{RuleProfile, RuleSource, ScriptEngine, Severity};
use ocr_uast::{Adapter, Constraint, ModelSource, Semantics};

use crate::policy::Policy;
use crate::review::parsing::ContainedParser;
use crate::source::store::Texts;
use crate::{Advisor, Change, Error, Import, Inputs, Limits, ParseGuard, Report, review};

/// Room for the analysis's bounded recursion, and for tree-sitter's.
const STACK_BYTES: usize = 16 << 20;

type Progress = dyn Fn(usize, usize) + Send + Sync;

/// Sets up a [`Reviewer`]. What is set here wins over `.ocr/config.yaml`.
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
    pub(crate) adapters: Vec<Arc<dyn Adapter>>,
    pub(crate) constraints: Vec<Arc<dyn Constraint>>,
    pub(crate) scripts: Option<Arc<dyn ScriptEngine>>,
    pub(crate) allows_scripts: bool,
    pub(crate) advisors: Vec<Arc<dyn Advisor>>,
    pub(crate) imports: Vec<Arc<Import>>,
    pub(crate) rules: Vec<RuleSource>,
    pub(crate) models: Vec<ModelSource>,
    pub(crate) without_built_in_rules: bool,
    pub(crate) without_project_rules: bool,
    pub(crate) profile: Option<RuleProfile>,
    pub(crate) min_severity: Option<Severity>,
    pub(crate) limits: Option<Limits>,
    pub(crate) guard: Option<Arc<dyn ParseGuard>>,
    pub(crate) progress: Option<Arc<Progress>>,
    pub(crate) impact_depth: Option<usize>,
    pub(crate) cache: Option<PathBuf>,
    pub(crate) with_details: bool,
    pub(crate) date: Option<jiff::civil::Date>,
    jobs: usize,
}

impl Builder {
    /// Adds a language. Where two adapters claim a file, the later one gets it.
    pub fn adapter(mut self, adapter: impl Adapter + 'static) -> Self {
        self.adapters.push(Arc::new(adapter));
        self
    }

    /// Adds a function that rules can call.
    pub fn constraint(mut self, constraint: impl Constraint + 'static) -> Self {
        self.constraints.push(Arc::new(constraint));
        self
    }

    /// Lets rules hold scripts, which `engine` runs.
    pub fn scripts(mut self, engine: impl ScriptEngine + 'static) -> Self {
        self.scripts = Some(Arc::new(engine));
        self
    }

    /// Runs the scripts in the reviewed project's own rules too. A script can use up memory, so
    /// allow it only where you trust everyone who can edit `.ocr`.
    pub fn allow_project_scripts(mut self) -> Self {
        self.allows_scripts = true;
        self
    }

    /// Asks `advisor` about each change, after the rules.
    pub fn advisor(mut self, advisor: impl Advisor + 'static) -> Self {
        self.advisors.push(Arc::new(advisor));
        self
    }

    /// Adds another analyser's results on added lines to the report, as heuristic findings.
    pub fn import(mut self, import: Import) -> Self {
        self.imports.push(Arc::new(import));
        self
    }

    /// Adds rules.
    pub fn rules(mut self, rules: impl IntoIterator<Item = RuleSource>) -> Self {
        self.rules.extend(rules);
        self
    }

    /// Adds library models.
    pub fn models(mut self, models: impl IntoIterator<Item = ModelSource>) -> Self {
        self.models.extend(models);
        self
    }

    /// Leaves out the rules that ship with ocr. Secrets are still masked.
    pub fn without_built_in_rules(mut self) -> Self {
        self.without_built_in_rules = true;
        self
    }

    /// Leaves out the rules in the project's `.ocr/rules` folder.
    pub fn without_project_rules(mut self) -> Self {
        self.without_project_rules = true;
        self
    }

    /// Picks the set of rules.
    pub fn profile(mut self, profile: RuleProfile) -> Self {
        self.profile = Some(profile);
        self
    }

    /// Leaves out the rules below a severity.
    pub fn min_severity(mut self, severity: Severity) -> Self {
        self.min_severity = Some(severity);
        self
    }

    /// Sets what one file may cost, whatever the reviewed project's settings say.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.limits = Some(limits);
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

    /// Makes the choices that `report` was made with, but for rules, imports and advisors, which
    /// it only names. [`Change::again`] gives its change.
    pub fn as_for(mut self, report: &Report) -> Self {
        let inputs = &report.manifest.inputs;
        (self.profile, self.min_severity) = (inputs.profile, inputs.min_severity);
        self.without_built_in_rules = inputs.without_built_in_rules;
        self.date = inputs.date.as_ref().and_then(|it| it.parse().ok());
        self.with_details = report.details.is_some();
        self
    }

    pub(crate) fn inputs(&self) -> Inputs {
        Inputs {
            profile: self.profile,
            min_severity: self.min_severity,
            without_built_in_rules: self.without_built_in_rules,
            rules: self.rules.iter().map(|it| it.path().to_owned()).collect(),
            imports: self.imports.iter().map(|it| it.name.clone()).collect(),
            ..Inputs::default()
        }
    }

    /// Keeps lowered trees in `folder`, which any number of runs may share. No result changes.
    pub fn cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.cache = Some(folder.into());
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

    /// The reviewer. Rules and models are checked when a review starts.
    pub fn build(self) -> Reviewer {
        Reviewer { options: self }
    }
}

/// Reviews changes. It keeps nothing between reviews, and threads can share it.
#[derive(Clone)]
pub struct Reviewer {
    pub(crate) options: Builder,
}

impl Reviewer {
    /// A builder with no language yet.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Reports what `change` made worse. The same input gives the same report, but for
    /// suppressions that expire.
    pub fn review(&self, change: &Change) -> Result<Report, Error> {
        let mut report = self.review_once(change)?;
        self.confirm_replacements(change, &mut report)?;
        Ok(report)
    }

    pub(crate) fn review_once(&self, change: &Change) -> Result<Report, Error> {
        let mut policy = self.policy_for(change)?;
        policy.keep_rules_for(change);
        Ok(self.threads()?.install(|| review::run(&self.options, &policy, change)))
    }

    /// The adapter whose own name is `language`.
    pub fn adapter(&self, language: &str) -> Option<&dyn Adapter> {
        self.options
            .adapters
            .iter()
            .rfind(|it| it.languages().first() == Some(&language))
            .map(|it| &**it)
    }

    /// Whether `change` adds, edits or deletes a file that an adapter reads.
    #[doc(hidden)]
    pub fn has_source_files(&self, change: &Change) -> bool {
        let Ok(languages) = Languages::new(&self.options.adapters, &[]) else { return false };
        let texts =
            Texts { store: &*change.new, limit: u64::from(Limits::default().file_kib) << 10 };
        let is_script = |path| {
            ocr_analysis::Snapshot::read(&texts, path)
                .is_ok_and(|it| languages.for_file(path, &it).is_some())
        };
        change.paths().any(|path| languages.for_path(path).is_some() || is_script(path))
    }

    /// Writes a file's universal AST as JSON. Nothing is masked: it is the file, in another form.
    pub fn write_ast(
        &self,
        file: &Path,
        out: &mut dyn Write,
    ) -> Result<std::io::Result<()>, Error> {
        if file.is_dir() {
            return Err(Error::path(file, "it is a folder"));
        }
        let change = Change::everything(Path::new("."), &[file.to_owned()])?;
        let policy = self.policy_for(&change)?;
        let limits = policy.config.limits;
        let texts = Texts { store: &*change.new, limit: u64::from(limits.file_kib) << 10 };
        let parser = ContainedParser { limits, guard: self.options.guard.as_deref() };
        let project = Project::new(&texts, &policy.languages, &parser);
        let unit = project
            .unit(change.paths().next().unwrap_or_default())
            .map_err(|reason| Error::path(file, reason))?;
        let analyzer = Analyzer::new(&project, unit);
        Ok(unit.tree().write_json(out, &|call| analyzer.context(call)))
    }

    pub(crate) fn policy_for(&self, change: &Change) -> Result<Policy, Error> {
        Policy::load(&self.options, &*change.policy, change.is_policy_pinned)
    }

    pub(crate) fn threads(&self) -> Result<rayon::ThreadPool, Error> {
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.options.jobs).stack_size(STACK_BYTES);
        threads.build().map_err(|error| Error::Threads(error.to_string()))
    }
}
