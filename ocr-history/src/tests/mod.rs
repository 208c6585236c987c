//! These run on SQLite. With `OCR_TEST_POSTGRES`, each gets a schema of its own there instead.

mod lineages;
mod listing;
mod people;

use ocr_core::{Change, Fate, Feedback, Opinion, Provenance, Report, Reviewer, Severity};
use serde_json::json;

use crate::database::{digest, now};
use crate::{Embeddings, Error, Filter, History, Standing};

const REPOSITORY: &str = "git.test/team/shop";

struct Scene {
    history: History,
    location: String,
    _folder: tempfile::TempDir,
}

impl Scene {
    async fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut location = folder.path().join("历史 #1?%41.db").display().to_string();
        if let Ok(url) = std::env::var("OCR_TEST_POSTGRES") {
            sqlx::any::install_default_drivers();
            let schema = format!("s{}", digest(&[&location]));
            let create = sqlx::query(sqlx::AssertSqlSafe(format!("CREATE SCHEMA {schema}")));
            create.execute(&sqlx::AnyPool::connect(&url).await.unwrap()).await.unwrap();
            location = format!("{url}?options[search_path]={schema}");
        }
        Scene { history: History::open(&location).await.unwrap(), location, _folder: folder }
    }

    async fn record(&self, change: &str, mut report: Report) -> Report {
        self.history.record(&provenance(change), &mut report).await.unwrap();
        report
    }

    async fn say(&self, report: &Report, at: usize, opinion: Opinion, by: &str, reason: &str) {
        let finding = report.findings.iter().chain(&report.preview).nth(at).unwrap();
        let feedback = Feedback::new(&finding.fingerprint[..8], opinion, by, reason);
        self.history.add_feedback(&Filter::default(), &feedback).await.unwrap();
    }

    async fn outcomes(&self) -> Vec<(u32, Fate)> {
        let mut entries = self.history.entries(&Filter::default()).await.unwrap();
        entries.sort_by_key(|it| (it.stored.first_seen, it.line));
        entries.iter().map(|it| (it.line, it.outcome)).collect()
    }
}

fn provenance(change: &str) -> Provenance {
    Provenance::new(REPOSITORY, change, vec!["Author".to_owned()])
}

/// One finding for each name, on the lines from 2 on.
fn review<T: std::fmt::Display>(path: &str, names: impl IntoIterator<Item = T>) -> Report {
    let calls =
        names.into_iter().map(|it| format!("requests.get('{it}', timeout=5, verify=False)\n"));
    let code = format!("import requests\n{}", String::from_iter(calls));
    let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    reviewer.review(&Change::in_memory([], [(path, code)])).unwrap()
}

#[tokio::test]
async fn a_finding_that_disappears_is_fixed_unless_it_could_not_be_found() {
    let scene = Scene::new().await;
    for _ in 0..2 {
        scene.record("1", review("a.py", ["one", "two"])).await;
    }
    assert_eq!(scene.history.reviews(&Filter::default(), 9).await.unwrap().len(), 1);
    let mut blind = review("a.py", [""; 0]);
    blind.rules.clear();
    scene.record("1", blind).await;
    assert_eq!(scene.outcomes().await, [(2, Fate::Open), (3, Fate::Open)]);
    scene.record("1", review("a.py", ["two"])).await;
    assert_eq!(
        scene.history.search(&Filter::default(), "'one'", 9).await.unwrap()[0].outcome,
        Fate::Fixed
    );
    scene.record("1", review("moved.py", ["one", "two"])).await;
    assert_eq!(scene.outcomes().await, [(2, Fate::Open), (3, Fate::Open)]);
}

