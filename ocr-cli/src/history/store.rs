//! Opens the history, and does one thing at a time with it.

use anyhow::{Context, Result};
use ocr_core::{Change, Details, Fate, Provenance, Report, Repository};
use ocr_history::{Embeddings, Entry, Filter, History};
use tokio::runtime::Runtime;

use super::key;
use crate::arguments::{Database, Recording, Selection};
use crate::input::variable;

const USUAL_FILE: &str = "history.db";

/// An open history, for commands that do one thing at a time.
pub(crate) struct Store {
    pub(super) history: History,
    pub(super) runtime: Runtime,
}

impl Database {
    pub(crate) fn location(&self) -> Result<String> {
        if let Some(given) = self.location.clone().filter(|it| !it.is_empty()) {
            return Ok(given);
        }
        let folder =
            dirs::data_dir().context("you have no data folder; give --database")?.join("ocr");
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot make {}", folder.display()))?;
        Ok(folder.join(USUAL_FILE).to_string_lossy().into_owned())
    }

    /// The one that was named, or the usual one if something was ever recorded there.
    pub(crate) fn open_if_there(&self) -> Result<Option<Store>> {
        let is_named = self.location.as_ref().is_some_and(|location| !location.is_empty());
        let is_there = is_named
            || dirs::data_dir().is_some_and(|folder| folder.join("ocr").join(USUAL_FILE).exists());
        is_there.then(|| self.open()).transpose()
    }

    /// Only recording makes a file that was named, so that a slip is noticed.
    pub(super) fn open(&self) -> Result<Store> {
        if let Some(file) = self.location.as_ref().filter(|it| !it.is_empty() && !it.contains(':'))
        {
            anyhow::ensure!(std::path::Path::new(file).exists(), "there is no history at {file}");
        }
        self.open_or_create()
    }

    pub(super) fn open_or_create(&self) -> Result<Store> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(Store { history: runtime.block_on(History::open(&self.location()?))?, runtime })
    }
}

impl Recording {
    pub(crate) fn open(&self) -> Result<Option<Store>> {
        // The variable may stay set between recordings, so clap's `requires` would refuse too much.
        let typed = self.database.location != std::env::var("OCR_DATABASE").ok();
        anyhow::ensure!(self.record || !typed, "--database needs --record");
        self.record.then(|| self.database.open_or_create()).transpose()
    }
}

impl Selection {
    pub(super) fn filter(&self) -> Filter {
        let given =
            self.repository.as_ref().map(|it| Provenance::new(it, "", Vec::new()).repository);
        let here = || Repository::open(".").ok().filter(|_| !self.all).map(|it| it.name());
        given.or_else(here).map(|it| Filter::in_repository(&it)).unwrap_or_default()
    }

    pub(super) fn one_repository(&self) -> Result<String> {
        self.filter()
            .repository
            .context("rules are paused per repository; name one with --repository")
    }
}

fn repository_of(change: &Change) -> Result<Repository> {
    Repository::open(change.root().unwrap_or(".".as_ref()))
        .context("--record needs a git repository")
}

impl Store {
    #[cfg(feature = "llm")]
    pub(crate) fn precedents(&self, change: &Change) -> Result<Vec<ocr_core::Precedent>> {
        Ok(self.runtime.block_on(self.history.precedents(&repository_of(change)?.name()))?)
    }

    /// `details` are the report's, if they were taken out of it.
    pub(crate) fn record(
        &self,
        change: &Change,
        report: &mut Report,
        details: Option<&Details>,
    ) -> Result<()> {
        self.record_as(&repository_of(change)?.provenance(&report.manifest), report, details)
    }

    fn record_as(
        &self,
        provenance: &Provenance,
        report: &mut Report,
        details: Option<&Details>,
    ) -> Result<()> {
        self.runtime.block_on(self.history.record_beside(provenance, report, details))?;
        let mut feature = || {
            let key = key::find()?;
            anyhow::Ok(key.iter().try_for_each(|key| {
                self.runtime.block_on(self.history.feature(key, provenance, report))
            })?)
        };
        // A personal view never changes what fails a run.
        if let Err(error) = feature() {
            crate::output::tell(&format!(
                "note: cannot order the findings for your personal view: {error:#}"
            ));
        }
        Ok(())
    }

    pub(crate) fn judge(
        &self,
        repository: &Repository,
        scan: &mut Report,
    ) -> Result<Vec<Option<Fate>>> {
        Ok(self.runtime.block_on(self.history.judge(&repository.name(), scan))?)
    }

    /// Takes the pull request's feedback first, so that the report shows it.
    #[cfg(feature = "forge")]
    pub(crate) fn record_pull(
        &self,
        provenance: &Provenance,
        feedback: &[ocr_core::Feedback],
        report: &mut Report,
    ) -> Result<()> {
        self.runtime.block_on(self.history.set_host_feedback(provenance, feedback))?;
        self.record_as(provenance, report, None)
    }

    pub(super) fn search(
        &self,
        filter: &Filter,
        query: &str,
        is_exact: bool,
        limit: usize,
    ) -> Result<Vec<Entry>> {
        let mut found = self.runtime.block_on(self.history.search(filter, query, limit))?;
        if let Some(endpoint) = variable("OCR_EMBEDDINGS_ENDPOINT")
            .filter(|_| !is_exact && !query.trim().is_empty() && found.len() < limit)
        {
            let model = variable("OCR_EMBEDDINGS_MODEL")
                .context("an embeddings endpoint needs OCR_EMBEDDINGS_MODEL")?;
            let embeddings =
                Embeddings::new(&endpoint, &model, variable("OCR_EMBEDDINGS_KEY").as_deref());
            let mut near = self.runtime.block_on(self.history.search_similar(
                filter,
                query,
                &embeddings,
                limit,
            ))?;
            near.retain(|new| !found.iter().any(|it| it.id == new.id));
            found.extend(near.into_iter().take(limit - found.len()));
        }
        Ok(found)
    }
}
