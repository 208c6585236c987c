//! The format of a rule file. Its comments are what editors show.

mod shapes;

use std::collections::BTreeMap;

use ocr_analysis::{FileError, from_yaml};
use schemars::JsonSchema;
use serde::Deserialize;

pub(crate) use self::shapes::{List, Place, Placed, TextOr};
use crate::taint::TaintOption;
use crate::{Category, Precision, RuleProfile, RuleSource, RuleStatus, Severity};

pub(crate) type Texts = Placed<List<String>>;
pub(crate) type Part = Placed<TextOr<Matching>>;

const SEMGREP: &str = "this looks like a file of Semgrep rules, which ocr does not run; to bring \
    their results in, run `semgrep --sarif --output semgrep.sarif` and give ocr `--import-sarif semgrep.sarif`";

/// The JSON Schema of a rule file.
pub fn json_schema() -> schemars::Schema {
    let mut schema = schemars::schema_for!(List<RuleFile>);
    schema.insert("title".to_owned(), "ocr rule file".into());
    schema
}

pub(crate) fn read(source: &RuleSource) -> Result<Vec<RuleFile>, FileError> {
    let List(rules) = from_yaml(&source.path, &source.text).map_err(|error| {
        let is_semgreps =
            error.message.contains("unknown field `rules`") && source.text.contains("pattern");
        if is_semgreps {
            FileError::new(&source.path, (error.line, error.column), SEMGREP)
        } else {
            error
        }
    })?;
    if rules.is_empty() {
        return Err(FileError::new(&source.path, (1, 1), "the file contains no rule"));
    }
    Ok(rules)
}

/// The ids of the rules in those files that can be read.
pub fn ids_in(sources: &[RuleSource]) -> Vec<String> {
    sources.iter().flat_map(read_for_review).flatten().map(|it| it.id.value).collect()
}

/// A built-in rule ends with its tests, which are most of its text. A review needs none of them.
pub(crate) fn read_for_review(source: &RuleSource) -> Result<Vec<RuleFile>, FileError> {
    match source.text.split_once("\ntests:").filter(|_| source.is_built_in) {
        Some((head, _)) => Ok(vec![from_yaml(&source.path, head)?]),
        None => read(source),
    }
}

/// One rule.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a rule, with `id`, `severity`, `message` and `match`")]
#[schemars(rename = "Rule")]
pub(crate) struct RuleFile {
    /// The format's version: 1.
    pub(crate) version: Option<Placed<u32>>,
    /// Letters, digits and `/-_.`, as in `team/no-sleep`.
    pub(crate) id: Placed<String>,
    /// The problem, in a few words.
    pub(crate) title: Option<String>,
    /// The languages that it is for. By default, each one that it can apply to.
    #[serde(default)]
    pub(crate) languages: Texts,
    /// For a language, the least version that a project must state, if it states one.
    #[serde(default)]
    pub(crate) min_version: BTreeMap<String, Placed<String>>,
    /// How much a finding matters.
    pub(crate) severity: Option<Severity>,
    /// The quality that it protects.
    #[serde(default)]
    pub(crate) category: Category,
    /// The weaknesses that it finds, as `CWE-89`.
    #[serde(default)]
    pub(crate) cwe: Texts,
    /// Sections or requirements of OWASP ASVS 5.0, as `V1.2`.
    #[serde(default)]
    pub(crate) asvs: Texts,
    /// How often its findings are right.
    pub(crate) precision: Option<Precision>,
    /// Its findings are all `heuristic`, and so never fail a run.
    #[serde(default)]
    pub(crate) heuristic: bool,
    /// A flow through more functions than this is `heuristic`.
    pub(crate) heuristic_beyond: Option<usize>,
    /// A finding whose node also matches this is `heuristic`.
    pub(crate) heuristic_when: Option<Part>,
    /// A flow through more functions than this is a finding only in the `audit` profile. Otherwise the brief states it.
    pub(crate) audit_beyond: Option<usize>,
    /// Where to read more.
    #[serde(default)]
    pub(crate) references: List<String>,
    /// The first profile that holds it.
    #[serde(default)]
    pub(crate) profile: RuleProfile,
    /// Where it stands in its life.
    #[serde(default)]
    pub(crate) status: RuleStatus,
    /// The percentage of changes that it runs on.
    pub(crate) rollout: Option<Placed<u8>>,
    /// Who to ask about it.
    pub(crate) owner: Option<String>,
    /// A narrow question about each finding, for a model to answer with BLOCK, WARN or IGNORE.
    pub(crate) question: Option<String>,
    /// It reports nothing, and is there for other rules to require.
    #[serde(default)]
    pub(crate) fact: bool,
    /// The rules whose matches it uses.
    #[serde(default)]
    pub(crate) requires: Texts,
    /// The rules whose finding in the same place replaces its own.
    #[serde(default)]
    pub(crate) yields_to: List<String>,
    /// What is wrong. `{name}` or `$NAME` quotes a capture.
    pub(crate) message: Option<Placed<String>>,
    /// How to fix it.
    #[serde(default)]
    pub(crate) suggestion: String,
    /// Why it is a problem, and what the rule leaves alone.
    #[serde(default)]
    pub(crate) description: String,
    /// Its texts in Simplified Chinese.
    #[serde(default)]
    pub(crate) zh: ChineseFile,
    /// The only files that it runs on, as in `.gitignore`.
    #[serde(default)]
    pub(crate) paths: Texts,
    /// Where it is silent.
    #[serde(default)]
    pub(crate) allow: Allow,
    /// What it finds.
    #[serde(rename = "match")]
    pub(crate) matching: Part,
    /// How to mend a finding. Of several, the first that fits is taken.
    #[serde(default)]
    pub(crate) fix: List<FixFile>,
    /// Code that it must and must not fire on.
    #[serde(default)]
    pub(crate) tests: Tests,
}

