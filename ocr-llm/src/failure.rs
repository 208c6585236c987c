//! Why a request gave no answer that can be used.

use ocr_core::Exchange;

// A transcript holds a failure as text, so these words are a part of its format.
const UNANSWERED: &str = "the request failed: ";
const UNAVAILABLE: &str = "the model is not available: ";

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    Outage(Outage),
    /// It was cut off or refused, as its exchange says.
    #[error("{0}")]
    Unfinished(String),
    #[error("the answer is not JSON: {0}")]
    NotJson(serde_json::Error),
    #[error("the answer does not fit its schema: {0}")]
    Misfit(String),
    #[error("the model kept looking things up")]
    TooManyLookups,
    #[error("the token budget was spent")]
    BudgetSpent,
    #[error("the request is larger than `max_input_tokens`")]
    TooLarge,
    #[error("this is a dry run")]
    DryRun,
}

/// The model gave no answer at all. A refusal or a cut-off answer is no outage: it was paid for,
/// and would come again.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Outage {
    #[error("{UNANSWERED}{0}")]
    OfThisRequest(String),
    #[error("{UNAVAILABLE}{0}")]
    OfAllRequests(String),
}

impl Outage {
    /// Reads back what a transcript or the cache holds.
    pub(crate) fn recorded_in(exchange: &Exchange) -> Option<Self> {
        let cause = |start| Some(exchange.failure.as_ref()?.strip_prefix(start)?.to_owned());
        cause(UNANSWERED)
            .map(Outage::OfThisRequest)
            .or(cause(UNAVAILABLE).map(Outage::OfAllRequests))
    }
}

/// What came of a request.
pub(crate) struct Sent {
    pub(crate) exchange: Exchange,
    pub(crate) outage: Option<Outage>,
}

impl Sent {
    pub(crate) fn tokens(&self) -> u64 {
        self.exchange.input_tokens.saturating_add(self.exchange.output_tokens)
    }

    pub(crate) fn unanswered(mut exchange: Exchange, outage: Outage) -> Self {
        exchange.failure = Some(outage.to_string());
        Sent { exchange, outage: Some(outage) }
    }

    pub(crate) fn recorded(exchange: Exchange) -> Self {
        Sent { outage: Outage::recorded_in(&exchange), exchange }
    }
}
