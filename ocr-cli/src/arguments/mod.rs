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
const EXIT_CODES: &str = "Exit codes: 0 nothing at --fail-on, 1 something is, 2 an error, \
                          3 a file was not reviewed in full (with --require-complete).";

/// Reviews a code change, and reports what it made worse.
#[derive(Parser)]
#[command(name = "ocr", version)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Report what a change made worse
    ///
    /// With no option, reviews the uncommitted work. If that holds no source file, reviews this
    /// branch against the default branch.
    #[command(after_help = EXIT_CODES)]
    Review(Review),
    /// Report every problem in some files or folders, with or without git
    #[command(after_help = EXIT_CODES)]
    Scan(Scan),
    /// List the symbols that a change removed or edited, and who uses them
    Impact(Impact),
    /// List the code that calls a function, or what it calls
    Callers(Callers),
    /// List the HTTP routes and RPC methods, with their handlers and guards
    Routes {
        /// Files or folders that declare them [default: the current folder]
        paths: Vec<PathBuf>,
        /// How to write the list
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
    /// Print a patch that mends findings, or apply it
    Fix(Fix),
    /// Search all languages for a piece of code by its structure; exits with 1 if nothing matches
    Grep(Grep),
    /// Comment on a pull request at GitHub, GitLab, Gitea or Forgejo
    #[cfg(feature = "forge")]
    Post(Post),
    /// Write a JSON report in another format
    Render {
        /// A JSON report; `-` reads standard input
        report: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Write a private key for --sign to KEY, and its public key to KEY.pub
    Keygen {
        /// The private key's file
        key: PathBuf,
    },
    /// Check the signature of a report or of a comment; exits with 1 if it is not valid
    Verify {
        /// A JSON report, or a comment's Markdown; `-` reads standard input
        file: PathBuf,
        /// The public key's file
        #[arg(long, value_name = "KEY.pub", allow_hyphen_values = true)]
        key: KeyFile,
    },
    /// Run a report's review again, with no network; exits with 1 if the result differs
    Replay(Rerun),
    /// Accept or reject a recorded finding, or ask its rule's owner
    #[cfg(feature = "history")]
    Feedback(Feedback),
    /// Search the recorded reviews, or remove a person from them
    #[cfg(feature = "history")]
    #[command(subcommand)]
    History(History),
    /// Show which rules help and which annoy, and the trends in each folder
    #[cfg(feature = "history")]
    Stats(Stats),
    /// Show the rules that you meet most, with your team's fixes
    #[cfg(feature = "history")]
    Me(Me),
    /// List what was merged and is still to be mended, or keep tickets for it
    Debt(Debt),
    /// Review pull requests when a webhook says so, and show a dashboard
    #[cfg(feature = "server")]
    #[command(
        after_help = "Secrets come from OCR_WEBHOOK_SECRET, OCR_DASHBOARD_TOKEN and OCR_FORGE_TOKEN."
    )]
    Serve(Serve),
    /// Show findings in an editor, as a language server on standard input and output
    #[cfg(feature = "lsp")]
    Lsp(Lsp),
    /// Offer reviews and look-ups to a coding agent, as an MCP server on standard input and output
    #[cfg(feature = "mcp")]
    Mcp(Mcp),
    /// Review a coding agent's work when it wants to stop, and send it back to the findings
    ///
    /// Reads the hook's JSON from standard input, and answers as Claude Code, Codex, Cursor and
    /// Gemini CLI expect.
    StopHook(StopHook),
    /// Write .ocr/config.yaml
    Init,
    /// Show why a rule exists, with examples
    Explain {
        /// The rule's id
        rule: String,
        #[command(flatten)]
        rules: RuleChoice,
    },
    /// Show what is known about one line, and why each rule fires there or not
    Debug(Debug),
    /// Write, list, test and compare rules
    #[command(subcommand)]
    Rules(Rules),
    /// Check library models, and see which are missing
    #[command(subcommand)]
    Models(Models),
    /// Have a language model draft tests, or test and score the model
    #[cfg(feature = "llm")]
    #[command(subcommand)]
    Llm(Llm),
    /// Print a file's universal AST as JSON
    Ast {
        /// A source file
        file: PathBuf,
    },
    /// Print the JSON Schema of an output
    Schema {
        /// Which output
        of: Schema,
    },
    /// Print a shell's completions
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Write the man pages
    Man {
        /// The folder for them
        folder: PathBuf,
    },
    #[command(hide = true)]
    ParseWorker(WorkerRequest),
}

#[derive(Args)]
#[command(group(ArgGroup::new("input").args(["staged", "base", "commit", "diff"])))]
pub(crate) struct Input {
    /// Review the index, not the working files
    #[arg(long)]
    pub(crate) staged: bool,
    /// Review from the merge base with this revision
    #[arg(long, value_name = "REV")]
    pub(crate) base: Option<String>,
    /// With --base: review up to this revision [default: HEAD]
    #[arg(long, value_name = "REV", requires = "base", conflicts_with_all = ["staged", "commit", "diff"])]
    pub(crate) head: Option<String>,
    /// With --base: review up to the working tree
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
    /// List the changed branches that no test ran: LCOV, Cobertura, JaCoCo or Go; may be repeated
    #[arg(long, value_name = "FILE")]
    pub(crate) coverage: Vec<PathBuf>,
    /// Add to the brief what git's history shows: growing functions, repeated fixes, left-out files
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
    /// Read and write no cache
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
    /// The output's format
    #[arg(long, default_value = "tree")]
    pub(crate) format: ImpactFormat,
    /// Write to a file
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Search every file, and list users of users down to this many levels (1 to 16)
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=16))]
    pub(crate) depth: Option<u8>,
    /// Read and write no cache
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
    /// Add the diff and the rules' pages to a JSON report, for `ocr render --format html`
    #[arg(long)]
    pub(crate) details: bool,
    #[command(flatten)]
    pub(crate) rules: RuleChoice,
    /// Read the .ocr folder from this revision, so that a change cannot weaken its own review
    #[arg(long, value_name = "REV")]
    pub(crate) policy_from: Option<String>,
    #[command(flatten)]
    pub(crate) gate: Gate,
    /// The number of threads [default: one for each core]
    #[arg(long, short, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(crate) jobs: Option<u16>,
    /// Read and write no cache
    #[arg(long)]
    pub(crate) no_cache: bool,
    /// Add another analyser's results on the new side; may be repeated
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
    /// Leave out the rules that ship with ocr
    #[arg(long)]
    pub(crate) no_builtin_rules: bool,
    /// Run the scripts in .ocr/rules too
    #[arg(long)]
    pub(crate) allow_scripts: bool,
    /// The set of rules; `audit` adds those that are right but often unwanted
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
