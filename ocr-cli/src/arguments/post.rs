//! The options for posting to a pull request.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ocr_core::Severity;

use super::{Gate, KeyFile, severity};

#[derive(Args)]
pub(crate) struct Post {
    /// A JSON report of the pull request's head, from `ocr review --base`; `-` reads standard input
    pub(crate) report: PathBuf,
    /// The pull request's page [default: the one that this CI job runs for]
    #[arg(long, env = "OCR_PULL_REQUEST", value_name = "URL", hide_env_values = true)]
    pub(crate) pull: Option<String>,
    /// With --pull: the host's top page, for a GitLab that is served below a path
    #[arg(long, value_name = "URL", requires = "pull")]
    pub(crate) server: Option<String>,
    /// Read the pull request, print what would be written, and write nothing
    #[arg(long)]
    pub(crate) dry_run: bool,
    #[command(flatten)]
    pub(crate) gate: Gate,
    #[command(flatten)]
    pub(crate) account: Account,
    #[command(flatten)]
    pub(crate) manner: Manner,
    #[cfg(feature = "history")]
    #[command(flatten)]
    pub(crate) recording: super::Recording,
}

#[derive(Args)]
#[command(next_help_heading = "Account")]
pub(crate) struct Account {
    /// A file that holds the token [default: the variable OCR_FORGE_TOKEN]
    #[arg(long, value_name = "FILE")]
    pub(crate) token_file: Option<KeyFile>,
    /// Post as this GitHub App
    #[arg(long, env = "OCR_GITHUB_APP_ID", value_name = "ID", conflicts_with = "token_file")]
    pub(crate) app_id: Option<String>,
    /// A file that holds the App's private key [default: the variable OCR_GITHUB_APP_KEY]
    #[arg(long, value_name = "FILE", requires = "app_id", allow_hyphen_values = true)]
    pub(crate) app_key: Option<KeyFile>,
}

#[derive(Args)]
#[command(next_help_heading = "Comments")]
pub(crate) struct Manner {
    /// Fold less severe findings into the summary
    #[arg(long, value_name = "SEVERITY", default_value = "medium", value_parser = severity())]
    pub(crate) fold_below: Severity,
    /// The most threads that may be open; further findings are listed in the summary
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub(crate) max_comments: usize,
    /// The language of the comments [default: `language` in the settings, or en]
    #[arg(long, env = "OCR_LANGUAGE", value_name = "CODE", value_parser = super::report::language())]
    pub(crate) language: Option<ocr_report::Language>,
    /// Set no commit status
    #[arg(long)]
    pub(crate) no_status: bool,
    /// Ask the owners of rules with a high or critical finding for a review
    #[arg(long)]
    pub(crate) request_owners: bool,
    /// Sign with the private key in this file
    #[arg(long, value_name = "KEY", allow_hyphen_values = true)]
    pub(crate) sign: Option<KeyFile>,
    /// Send new findings to the webhook in OCR_SLACK_WEBHOOK or OCR_FEISHU_WEBHOOK; may be repeated
    #[arg(long, value_name = "CHAT")]
    pub(crate) notify: Vec<ChatService>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ChatService {
    Slack,
    Feishu,
}
