//! `--llm`, and `ocr llm`.

use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use ocr_core::{Builder, Evaluation, Report, Repository, Transcript};
use ocr_llm::{Drafting, LlmAdvisor, Rounds, Settings};
use serde_json::json;

use crate::arguments::{Drafts, ListFormat, Llm, Model, Stage};
use crate::input::{self, variable};
use crate::{Exit, output, setup};

/// Flags win over the environment, and that over the user's file.
fn settings(model: &Model) -> Result<Settings> {
    let read = |path: &Path| {
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
    };
    let usual = || dirs::config_dir().map(|it| it.join("ocr/llm.yaml")).filter(|it| it.exists());
    let mut settings = match model.llm_config.clone().or_else(usual) {
        Some(path) => Settings::from_yaml(&path.to_string_lossy(), &read(&path)?)?,
        None => Settings::default(),
    };
    let filed_url = settings.url();
    settings.provider = model.llm_provider.or(settings.provider);
    settings.endpoint =
        model.llm_endpoint.clone().filter(|it| !it.is_empty()).or(settings.endpoint);
    settings.model = model.llm_model.clone().or(settings.model);
    settings.budget = model.llm_budget.unwrap_or(settings.budget);
    settings.language = model.llm_language.unwrap_or(settings.language);
    // A key goes only to the host that it was stored for.
    let filed_key =
        settings.key.take().filter(|_| filed_url.is_none() || filed_url == settings.url());
    let providers_key =
        || variable(settings.provider.filter(|_| settings.endpoint.is_none())?.key_variable()?);
    let given = model
        .llm_key_file
        .as_deref()
        .map(read)
        .transpose()?
        .map(|it| it.trim_start_matches('\u{feff}').to_owned());
    settings.key = given.or_else(|| variable("OCR_LLM_KEY")).or(filed_key).or_else(providers_key);
    Ok(settings)
}

fn advisor(settings: Settings, no_cache: bool) -> Result<LlmAdvisor> {
    let advisor =
        LlmAdvisor::new(settings).map_err(|it| anyhow!("{it}; see `ocr llm check --help`"))?;
    Ok(setup::cache_folder()
        .filter(|_| !no_cache)
        .into_iter()
        .fold(advisor, |it, folder| it.cache(folder.join("answers"))))
}

impl Stage {
    /// The advisor that the options ask for.
    pub(crate) fn advisor(&self, no_cache: bool) -> Result<Option<LlmAdvisor>> {
        if !self.llm && !self.llm_dry_run {
            return Ok(None);
        }
        let mut settings = settings(&self.model)?;
        settings.description = self.description.clone().unwrap_or_default();
        if self.llm_dry_run {
            return Ok(Some(LlmAdvisor::dry_run(settings)));
        }
        let earlier =
            self.llm_transcript.as_deref().map(read_transcript).transpose()?.unwrap_or_default();
        Ok(Some(advisor(settings, no_cache)?.reusing(&earlier)))
    }

    pub(crate) fn keep_transcript(&self, advisor: &LlmAdvisor, report: &Report) -> Result<()> {
        output::tell(&format!("The model used {} new tokens.", advisor.tokens_spent()));
        let transcript = self.llm_transcript.as_deref().zip(report.advice.as_ref());
        transcript.map_or(Ok(()), |(file, it)| {
            output::write(Some(file), |out, _| output::json(&it.transcript, out))
        })
    }
}

/// Any other file is refused, since it would be overwritten.
pub(crate) fn read_transcript(path: &Path) -> Result<Transcript> {
    let transcript: Transcript = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Transcript::default(),
        Ok(bytes) if bytes.is_empty() => Transcript::default(),
        read => serde_json::from_slice(&read?)
            .with_context(|| format!("{} is not a transcript", path.display()))?,
    };
    ensure!(
        transcript.version == Transcript::default().version,
        "{} is from a later release",
        path.display()
    );
    Ok(transcript)
}

