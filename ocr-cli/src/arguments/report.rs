//! The options for writing, judging and replaying a report.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use ocr_core::Severity;
use ocr_report::Language;

use super::{KeyFile, SEVERITIES};

#[derive(Args)]
pub(crate) struct Output {
    /// The report's format
    #[arg(long, default_value = "text")]
    pub(crate) format: Format,
    /// Write the report to a file
    #[arg(long = "output", short = 'o', id = "output", value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
    /// The language of the report's text [default: `language` in the settings, or en]
    #[arg(long, alias = "html-language", env = "OCR_LANGUAGE", value_name = "CODE", value_parser = language())]
    pub(crate) language: Option<Language>,
    /// How much to show of the brief, ocr's summary of what the change does
    #[arg(long, value_name = "EXTENT", default_value = "short")]
    pub(crate) brief: BriefExtent,
    /// Sign a JSON report with the private key in this file
    #[arg(long, value_name = "KEY", allow_hyphen_values = true)]
    pub(crate) sign: Option<KeyFile>,
}

pub(super) fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(["en", "zh"])
        .map(|it| if it == "zh" { Language::Chinese } else { Language::English })
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum BriefExtent {
    /// One screen of it in a terminal, and all of it in other formats
    Short,
    /// All of it
    Full,
    /// Leave it out
    Off,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum Format {
    /// For a terminal
    Text,
    /// A few lines for each finding, for coding agents
    Compact,
    /// The whole report
    Json,
    /// SARIF 2.1.0
    Sarif,
    /// A self-contained HTML page
    Html,
    /// For a CI job summary or a chat message
    #[value(alias = "md")]
    Markdown,
    /// Annotations for GitHub Actions
    Github,
    /// GitLab's Code Quality report
    Gitlab,
    /// reviewdog's diagnostics
    Rdjson,
}

#[derive(Args)]
pub(crate) struct Gate {
    /// Fail if a finding is at least this severe [default: high, or never with `mode: advisory`]
    #[arg(long, value_name = "SEVERITY", value_parser = threshold())]
    pub(crate) fail_on: Option<Threshold>,
    /// Fail if a file could not be fully reviewed, or if the language model did not see all the
    /// code that it should have
    #[arg(long)]
    pub(crate) require_complete: bool,
}

/// `None` never fails.
#[derive(Clone, Copy)]
pub(crate) struct Threshold(pub(crate) Option<Severity>);

pub(super) fn threshold() -> impl TypedValueParser<Value = Threshold> {
    PossibleValuesParser::new(SEVERITIES.into_iter().chain(["never"]))
        .map(|it| Threshold(it.parse().ok()))
}

#[derive(Args)]
pub(crate) struct Rerun {
    /// A JSON report; `-` reads standard input
    pub(crate) report: PathBuf,
    /// The rule files that the review was given with --rules [default: those named in the report]
    #[arg(long, value_name = "PATH")]
    pub(crate) rules: Vec<PathBuf>,
    /// Allow the rules in .ocr/rules to run Starlark scripts
    #[arg(long)]
    pub(crate) allow_scripts: bool,
    /// The SARIF files that the review imported [default: those named in the report]
    #[arg(long, value_name = "FILE")]
    pub(crate) import_sarif: Vec<PathBuf>,
    /// The coverage reports that the review read [default: those named in the report]
    #[arg(long, value_name = "FILE")]
    pub(crate) coverage: Vec<PathBuf>,
    /// The transcript of the language model's answers [default: the file named in the report]
    #[arg(long, value_name = "FILE")]
    pub(crate) llm_transcript: Option<PathBuf>,
    /// The diff that was reviewed [default: the file named in the report]
    #[arg(long, value_name = "FILE")]
    pub(crate) diff: Option<PathBuf>,
    /// Do not read or write the cache
    #[arg(long)]
    pub(crate) no_cache: bool,
}
