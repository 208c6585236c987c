//! The command line.

mod agents;
mod debt;
#[cfg(feature = "history")]
mod history;
#[cfg(feature = "llm")]
mod llm;
mod models;
#[cfg(feature = "forge")]
mod post;
mod report;
mod rules;
#[cfg(feature = "server")]
mod serve;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};
use ocr_core::{RuleProfile, Severity};

#[cfg(feature = "mcp")]
pub(crate) use self::agents::Mcp;
pub(crate) use self::agents::{Callers, StopHook};
pub(crate) use self::debt::Debt;
#[cfg(feature = "forge")]
pub(crate) use self::debt::{Tracker, Tracking};
#[cfg(feature = "history")]
pub(crate) use self::history::{
    Database, Feedback, History, Listing, Me, Recording, Selection, Stats,
};
#[cfg(feature = "llm")]
pub(crate) use self::llm::{Drafts, Llm, Model, Stage};
pub(crate) use self::models::Models;
#[cfg(feature = "forge")]
pub(crate) use self::post::{Account, ChatService, Manner, Post};
pub(crate) use self::report::{BriefExtent, Format, Gate, Output, Rerun};
pub(crate) use self::rules::{Debug, Fix, Grep, Replay, Rules};
#[cfg(feature = "server")]
pub(crate) use self::serve::{Host, Serve};
use crate::input::KeyFile;

const SEVERITIES: [&str; 5] = ["critical", "high", "medium", "low", "info"];
const EXIT_CODES: &str = "Exit codes: 0 no finding is as severe as --fail-on, 1 at least one is, 2 \
                          an error occurred, 3 a file was not reviewed in full (with \
                          --require-complete).";

/// Reviews a code change and reports the problems that it introduces.
#[derive(Parser)]
#[command(name = "ocr", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Review a change and report the problems that it introduces
    ///
    /// With no options, reviews the uncommitted changes. If they include no source file, reviews
    /// this branch against the default branch.
    #[command(after_help = EXIT_CODES)]
    Review(Review),
    /// Report every problem in some files or folders, with or without git
    #[command(after_help = EXIT_CODES)]
    Scan(Scan),
    /// List the symbols that a change removed or edited, and who uses them
    Impact(Impact),
    /// List the code that calls a function, or what it calls
    Callers(Callers),
    /// List the HTTP routes and RPC methods, with their handlers and access checks
    Routes {
        /// List only the routes declared in these files or folders [default: the current folder]
        paths: Vec<PathBuf>,
        /// The output format
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
    /// Print a patch that fixes findings, or apply it
    Fix(Fix),
    /// Search code by its syntax, in any supported language; exits with 1 if nothing matches
    Grep(Grep),
    /// Post a report as comments on a pull request at GitHub, GitLab, Gitea or Forgejo
    #[cfg(feature = "forge")]
    Post(Post),
    /// Convert a JSON report to another format
    Render {
        /// A JSON report; `-` reads standard input
        report: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Generate a key pair for --sign: the private key in KEY, the public key in KEY.pub
    Keygen {
        /// Where to write the private key
        key: PathBuf,
    },
    /// Check the signature of a report or of a comment; exits with 1 if it is not valid
    Verify {
        /// A JSON report, or a comment's Markdown; `-` reads standard input
        file: PathBuf,
        /// The public key file, from `ocr keygen`
        #[arg(long, value_name = "KEY.pub", allow_hyphen_values = true)]
        key: KeyFile,
    },
    /// Rerun the review that produced a report, offline; exits with 1 if the result differs
    Replay(Rerun),
    /// Accept or reject a finding from `ocr review --record`, or mark it as unclear
    #[cfg(feature = "history")]
    Feedback(Feedback),
    /// Search and manage the reviews saved by `ocr review --record`
    #[cfg(feature = "history")]
    #[command(subcommand)]
    History(History),
    /// Show each rule's findings and false positive rate, and the trends in each folder
    #[cfg(feature = "history")]
    Stats(Stats),
    /// Show the rules that your changes trigger most often, with example fixes from your team
    #[cfg(feature = "history")]
    Me(Me),
    /// List unfixed findings, expired suppressions and old TODOs in merged code, or file tickets
    /// for them
    Debt(Debt),
    /// Run a service that reviews pull requests on webhook events and serves a dashboard
    #[cfg(feature = "server")]
    #[command(
        after_help = "Secrets are read from the environment variables OCR_WEBHOOK_SECRET, OCR_DASHBOARD_TOKEN and OCR_FORGE_TOKEN."
    )]
    Serve(Serve),
    /// Show findings in an editor, as a language server on standard input and output
    #[cfg(feature = "lsp")]
    Lsp(Lsp),
    /// Give a coding agent review and code search tools, as an MCP server on standard input and
    /// output
    #[cfg(feature = "mcp")]
    Mcp(Mcp),
    /// Run as a coding agent's stop hook: review its work, and ask it to fix the findings
    ///
    /// Reads the hook's JSON from standard input, and answers as Claude Code, Codex, Cursor and
    /// Gemini CLI expect.
    StopHook(StopHook),
    /// Create a starter settings file, .ocr/config.yaml
    Init,
    /// Show why a rule exists, with examples
    Explain {
        /// The rule's id, such as security/sql-injection
        rule: String,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Show how ocr analyses one line, and why each rule does or does not fire there
    Debug(Debug),
    /// Write, list, test and compare rules
    #[command(subcommand)]
    Rules(Rules),
    /// Check library models (YAML descriptions of a library's API), or list the missing ones
    #[command(subcommand)]
    Models(Models),
    /// Draft tests with a language model, check its set-up, or score it
    #[cfg(feature = "llm")]
    #[command(subcommand)]
    Llm(Llm),
    /// Print a file's language-independent syntax tree (universal AST) as JSON
    Ast {
        /// A source file
        file: PathBuf,
    },
    /// Print the JSON Schema of the report or of the syntax tree
    Schema {
        /// The schema to print
        of: Schema,
    },
    /// Print a shell completion script
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages
    Man {
        /// The folder to write them to
        folder: PathBuf,
    },
    #[command(hide = true)]
    ParseWorker(WorkerRequest),
}

