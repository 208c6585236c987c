//! The front door: a change in, a report out.

use std::io::Write;
use std::path::Path;

use ocr_analysis::{Analyzer, Languages, Project};
use ocr_uast::{Adapter, Semantics};

use crate::policy::Policy;
use crate::review::parsing::ContainedParser;
use crate::source::store::Texts;
use crate::{Builder, Change, Error, Limits, Report, review};

/// Room for the analysis's bounded recursion, and for tree-sitter's.
const STACK_BYTES: usize = 16 << 20;

impl Builder {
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
        let (mut report, _) = self.review_once(change)?;
        self.confirm_replacements(change, &mut report)?;
        Ok(report)
    }

    pub(crate) fn review_once(&self, change: &Change) -> Result<(Report, review::Mask), Error> {
        let mut policy = self.policy_for(change)?;
        policy.keep_rules_for(change);
        Ok(self.threads()?.install(|| review::run(&self.options, &policy, change)))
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

    pub(crate) fn threads(&self) -> Result<rayon::ThreadPool, Error> {
        let threads =
            rayon::ThreadPoolBuilder::new().num_threads(self.options.jobs).stack_size(STACK_BYTES);
        threads.build().map_err(|error| Error::Threads(error.to_string()))
    }
}
