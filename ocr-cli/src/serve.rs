//! `ocr serve`.

use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Parser;
use ocr_forge::HostKind;
use ocr_server::{Reviewer, Settings};

use crate::arguments::{Arguments, Command, Gate, Host, Serve};
use crate::input::variable;
use crate::{Exit, setup};

const USUAL_PORT: u16 = 8440;

pub(crate) fn run(arguments: &Serve) -> Result<Exit> {
    let (kind, usual) = match arguments.host {
        Host::Github => (HostKind::GitHub, Some("https://github.com")),
        Host::Gitlab => (HostKind::GitLab, Some("https://gitlab.com")),
        Host::Gitea => (HostKind::Gitea, None),
    };
    let server = arguments
        .server
        .as_deref()
        .or(usual)
        .context("give the host's base URL with --server")?
        .trim_end_matches('/');
    let clones = arguments.clones.clone().or_else(|| Some(setup::cache_folder()?.join("clones")));
    let usual_address =
        (!arguments.worker).then_some(SocketAddr::from((Ipv4Addr::LOCALHOST, USUAL_PORT)));
    let (limits, seconds) = (&arguments.limits, |it: u16| Duration::from_secs(it.into()));
    let secret = |name| variable(name).map(|it| it.trim().to_owned());
    let settings = Settings {
        kind,
        server: server.to_owned(),
        credentials: arguments.account.credentials(kind, server)?,
        database: arguments.database.location()?,
        people_key: crate::history::key::find()?,
        clones: std::path::absolute(clones.context("give a folder with --clones")?)?,
        listen: arguments.listen.or(usual_address),
        is_worker: arguments.worker,
        webhook_secret: secret("OCR_WEBHOOK_SECRET"),
        dashboard_token: secret("OCR_DASHBOARD_TOKEN"),
        max_body_bytes: usize::from(limits.body_limit) << 20,
        reviews_pushes: arguments.pushes,
        concurrency: limits.concurrency.into(),
        debounce: seconds(limits.debounce),
        daily_cap: limits.daily_cap,
        attempts: limits.attempts,
        backoff: seconds(limits.backoff),
        heartbeat: seconds(limits.heartbeat),
        min_feedback: arguments.judging.min_feedback,
        pause_days: arguments.judging.pause_days,
        reviewer: reviewer(arguments)?,
        posting: arguments
            .manner
            .options(&Gate { fail_on: arguments.fail_on, require_complete: true })?,
        chats: arguments.manner.chats()?,
    };
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_span_list(false)
        .with_writer(std::io::stderr)
        .init();
    ocr_server::serve(settings).map(|()| Exit::Clean)
}

/// A slip in the review's options is found now, and not by every job.
fn reviewer(serve: &Serve) -> Result<Reviewer> {
    let mut arguments =
        vec![OsString::from(format!("--memory-limit={}", serve.limits.memory_limit))];
    arguments.extend(serve.review.iter().cloned());
    let fixed =
        "ocr review --base b --head h --policy-from b --format json --details --fail-on never"
            .split(' ')
            .map(OsString::from);
    let parsed = Arguments::try_parse_from(fixed.chain(arguments.clone()));
    let parsed = parsed.map_err(|it| {
        anyhow!(
            "the options after `--` are not valid: {}",
            it.to_string().lines().next().unwrap_or_default()
        )
    })?;
    let Command::Review(review) = parsed.command else {
        bail!("the options after `--` are not options of `ocr review`")
    };
    let options = &review.options;
    ensure!(
        options.output.file.is_none() && !options.recording.record,
        "--output and --record cannot follow `--`: the service itself collects and records each report"
    );
    let mut paths: Vec<_> = options.rules.files.iter().chain(&options.import_sarif).collect();
    #[cfg(feature = "llm")]
    paths.extend(
        [&options.stage.model.llm_config, &options.stage.model.llm_key_file].into_iter().flatten(),
    );
    paths.retain(|it| !it.is_absolute() || !it.exists());
    if let Some(path) = paths.first() {
        bail!(
            "{} must exist and be an absolute path, since a review runs in its clone",
            path.display()
        );
    }
    Ok(Reviewer {
        program: std::env::current_exe()?,
        has_model: serve.review.iter().any(|it| it == "--llm"),
        arguments,
        time_limit: Duration::from_secs(serve.limits.time_limit.into()),
    })
}
