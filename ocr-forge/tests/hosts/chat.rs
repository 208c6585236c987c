//! The summary in Slack and Feishu.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ocr_forge::{Chat, Error};
use ring::hmac;
use serde_json::{Value, json};

use crate::scene::{Host, Scene};
use crate::stand_in::app::now;
use crate::stand_in::server::{Answer, Fault, Reply, Request, Server};

const HOOK: &str = "0a1b2c3d-only-ours-4e5f";
const SECRET: &str = "shared with the bot";

fn slack((): &mut (), request: &Request) -> Answer {
    let is_text =
        |it: &Value| it.as_str().is_some_and(|it| (1..=3000).contains(&it.chars().count()));
    let blocks = request.body["blocks"].as_array().map_or(&[][..], Vec::as_slice);
    if !request.is("POST", HOOK) {
        Err(Reply::new(404, "no_service".into()))
    } else if blocks.len() > 50 || !blocks.iter().all(|it| is_text(&it["text"]["text"])) {
        Err(Reply::new(400, "invalid_blocks".into()))
    } else {
        Ok(Reply::new(200, "ok".into()))
    }
}

/// It refuses with the status 200. The state is the bot's secret, if it has one.
fn feishu(secret: &mut Option<&'static str>, Request { body, .. }: &Request) -> Answer {
    let answer = |code, message| Reply::new(200, json!({ "code": code, "msg": message }));
    let is_signed = |secret| {
        let time: u64 = body["timestamp"].as_str()?.parse().ok()?;
        let key = hmac::Key::new(hmac::HMAC_SHA256, format!("{time}\n{secret}").as_bytes());
        hmac::verify(&key, b"", &BASE64_STANDARD.decode(body["sign"].as_str()?).ok()?).ok()?;
        (time.abs_diff(now()) <= 3600).then_some(())
    };
    if body["msg_type"] != "post" || body.to_string().len() > 20_000 {
        Err(answer(9499, "Bad Request"))
    } else if secret.is_some_and(|it| is_signed(it).is_none()) {
        Err(answer(19021, "sign match fail"))
    } else {
        Ok(answer(0, "success"))
    }
}

fn hook<S>(server: &Server<S>) -> String {
    format!("{}/hook/{HOOK}", server.origin)
}

/// More findings than a message lists, each of which tries to call everyone.
fn noisy() -> Scene {
    let mut scene = Scene::planted(Host::GitHub, &["a", "b", "c", "d", "e", "f", "g"]);
    let call = "<!channel> <@U1> @here <at user_id=\"all\">x</at> <http://bait.test|y>\n";
    for finding in &mut scene.report.findings {
        finding.message = call.to_owned() + &"长".repeat(10_000);
    }
    scene.report.findings[0].path = call.to_owned();
    scene
}

fn send(chat: Result<Chat, Error>, scene: &Scene) -> Result<(), String> {
    let result = chat.and_then(|it| it.send(&scene.report, &scene.pull_request()));
    result.map_err(|it| format!("{it} {it:?}"))
}

#[test]
fn slack_gets_the_link_and_plain_text() {
    let (scene, server) = (noisy(), Server::start((), slack));
    send(Chat::slack(&hook(&server)), &scene).unwrap();
    let body = server.lock().log.remove(0).0.body;
    let (heading, lines) = body["blocks"].as_array().unwrap().split_first().unwrap();
    let title = "ocr: 7 findings: 7 high.";
    assert_eq!(body["text"], title);
    assert_eq!(heading["text"]["text"], format!("<{}|{title}>", scene.pull_request()));
    assert_eq!(lines.len(), 5);
    for line in lines {
        assert_eq!(line["text"]["type"], "plain_text");
        let text = line["text"]["text"].as_str().unwrap();
        assert!(text.contains("!channel") && !text.contains(['<', '>', '@', '\n']), "{text}");
    }
}

#[test]
fn feishu_gets_the_link_and_plain_text() {
    let (scene, server) = (noisy(), Server::start(None, feishu));
    send(Chat::feishu(&hook(&server), None), &scene).unwrap();
    let body = server.lock().log.remove(0).0.body;
    let (link, lines) =
        body["content"]["post"]["zh_cn"]["content"].as_array().unwrap().split_first().unwrap();
    assert_eq!(link[0]["href"], scene.pull_request().to_string());
    assert!(lines.len() == 5 && lines.iter().all(|it| it[0]["tag"] == "text"));
    let text = body.to_string();
    assert!(text.contains("user_id") && !text.contains(['<', '>', '@']), "{text}");
}

#[test]
fn a_dismissed_finding_is_not_listed() {
    let (mut scene, server) = (noisy(), Server::start((), slack));
    scene.report.findings[1..].iter_mut().for_each(|it| it.dismissal = Some(Default::default()));
    send(Chat::slack(&hook(&server)), &scene).unwrap();
    assert_eq!(server.lock().log[0].0.body["blocks"].as_array().unwrap().len(), 2);
}

#[test]
fn feishu_checks_the_signature() {
    let (scene, server) = (noisy(), Server::start(Some(SECRET), feishu));
    send(Chat::feishu(&hook(&server), Some(&format!("{SECRET}\n"))), &scene).unwrap();
    assert!(!format!("{:?}", server.lock().log).contains(SECRET));
    for wrong in [None, Some("another")] {
        let error = send(Chat::feishu(&hook(&server), wrong), &scene).unwrap_err();
        assert!(error.contains("sign match fail"), "{error}");
    }
}

#[test]
fn a_failure_is_told_without_the_url_and_not_sent_again() {
    let (scene, server) = (noisy(), Server::start((), slack));
    let (url, other) = (hook(&server), Server::start((), slack));
    let replies = [
        (Reply::new(403, "invalid_token".into()), "invalid_token"),
        (Reply::refusal(404, &format!("{url} is gone")), "is gone"),
        (
            Reply::new(200, json!({ "code": 19001, "msg": format!("bad token {HOOK}") })),
            "bad token",
        ),
        (Reply::refusal(500, &format!("{} {HOOK}", "x".repeat(275))), "500"),
        (Reply::refusal(307, "Moved").with("Location", &hook(&other)), "redirects"),
        (Reply::refusal(429, &url).with("Retry-After", "3600"), "rate limit"),
    ];
    for (reply, reason) in replies {
        server.fail(move |_| Some(Fault::Instead(reply.clone())));
        for chat in [Chat::slack(&url), Chat::feishu(&url, Some(SECRET))] {
            let error = send(chat, &scene).unwrap_err();
            assert!(error.contains(reason) && !error.contains(&HOOK[..8]), "{error}");
            assert_eq!(std::mem::take(&mut server.lock().log).len(), 1);
        }
    }
    assert!(other.lock().log.is_empty());
    for url in [url.replace("http:", "ftp:"), url.replace("//", "//a:b@"), HOOK.to_owned()] {
        let error = Chat::slack(&url).err().unwrap();
        assert!(!format!("{error:?}").contains(HOOK), "{error}");
    }
}
