//! A thread follows its finding from push to push.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::scene::{Host, SAFE, Scene, counts, mended, planted};
use crate::stand_in::graphql::NAMESAKE;
use crate::stand_in::markdown::suggestions;
use crate::stand_in::pull::{AUTHOR, BOT};

on_both_hosts!(
    a_report_of_the_last_commits_fixes_nothing,
    a_stacked_pull_request_has_its_own_status,
    a_rebase_posts_nothing,
    a_force_push_posts_only_what_is_new,
    reformatting_and_renaming_post_nothing,
    a_fix_resolves_and_a_return_reopens,
    a_thread_that_a_person_resolved_stays_so,
    a_person_may_resolve_from_the_posting_account,
    a_thread_that_a_person_reopened_stays_so,
    a_likeness_needs_confirmation,
    a_suppression_is_not_called_a_fix,
    of_two_runs_at_once_one_thread_stays,
    of_two_twins_one_is_fixed,
    a_file_that_was_not_reviewed_is_not_fixed,
    a_copied_marker_is_not_trusted,
    a_thread_stays_when_a_secret_in_its_code_is_masked,
);

fn posted(host: Host, names: &[&str]) -> Scene {
    let scene = Scene::planted(host, names);
    scene.post();
    scene
}

#[track_caller]
fn check_followed(scene: &Scene) {
    let outcome = scene.post();
    assert_eq!((outcome.posted, outcome.resolved, outcome.is_news), (0, 0, false));
    assert!(scene.pull().threads.iter().all(|it| it.resolved_by.is_none()));
    assert_eq!(scene.passes(), Some(false));
    scene.summary();
}

fn a_rebase_posts_nothing(host: Host) {
    let mut scene = posted(host, &["upload", "store"]);
    scene.repo.git(&["checkout", "-q", "main"]);
    scene.repo.commit(&[("app.py", &format!("import os\nimport sys\n{SAFE}"))]);
    scene.repo.git(&["checkout", "-q", "topic"]);
    // Until the rebase, the target's tip and the merge base differ.
    scene.push(&[("app.py", &planted(&["upload", "store", "send"]))]);
    assert_eq!(scene.post().posted, 1);
    scene.repo.git(&["rebase", "-q", "main"]);
    scene.push(&[]);
    check_followed(&scene);
    assert_eq!(scene.threads(), ["app.py:11", "app.py:15", "app.py:19"]);
}

fn a_force_push_posts_only_what_is_new(host: Host) {
    let mut scene = posted(host, &["upload"]);
    scene.repo.git(&["reset", "-q", "--hard", "main"]);
    scene.push(&[("app.py", &planted(&["store", "upload"]))]);
    let outcome = scene.post();
    assert_eq!((outcome.posted, outcome.resolved, outcome.is_news), (1, 0, true));
    assert_eq!(scene.threads(), ["app.py:13", "app.py:9"]);
}

fn reformatting_and_renaming_post_nothing(host: Host) {
    let mut scene = posted(host, &["upload"]);
    let mut code = planted(&["upload"]);
    let edits =
        [(", ", ",\n        "), ("\"", "'"), ("def upload", "def publish"), ("host", "server")];
    for (old, new) in edits {
        code = code.replace(old, new);
        scene.push(&[("app.py", &code)]);
        check_followed(&scene);
    }
    scene.repo.git(&["mv", "app.py", "client.py"]);
    scene.push(&[]);
    check_followed(&scene);
}

fn a_fix_resolves_and_a_return_reopens(host: Host) {
    let mut scene = posted(host, &["upload"]);
    let first = scene.comment(0);
    scene.push(&[("app.py", &mended(&planted(&["upload"])))]);
    assert_eq!(scene.post().resolved, 1);
    assert_eq!(scene.threads(), ["app.py:9 resolved"]);
    assert!(scene.comment(0) != first && suggestions(&scene.comment(0)).is_empty());
    assert_eq!(scene.passes(), Some(true));

    scene.push(&[("app.py", &planted(&["upload"]))]);
    assert_eq!(scene.post().reopened, 1);
    assert_eq!(scene.threads(), ["app.py:9"]);
    assert_eq!(scene.passes(), Some(false));
}

fn a_thread_that_a_person_resolved_stays_so(host: Host) {
    let mut scene = posted(host, &["upload"]);
    scene.server.lock().state.threads[0].resolved_by = Some("erin");
    let code = planted(&["upload"]);
    for code in [&code, &mended(&code), &code] {
        scene.push(&[("app.py", code)]);
        scene.post();
        assert_eq!(scene.threads(), ["app.py:9 resolved by erin"]);
    }
}

fn a_person_may_resolve_from_the_posting_account(host: Host) {
    let mut scene = posted(host, &["upload"]);
    scene.server.lock().state.threads[0].resolved_by = Some(BOT);
    scene.push(&[]);
    assert_eq!(counts(&scene.post()), [0; 4]);
    assert_eq!(scene.threads(), ["app.py:9 resolved"]);
    assert!(scene.summary().contains("Resolved by a person: 1"));
}

