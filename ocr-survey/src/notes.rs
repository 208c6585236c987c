//! What a survey notes down: facts for the brief, and flaws for the rules.

use std::collections::BTreeMap;

use ocr_uast::Span;
use ocr_uast::sentence::Sentence;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a fact of the brief is about.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum FactKind {
    /// A route and its guards.
    Route,
    /// A table or a column.
    Schema,
    /// A CI workflow.
    Workflow,
    /// A container image.
    Image,
    /// A field of a reply.
    Reply,
    /// A function's parameters or result, or that a declaration came or went.
    Signature,
    /// What a function does: a query, a write, a network call, a command, a throw or a null.
    Effect,
    /// A library that a manifest names.
    Dependency,
    /// An environment variable or a setting.
    Setting,
    /// A test, or the lack of one.
    Test,
    /// Code that the tests did not run, by a coverage report.
    Coverage,
    /// A file that nearly always changes with one of the change's, and is left out.
    CoChange,
    /// A function that has grown in each of its last changes.
    Growth,
    /// A function that fixes keep coming back to.
    RepeatedFixes,
    /// A condition, a call or a constant.
    Logic,
    /// A file that only moved, or was only reformatted.
    Layout,
    /// A search that stopped at a limit, or that lacked its input.
    Unread,
    /// Changed files that were not reviewed, or not in full.
    Skipped,
}

/// How early a reviewer should hear of a fact.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Aside,
    Low,
    Medium,
    High,
}

/// A line of a file. On the old side, the file has its old name.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub path: String,
    pub line: u32,
    pub is_old: bool,
}

#[derive(Debug, Clone)]
pub struct Fact {
    pub kind: FactKind,
    pub weight: Weight,
    pub place: Place,
    /// Without its full stop.
    pub text: Sentence,
    /// The earlier commits that show a trend, the newest first.
    pub commits: Vec<String>,
    pub left_out: Vec<String>,
}

impl Fact {
    pub(crate) fn new(kind: FactKind, weight: Weight, place: Place, text: Sentence) -> Self {
        Fact { kind, weight, place, text, commits: Vec::new(), left_out: Vec::new() }
    }
}

/// A search of the whole change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum FlawKind {
    MissingMigration,
    UndeclaredDependency,
    UndefinedKey,
    StaleReplyField,
    UnknownMember,
    SkippedTest,
    FocusedTest,
    WeakenedAssertion,
    EditedMigration,
    RequiredColumn,
    DroppedColumnInUse,
    UntrustedTextInScript,
    PrivilegedCheckout,
    WiderPermissions,
    RunsAsRoot,
    SecretInLayer,
    PipedDownload,
}

/// A fault that the change brings in, at a place on the new side.
#[derive(Debug, Clone)]
pub struct Flaw {
    pub kind: FlawKind,
    pub path: String,
    pub span: Span,
    /// A sentence without its full stop.
    pub explanation: Sentence,
    /// Places on the new side, and what each shows.
    pub evidence: Vec<(Place, Sentence)>,
    /// The line of the diff that causes it, if that is not its own.
    pub cause: Option<Place>,
    pub is_guess: bool,
}

impl Flaw {
    pub(crate) fn new(kind: FlawKind, path: &str, span: Span, explanation: Sentence) -> Self {
        Flaw {
            kind,
            path: path.to_owned(),
            span,
            explanation,
            evidence: Vec::new(),
            cause: None,
            is_guess: false,
        }
    }

    pub(crate) fn citing(mut self, place: Place, text: Sentence) -> Self {
        self.evidence.push((place, text));
        self
    }

    pub(crate) fn caused_by(self, cause: Place) -> Self {
        Flaw { cause: Some(cause), ..self }
    }

    pub(crate) fn guessed(self, is_guess: bool) -> Self {
        Flaw { is_guess, ..self }
    }
}

#[derive(Default)]
pub(crate) struct Notes {
    pub(crate) facts: Vec<Fact>,
    pub(crate) flaws: Vec<Flaw>,
    /// The files that a reader of their format was given, each with what it could not read.
    pub(crate) read: BTreeMap<String, Option<String>>,
}

impl Notes {
    pub(crate) fn state(&mut self, kind: FactKind, weight: Weight, place: Place, text: Sentence) {
        self.facts.push(Fact::new(kind, weight, place, text));
    }
}