pub(crate) fn run(builder: Builder, command: &Llm) -> Result<Exit> {
    match command {
        Llm::Check(model) => {
            let exchanges = advisor(settings(model)?, true)?.check()?;
            let line = |it: &ocr_core::Exchange| {
                format!("ok {} ({} tokens)\n", it.model, it.input_tokens + it.output_tokens)
            };
            output::write(None, |out, _| {
                out.write_all(exchanges.iter().map(line).collect::<String>().as_bytes())
            })?;
        }
        Llm::Tests(arguments) => return draft_tests(builder, arguments),
        Llm::Eval { labels, compare, format, no_cache, model } => {
            let (labels, repository, first) =
                (input::labels(labels)?, Repository::open(".")?, settings(model)?);
            let second = compare.clone().map(|model| {
                let mut other = first.clone();
                (other.model, other.rounds) = (Some(model), only_switches(&first.rounds));
                other
            });
            let mut scores = Vec::new();
            for settings in std::iter::once(first).chain(second) {
                let name = settings.model.clone().unwrap_or_default();
                let reviewer = setup::cached(builder.clone(), *no_cache)
                    .advisor(advisor(settings, *no_cache)?)
                    .build();
                scores.push((name, repository.evaluate(&reviewer, &labels)?));
            }
            output::write(None, |out, _| match format {
                ListFormat::Text => write_scores(&scores, out),
                ListFormat::Json => output::json(
                    &scores
                        .iter()
                        .map(|(model, it)| json!({ "model": model, "score": it }))
                        .collect::<Vec<_>>(),
                    out,
                ),
            })?;
        }
    }
    Ok(Exit::Clean)
}

/// Fails only if the model was to be asked and gave no answer at all.
fn draft_tests(builder: Builder, arguments: &Drafts) -> Result<Exit> {
    let settings = settings(&arguments.model)?;
    let advisor = if arguments.dry_run {
        LlmAdvisor::dry_run(settings)
    } else {
        advisor(settings, arguments.no_cache)?
    };
    let change = crate::review::change(&builder, &arguments.input)?;
    let builder = setup::cached(setup::coverage(builder, &arguments.coverage)?, arguments.no_cache);
    let mut drafts = builder.build().test_drafts(&change)?;
    drafts.notes.iter().for_each(|note| output::tell(&format!("note: {note}")));
    if drafts.untested.is_empty() {
        output::tell("The brief lists no changed branch that the tests did not run.");
        return Ok(Exit::Clean);
    }
    let outcomes = advisor.draft_tests(&mut drafts, arguments.max_tests)?;
    let (mut planned, mut taken, mut unanswered) = (Vec::new(), 0, 0);
    for (branch, outcome) in &outcomes {
        let place = format!("{}:{}", branch.path, branch.line);
        match outcome {
            Drafting::Planned(request) => planned.push((**request).clone()),
            Drafting::Taken(path, names) => output::tell(&ocr_report::log_line(&format!(
                "drafted for {place}: {} in {path}",
                names.join(", ")
            ))),
            Drafting::Refused(why) | Drafting::Unanswered(why) => {
                output::tell(&ocr_report::log_line(&format!("no test for {place}: {why}")))
            }
        }
        taken += usize::from(matches!(outcome, Drafting::Taken(..)));
        unanswered += usize::from(matches!(outcome, Drafting::Unanswered(_)));
    }
    if outcomes.len() < drafts.untested.len() {
        output::tell(&format!(
            "note: {} more are past --max-tests",
            drafts.untested.len() - outcomes.len()
        ));
    }
    if arguments.dry_run {
        return output::write(None, |out, _| ocr_report::write_exchanges(&planned, out))
            .map(|()| Exit::Clean);
    }
    ensure!(
        unanswered == 0 || unanswered < outcomes.len(),
        "the model gave no answer that could be used"
    );
    output::write_exactly(&drafts.patch()?)?;
    output::tell(&format!(
        "Drafted tests for {taken} of {} untested branches, with {} new tokens.",
        drafts.untested.len(),
        advisor.tokens_spent()
    ));
    if taken > 0 {
        output::tell(
            "ocr has not run them. They parse, and it found no wrong name or argument. Read them before you run them.",
        );
    }
    Ok(Exit::Clean)
}

/// The second model takes every round that is on.
fn only_switches(rounds: &Rounds) -> Rounds {
    let mut rounds = rounds.clone();
    for own in [&mut rounds.unit, &mut rounds.across, &mut rounds.challenge] {
        own.take_if(|it| it != "off");
    }
    rounds
}

fn write_scores(scores: &[(String, Evaluation)], out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "Commits  Findings  Unlabelled  Precision  Recall  Rejected  Unseen    Tokens  Model"
    )?;
    scores.iter().try_for_each(|(model, Evaluation { commits, findings, unlabelled, precision, recall, rejected, unseen, tokens, .. })| {
        let [precision, recall] = [precision, recall].map(|it| ocr_report::percent(*it));
        writeln!(out, "{commits:7}  {findings:8}  {unlabelled:10}  {precision:>9}  {recall:>6}  {rejected:8}  {unseen:6}  {tokens:8}  {model}")
    })
}
