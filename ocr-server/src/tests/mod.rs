//! The routes and the jobs' states, on SQLite. The host is a socket that answers nothing but 404.

mod api;
mod clones;
mod hosts;

use std::sync::Arc;
use std::time::Duration;

use axum::http::HeaderMap;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_forge::{Credentials, HostKind, Options};
use ring::hmac;
use serde_json::json;
use tokio::net::TcpListener;

use crate::lease::Lease;
use crate::{Reviewer, Service, Settings, event, signature, web, worker};

const SECRET: &str = "of the webhook";

fn settings(folder: &tempfile::TempDir, server: String) -> Settings {
    Settings {
        kind: HostKind::Gitea,
        server,
        credentials: Credentials::Token("of-the-host".to_owned()),
        database: folder.path().join("db").display().to_string(),
        people_key: None,
        clones: folder.path().join("clones"),
        listen: Some(([127, 0, 0, 1], 0).into()),
        is_worker: false,
        webhook_secret: Some(SECRET.to_owned()),
        dashboard_token: Some("of-the-dashboard".to_owned()),
        max_body_bytes: 1000,
        reviews_pushes: false,
        concurrency: 1,
        debounce: Duration::ZERO,
        daily_cap: 2,
        attempts: 2,
        backoff: Duration::ZERO,
        heartbeat: Duration::from_secs(1),
        min_feedback: 20,
        pause_days: None,
        reviewer: Reviewer {
            program: "unused".into(),
            arguments: Vec::new(),
            has_model: false,
            time_limit: Duration::from_secs(60),
        },
        posting: Options::default(),
        chats: Vec::new(),
    }
}

struct Scene {
    service: Arc<Service>,
    url: String,
    _folder: tempfile::TempDir,
}

impl Scene {
    async fn new(change: impl FnOnce(&mut Settings)) -> Self {
        let listen = async || TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (folder, host, own) = (tempfile::tempdir().unwrap(), listen().await, listen().await);
        let url = |it: &TcpListener| format!("http://{}", it.local_addr().unwrap());
        let mut settings = settings(&folder, url(&host));
        change(&mut settings);
        let scene = Scene {
            service: Service::open(settings).await.unwrap(),
            url: url(&own),
            _folder: folder,
        };
        let service = Arc::clone(&scene.service);
        tokio::spawn(async move { web::serve(own, &service).await });
        tokio::spawn(axum::serve(host, axum::Router::new()).into_future());
        scene
    }

    async fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &str) -> u16 {
        self.exchange(method, path, headers, body).await.0
    }

    /// The answer's status and its text.
    async fn exchange(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> (u16, String) {
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request = headers
            .iter()
            .fold(request, |it, (name, value)| it.header(*name, *value))
            .body(body.to_owned())
            .unwrap();
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .max_redirects(0)
            .build()
            .new_agent();
        let exchange = move || {
            let mut response = agent.run(request).unwrap();
            (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
        };
        tokio::task::spawn_blocking(exchange).await.unwrap()
    }

    async fn deliver(&self, secret: &str, body: &str) -> u16 {
        let signature = hex::encode(sign(secret.as_bytes(), body));
        self.send(
            "POST",
            "/webhook",
            &[("x-gitea-event", "pull_request"), ("x-gitea-signature", &signature)],
            body,
        )
        .await
    }

    async fn wake(&self, body: &str) -> [i64; 4] {
        worker::handle(Arc::clone(&self.service), event::key(body.as_bytes())).await.unwrap();
        self.counts().await
    }

    /// Queued, done, superseded and dead.
    async fn counts(&self) -> [i64; 4] {
        self.service.jobs.counts().await.unwrap()[..4].try_into().unwrap()
    }
}

fn sign(key: &[u8], message: &str) -> hmac::Tag {
    hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, key), message.as_bytes())
}

fn push(head: &str) -> String {
    json!({ "action": "synchronized", "pull_request": { "number": 1, "head": head }, "repository": { "full_name": "a/b" } }).to_string()
}

#[tokio::test]
async fn what_is_refused_stores_nothing() {
    let scene = Scene::new(|_| {}).await;
    assert_eq!(scene.deliver("another", &push("a")).await, 401);
    assert_eq!(scene.send("POST", "/webhook", &[], &push("a")).await, 401);
    assert_eq!(scene.deliver(SECRET, &push(&"a".repeat(1000))).await, 413);
    assert_eq!(scene.deliver(SECRET, "payload=%7B").await, 400);
    assert_eq!(scene.deliver(SECRET, &push("a").replace("a/b", "../b")).await, 400);
    assert_eq!(scene.deliver(SECRET, &push("a").replace("synchronized", "assigned")).await, 200);
    for (method, path) in [
        ("GET", "/"),
        ("GET", "/metrics"),
        ("GET", "/reviews/a/report"),
        ("POST", "/reviews/a/feedback"),
        ("POST", "/jobs/a/retry"),
    ] {
        for given in ["", "Bearer ", "Bearer of-the-host"] {
            assert_eq!(
                scene.send(method, path, &[("authorization", given)], "").await,
                401,
                "{path}"
            );
        }
    }
    assert_eq!(scene.counts().await, [0; 4]);
    let basic = format!("Basic {}", BASE64_STANDARD.encode("anyone:of-the-dashboard"));
    for given in ["Bearer of-the-dashboard", &basic] {
        assert_eq!(scene.send("GET", "/metrics", &[("authorization", given)], "").await, 200);
    }
    assert_eq!(scene.send("GET", "/healthz", &[], "").await, 200);
}

