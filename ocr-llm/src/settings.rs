//! Which model to ask, and how. None of it may come from the reviewed repository.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

const OFF: &str = "off";

/// A kind of server. Each has its own defaults for the settings in which servers differ.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Provider {
    /// OpenAI's chat completions.
    OpenAi,
    /// Anthropic's Messages.
    Anthropic,
    /// `llama-server`.
    #[serde(rename = "llama.cpp")]
    #[strum(serialize = "llama.cpp")]
    LlamaCpp,
    /// vLLM.
    Vllm,
    /// Ollama.
    Ollama,
    /// DeepSeek.
    DeepSeek,
    /// Alibaba's DashScope, in its compatible mode.
    DashScope,
}

impl Provider {
    fn endpoint(self) -> &'static str {
        match self {
            Provider::OpenAi => "https://api.openai.com/v1",
            Provider::Anthropic => "https://api.anthropic.com/v1",
            Provider::LlamaCpp => "http://127.0.0.1:8080/v1",
            Provider::Vllm => "http://127.0.0.1:8000/v1",
            Provider::Ollama => "http://127.0.0.1:11434/v1",
            Provider::DeepSeek => "https://api.deepseek.com",
            Provider::DashScope => "https://dashscope.aliyuncs.com/compatible-mode/v1",
        }
    }

    /// The environment variable that the provider's own tools read its key from.
    pub fn key_variable(self) -> Option<&'static str> {
        match self {
            Provider::OpenAi => Some("OPENAI_API_KEY"),
            Provider::Anthropic => Some("ANTHROPIC_API_KEY"),
            Provider::DeepSeek => Some("DEEPSEEK_API_KEY"),
            Provider::DashScope => Some("DASHSCOPE_API_KEY"),
            Provider::LlamaCpp | Provider::Vllm | Provider::Ollama => None,
        }
    }
}

/// How a server is asked for JSON. The answer is checked here in any case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum JsonMode {
    /// It holds the answer to a schema.
    Schema,
    /// It only makes sure that the answer is JSON.
    Object,
    /// Only the prompt asks.
    Prompt,
}

/// The language of the model's findings.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    Default,
    Serialize,
    Deserialize,
    strum::EnumString,
    strum::VariantNames,
)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    #[strum(serialize = "zh")]
    Chinese,
}

/// For each round, a model of its own, or `off`.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Rounds {
    /// Each unit alone.
    pub unit: Option<String>,
    /// Each unit with its callers and callees in other files.
    pub across: Option<String>,
    /// Each severe claim once more.
    pub challenge: Option<String>,
}

/// The settings. They have no `Debug`, since they hold a key, and what only says how to reach
/// the model is not serialised.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// Without one, the endpoint is taken to speak chat completions.
    pub provider: Option<Provider>,
    /// The API's base URL. By default, the provider's.
    #[serde(skip_serializing)]
    pub endpoint: Option<String>,
    /// The model.
    pub model: Option<String>,
    /// The API key.
    #[serde(skip_serializing)]
    pub key: Option<String>,
    /// The language of the findings.
    pub language: Language,
    /// The most tokens that one review may use, in requests and answers.
    pub budget: u64,
    /// How many requests may be under way at once.
    pub concurrency: usize,
    /// How long one attempt may take.
    #[serde(skip_serializing)]
    pub timeout_seconds: u64,
    /// How often a request that failed for a passing reason is sent again.
    #[serde(skip_serializing)]
    pub retries: u32,
    /// It is left out for a model that refuses it.
    pub temperature: Option<f64>,
    /// The most tokens of one answer, a model's hidden reasoning included.
    pub max_output_tokens: u64,
    /// The most tokens of one request. By default 16,000, and 3,000 for Ollama.
    pub max_input_tokens: Option<u64>,
    /// The field that carries `max_output_tokens`. By default, the provider's.
    pub token_limit_field: Option<String>,
    /// By default, the best that the provider has.
    pub json_mode: Option<JsonMode>,
    /// More fields for each request's body.
    pub extra_body: Map<String, Value>,
    /// For each round, a model of its own, or `off`.
    pub rounds: Rounds,
    /// For a rule's question, by the rule's id, a model of its own, or `off`.
    pub rules: BTreeMap<String, String>,
    /// What the change's author says about it.
    #[serde(skip)]
    pub description: String,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            provider: None,
            endpoint: None,
            model: None,
            key: None,
            language: Language::default(),
            budget: 100_000,
            concurrency: 3,
            timeout_seconds: 120,
            retries: 2,
            temperature: Some(0.2),
            max_output_tokens: 2_000,
            max_input_tokens: None,
            token_limit_field: None,
            json_mode: None,
            extra_body: Map::new(),
            rounds: Rounds::default(),
            rules: BTreeMap::new(),
            description: String::new(),
        }
    }
}

impl Settings {
    /// Reads a user's own settings from YAML. `path` is only used in messages.
    pub fn from_yaml(path: &str, text: &str) -> Result<Self, ocr_core::FileError> {
        ocr_core::from_yaml::<Option<Self>>(path, text).map(Option::unwrap_or_default)
    }

    /// Where requests go, if that is known.
    pub fn url(&self) -> Option<String> {
        let base = self.endpoint.as_deref().or(self.provider.map(Provider::endpoint))?.trim();
        let (base, query) = base.split_at(base.find('?').unwrap_or(base.len()));
        let route = if self.is_anthropic() { "/messages" } else { "/chat/completions" };
        let base = base.trim_end_matches('/').trim_end_matches(route);
        let version = match base.matches('/').count() == 2 {
            true if self.is_azure() => "/openai/v1",
            true if self.provider != Some(Provider::DeepSeek) => "/v1",
            _ => "",
        };
        Some(format!("{base}{version}{route}{query}"))
    }

    pub(crate) fn is_azure(&self) -> bool {
        let endpoint = self.endpoint.as_deref().unwrap_or_default();
        !self.is_anthropic()
            && (endpoint.contains("/openai/deployments/")
                || endpoint.split('/').nth(2).is_some_and(|it| it.ends_with(".azure.com")))
    }

    pub(crate) fn is_anthropic(&self) -> bool {
        self.provider == Some(Provider::Anthropic)
    }

    /// `None` if the round or the rule is switched off.
    pub(crate) fn model_for<'s>(&'s self, own: Option<&'s String>) -> Option<&'s str> {
        Some(own.or(self.model.as_ref()).map_or("MODEL", String::as_str)).filter(|it| *it != OFF)
    }

    pub(crate) fn models(&self) -> BTreeSet<&str> {
        let Rounds { unit, across, challenge } = &self.rounds;
        let all =
            [&self.model, unit, across, challenge].into_iter().flatten().chain(self.rules.values());
        all.map(String::as_str).filter(|it| *it != OFF).collect()
    }

    /// Ollama drops what does not fit its small default context, and says nothing.
    pub(crate) fn input_limit(&self) -> u64 {
        self.max_input_tokens.unwrap_or(if self.provider == Some(Provider::Ollama) {
            3_000
        } else {
            16_000
        })
    }
}
