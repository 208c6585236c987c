//! `--record`, `ocr feedback`, `ocr history` and `ocr stats`.

mod print;

use anyhow::{Context, Result};
use ocr_core::{Change, Feedback, Provenance, Report, Repository};
use ocr_history::{Embeddings, Entry, Filter, History};
use tokio::runtime::Runtime;

use crate::arguments::{self, Database, ListFormat, Listing, Recording, Selection};
use crate::input::variable;
use crate::{Exit, output};

/// An open history, for commands that do one thing at a time.
pub(crate) struct Store {
    history: History,
    runtime: Runtime,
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
        Ok(folder.join("history.db").to_string_lossy().into_owned())
    }

    /// Only recording makes a file that was named, so that a slip is noticed.
    fn open(&self) -> Result<Store> {
        if let Some(file) = self.location.as_ref().filter(|it| !it.is_empty() && !it.contains(':'))
        {
            anyhow::ensure!(std::path::Path::new(file).exists(), "there is no history at {file}");
        }
        self.open_or_create()
    }

    fn open_or_create(&self) -> Result<Store> {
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
    fn filter(&self) -> Filter {
        let given =
            self.repository.as_ref().map(|it| Provenance::new(it, "", Vec::new()).repository);
        let here = || Repository::open(".").ok().filter(|_| !self.all).map(|it| it.name());
        given.or_else(here).map(|it| Filter::in_repository(&it)).unwrap_or_default()
    }

    fn one_repository(&self) -> Result<String> {
        self.filter().repository.context("a pause is in one repository; name it with --repository")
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

    pub(crate) fn record(&self, change: &Change, report: &mut Report) -> Result<()> {
        let provenance = repository_of(change)?.provenance(&report.manifest);
        Ok(self.runtime.block_on(self.history.record(&provenance, report)).map(drop)?)
    }

    /// Takes the pull request's feedback first, so that the report shows it.
    #[cfg(feature = "forge")]
    pub(crate) fn record_pull(
        &self,
        provenance: &Provenance,
        feedback: &[Feedback],
        report: &mut Report,
    ) -> Result<()> {
        self.runtime.block_on(self.history.set_host_feedback(provenance, feedback))?;
        Ok(self.runtime.block_on(self.history.record(provenance, report)).map(drop)?)
    }

    fn search(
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

/// A text report has none, and `ocr feedback` needs them.
pub(crate) fn tell_fingerprints(report: &Report) {
    for it in report.findings.iter().chain(&report.preview) {
        output::tell(&ocr_report::log_line(&format!(
            "recorded {:.12} {} at {}:{}",
            it.fingerprint, it.rule_id, it.path, it.line
        )));
    }
}

pub(crate) fn feedback(arguments: &arguments::Feedback) -> Result<Exit> {
    let by = arguments
        .by
        .clone()
        .or_else(|| Repository::open(".").ok()?.user())
        .context("say who you are with --by")?;
    let feedback = Feedback::new(&arguments.fingerprint, arguments.opinion, &by, &arguments.reason);
    let Store { history, runtime } = arguments.selection.database.open()?;
    let entry = runtime.block_on(history.add_feedback(&arguments.selection.filter(), &feedback))?;
    output::lines(print::entry(&entry).into_iter().chain(print::consequence(&entry, &feedback)))
        .map(|()| Exit::Clean)
}

pub(crate) fn run(command: &arguments::History) -> Result<Exit> {
    match command {
        arguments::History::Search {
            words,
            exact,
            listing: Listing { limit, skip, format, selection },
        } => {
            let found = selection.database.open()?.search(
                &selection.filter(),
                &words.join(" "),
                *exact,
                limit.saturating_add(*skip),
            )?;
            let found = Vec::from_iter(found.into_iter().skip(*skip));
            show(*format, &found, || print::entries(&found))?;
        }
        arguments::History::List(Listing { limit, skip, format, selection }) => {
            let Store { history, runtime } = selection.database.open()?;
            let reviews =
                runtime.block_on(history.find_reviews(&selection.filter(), "", *skip, *limit))?;
            show(*format, &reviews, || print::reviews(&reviews))?;
        }
        arguments::History::Show { id, database } => {
            let Store { history, runtime } = database.open()?;
            let (_, report) = runtime.block_on(history.report(id))?;
            output::write(None, |out, _| ocr_report::write_json(&report, out))?;
        }
        arguments::History::Resume { rule, selection } => {
            let Store { history, runtime } = selection.database.open()?;
            runtime.block_on(history.resume(&selection.one_repository()?, rule))?;
        }
    }
    Ok(Exit::Clean)
}

pub(crate) fn stats(arguments: &arguments::Stats) -> Result<Exit> {
    let (selection, judging) = (&arguments.selection, &arguments.judging);
    let Store { history, runtime } = selection.database.open()?;
    if let Some(days) = judging.pause_days {
        runtime.block_on(history.pause_noisy_rules(
            &selection.one_repository()?,
            judging.min_feedback,
            days,
        ))?;
    }
    let mut filter = selection.filter();
    filter.days = arguments.days;
    let stats = runtime.block_on(history.stats(&filter, judging.min_feedback))?;
    show(arguments.format, &stats, || print::stats(&stats)).map(|()| Exit::Clean)
}

fn show(
    format: ListFormat,
    value: &impl serde::Serialize,
    text: impl FnOnce() -> Vec<String>,
) -> Result<()> {
    match format {
        ListFormat::Json => output::write(None, |out, _| output::json(value, out)),
        ListFormat::Text => output::lines(text()),
    }
}