/// A text that is left out stays in English.
#[derive(Deserialize, JsonSchema, Default)]
#[serde(deny_unknown_fields, default)]
#[schemars(rename = "Chinese")]
pub(crate) struct ChineseFile {
    /// The problem, in a few words.
    pub(crate) title: String,
    /// What is wrong, with the same holes as the English `message`.
    pub(crate) message: Option<Placed<String>>,
    /// How to fix it.
    pub(crate) suggestion: String,
    /// Why it is a problem. Its lines are joined without a space.
    pub(crate) description: String,
}

/// All keys that are given must hold for the same node.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Matching {
    /// A pattern in the pattern language.
    pub(crate) pattern: Option<Placed<String>>,
    /// A snippet with metavariables, as `requests.get($URL, ...)`.
    pub(crate) code: Option<Placed<String>>,
    /// A tree-sitter query for one language.
    pub(crate) query: Option<Placed<String>>,
    /// A regex. With no other way to match, it runs on the added lines of any text file.
    pub(crate) regex: Option<Placed<String>>,
    /// A rule in `requires` that matches the node.
    pub(crate) rule: Option<Placed<String>>,
    /// Each of these matches.
    pub(crate) all: Option<Vec<Part>>,
    /// One of these matches.
    pub(crate) any: Option<Vec<Part>>,
    /// What matches in each language.
    pub(crate) variants: Option<BTreeMap<String, Part>>,
    /// This does not match.
    pub(crate) not: Option<Part>,
    /// An ancestor matches.
    pub(crate) inside: Option<Part>,
    /// A descendant matches.
    pub(crate) has: Option<Part>,
    /// Conditions, as after `where` in a pattern.
    #[serde(rename = "where")]
    pub(crate) condition: Option<Placed<String>>,
    /// Starlark that defines `check(node)`.
    pub(crate) script: Option<Placed<String>>,
    /// Regexes that the file must also contain.
    pub(crate) must_contain: Option<Texts>,
    /// The capture that the finding stands on.
    pub(crate) at: Option<Placed<String>>,
    /// One of the engine's own searches.
    pub(crate) detector: Option<Detector>,
    /// One of the engine's searches of a whole change.
    pub(crate) change: Option<ocr_survey::FlawKind>,
    /// Data that flows from a source to a sink.
    pub(crate) taint: Option<TaintFile>,
}

impl Matching {
    /// Whether it leaves the work to one of the engine's searches.
    pub(crate) fn is_a_search(&self) -> bool {
        self.taint.is_some() || self.detector.is_some() || self.change.is_some()
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Taint")]
pub(crate) struct TaintFile {
    /// Where the data starts.
    pub(crate) sources: Vec<Part>,
    /// Where it does harm.
    pub(crate) sinks: Vec<Part>,
    /// Values that are harmless.
    #[serde(default)]
    pub(crate) sanitizers: Vec<Part>,
    /// Calls whose arguments are harmless where they are true.
    #[serde(default)]
    pub(crate) guards: Vec<Part>,
    /// Calls whose arguments are harmless where they are false.
    #[serde(default)]
    pub(crate) refusals: Vec<Part>,
    /// Text that lacks one of these is harmless.
    #[serde(default)]
    pub(crate) metacharacters: Vec<String>,
    #[serde(default)]
    pub(crate) options: Vec<TaintOption>,
}

#[derive(Deserialize, JsonSchema, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Detector {
    Secrets,
    NullDereference,
    NullableReturn,
    ResourceLeak,
}

#[derive(Deserialize, JsonSchema, Default)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Allow {
    /// Files, as in `.gitignore`.
    pub(crate) paths: Texts,
    /// Regexes on the finding's lines.
    pub(crate) content: Texts,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a fix, with its new code under `with`")]
#[schemars(rename = "Fix")]
pub(crate) struct FixFile {
    /// The languages that it is for. By default, all.
    #[serde(default)]
    pub(crate) languages: Texts,
    /// What the matched node must match too. It may capture more.
    pub(crate) when: Option<Part>,
    /// The capture to replace. By default, the code that the finding stands on.
    pub(crate) replace: Option<Placed<String>>,
    /// The new code. `$name` is a capture, and `$$` a dollar sign.
    pub(crate) with: Placed<String>,
    /// Import statements to add, unless the file has them.
    #[serde(default)]
    pub(crate) imports: Texts,
    /// Whether it can be applied without a person's look.
    #[serde(default)]
    pub(crate) safe: bool,
}

/// Code by language or by file name.
pub(crate) type Example = Placed<BTreeMap<String, String>>;

#[derive(Deserialize, JsonSchema, Default)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Tests {
    /// Code by language or by file name. `fixed` is what the fix must make of it.
    pub(crate) fires: Vec<Example>,
    /// Near misses.
    pub(crate) silent: Vec<Example>,
}
