//! A scripted server on loopback plays the model.

mod drafts;
mod failures;
mod protocols;
mod rounds;

use std::sync::{Arc, Mutex};

use ocr_core::{Advice, Change, Confidence, Finding, Report, Reviewer, RuleSource, Severity};
use serde_json::{Value, json};
use tiny_http::{Header, Response};

use crate::{LlmAdvisor, Settings};

const TLS: &str = "security/tls-verification-disabled";
const OLD: &str = "import requests; from settings_of_app import URL\ndef page(items, size):\n    return items[:size]\n";
const NEW: &str = "import requests; from settings_of_app import URL
def page(items, size):
    requests.get(URL, timeout=1, verify=False)
    return items[:size - 1]
";
const CALLER: (&str, &str) =
    ("view.py", "from shop import page\ndef view(all):\n    return page(all, 10)\n");

#[derive(Clone)]
struct Asked {
    url: String,
    headers: Vec<String>,
    body: Value,
    /// How many requests came before it.
    number: usize,
}

impl Asked {
    fn step(&self) -> &'static str {
        let marks = [
            ("You review one", "unit"),
            ("You review how", "across"),
            ("smallest change", "suggest"),
            ("Decide for each", "rank"),
            ("Try to refute", "challenge"),
            ("one question", "question"),
        ];
        let system = self
            .body
            .get("system")
            .unwrap_or(&self.body["messages"][0]["content"])
            .as_str()
            .unwrap();
        marks.into_iter().find(|(mark, _)| system.contains(mark)).map_or("check", |it| it.1)
    }

    fn data(&self) -> &str {
        self.body["messages"].as_array().unwrap().last().unwrap()["content"].as_str().unwrap()
    }
}

struct Reply {
    status: u16,
    header: Option<&'static str>,
    body: Value,
}

fn completion(content: &str, ending: &str) -> Reply {
    let choice = json!({ "message": { "content": content }, "finish_reason": ending });
    Reply {
        status: 200,
        header: None,
        body: json!({ "choices": [choice], "usage": { "prompt_tokens": 900, "completion_tokens": 100 } }),
    }
}

fn says(answer: &Value) -> Reply {
    completion(&answer.to_string(), "stop")
}

fn error(status: u16, message: &str) -> Reply {
    Reply {
        status,
        header: Some("retry-after: 0"),
        body: json!({ "error": { "message": message } }),
    }
}

fn claim(quote: &str, problem: &str) -> Value {
    json!({ "rule": "llm/logic", "path": "shop.py", "line": 40, "quote": quote, "problem": problem, "asserts": "nothing", "symbol": "" })
}

fn found(claims: &[Value]) -> Value {
    json!({ "findings": claims, "lookups": [] })
}

/// What a model says that finds the one real bug, and stands by it.
fn honest(asked: &Asked) -> Value {
    match asked.step() {
        "unit" => found(&[claim("items[:size - 1]", "`page` drops its last item.")]),
        "across" => found(&[]),
        "suggest" => json!({ "suggestions": [{ "claim": 1, "text": "Slice to `size`." }] }),
        "rank" => json!({ "ranks": [{ "claim": 1, "keep": true, "severity": "high" }] }),
        "challenge" => json!({ "reason": "Ten items give nine.", "verdict": "upheld" }),
        _ => json!({ "ready": true }),
    }
}

struct Model {
    server: Arc<tiny_http::Server>,
    asked: Arc<Mutex<Vec<Asked>>>,
}

impl Model {
    fn new(script: impl Fn(&Asked) -> Reply + Send + Sync + 'static) -> Self {
        let model = Model {
            server: Arc::new(tiny_http::Server::http("127.0.0.1:0").unwrap()),
            asked: Arc::default(),
        };
        let (server, log, script) =
            (Arc::clone(&model.server), Arc::clone(&model.asked), Arc::new(script));
        std::thread::spawn(move || {
            for mut request in server.incoming_requests() {
                let headers =
                    request.headers().iter().map(|it| it.to_string().to_lowercase()).collect();
                let (url, body) = (
                    request.url().to_owned(),
                    serde_json::from_reader(request.as_reader()).unwrap(),
                );
                let asked = Asked { url, headers, body, number: log.lock().unwrap().len() };
                log.lock().unwrap().push(asked.clone());
                let script = Arc::clone(&script);
                std::thread::spawn(move || {
                    let Reply { status, header, body } = script(&asked);
                    let response =
                        Response::from_string(format!("\n\n{body}")).with_status_code(status);
                    _ = request.respond(
                        header
                            .iter()
                            .map(|it| it.parse::<Header>().unwrap())
                            .fold(response, Response::with_header),
                    );
                });
            }
        });
        model
    }

    fn honest() -> Self {
        Model::new(|it| says(&honest(it)))
    }

    fn settings(&self, yaml: &str) -> Settings {
        let endpoint = Some(format!("http://{}", self.server.server_addr()));
        Settings {
            endpoint,
            model: Some("main".to_owned()),
            ..Settings::from_yaml("llm.yaml", yaml).unwrap()
        }
    }

    fn advisor(&self, yaml: &str) -> LlmAdvisor {
        LlmAdvisor::new(self.settings(yaml)).unwrap()
    }

    fn asked(&self) -> Vec<Asked> {
        self.asked.lock().unwrap().clone()
    }

    fn steps(&self) -> Vec<&'static str> {
        self.asked().iter().map(Asked::step).collect()
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        self.server.unblock();
    }
}

/// Whatever the model does, the rules' findings and the run's outcome are those of a review without it.
fn review_of(advisor: &LlmAdvisor, rules: &[RuleSource], new: &[(&str, &str)]) -> Report {
    let change = Change::in_memory([("shop.py", OLD), CALLER], new.iter().copied().chain([CALLER]));
    let builder = Reviewer::builder()
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_go::Go)
        .rules(rules.to_vec())
        .jobs(1);
    let [alone, advised] = [builder.clone(), builder.advisor(advisor.clone())]
        .map(|it| it.build().review(&change).unwrap());
    let certain = |report: &Report| -> Vec<_> {
        let findings =
            report.findings.iter().filter(|it| it.confidence == Confidence::Deterministic);
        findings.map(|it| (it.fingerprint.clone(), it.severity, it.message.clone())).collect()
    };
    assert_eq!(certain(&advised), certain(&alone));
    assert_eq!(advised.fails_at(Severity::Critical), alone.fails_at(Severity::Critical));
    advised
}

fn review(advisor: &LlmAdvisor) -> Report {
    let report = review_of(advisor, &[], &[("shop.py", NEW)]);
    assert_eq!(report.findings[0].rule_id, TLS);
    report
}

fn advice(report: &Report) -> &Advice {
    report.advice.as_ref().unwrap()
}

fn claims(report: &Report) -> Vec<&Finding> {
    report.findings.iter().filter(|it| it.confidence == Confidence::Heuristic).collect()
}
