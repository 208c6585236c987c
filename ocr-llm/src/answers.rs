//! The shapes of the model's answers. Each is flat and has no optional field, as strict modes ask.

use ocr_core::{Assertion, Claim, Ruling, Severity};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::failure::{Failure, Sent};

pub(crate) trait Answer: DeserializeOwned + JsonSchema {
    /// Its texts are longer than a few sentences.
    const HOLDS_CODE: bool = false;

    fn lookups(&self) -> &[Lookup] {
        &[]
    }
}

pub(crate) fn schema<A: Answer>() -> Value {
    let plain = RecursiveTransform(|schema: &mut schemars::Schema| {
        // The variants of core's enums have comments, and so a choice that servers refuse.
        if let Some(Value::Array(variants)) = schema.remove("oneOf") {
            schema.insert("type".to_owned(), "string".into());
            schema
                .insert("enum".to_owned(), variants.iter().map(|it| it["const"].clone()).collect());
        }
        ["title", "description", "format", "minimum"]
            .into_iter()
            .for_each(|key| _ = schema.remove(key));
    });
    let settings =
        SchemaSettings::default().with(|it| (it.inline_subschemas, it.meta_schema) = (true, None));
    settings.with_transform(plain).into_generator().into_root_schema_for::<A>().to_value()
}

/// A Markdown fence around the JSON is the one liberty that a model may take.
pub(crate) fn parse<A: Answer>(Sent { exchange, outage }: &Sent) -> Result<A, Failure> {
    let unfinished = || exchange.failure.clone().map(Failure::Unfinished);
    outage.clone().map(Failure::Outage).or_else(unfinished).map_or(Ok(()), Err)?;
    let text = exchange.answer.trim().trim_start_matches("```json").trim_matches('`');
    let value: Value = serde_json::from_str(text).map_err(Failure::NotJson)?;
    jsonschema::validate(&schema::<A>(), &value)
        .map_err(|it| Failure::Misfit(format!("{} at `{}`", it.masked(), it.instance_path())))?;
    serde_json::from_value(value).map_err(|it| Failure::Misfit(it.to_string()))
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Found {
    pub(crate) findings: Vec<Finding>,
    pub(crate) lookups: Vec<Lookup>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Finding {
    asserts: Asserts,
    line: u32,
    path: String,
    problem: String,
    quote: String,
    rule: String,
    symbol: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Asserts {
    Nothing,
    Undefined,
    Unused,
    NotClosed,
}

impl Finding {
    pub(crate) fn claim(&self) -> Claim {
        let mut claim = Claim::new(&self.rule, (&self.path, self.line), &self.quote, &self.problem);
        let assertion = match self.asserts {
            Asserts::Nothing => None,
            Asserts::Undefined => Some(Assertion::Undefined),
            Asserts::Unused => Some(Assertion::Unused),
            Asserts::NotClosed => Some(Assertion::NotClosed),
        };
        claim.assertion = assertion.map(|it| (it, self.symbol.clone()));
        claim
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lookup {
    pub(crate) argument: String,
    pub(crate) tool: Tool,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tool {
    Callers,
    Definition,
    Search,
    History,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Suggested {
    pub(crate) suggestions: Vec<Suggestion>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Suggestion {
    pub(crate) claim: usize,
    pub(crate) text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ranked {
    pub(crate) ranks: Vec<Rank>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rank {
    pub(crate) claim: usize,
    pub(crate) keep: bool,
    pub(crate) severity: Severity,
}

/// The reason comes first, so that the model writes it before it decides.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Challenged {
    pub(crate) reason: String,
    pub(crate) verdict: Outcome,
}

#[derive(Clone, Copy, PartialEq, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Outcome {
    Upheld,
    Refuted,
    Unsure,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ruled {
    pub(crate) quote: String,
    pub(crate) reason: String,
    pub(crate) verdict: Ruling,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ready {
    #[expect(dead_code, reason = "any answer that fits the schema shows that the set-up works")]
    ready: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drafted {
    pub(crate) imports: String,
    pub(crate) new_file: String,
    pub(crate) test: String,
}

impl Answer for Drafted {
    const HOLDS_CODE: bool = true;
}

impl Answer for Found {
    fn lookups(&self) -> &[Lookup] {
        &self.lookups
    }
}

impl Answer for Suggested {}
impl Answer for Ranked {}
impl Answer for Challenged {}
impl Answer for Ruled {}
impl Answer for Ready {}
