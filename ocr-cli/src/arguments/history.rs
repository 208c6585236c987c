//! The options for the history of reviews.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use ocr_core::Opinion;

use super::ListFormat;

#[derive(Args)]
pub(crate) struct Database {
    /// An SQLite file or a postgres:// URL [default: ocr/history.db in your data folder]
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
    /// Keep the review in the history, and apply the feedback that is there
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
    /// All repositories
    #[arg(long, conflicts_with = "repository")]
    pub(crate) all: bool,
    #[command(flatten)]
    pub(crate) database: Database,
}

#[derive(Args)]
pub(crate) struct Feedback {
    /// The finding's fingerprint, or its first 6 or more digits
    pub(crate) fingerprint: String,
    /// What you think of it
    #[arg(value_parser = PossibleValuesParser::new(["accept", "reject", "unclear", "withdraw"]).try_map(|it| it.parse::<Opinion>()))]
    pub(crate) opinion: Opinion,
    /// Why
    #[arg(
        long,
        value_name = "TEXT",
        default_value = "",
        hide_default_value = true,
        allow_hyphen_values = true
    )]
    pub(crate) reason: String,
    /// Who you are [default: git's user.email]
    #[arg(long, value_name = "NAME")]
    pub(crate) by: Option<String>,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Args)]
pub(crate) struct Listing {
    /// The most results
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) limit: usize,
    /// Pass over the first so many
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) skip: usize,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Subcommand)]
pub(crate) enum History {
    /// Find earlier findings by their words, and by their meaning if OCR_EMBEDDINGS_ENDPOINT is set
    Search {
        /// Words that a finding must all hold [default: list the newest]
        words: Vec<String>,
        /// Ask no embeddings endpoint
        #[arg(long)]
        exact: bool,
        #[command(flatten)]
        listing: Listing,
    },
    /// List the newest reviews
    List(Listing),
    /// Print a review's report as JSON
    Show {
        /// The review's id
        id: String,
        #[command(flatten)]
        database: Database,
    },
    /// Remove a person's names from all reviews and feedback, and end their personal view
    Forget {
        /// Their e-mail address, and each login that they have
        #[arg(required = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
        names: Vec<String>,
        #[command(flatten)]
        database: Database,
    },
    /// End a rule's pause
    Resume {
        /// The rule's id
        rule: String,
        #[command(flatten)]
        selection: Selection,
    },
}

#[derive(Args)]
pub(crate) struct Judging {
    /// How many accepted, fixed or rejected findings a rule needs before it is judged
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) min_feedback: usize,
    /// Pause each rule that needs review for so many days
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=365))]
    pub(crate) pause_days: Option<u32>,
}

#[derive(Args)]
pub(crate) struct Stats {
    /// Only the last so many days
    #[arg(long, value_name = "N")]
    pub(crate) days: Option<u32>,
    /// First read the trends of those days, or of 90, from git's own history, and store them
    #[arg(long, conflicts_with_all = ["all", "repository"])]
    pub(crate) trends: bool,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) judging: Judging,
    #[command(flatten)]
    pub(crate) selection: Selection,
}

#[derive(Args)]
pub(crate) struct Me {
    /// Start your personal view, under git's user.email
    #[arg(long, conflicts_with = "leave")]
    pub(crate) join: bool,
    /// With --join: another name of yours, such as your login on the code host; may be repeated
    #[arg(long, value_name = "NAME", requires = "join")]
    pub(crate) also: Vec<String>,
    /// End it
    #[arg(long)]
    pub(crate) leave: bool,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) selection: Selection,
}
