//! The bodies of requests and replies, in both protocols.

use ocr_core::Exchange;
use serde_json::{Value, json};

use crate::answers::{Answer, schema};
use crate::{JsonMode, Provider, Settings, prompts};

/// Code has short tokens, so this errs towards too many.
const BYTES_PER_TOKEN: u64 = 3;
const MAX_TEXT_CHARS: u32 = 300;
const MAX_ITEMS: u32 = 3;

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) step: String,
    pub(crate) model: String,
    system: String,
    pub(crate) message: String,
    schema: Value,
    holds_code: bool,
}

pub(crate) fn estimate(text: &str) -> u64 {
    (text.len() as u64).div_ceil(BYTES_PER_TOKEN)
}

impl Request {
    /// Some servers enforce a schema without showing it to the model, so the prompt holds it too.
    pub(crate) fn new<A: Answer>(step: &str, model: &str, task: &str, message: String) -> Self {
        let schema = schema::<A>();
        let system = format!("{task}\n{}\n{schema}", prompts::DATA.text());
        Request {
            step: step.to_owned(),
            model: model.to_owned(),
            system,
            message,
            schema,
            holds_code: A::HOLDS_CODE,
        }
    }

    pub(crate) fn tokens(&self) -> u64 {
        estimate(&self.system) + estimate(&self.message)
    }

    /// An exchange that has no answer yet.
    pub(crate) fn exchange(&self, settings: &Settings) -> Exchange {
        let mut exchange = Exchange::default();
        (exchange.step, exchange.model) = (self.step.clone(), self.model.clone());
        (exchange.request, exchange.input_tokens) =
            (self.body(settings).to_string(), self.tokens());
        exchange
    }

    pub(crate) fn body(&self, settings: &Settings) -> Value {
        let lacks_schemas =
            matches!(settings.provider, Some(Provider::DeepSeek | Provider::DashScope));
        let mode = settings.json_mode.unwrap_or(if lacks_schemas {
            JsonMode::Object
        } else {
            JsonMode::Schema
        });
        let mut schema = self.schema.clone();
        if !self.holds_code
            && matches!(
                settings.provider,
                Some(Provider::LlamaCpp | Provider::Vllm | Provider::Ollama)
            )
        {
            bound(&mut schema);
        }
        let user = json!({ "role": "user", "content": self.message });
        let mut body = match settings.is_anthropic() {
            true => json!({ "model": self.model, "system": self.system, "messages": [user] }),
            false => {
                json!({ "model": self.model, "messages": [{ "role": "system", "content": self.system }, user] })
            }
        };
        match (mode, settings.is_anthropic()) {
            (JsonMode::Schema, true) => {
                body["output_config"] =
                    json!({ "format": { "type": "json_schema", "schema": self.schema } })
            }
            (JsonMode::Schema, false) => {
                body["response_format"] = json!({ "type": "json_schema", "json_schema": { "name": "answer", "strict": true, "schema": schema } });
            }
            (JsonMode::Object, false) => body["response_format"] = json!({ "type": "json_object" }),
            _ => {}
        }
        let usual_field = if settings.provider == Some(Provider::OpenAi) {
            "max_completion_tokens"
        } else {
            "max_tokens"
        };
        body[settings.token_limit_field.as_deref().unwrap_or(usual_field)] =
            settings.max_output_tokens.into();
        if let Some(temperature) = settings.temperature {
            body["temperature"] = temperature.into();
        }
        // Thoughts count against the answer's tokens, and would use them all. DashScope's open
        // models also refuse to think in a reply that is not streamed.
        match settings.provider {
            Some(Provider::DashScope) => body["enable_thinking"] = false.into(),
            Some(Provider::DeepSeek) => body["thinking"] = json!({ "type": "disabled" }),
            Some(Provider::Ollama) => body["reasoning_effort"] = "none".into(),
            Some(Provider::LlamaCpp | Provider::Vllm) => {
                body["chat_template_kwargs"] = json!({ "enable_thinking": false })
            }
            _ => {}
        }
        settings.extra_body.iter().for_each(|(key, value)| body[key] = value.clone());
        body
    }
}

/// A small model goes on until it is cut off, unless its grammar stops it. Hosted ones refuse bounds.
fn bound(schema: &mut Value) {
    match schema["type"].as_str() {
        Some("string") if schema.get("enum").is_none() => {
            schema["maxLength"] = MAX_TEXT_CHARS.into()
        }
        Some("array") => {
            schema["maxItems"] = MAX_ITEMS.into();
            bound(&mut schema["items"]);
        }
        Some("object") => schema["properties"]
            .as_object_mut()
            .into_iter()
            .flat_map(|it| it.values_mut())
            .for_each(bound),
        _ => {}
    }
}

/// A reply of another protocol than the one that was asked in.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ForeignReply {
    #[error("the reply is not one of the Messages API")]
    NotMessages,
    #[error("the reply is not a chat completion")]
    NotChat,
}

/// Fills in the answer. Any ending but the usual one means that there is no verdict.
pub(crate) fn read_reply(
    reply: &Value,
    settings: &Settings,
    exchange: &mut Exchange,
) -> Result<(), ForeignReply> {
    let (usage, choice) = (&reply["usage"], &reply["choices"][0]);
    let (ending, tokens) = if settings.is_anthropic() {
        let blocks = reply["content"].as_array().ok_or(ForeignReply::NotMessages)?;
        exchange.answer = blocks
            .iter()
            .filter(|it| it["type"] == "text")
            .filter_map(|it| it["text"].as_str())
            .collect();
        (reply["stop_reason"].as_str(), ["input_tokens", "output_tokens"])
    } else {
        let message = choice.get("message").ok_or(ForeignReply::NotChat)?;
        exchange.answer = message["content"].as_str().unwrap_or_default().to_owned();
        let is_refusal = message["refusal"].as_str().is_some_and(|it| !it.is_empty());
        (
            if is_refusal { Some("refusal") } else { choice["finish_reason"].as_str() },
            ["prompt_tokens", "completion_tokens"],
        )
    };
    exchange.input_tokens = usage[tokens[0]].as_u64().unwrap_or(exchange.input_tokens);
    exchange.output_tokens = usage[tokens[1]].as_u64().unwrap_or(estimate(&exchange.answer));
    let has_thought = ["reasoning", "reasoning_content"]
        .iter()
        .any(|it| choice["message"][it].as_str().is_some_and(|it| !it.is_empty()));
    exchange.failure = match ending {
        Some("length") if has_thought => Some(
            "the model spent the answer's tokens on thinking; raise `max_output_tokens`, or set `provider` or `extra_body` to turn that off".to_owned(),
        ),
        Some("stop" | "end_turn") => None,
        Some("length" | "max_tokens") => {
            Some("the answer was cut off; see `max_output_tokens`".to_owned())
        }
        Some("refusal" | "content_filter") => Some("the model refused".to_owned()),
        other => Some(format!("the answer ended with `{}`", other.unwrap_or("no reason"))),
    };
    Ok(())
}
