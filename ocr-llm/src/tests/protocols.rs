use super::*;

#[test]
fn each_provider_gets_the_fields_that_it_takes() {
    for (provider, route, limit, format) in [
        ("openai", "/v1/chat/completions", "max_completion_tokens", "json_schema"),
        ("llama.cpp", "/v1/chat/completions", "max_tokens", "json_schema"),
        ("vllm", "/v1/chat/completions", "max_tokens", "json_schema"),
        ("ollama", "/v1/chat/completions", "max_tokens", "json_schema"),
        ("deepseek", "/chat/completions", "max_tokens", "json_object"),
        ("dashscope", "/v1/chat/completions", "max_tokens", "json_object"),
    ] {
        let model = Model::honest();
        model
            .advisor(&format!("{{ provider: {provider}, key: k, extra_body: {{ seed: 1 }} }}"))
            .check()
            .unwrap();
        let Asked { url, headers, body, .. } = &model.asked()[0];
        assert_eq!(
            (&**url, &body[limit], &body["response_format"]["type"]),
            (route, &json!(2000), &json!(format))
        );
        assert!(
            headers.contains(&"authorization: bearer k".to_owned())
                && body["messages"][0].to_string().contains("JSON")
        );
        assert_eq!(
            (body["temperature"].as_f64(), &body["seed"], body.get("enable_thinking").is_some()),
            (Some(0.2), &json!(1), provider == "dashscope")
        );
    }
}

#[test]
fn anthropics_messages_work_with_thinking_blocks_and_a_model_that_takes_no_temperature() {
    let model = Model::new(|asked| {
        let content = json!([{ "type": "thinking", "thinking": "Hm." }, { "type": "text", "text": honest(asked).to_string() }]);
        let body = json!({ "content": content, "stop_reason": "end_turn", "usage": { "input_tokens": 10, "output_tokens": 1 } });
        asked.body.get("temperature").map_or(Reply { status: 200, header: None, body }, |_| {
            error(400, "`temperature` is not supported")
        })
    });
    let report = review(&model.advisor("{ provider: anthropic, key: k }"));
    assert_eq!(
        (claims(&report).len(), advice(&report).input_tokens, model.asked().len()),
        (1, 50, 6)
    );
    let Asked { url, headers, body, .. } = &model.asked()[1];
    assert!(
        url == "/v1/messages"
            && ["x-api-key: k", "anthropic-version: 2023-06-01"]
                .iter()
                .all(|it| headers.contains(&(*it).to_owned()))
    );
    assert!(
        body["system"].is_string()
            && body["max_tokens"] == 2000
            && body["output_config"]["format"]["schema"].is_object()
    );
}

/// Both vendors' strict modes refuse anything else.
fn is_strict(schema: &Value) -> bool {
    let keys_are_known = schema.as_object().unwrap().keys().all(|it| {
        ["type", "enum", "items", "properties", "required", "additionalProperties"]
            .contains(&it.as_str())
    });
    keys_are_known
        && schema.get("items").is_none_or(is_strict)
        && schema.get("properties").and_then(Value::as_object).is_none_or(|all| {
            schema["additionalProperties"] == false
                && schema["required"].as_array().unwrap().len() == all.len()
                && all.values().all(is_strict)
        })
}

#[test]
fn every_schema_suits_the_strict_modes() {
    use crate::answers::{Challenged, Found, Ranked, Ruled, Suggested, schema};
    for it in [
        schema::<Found>(),
        schema::<Suggested>(),
        schema::<Ranked>(),
        schema::<Challenged>(),
        schema::<Ruled>(),
    ] {
        assert!(is_strict(&it), "{it}");
    }
}

#[test]
fn a_dry_run_shows_the_very_requests_that_come_first() {
    let model = Model::new(|_| says(&found(&[])));
    let planned = review(&LlmAdvisor::dry_run(model.settings("")));
    assert!(model.asked().is_empty());
    review(&model.advisor(""));
    let planned = advice(&planned)
        .transcript
        .exchanges
        .iter()
        .map(|it| serde_json::from_str::<Value>(&it.request).unwrap());
    assert_eq!(
        planned.collect::<Vec<_>>(),
        model.asked().into_iter().map(|it| it.body).collect::<Vec<_>>()
    );
}

#[test]
fn an_endpoint_may_be_typed_in_several_ways_and_a_wrong_setting_is_named() {
    let settings = |yaml: &str| Settings::from_yaml("llm.yaml", yaml).unwrap();
    for typed in ["http://a:1", "http://a:1/", "http://a:1/v1/", "http://a:1/v1/chat/completions"] {
        assert_eq!(
            settings(&format!("endpoint: {typed}")).url().unwrap(),
            "http://a:1/v1/chat/completions"
        );
    }
    for (yaml, cause) in [
        ("", "no provider and no endpoint"),
        ("{ endpoint: 'a:1', model: m }", "starts with http://"),
        ("provider: ollama", "no model"),
    ] {
        assert!(
            LlmAdvisor::new(settings(yaml)).err().unwrap().to_string().contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_model_that_thinks_by_default_is_told_not_to() {
    let thinker = |pointer: &'static str, off: Value| {
        Model::new(move |asked| {
            if asked.body.pointer(pointer) == Some(&off) {
                return says(&honest(asked));
            }
            let mut reply = completion("", "length");
            reply.body["choices"][0]["message"]["reasoning_content"] = json!("First, let me");
            reply
        })
    };
    for (provider, pointer, off) in [
        ("deepseek", "/thinking/type", json!("disabled")),
        ("ollama", "/reasoning_effort", json!("none")),
        ("llama.cpp", "/chat_template_kwargs/enable_thinking", json!(false)),
        ("vllm", "/chat_template_kwargs/enable_thinking", json!(false)),
    ] {
        let model = thinker(pointer, off);
        model.advisor(&format!("provider: {provider}")).check().unwrap();
        let unnamed = model.advisor("").check().unwrap_err().to_string();
        assert!(unnamed.contains("tokens on thinking"), "{unnamed}");
    }
    let older = Model::new(|asked| match asked.body.get("reasoning_effort") {
        Some(_) => error(400, "invalid reasoning value: 'none'"),
        None => says(&honest(asked)),
    });
    older.advisor("provider: ollama").check().unwrap();
}

#[test]
fn azure_gets_its_key_in_a_header_of_its_own() {
    let model = Model::honest();
    let mut settings = model.settings("key: k");
    settings.endpoint = settings.endpoint.map(|it| it + "/openai/deployments/main?api-version=1");
    LlmAdvisor::new(settings).unwrap().check().unwrap();
    let Asked { url, headers, .. } = &model.asked()[0];
    assert_eq!(url, "/openai/deployments/main/chat/completions?api-version=1");
    assert_eq!(Vec::from_iter(headers.iter().filter(|it| it.ends_with(" k"))), ["api-key: k"]);
    let bare = Settings::from_yaml("llm.yaml", "endpoint: https://shop.openai.azure.com").unwrap();
    assert_eq!(bare.url().unwrap(), "https://shop.openai.azure.com/openai/v1/chat/completions");
}
