//! `ocr post`.

use std::io::Write;

use anyhow::{Context, Result};
use ocr_core::Report;
use ocr_forge::{
    Chat, Credentials, Error, Forge, HostKind, Options, Outcome, Patience, PullRequest,
};

use crate::arguments::{Account, ChatService, Gate, Manner, Post};
use crate::input::{self, variable};
use crate::{Exit, output};

pub(crate) fn run(arguments: &Post) -> Result<Exit> {
    let report = input::report(&arguments.report)?;
    let pull = match (arguments.pull.as_deref().filter(|it| !it.is_empty()), &arguments.server) {
        (Some(url), Some(server)) => PullRequest::from_url(url)?.on_server(server)?,
        (Some(url), None) => PullRequest::from_url(url)?,
        (None, _) => {
            PullRequest::from_ci(&variable).context("give the pull request's URL with --pull")?
        }
    };
    let (mut options, chats) =
        (arguments.manner.options(&arguments.gate)?, arguments.manner.chats()?);
    options.dry_run = arguments.dry_run;
    // GitLab keeps jobs and statuses in one list: it refuses a status with a job's name, or lets it hide the job.
    options.sets_status &=
        variable("GITLAB_CI").is_none() || variable("CI_JOB_NAME").as_deref() != Some("ocr");
    let credentials = arguments.account.credentials(pull.kind(), pull.server())?;
    let forge = Forge::new(pull.clone(), credentials, Patience::default())?;
    #[cfg(feature = "history")]
    let report = recorded(arguments, &forge, &pull, report)?;
    let shown = report.in_language(options.language.unwrap_or(report.manifest.language));
    match forge.post(&report, &options) {
        Err(error @ Error::ReadOnly(_)) if variable("GITHUB_ACTIONS").is_some() => {
            output::tell(&format!("{error}. The findings follow as annotations."));
            annotate(&shown)?;
        }
        outcome => {
            let outcome = outcome?;
            outcome.warnings.iter().for_each(|it| warn(it));
            output::write(None, |out, _| {
                out.write_all(describe(&outcome, &pull, options.dry_run).as_bytes())
            })?;
            for chat in chats.iter().filter(|_| outcome.is_news && !options.dry_run) {
                chat.send(&shown, &pull).unwrap_or_else(|it| warn(&it.to_string()));
            }
        }
    }
    Ok(Exit::Clean)
}

/// With `--record`, the report as the pull request's feedback leaves it.
#[cfg(feature = "history")]
fn recorded(
    arguments: &Post,
    forge: &Forge,
    pull: &PullRequest,
    mut report: Report,
) -> Result<Report> {
    anyhow::ensure!(
        !arguments.dry_run || !arguments.recording.record,
        "a dry run writes nothing, so it cannot --record"
    );
    let Some(store) = arguments.recording.open()? else { return Ok(report) };
    let state = forge.state()?;
    if state.head == report.manifest.head {
        let (feedback, warnings) = forge.feedback()?;
        warnings.iter().for_each(|it| warn(it));
        let repository = format!("{}/{}", pull.server(), pull.repository());
        let clone = ocr_core::Repository::open(".");
        let mut authors =
            clone.map(|it| it.provenance(&report.manifest).authors).unwrap_or_default();
        authors.push(state.author);
        store.record_pull(
            &ocr_core::Provenance::new(&repository, &pull.to_string(), authors),
            &feedback,
            &mut report,
        )?;
    }
    Ok(report)
}

fn warn(message: &str) {
    output::tell(&format!("warning: {}", ocr_report::log_line(message)));
}

/// What a fork's job can still do.
fn annotate(report: &Report) -> Result<()> {
    output::write(None, |out, _| ocr_report::write_github_annotations(report, out))?;
    let Some(path) = variable("GITHUB_STEP_SUMMARY") else { return Ok(()) };
    let file = std::fs::File::options().create(true).append(true).open(path);
    let written = file
        .and_then(|mut it| ocr_report::write_markdown(report, &mut it).and_then(|()| it.flush()));
    written.context("cannot write the job's summary")
}

fn describe(outcome: &Outcome, pull: &PullRequest, is_dry: bool) -> String {
    let Outcome { posted, edited, resolved, reopened, .. } = outcome;
    if outcome.is_superseded {
        return format!(
            "The head of {pull} is not the commit that was reviewed, so nothing was posted.\n"
        );
    }
    let mut text = String::new();
    for (what, body) in &outcome.planned {
        text += &format!("Would {}\n", ocr_report::log_line(what));
        let shown = body.lines().filter(|it| !it.starts_with("<!-- ocr"));
        text.extend(
            shown.map(|it| format!("  | {}\n", ocr_report::log_line(&it.replace('\t', "    ")))),
        );
    }
    let dry = if is_dry { " Nothing was written." } else { "" };
    text + &format!(
        "{pull}: {posted} new, {edited} edited, {resolved} resolved, {reopened} reopened.{dry}\n"
    )
}

impl Account {
    /// A CI system's own token goes only to the host that it is from.
    pub(crate) fn credentials(&self, kind: HostKind, server: &str) -> Result<Credentials> {
        if let Some(id) = self.app_id.clone().filter(|it| !it.is_empty()) {
            let key = self.app_key.as_ref().map(|it| it.read("--app-key")).transpose()?;
            let key = key.or_else(|| variable("OCR_GITHUB_APP_KEY"));
            return Ok(Credentials::App {
                id,
                key: key.context("an App needs --app-key or OCR_GITHUB_APP_KEY")?,
            });
        }
        let (name, home, usual) = match kind {
            HostKind::GitLab => ("GITLAB_TOKEN", "CI_SERVER_URL", "https://gitlab.com"),
            _ => ("GITHUB_TOKEN", "GITHUB_SERVER_URL", "https://github.com"),
        };
        let is_home = variable(home).as_deref().unwrap_or(usual).trim_end_matches('/') == server;
        let filed = self.token_file.as_ref().map(|it| it.read("--token-file")).transpose()?;
        let token = filed
            .or_else(|| variable("OCR_FORGE_TOKEN"))
            .or_else(|| variable(name).filter(|_| is_home));
        let hint = if kind == HostKind::GitLab {
            " (a GitLab job token cannot post comments)"
        } else {
            ""
        };
        token
            .map(Credentials::Token)
            .with_context(|| format!("there is no token; set OCR_FORGE_TOKEN{hint}"))
    }
}

impl Manner {
    pub(crate) fn options(&self, gate: &Gate) -> Result<Options> {
        let mut options = Options::default();
        (options.language, options.sets_status) = (self.language, !self.no_status);
        (options.fold_below, options.max_comments) = (self.fold_below, self.max_comments);
        (options.request_owners, options.require_complete) =
            (self.request_owners, gate.require_complete);
        options.fail_on = gate.fail_on.map_or(options.fail_on, |it| it.0);
        options.key = self.sign.as_ref().map(input::signing_key).transpose()?;
        Ok(options)
    }

    pub(crate) fn chats(&self) -> Result<Vec<Chat>> {
        let url = |name: &str| {
            variable(name).with_context(|| format!("--notify needs the webhook's URL in {name}"))
        };
        let chat = |service: &ChatService| {
            Ok(match service {
                ChatService::Slack => Chat::slack(&url("OCR_SLACK_WEBHOOK")?)?,
                ChatService::Feishu => Chat::feishu(
                    &url("OCR_FEISHU_WEBHOOK")?,
                    variable("OCR_FEISHU_SECRET").as_deref(),
                )?,
            })
        };
        self.notify.iter().map(chat).collect()
    }
}
