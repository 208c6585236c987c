//! The front door: a change in, a report out.

use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use ocr_analysis::{Analyzer, Languages, Memory, Project};
use ocr_uast::{Adapter, Semantics};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::policy::focus::Focus;
use crate::policy::{Policy, PolicyKey};
use crate::review::parsing::ContainedParser;
use crate::source::store::Texts;
use crate::warm::Warm;
use crate::{Builder, Change, Error, Limits, Report, Repository, Revisions, review};

/// Room for the analysis's bounded recursion, and for tree-sitter's.
const STACK_BYTES: usize = 16 << 20;

impl Builder {
    /// The reviewer. Rules and models are checked when a review starts.
    pub fn build(self) -> Reviewer {
        Reviewer { warm: self.keeps_warm.then(Arc::default), options: self }
    }
}

/// Reviews changes. Threads can share it. It keeps nothing between reviews, unless it is
/// [kept warm](Builder::keep_warm).
#[derive(Clone)]
pub struct Reviewer {
    pub(crate) options: Builder,
    pub(crate) warm: Option<Arc<Warm>>,
}

impl Reviewer {
    /// A builder with no language yet.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Reports what `change` made worse. The same input gives the same report, but for
    /// suppressions that expire.
    pub fn review(&self, change: &Change) -> Result<Report, Error> {
        let (mut report, _) = self.review_once(change)?;
        self.confirm_replacements(change, &mut report)?;
        Ok(report)
    }

    pub(crate) fn review_once(&self, change: &Change) -> Result<(Report, review::Mask), Error> {
        self.review_under(&*self.rules_for(change)?, change)
    }

    pub(crate) fn review_under(
        &self,
        policy: &Policy,
        change: &Change,
    ) -> Result<(Report, review::Mask), Error> {
        let memory = self.memory(policy);
        Ok(self
            .threads()?
            .install(|| review::run(&self.options, policy, change, memory.as_deref())))
    }

    /// Runs `read` on the new side of a change, on the reviewer's threads.
    pub(crate) fn with_project<T: Send>(
        &self,
        change: &Change,
        read: impl FnOnce(&Project<'_>, &Focus<'_>) -> T + Send,
    ) -> Result<T, Error> {
        let policy = self.rules_for(change)?;
        let (limits, memory) = (policy.config.limits, self.memory(&policy));
        let texts = Texts { store: &*change.new, limit: u64::from(limits.file_kib) << 10 };
        let parser = ContainedParser { limits, guard: self.options.guard.as_deref() };
        let focus = Focus::new(&policy, &texts, &texts);
        let is_own_code = |path: &str, text: &str| focus.exclusion(path, Some(text)).is_none();
        let project = Project::new(&texts, &policy.languages, &parser).searching(&is_own_code);
        let project = memory.as_deref().into_iter().fold(project, Project::remembering);
        let result = self.threads()?.install(|| read(&project, &focus));
        memory.iter().for_each(|memory| review::trim(memory));
        Ok(result)
    }

    /// The adapter whose own name is `language`.
    pub fn adapter(&self, language: &str) -> Option<&dyn Adapter> {
        self.options
            .choices
            .adapters
            .iter()
            .rfind(|it| it.languages().first() == Some(&language))
            .map(|it| &**it)
    }

    /// Whether `change` adds, edits or deletes a file that an adapter reads.
    #[doc(hidden)]
    pub fn has_source_files(&self, change: &Change) -> bool {
        let Ok(languages) = Languages::new(&self.options.choices.adapters, &[]) else {
            return false;
        };
        let texts =
            Texts { store: &*change.new, limit: u64::from(Limits::default().file_kib) << 10 };
        let is_script = |path| {
            ocr_analysis::Snapshot::read(&texts, path)
                .is_ok_and(|it| languages.for_file(path, &it).is_some())
        };
        change.paths().any(|path| languages.for_path(path).is_some() || is_script(path))
    }

    /// The uncommitted work, or else the branch. Also tells whether that could be decided: a
    /// repository may have no default branch to compare with.
    #[doc(hidden)]
    pub fn work_in_hand(&self, repository: &Repository) -> Result<(Change, bool), Error> {
        let uncommitted = repository.change(Revisions::Uncommitted)?;
        if self.has_source_files(&uncommitted) {
            return Ok((uncommitted, true));
        }
        let Some(default) = repository.default_branch()? else { return Ok((uncommitted, false)) };
        // An uncommitted file that is not source code may still hold a secret.
        let branch = match uncommitted.files.is_empty() {
            true => Revisions::Range(&default, "HEAD"),
            false => Revisions::WorktreeSince(&default),
        };
        Ok((repository.change(branch)?, true))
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
        Policy::load(&self.options.choices, &*change.policy, change.is_policy_pinned)
    }

    /// The policy with only the rules that run on `change`.
    pub(crate) fn rules_for(&self, change: &Change) -> Result<Arc<Policy>, Error> {
        let load = || {
            let mut policy = self.policy_for(change)?;
            policy.keep_rules_for(change);
            Ok(policy)
        };
        let Some(warm) = &self.warm else { return load().map(Arc::new) };
        let key = || PolicyKey::of(&*change.policy, change.is_policy_pinned);
        warm.policy(key, |policy| policy.has_rules_for(change), load)
    }

    fn memory(&self, policy: &Policy) -> Option<Arc<Memory>> {
        Some(self.warm.as_ref()?.memory(policy.config.limits))
    }

    pub(crate) fn threads(&self) -> Result<Arc<ThreadPool>, Error> {
        let unkept = OnceLock::new();
        let kept = self.warm.as_ref().map_or(&unkept, |warm| &warm.threads);
        if kept.get().is_none() {
            let threads =
                ThreadPoolBuilder::new().num_threads(self.options.jobs).stack_size(STACK_BYTES);
            _ = kept
                .set(Arc::new(threads.build().map_err(|error| Error::Threads(error.to_string()))?));
        }
        Ok(Arc::clone(kept.wait()))
    }
}
