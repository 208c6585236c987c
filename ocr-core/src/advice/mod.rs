//! What an advisor says, and the record of how it came to say it.

pub(crate) mod advisor;
pub(crate) mod context;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Severity;

/// A problem that an advisor sees. [`AdvisorContext::check`](crate::AdvisorContext::check) holds it against the code.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Claim {
    /// One of [`AdvisorContext::rules`](crate::AdvisorContext::rules).
    pub rule_id: String,
    /// How much it matters.
    pub severity: Severity,
    /// The file.
    pub path: String,
    /// The line, which the quote overrules.
    pub line: u32,
    /// The code that is wrong.
    pub quote: String,
    /// What is wrong with it.
    pub problem: String,
    /// What it asserts of a name, beyond what `problem` shows.
    pub assertion: Option<(Assertion, String)>,
}

impl Claim {
    /// A claim of medium severity that asserts nothing more than `problem` does.
    pub fn new(rule_id: &str, (path, line): (&str, u32), quote: &str, problem: &str) -> Self {
        let [rule_id, path, quote, problem] = [rule_id, path, quote, problem].map(str::to_owned);
        Claim { rule_id, severity: Severity::Medium, path, line, quote, problem, assertion: None }
    }
}

/// A statement about a name that the project's graph can check.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Assertion {
    /// Nothing declares it.
    Undefined,
    /// Nothing reads or calls it.
    Unused,
    /// It holds a resource that stays open.
    NotClosed,
}

/// An advisor's answer to a rule's question about one finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Ruling {
    /// It is real, and should stop the merge.
    Block,
    /// It is worth a mention.
    Warn,
    /// It is no problem here.
    Ignore,
}

/// What the advisors looked at, what they did not, and what was not taken from them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// The parts of the change, riskiest first.
    pub units: Vec<Unit>,
    /// How many lines the change adds and deletes, in files of any kind.
    pub changed_lines: usize,
    /// What the advisors should have seen, and did not.
    pub unseen: Vec<Unseen>,
    /// The claims and verdicts that a guard refused.
    pub rejected: Vec<Rejection>,
    /// The tokens of the requests in the transcript, those that were reused included.
    pub input_tokens: u64,
    /// The tokens of their answers.
    pub output_tokens: u64,
    /// A digest of the transcript.
    pub transcript_hash: String,
    /// It is kept beside a report, and is no part of its JSON.
    #[serde(skip)]
    pub transcript: Transcript,
}

/// A changed function, or the changed rest of a type or a file.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Unit {
    /// The file.
    pub path: String,
    /// Its dotted name. Empty at the top of a file.
    pub name: String,
    /// The first line that is shown of it.
    pub line: u32,
    /// The last.
    pub end_line: u32,
    /// How many lines the change adds and deletes in it.
    pub changed_lines: usize,
    /// What the change is about.
    pub kinds: Vec<ChangeKind>,
    /// How much care it needs.
    pub risk: Risk,
    /// Why.
    pub reason: String,
    /// The lines that are shown of it.
    #[serde(skip)]
    pub(crate) lines: Vec<u32>,
    /// Its deleted lines, each after the new line that it is shown above.
    #[serde(skip)]
    pub(crate) deleted: Vec<(u32, u32)>,
}

/// What a unit's change is about.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ChangeKind {
    /// A loop, or code inside one.
    Loops,
    /// Threads, tasks or locks.
    Concurrency,
    /// Errors and clean-up.
    ErrorHandling,
    /// A signature or a type's members.
    Interfaces,
}

/// How much care a unit needs.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Risk {
    /// The rules are enough.
    Low,
    /// It is worth a look.
    Medium,
    /// It is worth a close one.
    High,
}

/// A unit or a finding that an advisor did not see, or not in every round.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Unseen {
    /// The file.
    pub path: String,
    /// The line.
    pub line: u32,
    /// The unit's name, or the finding's rule.
    pub name: String,
    /// Why.
    pub reason: String,
}

/// Something that an advisor said, and that was not taken.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rejection {
    /// The file that it named.
    pub path: String,
    /// The line that it named.
    pub line: u32,
    /// What it said.
    pub text: String,
    /// Why that was refused.
    pub reason: String,
}

/// Every request, answer and look-up of one review, with secrets masked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Transcript {
    /// The version of this format.
    pub version: u32,
    /// The advisor's settings, without its endpoint and key, and what it read beside the change.
    #[serde(default)]
    pub setup: serde_json::Value,
    /// In the order in which they were asked.
    pub exchanges: Vec<Exchange>,
}

impl Default for Transcript {
    fn default() -> Self {
        Transcript { version: 1, setup: serde_json::Value::Null, exchanges: Vec::new() }
    }
}

impl Transcript {
    /// The digest that a report holds as [`Advice::transcript_hash`].
    pub fn hash(&self) -> String {
        blake3::hash(&serde_json::to_vec(self).unwrap_or_default()).to_hex().to_string()
    }
}

/// One request to a model, and its answer.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Exchange {
    /// The round and the step, as `unit/find`.
    pub step: String,
    /// The model.
    pub model: String,
    /// The request's body, which holds no key.
    pub request: String,
    /// The text of the answer.
    pub answer: String,
    /// Why the answer is not whole, or why there is none.
    pub failure: Option<String>,
    /// The request's tokens.
    pub input_tokens: u64,
    /// The answer's tokens.
    pub output_tokens: u64,
    /// The look-ups that the answer asked for: each one's tool, argument and result.
    pub lookups: Vec<(String, String, String)>,
}

impl Exchange {
    /// The start of the request's BLAKE3 digest, and of the answer's. Evidence cites them.
    #[doc(hidden)]
    pub fn hashes(&self) -> (String, String) {
        let hash = |text: &str| blake3::hash(text.as_bytes()).to_hex()[..32].to_owned();
        (hash(&self.request), hash(&self.answer))
    }
}