#[tokio::test]
async fn only_an_independent_rejection_lifts_the_gate() {
    let (scene, report) = (Scene::new().await, review("a.py", ["one"]));
    let state = async |change| {
        let report = scene.record(change, report.clone()).await;
        (report.findings[0].dismissal.is_some(), report.fails_at(Severity::High))
    };
    assert_eq!(state("1").await, (false, true));
    scene.say(&report, 0, Opinion::Reject, "author", "").await;
    assert_eq!(state("1").await, (true, true));
    let mut unverified =
        Feedback::new(&report.findings[0].fingerprint, Opinion::Reject, "anyone", "");
    unverified.is_verified = false;
    scene.history.add_feedback(&Filter::default(), &unverified).await.unwrap();
    assert_eq!(state("1").await, (true, true));
    scene.say(&report, 0, Opinion::Accept, "lead", "").await;
    scene.say(&report, 0, Opinion::Reject, "author", "Really.").await;
    assert_eq!(state("1").await, (false, true));
    scene.say(&report, 0, Opinion::Reject, "lead", "A mock.").await;
    assert_eq!((state("1").await, state("2").await), ((true, false), (true, false)));

    scene.say(&report, 0, Opinion::Reject, "author", "Here too.").await;
    assert_eq!(state("2").await, (true, false));

    let leads = Provenance::new(REPOSITORY, "3", vec!["lead".to_owned()]);
    let mut own = report.clone();
    scene.history.record(&leads, &mut own).await.unwrap();
    assert!(own.fails_at(Severity::High));
}

#[tokio::test]
async fn the_hosts_feedback_follows_a_finding_and_can_be_taken_back() {
    let scene = Scene::new().await;
    let first = scene.record("1", review("a.py", ["one"])).await;
    let said = |opinion| [Feedback::new(&first.findings[0].fingerprint, opinion, "lead", "Why?\0")];
    scene.history.set_host_feedback(&provenance("1"), &said(Opinion::Unclear)).await.unwrap();
    let moved = scene.record("1", review("b.py", ["one"])).await;
    assert_eq!(moved.findings[0].referral.as_ref().unwrap().by, "lead");
    scene.history.set_host_feedback(&provenance("1"), &said(Opinion::Reject)).await.unwrap();
    assert_eq!(scene.outcomes().await, [(2, Fate::Rejected)]);
    scene.history.set_host_feedback(&provenance("1"), &[]).await.unwrap();
    assert_eq!(scene.outcomes().await, [(2, Fate::Open)]);
}

#[tokio::test]
async fn search_takes_chinese_and_marks_as_text_and_precedents_carry_outcomes() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("订单/a.py", ["Éclair_100%", "other"])).await;
    scene.say(&report, 1, Opinion::Reject, "lead", "这是内网的测试服务器").await;
    for (query, lines) in [
        ("内网 VERIFY", &[3][..]),
        ("订单", &[2, 3]),
        ("éclair", &[2]),
        ("%", &[2]),
        ("o_her", &[]),
        ("' OR 1=1 --", &[]),
        ("外网", &[]),
    ] {
        let found =
            scene.history.search(&Filter::in_repository(REPOSITORY), query, 9).await.unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.line)), lines, "{query}");
    }
    assert!(
        scene.history.search(&Filter::in_repository("other"), "订单", 9).await.unwrap().is_empty()
    );
    let precedents = &scene.record("2", review("b.py", ["new"])).await.findings[0].precedents;
    assert_eq!(
        (precedents[0].outcome, &*precedents[0].reason),
        (Fate::Rejected, "这是内网的测试服务器")
    );
    assert_eq!(scene.history.precedents(REPOSITORY).await.unwrap(), precedents[..1]);
}

#[tokio::test]
async fn similar_findings_come_first_and_are_embedded_once() {
    let (scene, server) = (Scene::new().await, tiny_http::Server::http("127.0.0.1:0").unwrap());
    let embeddings =
        Embeddings::new(&format!("http://{}/v1/", server.server_addr()), "small", Some("key"));
    let (sender, inputs) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        for mut request in server.incoming_requests() {
            let body: serde_json::Value = serde_json::from_reader(request.as_reader()).unwrap();
            let texts = body["input"].as_array().unwrap().iter().map(ToString::to_string);
            let vector = |text: String| {
                if text.contains("invoice") || text.contains("bill") { [1, 0] } else { [0, 1] }
            };
            let data: Vec<_> = texts
                .enumerate()
                .rev()
                .map(|(index, it)| json!({ "index": index, "embedding": vector(it) }))
                .collect();
            sender.send((request.url().to_owned(), data.len())).unwrap();
            request
                .respond(tiny_http::Response::from_string(json!({ "data": data }).to_string()))
                .unwrap();
        }
    });
    scene.record("1", review("a.py", ["user", "invoice", "cart"])).await;
    for _ in 0..2 {
        assert_eq!(
            scene.history.search_similar(&Filter::default(), "bill", &embeddings, 1).await.unwrap()
                [0]
            .line,
            3
        );
    }
    assert_eq!(
        Vec::from_iter(inputs.try_iter()),
        [3, 1, 1].map(|it| ("/v1/embeddings".to_owned(), it))
    );
}