#[derive(Args)]
#[command(group(ArgGroup::new("input").args(["staged", "base", "commit", "diff"])))]
pub(crate) struct Input {
    /// Review the staged changes (git's index) instead of the working tree
    #[arg(long)]
    pub(crate) staged: bool,
    /// Review the commits since the merge base with this revision, as in a pull request
    #[arg(long, value_name = "REV")]
    pub(crate) base: Option<String>,
    /// With --base: review up to this revision [default: HEAD]
    #[arg(long, value_name = "REV", requires = "base", conflicts_with_all = ["staged", "commit", "diff"])]
    pub(crate) head: Option<String>,
    /// With --base: include uncommitted changes in the working tree
    #[arg(long, requires = "base", conflicts_with_all = ["head", "staged", "commit", "diff"])]
    pub(crate) worktree: bool,
    /// Review one commit against its first parent
    #[arg(long, value_name = "REV")]
    pub(crate) commit: Option<String>,
    /// Review a unified diff, applied or not; `-` reads standard input
    #[arg(long, value_name = "FILE")]
    pub(crate) diff: Option<PathBuf>,
    /// Review only the changes in these files or folders
    pub(crate) paths: Vec<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Review {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Read a coverage report (LCOV, Cobertura, JaCoCo or Go) and list the changed code branches
    /// that no test ran; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(crate) coverage: Vec<PathBuf>,
    /// Also report trends from git history: functions that keep growing or keep being fixed, and
    /// files that usually change together with these but did not
    #[arg(long)]
    pub(crate) trends: bool,
    #[command(flatten)]
    pub(crate) options: Options,
}

#[cfg(feature = "lsp")]
#[derive(Args)]
pub(crate) struct Lsp {
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
    /// Some editors pass it, and it changes nothing
    #[arg(long, hide = true)]
    stdio: bool,
}

#[derive(Args)]
pub(crate) struct Impact {
    #[command(flatten)]
    pub(crate) input: Input,
    /// The output format
    #[arg(long, default_value = "tree")]
    pub(crate) format: ImpactFormat,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Also list indirect uses, up to this many levels (1 to 16), with no limit on the number of
    /// files searched
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    pub(crate) depth: Option<u8>,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ImpactFormat {
    #[value(alias = "text")]
    Tree,
    Json,
    Mermaid,
}

#[derive(Args)]
pub(crate) struct Scan {
    /// Files or folders [default: the current folder]
    pub(crate) paths: Vec<PathBuf>,
    #[command(flatten)]
    pub(crate) options: Options,
}

#[derive(Args)]
pub(crate) struct Options {
    #[command(flatten)]
    pub(crate) output: Output,
    /// Include the diff and the rules' documentation in a JSON report, for
    /// `ocr render --format html`
    #[arg(long)]
    pub(crate) details: bool,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Read the settings and rules (the .ocr folder) from this revision, so that a change cannot
    /// weaken its own review
    #[arg(long, value_name = "REV")]
    pub(crate) policy_from: Option<String>,
    #[command(flatten)]
    pub(crate) gate: Gate,
    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(crate) jobs: Option<u16>,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
    /// Import the SARIF results of another analyser, run on the code after the change; may be
    /// repeated
    #[arg(long, value_name = "FILE")]
    pub(crate) import_sarif: Vec<PathBuf>,
    /// For the service's child processes
    #[arg(long, hide = true)]
    pub(crate) memory_limit: Option<u32>,
    /// For the service's child processes
    #[arg(long, hide = true)]
    pub(crate) precedents: Option<PathBuf>,
    #[cfg(feature = "history")]
    #[command(flatten)]
    pub(crate) recording: Recording,
    #[cfg(feature = "llm")]
    #[command(flatten)]
    pub(crate) stage: Stage,
}

fn severity() -> impl TypedValueParser<Value = Severity> {
    PossibleValuesParser::new(SEVERITIES).try_map(|it| it.parse::<Severity>())
}

#[derive(Args)]
pub(crate) struct RuleChoice {
    /// Add a rule file, or a folder of them; may be repeated
    #[arg(long = "rules", value_name = "PATH")]
    pub(crate) files: Vec<PathBuf>,
    /// Do not load the built-in rules
    #[arg(long)]
    pub(crate) no_builtin_rules: bool,
    /// Allow the rules in .ocr/rules to run Starlark scripts
    #[arg(long)]
    pub(crate) allow_scripts: bool,
    /// The set of rules to run; `audit` adds noisier rules, whose findings are correct but often
    /// not worth fixing
    #[arg(long, value_parser = PossibleValuesParser::new(["default", "audit"]).try_map(|it| it.parse::<RuleProfile>()))]
    pub(crate) profile: Option<RuleProfile>,
    /// Leave out findings below this severity
    #[arg(long, value_name = "SEVERITY", value_parser = severity())]
    pub(crate) min_severity: Option<Severity>,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Schema {
    Ast,
    Report,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum ListFormat {
    Text,
    Json,
}

#[derive(Args)]
pub(crate) struct WorkerRequest {
    pub(crate) memory_mib: u32,
    pub(crate) steps_per_kib: u32,
    pub(crate) language: String,
    pub(crate) path: String,
}
