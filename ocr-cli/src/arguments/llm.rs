//! The options for a language model.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};
use ocr_llm::{Language, Provider};
use strum::VariantNames;

use super::{Input, ListFormat};

#[derive(Args)]
#[command(next_help_heading = "Language model")]
pub(crate) struct Stage {
    /// Ask a language model too. This sends code to its endpoint
    #[arg(long)]
    pub(crate) llm: bool,
    /// Print the requests that would be sent first, and send nothing
    #[arg(long)]
    pub(crate) llm_dry_run: bool,
    /// Write every request and answer to this file, and reuse the answers that it holds
    #[arg(long, value_name = "FILE", requires = "llm")]
    pub(crate) llm_transcript: Option<PathBuf>,
    /// What the change's author says about it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) description: Option<String>,
    #[command(flatten)]
    pub(crate) model: Model,
}

#[derive(Args)]
pub(crate) struct Model {
    /// The kind of server
    #[arg(long, env = "OCR_LLM_PROVIDER", value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(Provider::VARIANTS).try_map(|it| it.parse::<Provider>()))]
    pub(crate) llm_provider: Option<Provider>,
    /// The API's base URL [default: the provider's]
    #[arg(long, env = "OCR_LLM_ENDPOINT", value_name = "URL", hide_env_values = true)]
    pub(crate) llm_endpoint: Option<String>,
    /// The model
    #[arg(long, env = "OCR_LLM_MODEL", value_name = "NAME")]
    pub(crate) llm_model: Option<String>,
    /// A file that holds the API key [default: the variable OCR_LLM_KEY]
    #[arg(long, value_name = "FILE")]
    pub(crate) llm_key_file: Option<PathBuf>,
    /// The most tokens that one review may use [default: 100000]
    #[arg(long, value_name = "TOKENS")]
    pub(crate) llm_budget: Option<u64>,
    /// The language of the model's findings
    #[arg(long, value_name = "CODE", value_parser = PossibleValuesParser::new(Language::VARIANTS).try_map(|it| it.parse::<Language>()))]
    pub(crate) llm_language: Option<Language>,
    /// Your own settings [default: ocr/llm.yaml in your configuration folder]
    #[arg(long, env = "OCR_LLM_CONFIG", value_name = "FILE")]
    pub(crate) llm_config: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Llm {
    /// Test the set-up with one small request for each model; no code is sent
    Check(Model),
    /// Draft a test for each changed branch that no test ran, and print them as a patch
    ///
    /// This sends code to the model's endpoint. ocr checks that each draft parses and that its names
    /// and arguments fit the project. It never runs a draft.
    Tests(Box<Drafts>),
    /// Score a model on labelled commits, or compare two
    Eval {
        /// A YAML or JSON list of verdicts, each with commit, path, line and real
        labels: PathBuf,
        /// A second model, at the same endpoint
        #[arg(long, value_name = "MODEL")]
        compare: Option<String>,
        /// The output's format
        #[arg(long, default_value = "text")]
        format: ListFormat,
        /// Reuse no answer, and keep none
        #[arg(long)]
        no_cache: bool,
        #[command(flatten)]
        model: Model,
    },
}

#[derive(Args)]
pub(crate) struct Drafts {
    #[command(flatten)]
    pub(crate) input: Input,
    /// What the tests ran: LCOV, Cobertura, JaCoCo or Go; may be repeated
    #[arg(long, value_name = "FILE", required = true)]
    pub(crate) coverage: Vec<PathBuf>,
    /// The most branches to draft tests for
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) max_tests: usize,
    /// Print the requests that would be sent first, and send nothing
    #[arg(long, alias = "llm-dry-run")]
    pub(crate) dry_run: bool,
    /// Reuse no answer, and keep none
    #[arg(long)]
    pub(crate) no_cache: bool,
    #[command(flatten)]
    pub(crate) model: Model,
}