#[tokio::test]
async fn a_noisy_rule_needs_review_and_can_be_paused() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("a.py", 0..20)).await;
    let stats = async || scene.history.stats(&Filter::in_repository(REPOSITORY), 20).await.unwrap();
    let pause = async || scene.history.pause_noisy_rules(REPOSITORY, 15, 7).await.unwrap().len();
    scene.say(&report, 0, Opinion::Reject, "author", "It is a test server.").await;
    assert_eq!(stats().await.rules[0].standing, Standing::TooLittleFeedback);
    scene.record("1", review("a.py", [""; 0])).await;
    let rule = &stats().await.rules[0];
    assert_eq!(
        (rule.total.false_alarm_rate, rule.standing, rule.languages["python"]),
        (Some(0.05), Standing::Fine, 20)
    );
    for at in 1..3 {
        scene.say(&report, at, Opinion::Reject, "author", "A test server, it is.").await;
    }
    let all = stats().await;
    assert_eq!(
        (all.rules[0].standing, all.rejection_clusters[0].size, all.hot_files[0].findings),
        (Standing::NeedsReview, 3, 17)
    );
    assert_eq!(
        (all.coverage.reviews, all.coverage.changes, all.coverage.files_reviewed, pause().await),
        (2, 1, 1, 0)
    );

    scene.say(&report, 1, Opinion::Reject, "lead", "").await;
    assert_eq!((pause().await, pause().await), (1, 0));
    assert!(stats().await.rules[0].paused_until.is_some());
    assert!(!scene.record("2", review("b.py", ["new"])).await.fails_at(Severity::High));
    scene.history.resume(REPOSITORY, &rule.rule_id).await.unwrap();
    assert!(scene.record("2", review("b.py", ["new"])).await.fails_at(Severity::High));
    assert_eq!(pause().await, 0);
}

#[tokio::test]
async fn a_clean_preview_is_ready_and_a_models_repeats_cluster() {
    let (scene, mut report) = (Scene::new().await, review("a.py", 0..7));
    report.preview = report.findings.split_off(4);
    for (finding, message) in report.findings.iter_mut().zip([
        "循环少处理了最后一个元素",
        "循环少处理了最后一项",
        "这个循环少处理了最后一个",
        "The lock is held.",
    ]) {
        (finding.rule_id, finding.message) = ("llm/logic".to_owned(), message.to_owned());
    }
    let report = scene.record("1", report).await;
    for at in 4..7 {
        scene.say(&report, at, Opinion::Accept, "lead", "").await;
    }
    let stats = scene.history.stats(&Filter::default(), 3).await.unwrap();
    assert_eq!(stats.rules[1].standing, Standing::ReadyForStable);
    assert_eq!(Vec::from_iter(stats.model_clusters.iter().map(|it| it.size)), [3]);
}

#[tokio::test]
async fn a_newer_database_is_refused_untouched() {
    let scene = Scene::new().await;
    let later = "INSERT INTO history_migrations (version, description, success, checksum, execution_time) \
                 SELECT 9999, description, success, checksum, $1 FROM history_migrations WHERE version = 1";
    sqlx::query(later).bind(now()).execute(&scene.history.pool).await.unwrap();
    let before = std::fs::read(&scene.location).ok();
    assert!(before.is_some() || scene.location.starts_with("postgres"));
    assert!(matches!(History::open(&scene.location).await, Err(Error::Newer)));
    assert_eq!(std::fs::read(&scene.location).ok(), before);
}
