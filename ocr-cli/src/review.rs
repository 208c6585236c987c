//! `ocr review`, `ocr impact` and `ocr scan`.

use std::io::IsTerminal;
use std::path::Path;

use anyhow::{Result, anyhow};
use ocr_core::{Builder, Change, Mode, Report, Repository, Reviewer, Revisions, Severity};
use serde_json::json;

use crate::arguments::{BriefExtent, Format, Impact, ImpactFormat, Input, Options, Review, Scan};
use crate::render::Renderer;
use crate::{Exit, input, output, setup};

pub(crate) fn review(builder: Builder, arguments: &Review) -> Result<Exit> {
    let change = change(&builder, &arguments.input)?;
    let builder = setup::coverage(builder, &arguments.coverage)?;
    let builder = if arguments.trends { builder.with_trends() } else { builder };
    report(builder, change, arguments.input.diff.as_deref(), &arguments.options)
}

pub(crate) fn impact(builder: Builder, arguments: &Impact) -> Result<Exit> {
    let change = change(&builder, &arguments.input)?;
    let builder = arguments.depth.map(usize::from).into_iter().fold(builder, Builder::impact_depth);
    let builder = setup::cached(builder, arguments.no_cache);
    let report = builder
        .without_built_in_rules()
        .without_project_rules()
        .without_brief()
        .build()
        .review(&change)?;
    output::write(arguments.output.as_deref(), |out, _| match arguments.format {
        ImpactFormat::Tree => ocr_report::write_impact_tree(&report, out),
        ImpactFormat::Mermaid => ocr_report::write_impact_mermaid(&report, out),
        ImpactFormat::Json => {
            let Report { schema_version, manifest, impact, skipped, .. } = &report;
            writeln!(
                out,
                "{:#}",
                json!({ "schema_version": schema_version, "manifest": manifest, "impact": impact, "skipped": skipped })
            )
        }
    })?;
    Ok(Exit::Clean)
}

pub(crate) fn change(builder: &Builder, input: &Input) -> Result<Change> {
    let here = Path::new(".");
    let change = match &input.diff {
        Some(file) => Change::from_diff(here, &input::bytes(file, "the diff")?)?,
        None => change_in(&Repository::open(here)?, input, &builder.clone().build())?,
    };
    change.narrow(here, &input.paths).map_err(|error| match &input.paths[..] {
        [path] if is_revision(path) => anyhow!("{error}; give a revision with --base or --commit"),
        _ => error.into(),
    })
}

fn is_revision(path: &Path) -> bool {
    let name = path.to_string_lossy();
    let first = name.split("..").next().unwrap_or_default();
    Repository::open(".").is_ok_and(|it| it.change(Revisions::Commit(first)).is_ok())
}

fn is_empty(change: &Change) -> bool {
    change.paths().next().is_none()
}

pub(crate) fn scan(builder: Builder, arguments: &Scan) -> Result<Exit> {
    report(builder, Change::everything(Path::new("."), &arguments.paths)?, None, &arguments.options)
}

fn change_in(repository: &Repository, arguments: &Input, reviewer: &Reviewer) -> Result<Change> {
    let revisions = match (&arguments.base, &arguments.commit) {
        (Some(base), _) if arguments.worktree => Revisions::WorktreeSince(base),
        (Some(base), _) => Revisions::Range(base, arguments.head.as_deref().unwrap_or("HEAD")),
        (_, Some(commit)) => Revisions::Commit(commit),
        _ if arguments.staged => Revisions::Staged,
        _ => return work_in_hand(repository, reviewer),
    };
    let change = repository.change(revisions)?;
    let ends_at_head = arguments.base.is_some() && arguments.head.is_none();
    // Looking at the working tree is slow in a large checkout, and in CI nobody needs the note.
    if ends_at_head
        && !arguments.worktree
        && (is_empty(&change) || std::io::stderr().is_terminal())
        && repository.change(Revisions::Uncommitted).is_ok_and(|it| reviewer.has_source_files(&it))
    {
        output::tell("note: uncommitted work is left out; add --worktree to include it");
    }
    Ok(change)
}

fn work_in_hand(repository: &Repository, reviewer: &Reviewer) -> Result<Change> {
    let (change, is_decided) = reviewer.work_in_hand(repository)?;
    if !is_decided {
        output::tell("note: no default branch was found; to review this branch, give --base");
    } else if is_empty(&change) {
        output::tell(
            "note: nothing has changed; try `ocr review --commit HEAD`, or `ocr scan` for the whole project",
        );
    }
    Ok(change)
}

