//! The options for listing debt, and for keeping its tickets.

use clap::Args;

use super::{ListFormat, RuleChoice};

#[derive(Args)]
pub(crate) struct Debt {
    /// The revision to read [default: the default branch]
    #[arg(long, value_name = "REV")]
    pub(crate) head: Option<String>,
    /// List only TODO comments that are older than this many days
    #[arg(long, value_name = "N", default_value_t = 180, value_parser = clap::value_parser!(u32).range(..=36_500))]
    pub(crate) todo_days: u32,
    /// Include all heuristic (less certain) findings, not only those that someone has accepted
    #[arg(long)]
    pub(crate) heuristic: bool,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    /// The language of the findings and the tickets [default: `language` in the settings, or en]
    #[arg(long, env = "OCR_LANGUAGE", value_name = "CODE", value_parser = super::report::language())]
    pub(crate) language: Option<ocr_report::Language>,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
    /// Include only the findings that a review saved with --record has reported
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
    /// Create, update and close tickets in this tracker, one per rule and set of code owners. Jira
    /// needs OCR_JIRA_TOKEN, and Jira Cloud also OCR_JIRA_USER
    #[arg(long, requires = "project", conflicts_with = "format")]
    pub(crate) tracker: Option<Tracker>,
    /// The URL of the repository or Jira project to file the tickets in
    #[arg(long, value_name = "URL", requires = "tracker")]
    pub(crate) project: Option<String>,
    /// The base URL of a GitLab that is served under a path, such as https://example.com/gitlab
    #[arg(long, value_name = "URL", requires = "tracker")]
    pub(crate) server: Option<String>,
    /// Read the tracker, print what would be written, and write nothing
    #[arg(long, requires = "tracker")]
    pub(crate) dry_run: bool,
    /// The maximum number of open tickets
    #[arg(long, value_name = "N", default_value_t = 10, requires = "tracker")]
    pub(crate) max_tickets: usize,
    /// File tickets for security findings even if the repository is public
    #[arg(long, requires = "tracker")]
    pub(crate) disclose: bool,
    /// The issue type of new Jira tickets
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
