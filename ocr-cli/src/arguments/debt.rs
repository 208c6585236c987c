//! The options for listing debt, and for keeping its tickets.

use clap::Args;

use super::{ListFormat, RuleChoice};

#[derive(Args)]
pub(crate) struct Debt {
    /// The revision to read [default: the default branch]
    #[arg(long, value_name = "REV")]
    pub(crate) head: Option<String>,
    /// How old a TODO must be
    #[arg(long, value_name = "N", default_value_t = 180, value_parser = clap::value_parser!(u32).range(..=36_500))]
    pub(crate) todo_days: u32,
    /// Count heuristic findings too, and not only those that a person has accepted
    #[arg(long)]
    pub(crate) heuristic: bool,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    /// The language of the findings and the tickets [default: `language` in the settings, or en]
    #[arg(long, env = "OCR_LANGUAGE", value_name = "CODE", value_parser = super::report::language())]
    pub(crate) language: Option<ocr_report::Language>,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Read and write no cache
    #[arg(long)]
    pub(crate) no_cache: bool,
    /// Count only the findings that a recorded review has reported
    #[cfg(feature = "history")]
    #[arg(long)]
    pub(crate) recorded: bool,
    #[cfg(feature = "history")]
    #[command(flatten)]
    pub(crate) database: super::Database,
    #[cfg(feature = "forge")]
    #[command(flatten)]
    pub(crate) tracking: Tracking,
    #[cfg(feature = "forge")]
    #[command(flatten)]
    pub(crate) account: super::Account,
}

#[cfg(feature = "forge")]
#[derive(Args)]
#[command(next_help_heading = "Tickets")]
pub(crate) struct Tracking {
    /// Keep one ticket for each group there. Jira takes OCR_JIRA_TOKEN, and in the cloud OCR_JIRA_USER
    #[arg(long, requires = "project", conflicts_with = "format")]
    pub(crate) tracker: Option<Tracker>,
    /// The page of the repository or the Jira project that gets the tickets
    #[arg(long, value_name = "URL", requires = "tracker")]
    pub(crate) project: Option<String>,
    /// The host's top page, for a GitLab that is served below a path
    #[arg(long, value_name = "URL", requires = "tracker")]
    pub(crate) server: Option<String>,
    /// Read the tracker, print what would be written, and write nothing
    #[arg(long, requires = "tracker")]
    pub(crate) dry_run: bool,
    /// The most tickets that may be open
    #[arg(long, value_name = "N", default_value_t = 10, requires = "tracker")]
    pub(crate) max_tickets: usize,
    /// Write security findings into a public repository's issues too
    #[arg(long, requires = "tracker")]
    pub(crate) disclose: bool,
    /// The type of Jira's issues
    #[arg(long, value_name = "NAME", default_value = "Task", requires = "tracker")]
    pub(crate) issue_type: String,
}

#[cfg(feature = "forge")]
#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Tracker {
    Github,
    Gitlab,
    #[value(alias = "forgejo")]
    Gitea,
    Jira,
}
