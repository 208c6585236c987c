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
    /// Also review with a language model. This sends code to the model's endpoint
    #[arg(long)]
    pub(crate) llm: bool,
    /// Print the first round of requests to the model, without sending anything
    #[arg(long)]
    pub(crate) llm_dry_run: bool,
    /// Save every request and answer in this file, and reuse the answers already in it
    #[arg(long, value_name = "FILE", requires = "llm")]
    pub(crate) llm_transcript: Option<PathBuf>,
    /// The author's description of the change, as context for the model
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) description: Option<String>,
    #[command(flatten)]
    pub(crate) model: Model,
}

#[derive(Args)]
pub(crate) struct Model {
    /// The provider of the model's API
    #[arg(long, env = "OCR_LLM_PROVIDER", value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(Provider::VARIANTS).try_map(|it| it.parse::<Provider>()))]
    pub(crate) llm_provider: Option<Provider>,
    /// The API's base URL [default: the provider's]
    #[arg(long, env = "OCR_LLM_ENDPOINT", value_name = "URL", hide_env_values = true)]
    pub(crate) llm_endpoint: Option<String>,
    /// The name of the model
    #[arg(long, env = "OCR_LLM_MODEL", value_name = "NAME")]
    pub(crate) llm_model: Option<String>,
    /// A file that contains the API key [default: the environment variable OCR_LLM_KEY]
    #[arg(long, value_name = "FILE")]
    pub(crate) llm_key_file: Option<PathBuf>,
    /// The maximum number of tokens for one review [default: 100000]
    #[arg(long, value_name = "TOKENS")]
    pub(crate) llm_budget: Option<u64>,
    /// The language of the model's findings
    #[arg(long, value_name = "CODE", value_parser = PossibleValuesParser::new(Language::VARIANTS).try_map(|it| it.parse::<Language>()))]
    pub(crate) llm_language: Option<Language>,
    /// Your language model settings file [default: ocr/llm.yaml in your configuration folder]
    #[arg(long, env = "OCR_LLM_CONFIG", value_name = "FILE")]
    pub(crate) llm_config: Option<PathBuf>,
}

#[derive(Subcommand)]
pub(crate) enum Llm {
    /// Test the set-up with one small request for each model; no code is sent
    Check(Model),
    /// Draft a test for each changed code branch that no test ran, and print the tests as a patch
    ///
    /// This sends code to the model's endpoint. ocr checks that each draft parses and that its names
    /// and arguments fit the project. It never runs a draft.
    Tests(Box<Drafts>),
    /// Score a model on labelled commits, or compare two
    Eval {
        /// A YAML or JSON list of labelled findings, each with the keys `commit`, `path`, `line`
        /// and `real` (false for a false positive)
        labels: PathBuf,
        /// Compare with this second model, at the same endpoint
        #[arg(long, value_name = "MODEL")]
        compare: Option<String>,
        /// The output format
        #[arg(long, default_value = "text")]
        format: ListFormat,
        /// Do not read or write cached model answers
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
    /// A coverage report of the existing tests (LCOV, Cobertura, JaCoCo or Go); may be repeated
    #[arg(long, value_name = "FILE", required = true)]
    pub(crate) coverage: Vec<PathBuf>,
    /// The maximum number of code branches to draft tests for
    #[arg(long, value_name = "N", default_value_t = 20)]
    pub(crate) max_tests: usize,
    /// Print the first round of requests to the model, without sending anything
    #[arg(long, alias = "llm-dry-run")]
    pub(crate) dry_run: bool,
    /// Do not read or write cached model answers
    #[arg(long)]
    pub(crate) no_cache: bool,
    #[command(flatten)]
    pub(crate) model: Model,
}