#[tokio::test]
async fn without_a_token_only_this_machines_own_pages_are_served() {
    let scene = Scene::new(|it| it.dashboard_token = None).await;
    assert_eq!(scene.send("GET", "/", &[], "").await, 200);
    assert_eq!(scene.send("POST", "/jobs/a/retry", &[("origin", &scene.url)], "").await, 303);
    for header in [
        ("host", "rebound.test"),
        ("x-forwarded-for", "192.0.2.1"),
        ("origin", "http://other.test"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(scene.send("POST", "/jobs/a/retry", &[header], "").await, 403, "{header:?}");
    }
}

#[test]
fn it_does_not_start_without_its_secrets() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |change: fn(&mut Settings)| {
        let mut settings = settings(&folder, "http://git.test".to_owned());
        change(&mut settings);
        settings.check().unwrap_err().to_string()
    };
    assert!(refusal(|it| it.webhook_secret = None).contains("OCR_WEBHOOK_SECRET"));
    assert!(
        refusal(|it| (it.dashboard_token, it.listen) = (None, Some(([0; 4], 0).into())))
            .contains("OCR_DASHBOARD_TOKEN")
    );
}

#[test]
fn each_hosts_proof_is_checked() {
    let holds = |kind, secret: &str, headers: &[(&str, &str)], body: &str| {
        let headers = HeaderMap::from_iter(
            headers.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())),
        );
        signature::is_genuine(kind, secret, &headers, body.as_bytes())
    };
    // GitHub publishes this example.
    let known = [(
        "x-hub-signature-256",
        "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17",
    )];
    assert!(holds(HostKind::GitHub, "It's a Secret to Everybody", &known, "Hello, World!"));
    assert!(!holds(HostKind::GitHub, "It's a Secret to Everybody", &known, "Hello, World!\n"));
    let token = [("x-gitlab-token", SECRET)];
    assert!(
        holds(HostKind::GitLab, SECRET, &token, "")
            && !holds(HostKind::GitLab, "other", &token, "")
            && !holds(HostKind::GitHub, SECRET, &token, "")
    );
    for (age, body, expected) in [(0, "{}", true), (0, "[]", false), (1000, "{}", false)] {
        let time = (ocr_history::now() / 1_000_000 - age).to_string();
        let tag = format!("v1,{}", BASE64_STANDARD.encode(sign(b"key", &format!("7.{time}.{{}}"))));
        let headers =
            [("webhook-id", "7"), ("webhook-timestamp", &time), ("webhook-signature", &tag)];
        assert_eq!(holds(HostKind::GitLab, "whsec_a2V5", &headers, body), expected);
    }
}

#[tokio::test]
async fn a_job_is_superseded_retried_dead_and_revived() {
    let (scene, old, new) = (Scene::new(|_| {}).await, push("a"), push("b"));
    for body in [&old, &new, &old] {
        assert_eq!(scene.deliver(SECRET, body).await, 202);
    }
    assert_eq!(scene.wake(&old).await, [1, 0, 1, 0]);
    assert_eq!(scene.wake(&new).await, [1, 0, 1, 0]);
    assert_eq!(scene.wake(&new).await, [0, 0, 1, 1]);
    assert!(
        scene.service.jobs.in_states(&["dead"], 0, 1).await.unwrap()[0].note.contains("HTTP 404")
    );
    for body in [&old, &new] {
        scene.deliver(SECRET, body).await;
    }
    assert_eq!(scene.counts().await, [1, 0, 1, 0]);
}

#[tokio::test]
async fn a_job_waits_for_the_debounce_the_backoff_and_the_lease() {
    let (hour, body) = (Duration::from_secs(3600), push("a"));
    let attempts = async |scene: &Scene| {
        scene.deliver(SECRET, &body).await;
        scene.wake(&body).await;
        scene.service.jobs.in_states(&["queued"], 0, 1).await.unwrap().remove(0)
    };
    assert_eq!(attempts(&Scene::new(|it| it.debounce = hour).await).await.attempts, 0);
    let scene = Scene::new(|it| it.backoff = hour).await;
    let lease = Lease::new(
        &scene.service.jobs.pool,
        &format!("{}/a/b/pulls/1", scene.service.settings.server),
        hour,
    );
    assert!(lease.hold().await.unwrap());
    assert_eq!(attempts(&scene).await.attempts, 0);
    lease.release().await.unwrap();
    assert_eq!((attempts(&scene).await.attempts, attempts(&scene).await.attempts), (1, 1));
}
