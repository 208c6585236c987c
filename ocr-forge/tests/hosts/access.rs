//! Tokens: what they may do, how an App gets one, and where they never go.

use std::process::Command;

use ocr_forge::{Credentials, Error};

use crate::remote::git_login;
use crate::scene::{Host, SAFE, Scene, counts, planted};
use crate::stand_in::app::APP_ID;
use crate::stand_in::pull::TOKEN;
use crate::stand_in::server::{Fault, Reply, Server};

on_both_hosts!(
    a_read_only_token_is_told_apart,
    a_wrong_token_is_not_tried_again,
    a_thread_that_may_not_be_resolved_is_still_marked,
    an_echoed_token_reaches_no_error,
    no_token_follows_a_redirect_or_a_link_to_another_server,
);

fn a_read_only_token_is_told_apart(host: Host) {
    let scene = Scene::planted(host, &["upload", "store"]);
    scene.server.lock().state.quirks.is_read_only = true;
    assert!(matches!(scene.try_post(), Err(Error::ReadOnly(_))));
    assert_eq!(scene.writes().len(), 1);
}

#[test]
fn github_may_answer_a_read_only_token_with_404() {
    let scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.server.fail(|it| it.is_write().then(|| Fault::Instead(Reply::refusal(404, "Not Found"))));
    assert!(matches!(scene.try_post(), Err(Error::ReadOnly(_))));
}

fn a_wrong_token_is_not_tried_again(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.credentials = Credentials::Token("expired".to_owned());
    let error = scene.try_post().unwrap_err();
    assert!(!matches!(error, Error::ReadOnly(_)), "{error}");
    assert_eq!(scene.server.lock().log.len(), 1);
}

fn a_thread_that_may_not_be_resolved_is_still_marked(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.post();
    let first = scene.comment(0);
    scene.server.lock().state.quirks.refuses_resolving = true;
    scene.push(&[("app.py", SAFE)]);
    let outcome = scene.try_post().unwrap();
    assert_eq!((counts(&outcome), outcome.warnings.len()), ([0, 1, 0, 0], 1));
    assert_ne!(scene.comment(0), first);
    assert_eq!(scene.passes(), Some(true));
}

/// Each post checks its result for the token.
fn an_echoed_token_reaches_no_error(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    for status in [400, 401, 403, 422, 500] {
        let echo = Fault::Instead(Reply::refusal(status, &format!("{TOKEN} is not welcome")));
        scene.server.fail(move |it| it.is_write().then(|| echo.clone()));
        assert!(scene.try_post().is_err());
    }
    scene.credentials = Credentials::Token(format!("{TOKEN}\nX: y"));
    assert!(scene.try_post().is_err());
}

#[test]
fn github_is_followed_to_a_renamed_repository() {
    let scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.server.fail(|request| {
        let moved = request.url.as_str().replace("/repos/acme/shop", "/repositories/1");
        let status = if request.method == "GET" { 301 } else { 307 };
        let redirect = Reply::refusal(status, "Moved Permanently").with("Location", &moved);
        (moved != request.url.as_str()).then_some(Fault::Instead(redirect))
    });
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}

#[test]
fn gitlab_is_followed_to_a_moved_project() {
    let scene = Scene::planted(Host::GitLab, &["upload"]);
    scene.server.fail(|request| {
        let moved = request.url.as_str().replace("acme%2Fretail%2Fshop", "31");
        let reply = match request.is_write() {
            true => Reply::refusal(405, "Non GET methods are not allowed for moved projects"),
            false => Reply::refusal(301, "Moved Permanently").with("Location", &moved),
        };
        (moved != request.url.as_str()).then_some(Fault::Instead(reply))
    });
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}

fn no_token_follows_a_redirect_or_a_link_to_another_server(host: Host) {
    let scene = Scene::new(host, &[], &[("app.py", &planted(&["upload"]))]);
    let other = Server::start((), |(), _| Ok(Reply::new(200, serde_json::json!([]))));
    let empty = |status| Reply::new(status, serde_json::json!([]));
    let lures = [
        empty(307).with("Location", &other.origin),
        empty(200).with("Link", &format!("<{}/files?page=2>; rel=\"next\"", other.origin)),
    ];
    for lure in lures {
        scene
            .server
            .fail_once(|it| it.is("GET", "/files") || it.is("GET", "/diffs"), Fault::Instead(lure));
        drop(scene.try_post());
        assert!(other.lock().log.is_empty());
    }
}

#[test]
fn github_takes_an_app_with_either_form_of_key_and_renews_its_token() {
    let folder = tempfile::tempdir().unwrap();
    let openssl = |arguments: &str| {
        let mut command = Command::new("openssl");
        let output = command.current_dir(&folder).args(arguments.split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        output.stdout
    };
    let app =
        |key| Credentials::App { id: APP_ID.to_owned(), key: String::from_utf8(key).unwrap() };
    openssl("genrsa -out key 2048");
    let mut scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.server.lock().state.quirks.app_key =
        openssl("rsa -in key -RSAPublicKey_out -outform DER");
    for form in ["rsa -in key -traditional", "pkcs8 -in key -topk8 -nocrypt"] {
        scene.credentials = app(openssl(form));
        scene.post();
        assert_eq!(scene.threads(), ["app.py:9"]);
        assert_eq!(git_login(&scene), format!("x-access-token:{TOKEN}"));
    }
    let mut shared = scene.server.lock();
    (shared.state.threads, shared.state.statuses, shared.state.quirks.has_short_token) =
        (Vec::new(), Vec::new(), true);
    drop(shared);
    scene.try_post().unwrap();
    assert_eq!((scene.threads().len(), scene.passes()), (1, Some(false)));
    assert_eq!(scene.server.lock().log.iter().filter(|it| it.1 == 401).count(), 1);
    for wrong in [openssl("genrsa 2048"), b"PRIVATE, but no key".to_vec()] {
        scene.credentials = app(wrong);
        let shown = format!("{:?}", scene.try_post().unwrap_err());
        assert!(!shown.contains("PRIVATE") && !shown.contains("eyJ"), "{shown}");
    }
}
