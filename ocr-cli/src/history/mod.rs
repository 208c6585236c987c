//! `--record`, `ocr feedback`, `ocr history`, `ocr stats` and `ocr me`.

pub(crate) mod key;
pub(crate) mod personal;
mod print;
mod store;

use anyhow::{Context, Result};
use ocr_core::{Builder, Feedback, Report, Repository};

use self::store::Store;
use crate::arguments::{self, ListFormat, Listing};
use crate::{Exit, output, setup};

const TREND_DAYS: u32 = 90;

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
        arguments::History::Forget { names, database } => personal::forget(names, database)?,
        arguments::History::Resume { rule, selection } => {
            let Store { history, runtime } = selection.database.open()?;
            runtime.block_on(history.resume(&selection.one_repository()?, rule))?;
        }
    }
    Ok(Exit::Clean)
}

pub(crate) fn stats(builder: Builder, arguments: &arguments::Stats) -> Result<Exit> {
    let (selection, judging) = (&arguments.selection, &arguments.judging);
    let Store { history, runtime } = if arguments.trends {
        selection.database.open_or_create()?
    } else {
        selection.database.open()?
    };
    if arguments.trends {
        let (repository, days) = (Repository::open(".")?, arguments.days.unwrap_or(TREND_DAYS));
        let trends = setup::cached(builder, false).build().past_trends(&repository, days)?;
        let is_stored = runtime.block_on(history.replace_trends(&repository.name(), &trends))?;
        trends.notes.iter().for_each(|note| output::tell(&format!("note: {note}")));
        if !is_stored {
            output::tell(
                "note: the stored trends are kept, since this clone's history shows fewer of them",
            );
        } else if trends.found.is_empty() {
            output::tell(&format!(
                "note: the default branch's changes of the last {days} days show no trend"
            ));
        }
    }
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
