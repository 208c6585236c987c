//! The commands for those who write and use rules.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{ListFormat, RuleChoice};

#[derive(Subcommand)]
pub(crate) enum Rules {
    /// List the rules, and whether each is enabled
    List {
        /// The output format; JSON also includes each rule's description
        #[arg(long, default_value = "text")]
        format: ListFormat,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Run the tests inside rule files; exits with 1 if one fails
    Test {
        /// Test only these rule files or folders [default: the built-in rules and .ocr/rules]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Run the rules' tests, and check that each rule has an owner and each fix a test; exits with
    /// 1 on a problem
    Lint {
        /// Lint only these rule files or folders [default: the built-in rules and .ocr/rules]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Create a rule in .ocr/rules from a working template
    New {
        /// The new rule's id, such as team/no-sleep
        id: String,
    },
    /// Write a Markdown page for each rule, and an index
    Docs {
        /// The folder for the pages
        #[arg(default_value = "docs/rules")]
        folder: PathBuf,
        /// Write nothing, and exit with 1 if a page is out of date
        #[arg(long)]
        check: bool,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Print the JSON Schema of a rule file, for editors
    Schema,
    /// Run old and new rules over the repository's history, and compare what they find
    Replay(Replay),
}

#[derive(Args)]
pub(crate) struct Replay {
    /// The old rules: a file, a folder, or a git revision that contains .ocr/rules
    #[arg(long, value_name = "OLD_RULES")]
    pub(crate) against: String,
    /// How many of the latest commits to review
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) commits: u32,
    /// A YAML or JSON list of labelled findings, each with the keys `commit`, `path`, `line` and
    /// `real` (false for a false positive)
    #[arg(long, value_name = "FILE")]
    pub(crate) labels: Option<PathBuf>,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}

#[derive(Args)]
pub(crate) struct Grep {
    /// Code with metavariables, such as 'get($URL, ...)', or a rule pattern, such as
    /// 'Concept("sql.text")'
    ///
    /// `$NAME` matches one expression, and `...` any arguments. To match a call on an object, a
    /// type or a module, include the receiver: '$X.get($URL, ...)'.
    #[arg(allow_hyphen_values = true)]
    pub(crate) pattern: String,
    /// Files or folders [default: the current folder]
    pub(crate) paths: Vec<PathBuf>,
    /// Search only this language; may be repeated
    #[arg(long, short)]
    pub(crate) language: Vec<String>,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}

#[derive(Args)]
pub(crate) struct Debug {
    /// A source file
    #[arg(long)]
    pub(crate) file: PathBuf,
    /// The line number, starting at 1
    #[arg(long, value_name = "N")]
    pub(crate) line: u32,
    /// The output format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    #[cfg(feature = "llm")]
    #[command(flatten)]
    pub(crate) stage: super::Stage,
}

#[derive(Args)]
pub(crate) struct Fix {
    /// Files or folders [default: the current folder]
    pub(crate) paths: Vec<PathBuf>,
    /// Apply the fixes to the files instead of printing a patch
    #[arg(long)]
    pub(crate) apply: bool,
    /// Include fixes that may change behaviour and need checking
    #[arg(long)]
    pub(crate) r#unsafe: bool,
    /// Fix only what is new in the working tree since the merge base with this revision
    #[arg(long, value_name = "REV")]
    pub(crate) base: Option<String>,
    /// Fix only this rule's findings; may be repeated
    #[arg(long, value_name = "ID")]
    pub(crate) rule: Vec<String>,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}