fn a_likeness_needs_confirmation(host: Host) {
    let mut scene = posted(host, &["upload"]);
    assert!(!scene.comment(0).contains("Needs confirmation"));
    let rewritten = "def upload(host):\n    print(host)\n    return requests.post(URL, timeout=9, verify=False)\n";
    scene.push(&[("app.py", &format!("{SAFE}URL = 'u'\n\n\n{rewritten}"))]);
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    assert!(scene.comment(0).contains("Needs confirmation"), "{}", scene.comment(0));
}

fn a_suppression_is_not_called_a_fix(host: Host) {
    let mut scene = posted(host, &["upload"]);
    let excuse = "False)  # ocr-ignore: security/tls-verification-disabled -- a test server";
    scene.push(&[("app.py", &planted(&["upload"]).replace("False)", excuse))]);
    assert_eq!(counts(&scene.post()), [0, 0, 1, 0]);
    assert!(scene.comment(0).contains("**Suppressed**"), "{}", scene.comment(0));
}

fn of_two_runs_at_once_one_thread_stays(host: Host) {
    let scene = posted(host, &["upload"]);
    let first = scene.pull().threads.remove(0);
    scene.server.lock().state.add_thread(BOT, &first.note.body, first.place);
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9", "app.py:9 resolved"]);
    assert!(scene.comment(1).contains("Posted twice"));
}

fn a_thread_that_a_person_reopened_stays_so(host: Host) {
    let mut scene = posted(host, &["upload"]);
    scene.push(&[("app.py", SAFE)]);
    scene.post();
    scene.server.lock().state.threads[0].resolved_by = None;
    scene.check_settled();
}

fn of_two_twins_one_is_fixed(host: Host) {
    let call = "requests.get('/', timeout=5, verify=False)\n";
    let mut scene = Scene::new(host, &[], &[("app.py", &format!("{SAFE}{call}print(1)\n{call}"))]);
    assert_eq!(scene.post().posted, 2);
    scene.push(&[("app.py", &format!("{SAFE}{}print(1)\n{call}", mended(call)))]);
    scene.post();
    assert_eq!(scene.threads(), ["app.py:6 resolved", "app.py:8"]);
}

fn a_file_that_was_not_reviewed_is_not_fixed(host: Host) {
    let mut scene = posted(host, &["upload"]);
    scene.push(&[("app.py", &planted(&["upload"]).replace("requests.put(", "((:("))]);
    scene.report.findings.retain(|it| it.rule_id != "impact/syntax-error");
    assert!(scene.report.findings.is_empty() && !scene.report.is_complete());
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}

fn a_copied_marker_is_not_trusted(host: Host) {
    let scene = posted(host, &["upload"]);
    for stranger in [AUTHOR, NAMESAKE, "ghost"] {
        let mut shared = scene.server.lock();
        shared.state.threads.last_mut().unwrap().note.author = stranger;
        shared.state.notes.last_mut().unwrap().author = stranger;
        drop(shared);
        assert_eq!(counts(&scene.post()), [1, 0, 0, 0], "{stranger}");
        scene.summary();
    }
}

fn a_report_of_the_last_commits_fixes_nothing(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.post();
    scene.push(&[("app.py", &mended(&planted(&["upload"])))]);
    scene.server.lock().state.quirks.earlier_commit = Some(scene.repo.review().manifest.base);
    assert!(scene.try_post().unwrap_err().to_string().contains("covers only part"));
    assert_eq!(scene.writes(), [""; 0]);
}

fn a_stacked_pull_request_has_its_own_status(host: Host) {
    let scene = Scene::planted(host, &["upload"]);
    scene.server.lock().state.quirks.default_branch = Some("trunk");
    scene.post();
    assert_eq!(scene.pull().statuses[0].name, "ocr/into/main");
}

/// Release 0.1.0 left this key in the fingerprint, the code and the context.
fn a_thread_stays_when_a_secret_in_its_code_is_masked(host: Host) {
    let code = planted(&["upload"]).replace("/upload", "/v1?api_key=Hr4kq9Zt2w");
    let scene = Scene::new(host, &[("app.py", SAFE)], &[("app.py", &code)]);
    scene.post();
    let body = scene.comment(0);
    let encoded = body.split(' ').nth(2).unwrap();
    let mut marker: Value =
        serde_json::from_slice(&BASE64_STANDARD.decode(encoded).unwrap()).unwrap();
    let identity = marker["findings"][0].as_object_mut().unwrap();
    assert_eq!(identity.remove("m"), Some(json!(true)));
    identity.extend(["f", "c", "x"].map(|it| (it.to_owned(), json!("0123456789"))));
    let old = body.replace(encoded, &BASE64_STANDARD.encode(marker.to_string()));
    scene.server.lock().state.threads[0].note.body = old.replace("********", "Hr4kq9Zt2w");
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    assert_eq!((scene.threads().len(), scene.comment(0)), (1, body));
}
