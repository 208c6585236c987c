//! The commands for those who write and use rules.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use super::{ListFormat, RuleChoice};

#[derive(Subcommand)]
pub(crate) enum Rules {
    /// List the rules, and whether the settings leave each on
    List {
        /// The list's format; JSON holds each rule's description too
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
    /// Run the tests, and ask of each rule an owner and a test of each fix; exits with 1 on a problem
    Lint {
        /// Lint only these rule files or folders [default: the built-in rules and .ocr/rules]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Write a working rule to .ocr/rules, to start from
    New {
        /// Its id, such as team/no-sleep
        id: String,
    },
    /// Write a Markdown page for each rule, and an index
    Docs {
        /// The folder for the pages
        #[arg(default_value = "docs/rules")]
        folder: PathBuf,
        /// Write nothing, and exit with 1 if a page is stale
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
    /// The old rules: a file, a folder, or a revision that holds .ocr/rules
    #[arg(long, value_name = "OLD_RULES")]
    pub(crate) against: String,
    /// How many of the latest commits to review
    #[arg(long, value_name = "N", default_value = "100", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) commits: u32,
    /// A YAML or JSON list of verdicts, each with commit, path, line and real
    #[arg(long, value_name = "FILE")]
    pub(crate) labels: Option<PathBuf>,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Read and write no cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}

#[derive(Args)]
pub(crate) struct Grep {
    /// Code with metavariables, as 'get($URL, ...)', or a pattern, as 'Concept("sql.text")'
    ///
    /// A call behind an object, a type or a module needs that too, as '$X.get($URL, ...)'.
    #[arg(allow_hyphen_values = true)]
    pub(crate) pattern: String,
    /// Files or folders [default: the current folder]
    pub(crate) paths: Vec<PathBuf>,
    /// Search only this language; may be repeated
    #[arg(long, short)]
    pub(crate) language: Vec<String>,
    /// The output's format
    #[arg(long, default_value = "text")]
    pub(crate) format: ListFormat,
    /// Read and write no cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}

#[derive(Args)]
pub(crate) struct Debug {
    /// A source file
    #[arg(long)]
    pub(crate) file: PathBuf,
    /// A line in it, from 1
    #[arg(long, value_name = "N")]
    pub(crate) line: u32,
    /// The output's format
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
    /// Write the files, and print no patch
    #[arg(long)]
    pub(crate) apply: bool,
    /// Take the fixes that need a person's look too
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
    /// Read and write no cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}
