//! The JSON routes, against the stand-ins for GitHub and GitLab.

use serde_json::Value;

use super::hosts::{Hosted, on_both_hosts};
use super::*;
use crate::stand_in::pull::BOT;
use crate::stand_in::server::{Fault, Reply};

const AS_JSON: (&str, &str) = ("content-type", "application/json");
const BEARER: (&str, &str) = ("authorization", "Bearer of-the-dashboard");

impl Scene {
    async fn get(&self, path: &str) -> (u16, Value) {
        let (status, text) = self.exchange("GET", path, &[BEARER], "").await;
        (status, text.parse().unwrap())
    }

    async fn post(&self, path: &str, body: Value) -> (u16, Value) {
        let body = body.to_string();
        let (status, text) = self.exchange("POST", path, &[BEARER, AS_JSON], &body).await;
        (status, text.parse().unwrap())
    }

    async fn look_up(&self, address: &str) -> (u16, Value) {
        let query = serde_urlencoded::to_string([("address", address)]).unwrap();
        self.get(&format!("/api/pull?{query}")).await
    }
}

impl Hosted {
    async fn standing(&self) -> Value {
        let (status, standing) = self.scene.look_up(&format!("{}/commits#x", self.pull)).await;
        assert_eq!(status, 200, "{standing}");
        standing
    }

    async fn request_review(&self) -> (u16, Value) {
        self.scene.post("/api/pull/review", json!({ "address": self.pull.to_string() })).await
    }
}

fn error_of((status, body): (u16, Value)) -> String {
    format!("{status} {}", body["error"].as_str().unwrap())
}

#[tokio::test]
async fn the_head_is_the_hosts_word_even_if_no_webhook_came() {
    on_both_hosts(async |hosted| {
        hosted.record().await;
        let (reviewed, standing) = (hosted.state().head, hosted.standing().await);
        assert_eq!((&standing["state"], &standing["head"]), (&json!("current"), &json!(reviewed)));

        hosted.repo.commit(&[("more.py", "pass\n")]);
        hosted.host.lock().state.push(&hosted.repo);
        let standing = hosted.standing().await;
        assert_eq!((&standing["state"], &standing["job"]), (&json!("stale"), &Value::Null));
        assert_eq!(standing["head"], hosted.state().head);
        assert_eq!(standing["review"]["head"], reviewed);

        hosted.host.fail(|_| Some(Fault::Instead(Reply::refusal(502, "Bad Gateway"))));
        let standing = hosted.standing().await;
        assert_eq!((&standing["state"], &standing["head"]), (&json!("unconfirmed"), &Value::Null));
        assert!(standing["host_error"].as_str().unwrap().contains("HTTP 502"), "{standing}");
    })
    .await;
}

#[tokio::test]
async fn a_report_is_signed_with_the_name_of_its_pull_request() {
    on_both_hosts(async |hosted| {
        hosted.record().await;
        let (scene, standing) = (&hosted.scene, hosted.standing().await);
        let path = format!("/api/reviews/{}", standing["review"]["id"].as_str().unwrap());
        let (_, report) = scene.get(&path).await;
        let key = scene.service.settings.posting.key.as_ref().unwrap().verifying_key();
        assert_eq!(key.verify(&report.to_string()), Ok(ocr_report::Signed::Report));
        assert_eq!(scene.get("/api/service").await.1["key"], key.id());
        let inputs = &report["manifest"]["inputs"];
        assert_eq!(inputs["repository"], format!("127.0.0.1/{}", hosted.pull.repository()));
        assert_eq!(inputs["branch"], "#7");
        assert_eq!(error_of(scene.get("/api/reviews/none").await), "400 bad-request");
    })
    .await;
}

#[tokio::test]
async fn the_host_is_asked_only_about_a_repository_that_has_had_a_pull_request_here() {
    on_both_hosts(async |hosted| {
        let (scene, address) = (&hosted.scene, hosted.pull.to_string());
        assert_eq!(error_of(scene.look_up(&address).await), "404 unknown-repository");
        assert_eq!(error_of(hosted.request_review().await), "404 unknown-repository");
        hosted.record().await;
        for (other, error) in [
            (address.replace("shop", "sho_"), "404 unknown-repository"),
            (address.replace("127.0.0.1", "localhost"), "404 other-host"),
            (format!("{}/acme/shop/pulls/7", hosted.host.origin), "404 other-host"),
            (hosted.host.origin.clone(), "400 bad-request"),
        ] {
            assert_eq!(error_of(scene.look_up(&other).await), error, "{other}");
        }
        assert_eq!(error_of(scene.get("/api/pull").await), "400 bad-request");
        assert_eq!(hosted.host.lock().log.len(), 0);
        assert_eq!(scene.counts().await, [0; 4]);

        let (_, standing) = scene.look_up(&address.replace("shop", "SHOP")).await;
        assert_eq!(
            (&standing["address"], &standing["state"]),
            (&json!(address), &json!("current"))
        );
        assert_eq!(scene.look_up(&format!("{address}0")).await.1["state"], "missing");
    })
    .await;
}

