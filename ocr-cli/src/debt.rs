//! `ocr debt`.

use anyhow::Result;
use ocr_core::{Builder, Confidence, Fate, Ledger, Repository};
use ocr_report::count;

use crate::arguments::{Debt, ListFormat};
use crate::{Exit, output, setup};

/// How many of a group's items the text shows.
const SHOWN_ITEMS: usize = 5;

pub(crate) fn run(builder: Builder, arguments: &Debt) -> Result<Exit> {
    let repository = Repository::open(".")?;
    // Unmerged work would close the tickets of what is still on the default branch.
    anyhow::ensure!(
        arguments.head.is_some() || repository.default_branch()?.is_some(),
        "cannot find the default branch in this clone; fetch it, or name the merged code with --head"
    );
    // A wrong address or token should cost no scan.
    #[cfg(feature = "forge")]
    let tickets = arguments.tracking.connect(&arguments.account)?;
    #[cfg(feature = "history")]
    let store = arguments.database.open_if_there()?;
    #[cfg(feature = "history")]
    anyhow::ensure!(
        store.is_some() || !arguments.recorded,
        "--recorded needs a history, and there is none yet; run `ocr review --record` first"
    );

    let (bar, advance) = output::progress_bar("files");
    let builder =
        setup::cached(setup::choose_rules(builder, &arguments.rules)?, arguments.no_cache);
    let debt = builder.progress(advance).build().debt(
        &repository,
        arguments.head.as_deref(),
        arguments.todo_days,
    );
    bar.finish_and_clear();
    #[cfg(feature = "history")]
    let (debt, outcomes, needs_record) = {
        let mut debt = debt?;
        let outcomes = store.map(|store| store.judge(&repository, &mut debt.report)).transpose()?;
        (debt, outcomes.unwrap_or_default(), arguments.recorded)
    };
    #[cfg(not(feature = "history"))]
    let (debt, outcomes, needs_record) = (debt?, Vec::<Option<Fate>>::new(), false);

    let ledger =
        debt.ledger(arguments.language.unwrap_or(debt.report.manifest.language), |at, finding| {
            let outcome = outcomes.get(at).copied().flatten();
            let is_sure =
                finding.confidence == Confidence::Deterministic || outcome == Some(Fate::Accepted);
            finding.dismissal.is_none()
                && (is_sure || arguments.heuristic)
                && (outcome.is_some() || !needs_record)
        });
    #[cfg(feature = "forge")]
    if let Some(tickets) = tickets {
        output::lines(std::iter::once(headline(&ledger)).chain(notes(&ledger)))?;
        return arguments.tracking.keep(&tickets, &ledger);
    }
    match arguments.format {
        ListFormat::Json => output::write(None, |out, _| output::json(&ledger, out))?,
        ListFormat::Text => output::lines(lines(&ledger))?,
    }
    Ok(Exit::Clean)
}

fn headline(ledger: &Ledger) -> String {
    let items = count(ledger.groups.iter().map(|group| group.items.len()).sum(), "item");
    format!(
        "Debt of {} ({:.10}): {items} in {}.",
        ledger.revision,
        ledger.commit,
        count(ledger.groups.len(), "group")
    )
}

fn notes(ledger: &Ledger) -> Vec<String> {
    let left_out = format!(
        "note: left out as heuristic, rejected or not recorded: {}",
        count(ledger.left_out, "finding")
    );
    let skipped = ledger
        .skipped
        .iter()
        .map(|file| format!("not read in full: {}: {}", file.path, file.reason));
    let notes = ledger.notes.iter().map(|note| format!("note: {note}"));
    (ledger.left_out > 0).then_some(left_out).into_iter().chain(notes).chain(skipped).collect()
}

fn lines(ledger: &Ledger) -> Vec<String> {
    let mut lines = vec![headline(ledger)];
    for (rank, group) in (1..).zip(&ledger.groups) {
        let owners =
            if group.owners.is_empty() { "no owner".to_owned() } else { group.owners.join(" ") };
        let (items, changes) = (count(group.items.len(), "item"), count(group.changes, "change"));
        lines.extend([
            String::new(),
            format!(
                "{rank}. {}, {owners}: {items}, in files with {changes} within a year",
                group.rule_id
            ),
        ]);
        lines.extend(group.items.iter().take(SHOWN_ITEMS).map(|item| {
            format!("   {}:{}: {}", item.path, item.line, item.text.replace('\t', " "))
        }));
        lines.extend((group.items.len() > SHOWN_ITEMS).then(|| {
            format!("   {} more; `--format json` lists them", group.items.len() - SHOWN_ITEMS)
        }));
    }
    let notes = notes(ledger);
    lines.extend(notes.first().map(|_| String::new()).into_iter().chain(notes));
    lines
}
