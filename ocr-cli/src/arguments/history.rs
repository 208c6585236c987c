//! The options for the history of reviews.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use ocr_core::Opinion;

use super::ListFormat;

#[derive(Args)]
pub(crate) struct Database {
    /// The history database: an SQLite file or a postgres:// URL
    /// [default: ocr/history.db in your data folder]
    #[arg(
        long = "database",
        env = "OCR_DATABASE",
        value_name = "DATABASE",
        hide_env_values = true
    )]
    pub(crate) location: Option<String>,
}

#[derive(Args)]
#[command(next_help_heading = "History")]
pub(crate) struct Recording {
    /// Save the review in the history database, and apply earlier feedback to its findings
    #[arg(long)]
    pub(crate) record: bool,
    #[command(flatten)]
    pub(crate) database: Database,
}

#[derive(Args)]
pub(crate) struct Selection {
    /// The repository, as host/owner/name [default: the one that you are in, else all]
    #[arg(long, value_name = "NAME")]
    pub(crate) repository: Option<String>,
    /// Use all repositories in the history database
    #[arg(long, conflicts_with = "repository")]
    pub(crate) all: bool,
    #[command(flatten)]
    pub(crate) database: Database,
}

#[derive(Args)]
pub(crate) struct Feedback {
    /// The finding's fingerprint, or its first 6 or more digits
    pub(crate) fingerprint: String,
    /// Your verdict: `accept` a real problem, `reject` a false positive, ask the rule's owner with
    /// `unclear`, or `withdraw` your earlier verdict
    #[arg(value_parser = PossibleValuesParser::new(["accept", "reject", "unclear", "withdraw"]).try_map(|it| it.parse::<Opinion>()))]
    pub(crate) opinion: Opinion,
    /// The reason for your verdict
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub(crate) reason: String,
    /// The name to record the feedback under [default: git's user.email]
    #[arg(long, value_name = "NAME")]
    pub(crate) by: Option<String>,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Args)]
pub(crate) struct Listing {
    /// The maximum number of results
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) limit: usize,
    /// Skip the first N results
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) skip: usize,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Subcommand)]
pub(crate) enum History {
    /// Search recorded findings by keyword, and by meaning if OCR_EMBEDDINGS_ENDPOINT is set
    Search {
        /// Keywords; a finding must contain all of them [default: list the newest findings]
        words: Vec<String>,
        /// Search by keyword only, and send nothing to the embeddings endpoint
        #[arg(long)]
        exact: bool,
        #[command(flatten)]
        listing: Listing,
    },
    /// List the newest reviews
    List(Listing),
    /// Print a review's report as JSON
    Show {
        /// The review's id, from `ocr history list`
        id: String,
        #[command(flatten)]
        database: Database,
    },
    /// Remove a person's names from all reviews and feedback, and opt them out of `ocr me`
    Forget {
        /// Their e-mail address, and each login that they have
        #[arg(required = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
        names: Vec<String>,
        #[command(flatten)]
        database: Database,
    },
    /// Resume a rule that --pause-days paused for its false positives
    Resume {
        /// The rule's id, such as security/sql-injection
        rule: String,
        #[command(flatten)]
        selection: Selection,
    },
}

#[derive(Args)]
pub(crate) struct Judging {
    /// How many accepted, fixed or rejected findings a rule needs before it can be marked as
    /// needing review or as ready for stable
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) min_feedback: usize,
    /// Pause each rule with over 5% false positives for N days; its findings are still recorded,
    /// but are not posted and do not fail a review
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=365))]
    pub(crate) pause_days: Option<u32>,
}

#[derive(Args)]
pub(crate) struct Stats {
    /// Count only the last N days
    #[arg(long, value_name = "N")]
    pub(crate) days: Option<u32>,
    /// First compute trends from git history and store them; covers the period of --days, or 90
    /// days
    #[arg(long, conflicts_with_all = ["all", "repository"])]
    pub(crate) trends: bool,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) judging: Judging,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Args)]
pub(crate) struct Me {
    /// Opt in to this personal view, identified by git's user.email
    #[arg(long, conflicts_with = "leave")]
    pub(crate) join: bool,
    /// With --join: another name of yours, such as your login on the code host; may be repeated
    #[arg(long, value_name = "NAME", requires = "join")]
    pub(crate) also: Vec<String>,
    /// Opt out of the personal view
    #[arg(long)]
    pub(crate) leave: bool,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) selection: Selection,
}
