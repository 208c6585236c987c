//! A language model as an advisor. Core checks each thing that it says against the code, and it can
//! neither remove a rule's finding nor fail a run.
//!
//! ```no_run
//! use ocr_core::{Repository, Reviewer, Revisions};
//! use ocr_llm::{LlmAdvisor, Provider, Settings};
//!
//! let mut settings = Settings::default();
//! (settings.provider, settings.model) = (Some(Provider::Ollama), Some("qwen3-coder".to_owned()));
//! let reviewer = Reviewer::builder().adapter(ocr_adapter_go::Go).advisor(LlmAdvisor::new(settings)?).build();
//! let report = reviewer.review(&Repository::open(".")?.change(Revisions::Uncommitted)?)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answers;
mod client;
mod drafting;
mod failure;
mod prompts;
mod rounds;
mod session;
mod settings;
mod store;
#[cfg(test)]
mod tests;
mod wire;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ocr_core::{Advisor, AdvisorContext, Exchange, Precedent, Transcript};

use self::client::Client;
#[doc(hidden)]
pub use self::drafting::Drafting;
use self::failure::Outage;
use self::session::Session;
pub use self::settings::{JsonMode, Language, Provider, Rounds, Settings};
use self::store::Store;

// Its name in 0.1.0.
pub use self::LlmAdvisor as Juror;

/// The settings are not enough, or the model does not answer as it should.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

/// The advisor, for `Builder::advisor` of `ocr-core`. Its clones share one count of tokens.
#[derive(Clone)]
pub struct LlmAdvisor {
    settings: Settings,
    /// A dry run has none.
    client: Option<Client>,
    store: Store,
    /// In a replay, what the first run was told of the branch and its author.
    recorded_background: Option<String>,
    precedents: Vec<Precedent>,
    spent: Arc<AtomicU64>,
}

impl LlmAdvisor {
    /// Sends nothing yet.
    pub fn new(settings: Settings) -> Result<Self, Error> {
        Ok(LlmAdvisor { client: Some(Client::new(&settings)?), ..LlmAdvisor::dry_run(settings) })
    }

    /// Sends nothing at all. The report's transcript then holds the requests that depend on no
    /// answer, each with an estimate of its tokens.
    pub fn dry_run(settings: Settings) -> Self {
        LlmAdvisor {
            settings,
            client: None,
            store: Store::default(),
            recorded_background: None,
            precedents: Vec::new(),
            spent: Arc::default(),
        }
    }

    /// Sends nothing, and gives the answers and failures of `transcript`, with its settings.
    pub fn replaying(transcript: &Transcript) -> Result<Self, Error> {
        let settings = serde_json::from_value(transcript.setup["settings"].clone())
            .map_err(|it| Error(format!("the transcript's settings cannot be read: {it}")))?;
        let background = transcript.setup["background"].as_str().unwrap_or_default();
        let mut advisor = LlmAdvisor::dry_run(settings);
        advisor.recorded_background = Some(background.to_owned());
        advisor.precedents =
            serde_json::from_value(transcript.setup["precedents"].clone()).unwrap_or_default();
        advisor.store.learn(&transcript.exchanges);
        Ok(advisor)
    }

    /// Keeps the answers in `folder`, and sends no request that has one there.
    #[must_use]
    pub fn cache(mut self, folder: impl Into<PathBuf>) -> Self {
        self.store.folder = Some(folder.into());
        self
    }

    /// Tells the model what became of those earlier findings that bear on the change. Give the
    /// newest first.
    #[must_use]
    pub fn precedents(mut self, precedents: Vec<Precedent>) -> Self {
        self.precedents = precedents;
        self
    }

    /// Sends no request that `transcript` has an answer to.
    #[must_use]
    pub fn reusing(mut self, transcript: &Transcript) -> Self {
        self.store
            .learn(transcript.exchanges.iter().filter(|it| Outage::recorded_in(it).is_none()));
        self
    }

    /// The tokens of the requests that were really sent so far, and of their answers.
    pub fn tokens_spent(&self) -> u64 {
        self.spent.load(Ordering::Relaxed)
    }

    /// Asks each model of the settings one small question that holds no code.
    pub fn check(&self) -> Result<Vec<Exchange>, Error> {
        let client =
            self.client.as_ref().ok_or_else(|| Error("a dry run has no endpoint".to_owned()))?;
        let check = |model: &str| {
            let request = wire::Request::new::<answers::Ready>(
                "check",
                model,
                "Set `ready` to true.",
                "Are you ready?".to_owned(),
            );
            let sent = client.send(&request, &self.settings);
            answers::parse::<answers::Ready>(&sent)
                .map(|_| sent.exchange)
                .map_err(|it| Error(format!("{model}: {it}")))
        };
        self.settings.models().into_iter().map(check).collect()
    }
}

impl Advisor for LlmAdvisor {
    fn advise(&self, context: &AdvisorContext<'_>) {
        rounds::run(&Session::new(self, context));
    }
}