#[tokio::test]
async fn a_first_delivery_makes_a_repository_known_below_a_path_too() {
    let scene = Scene::new(|settings| settings.server += "/git").await;
    let server = &scene.service.settings.server;
    scene.deliver(SECRET, &push("a")).await;
    let (_, standing) = scene.look_up(&format!("{server}/A/b/pulls/1/files")).await;
    assert_eq!(standing["address"], format!("{server}/a/b/pulls/1"));
    assert_eq!(
        (&standing["state"], &standing["job"]["state"]),
        (&json!("missing"), &json!("queued"))
    );
    let at_the_root = format!("{}/a/b/pulls/1", server.trim_end_matches("/git"));
    assert_eq!(error_of(scene.look_up(&at_the_root).await), "404 other-host");
}

#[tokio::test]
async fn a_review_is_requested_once_and_its_failure_is_told() {
    on_both_hosts(async |hosted| {
        hosted.record().await;
        for is_new in [true, false] {
            assert_eq!(hosted.request_review().await, (202, json!({ "is_new": is_new })));
        }
        assert_eq!(hosted.standing().await["job"]["state"], "queued");
        assert_eq!(hosted.work().await, [0, 0, 0, 1]);
        let job = hosted.standing().await["job"].take();
        assert_eq!(job["state"], "dead");
        assert!(job["note"].as_str().unwrap().contains("git fetch"), "{job}");
    })
    .await;
}

#[tokio::test]
async fn feedback_is_kept_under_its_name_and_closes_the_thread() {
    on_both_hosts(async |hosted| {
        hosted.record().await;
        let before = hosted.standing().await;
        let say = async |opinion: &str, name: &str| {
            let entry = &before["verdicts"][0]["entry"];
            let said =
                json!({ "entry": entry, "opinion": opinion, "name": name, "reason": "A mock." });
            hosted.scene.post("/api/feedback", said).await
        };
        for (opinion, name) in [("maybe", "Ana"), ("reject", " "), ("withdraw", "Ana")] {
            assert_eq!(error_of(say(opinion, name).await), "400 bad-request", "{opinion}");
        }
        say("accept", "Ana").await;
        hosted.work().await;
        assert_eq!(hosted.state().threads[0].resolved_by, None);

        let (status, verdict) = say("reject", "Ana").await;
        assert_eq!((status, &verdict["outcome"]), (200, &json!("rejected")));
        let remark = &verdict["remarks"][0];
        assert_eq!((&remark["by"], &remark["is_from_service"]), (&json!("Ana"), &json!(true)));

        assert_eq!(hosted.work().await, [0, 2, 0, 0]);
        let (after, on_host) = (hosted.standing().await, hosted.state());
        assert_eq!((&after["verdicts"], &after["job"]), (&json!([verdict]), &Value::Null));
        assert_ne!(after["review"]["revision"], before["review"]["revision"]);
        assert_eq!(on_host.threads[0].resolved_by, Some(BOT));
        assert!(on_host.statuses.iter().all(|status| status.state != "success"));
        assert_eq!(say("withdraw", "ana").await.1["outcome"], "open");
    })
    .await;
}

#[tokio::test]
async fn only_a_bearer_token_opens_the_routes() {
    let scene = Scene::new(|_| {}).await;
    let password = format!("Basic {}", BASE64_STANDARD.encode("anyone:of-the-dashboard"));
    for (method, path) in [
        ("GET", "/api/service"),
        ("GET", "/api/pull"),
        ("GET", "/api/reviews/a"),
        ("POST", "/api/pull/review"),
        ("POST", "/api/feedback"),
    ] {
        for given in ["", "Bearer ", "Bearer of-the-host", &password] {
            let status = scene.send(method, path, &[("authorization", given), AS_JSON], "").await;
            assert_eq!(status, 401, "{path} with {given}");
        }
    }
    let (status, about) = scene.get("/api/service").await;
    assert_eq!((status, &about["host"], &about["key"]), (200, &json!("gitea"), &Value::Null));
}

#[tokio::test]
async fn without_a_token_an_extension_is_answered_and_no_web_page() {
    let scene = Scene::new(|settings| settings.dashboard_token = None).await;
    scene.deliver(SECRET, &push("a")).await;
    let body = json!({ "address": format!("{}/a/b/pulls/1", scene.service.settings.server) });
    let send = async |headers: &[(&str, &str)]| {
        scene.send("POST", "/api/pull/review", headers, &body.to_string()).await
    };
    let extension = [("origin", "chrome-extension://abc"), ("sec-fetch-site", "none"), AS_JSON];
    assert_eq!(send(&extension).await, 202);
    assert_eq!(send(&[("content-type", "text/plain")]).await, 400);
    for header in [
        ("host", "rebound.test"),
        ("x-forwarded-for", "192.0.2.1"),
        ("origin", "http://other.test"),
        ("origin", "null"),
        ("sec-fetch-site", "same-site"),
    ] {
        assert_eq!(send(&[header, AS_JSON]).await, 403, "{header:?}");
    }
    // The dashboard's own forms still take nothing from an extension.
    assert_eq!(scene.send("POST", "/jobs/retry", &extension, "").await, 403);
}