fn report(
    builder: Builder,
    mut change: Change,
    diff: Option<&Path>,
    options: &Options,
) -> Result<Exit> {
    if let Some(Err(error)) =
        options.memory_limit.map(|it| ocr_platform::limit_memory(u64::from(it) << 20))
    {
        output::tell(&format!("note: this system does not enforce --memory-limit: {error}"));
    }
    let renderer = Renderer::new(&options.output)?;
    #[cfg(feature = "history")]
    let store = options.recording.open()?;
    if let Some(revision) = &options.policy_from {
        change = Repository::open(change.root().unwrap_or(Path::new(".")))?
            .with_policy_from(change, revision)?;
    }
    let (bar, advance) = output::progress_bar("files");
    let mut builder =
        setup::choose_rules(builder, &options.rules)?.jobs(options.jobs.map_or(0, usize::from));
    let shows_details = options.details || options.output.format == Format::Html;
    let needs_details = shows_details;
    // The history learns from the diff how findings were fixed.
    #[cfg(feature = "history")]
    let needs_details = needs_details || store.is_some();
    if needs_details {
        builder = builder.with_details();
    }
    if options.output.brief == BriefExtent::Off {
        builder = builder.without_brief();
    }
    let builder = setup::import(builder, &options.import_sarif)?;
    #[cfg(feature = "llm")]
    let advisor = {
        let given =
            options.precedents.as_ref().map(|it| input::bytes(it, "the precedents")).transpose()?;
        let precedents = given.map(|it| serde_json::from_slice(&it)).transpose()?;
        #[cfg(feature = "history")]
        let precedents =
            store.as_ref().map(|it| it.precedents(&change)).transpose()?.or(precedents);
        options
            .stage
            .advisor(options.no_cache)?
            .map(|it| it.precedents(precedents.unwrap_or_default()))
    };
    #[cfg(feature = "llm")]
    let builder = advisor.clone().into_iter().fold(builder, Builder::advisor);
    let report = setup::cached(builder, options.no_cache).progress(advance).build().review(&change);
    bar.finish_and_clear();
    let mut report = report?;
    let name = |file: &Path| file.to_string_lossy().into_owned();
    report.manifest.inputs.diff = diff.filter(|&it| it != "-").map(name);
    #[cfg(feature = "llm")]
    {
        report.manifest.inputs.transcript = options.stage.llm_transcript.as_deref().map(name);
    }
    #[cfg(feature = "llm")]
    if options.stage.llm_dry_run {
        output::write(options.output.file.as_deref(), |out, _| {
            match (options.output.format, &report.advice) {
                (Format::Json, Some(advice)) => output::json(
                    &json!({ "units": advice.units, "changed_lines": advice.changed_lines, "requests": advice.transcript.exchanges }),
                    out,
                ),
                _ => ocr_report::write_requests(&report, out),
            }
        })?;
        return Ok(Exit::Clean);
    }
    #[cfg(feature = "history")]
    if let Some(store) = &store {
        let details = report.details.take_if(|_| !shows_details);
        if details.is_some() {
            (report.manifest.inputs.repository, report.manifest.inputs.branch) = (None, None);
        }
        store.record(&change, &mut report, details.as_ref())?;
    }
    renderer.write(&report)?;
    #[cfg(feature = "history")]
    if store.is_some() && options.output.format == Format::Text {
        crate::history::tell_fingerprints(&report);
    }
    #[cfg(feature = "llm")]
    advisor.iter().try_for_each(|it| options.stage.keep_transcript(it, &report))?;
    let usual = (report.manifest.mode == Mode::Strict).then_some(Severity::High);
    let threshold = options.gate.fail_on.map_or(usual, |it| it.0);
    if threshold.is_some_and(|it| report.fails_at(it)) {
        return Ok(Exit::Findings);
    }
    if options.gate.require_complete && !report.is_complete() {
        return Ok(Exit::Incomplete);
    }
    if usual.is_none() && options.gate.fail_on.is_none() && report.fails_at(Severity::High) {
        output::tell(
            "note: the run passes because the settings have `mode: advisory`; add --fail-on high to make it fail",
        );
    }
    Ok(Exit::Clean)
}
