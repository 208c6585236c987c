//! The options for posting to a pull request.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use ocr_core::Severity;

use super::{Gate, KeyFile, severity};

#[derive(Args)]
pub(crate) struct Post {
    /// A JSON report of the pull request's head, from `ocr review --base`; `-` reads standard input
    pub(crate) report: PathBuf,
    /// The pull request's URL [default: the one that this CI job runs for]
    #[arg(long, env = "OCR_PULL_REQUEST", value_name = "URL", hide_env_values = true)]
    pub(crate) pull: Option<String>,
    /// With --pull: the base URL of a GitLab that is served under a path, such as
    /// https://example.com/gitlab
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
    /// A file that contains the code host's API token
    /// [default: the environment variable OCR_FORGE_TOKEN]
    #[arg(long, value_name = "FILE")]
    pub(crate) token_file: Option<KeyFile>,
    /// Post as this GitHub App
    #[arg(long, env = "OCR_GITHUB_APP_ID", value_name = "ID", conflicts_with = "token_file")]
    pub(crate) app_id: Option<String>,
    /// A file that contains the App's private key
    /// [default: the environment variable OCR_GITHUB_APP_KEY]
    #[arg(long, value_name = "FILE", requires = "app_id", allow_hyphen_values = true)]
    pub(crate) app_key: Option<KeyFile>,
}

#[derive(Args)]
#[command(next_help_heading = "Comments")]
pub(crate) struct Manner {
    /// List findings below this severity in the summary comment instead of as inline comments
    #[arg(long, value_name = "SEVERITY", default_value = "medium", value_parser = severity())]
    pub(crate) fold_below: Severity,
    /// The maximum number of open comment threads; further findings are listed in the summary
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub(crate) max_comments: usize,
    /// The language of the comments [default: `language` in the settings, or en]
    #[arg(long, env = "OCR_LANGUAGE", value_name = "CODE", value_parser = super::report::language())]
    pub(crate) language: Option<ocr_report::Language>,
    /// Do not set a commit status
    #[arg(long)]
    pub(crate) no_status: bool,
    /// Request a review from the owner of each rule that has a high or critical finding
    #[arg(long)]
    pub(crate) request_owners: bool,
    /// Sign the comments with the private key in this file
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
