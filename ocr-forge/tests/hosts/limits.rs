//! Pages, rate limits and sizes.

use serde_json::json;

use crate::scene::{Host, SAFE, Scene, planted};
use crate::stand_in::app::now;
use crate::stand_in::markdown::suggestions;
use crate::stand_in::pull::AUTHOR;
use crate::stand_in::server::{Fault, Reply, Request};

on_both_hosts!(
    every_page_is_read,
    a_rate_limit_is_waited_out,
    a_lasting_rate_limit_ends_the_run,
    a_file_without_a_patch_is_anchored_by_git_or_goes_to_the_summary,
    hundreds_of_findings_fit,
);

fn every_page_is_read(host: Host) {
    let files = [("a.py", SAFE), ("b.py", SAFE), ("z.py", &planted(&["a", "b", "c"]))];
    let scene = Scene::new(host, &[], &files);
    scene.server.lock().state.quirks.page_size = Some(2);
    for _ in 0..5 {
        scene.server.lock().state.add_note(AUTHOR, "Ready.");
    }
    scene.post();
    assert_eq!(scene.threads(), ["z.py:9", "z.py:13", "z.py:17"]);
}

fn a_rate_limit_is_waited_out(host: Host) {
    let secondary = Reply::refusal(403, "You have exceeded a secondary rate limit.");
    let spent = Reply::refusal(403, "API rate limit exceeded").with("x-ratelimit-remaining", "0");
    let too_quick =
        json!({ "message": "Unprocessable Entity", "errors": ["was submitted too quickly"] });
    let mut limits = vec![
        Reply::refusal(429, "Retry later").with("Retry-After", "0"),
        Reply::refusal(429, "Retry later"),
    ];
    if host == Host::GitHub {
        let spent = spent.with("x-ratelimit-reset", &now().to_string());
        limits.extend([
            secondary.clone().with("retry-after", "0"),
            secondary,
            spent,
            Reply::new(422, too_quick),
        ]);
    }
    let scene = Scene::planted(host, &["upload", "store"]);
    let start = scene.pull();
    for limit in limits {
        scene.server.lock().state = start.clone();
        scene.server.fail_once(Request::is_write, Fault::Instead(limit.clone()));
        assert_eq!(scene.try_post().unwrap().posted, 2, "{limit:?}");
        assert_eq!(scene.writes()[0], scene.writes()[1], "{limit:?}");
    }
}

#[test]
fn github_tells_of_a_graphql_rate_limit_with_status_200() {
    for kind in ["RATE_LIMITED", "RATE_LIMIT"] {
        let scene = Scene::planted(Host::GitHub, &["upload"]);
        let body = json!({ "errors": [{ "type": kind, "message": "API rate limit exceeded" }] });
        let limit = Reply::new(200, body).with("x-ratelimit-remaining", "0");
        let limit = limit.with("x-ratelimit-reset", &now().to_string());
        scene.server.fail_once(|it| it.is("POST", "/graphql"), Fault::Instead(limit));
        assert_eq!(scene.post().posted, 1);
    }
}

#[test]
fn gitlabs_diffs_are_read_to_the_end_without_links() {
    let (names, last) =
        (Vec::from_iter((0..60).map(|it| format!("{it}.txt"))), planted(&["upload"]));
    let files = names.iter().map(|it| (it.as_str(), it.as_str())).chain([("z.py", last.as_str())]);
    let scene = Scene::new(Host::GitLab, &[], &Vec::from_iter(files));
    scene.server.lock().state.quirks.lacks_links = true;
    scene.post();
    assert_eq!(scene.threads(), ["z.py:9"]);
    assert!(
        scene
            .server
            .lock()
            .log
            .iter()
            .any(|it| it.0.is("GET", "/diffs") && it.0.query("page").is_some_and(|it| it == "3"))
    );
}

fn a_lasting_rate_limit_ends_the_run(host: Host) {
    let scene = Scene::planted(host, &["upload"]);
    let limit = || Reply::refusal(429, "Retry later");
    let spent = limit()
        .with("x-ratelimit-remaining", "0")
        .with("x-ratelimit-reset", &(now() + 3600).to_string());
    // To ask again before the time that the host names can get the account banned.
    for (limit, requests) in [(limit(), 4), (limit().with("Retry-After", "3600"), 1), (spent, 1)] {
        scene.server.fail(move |_| Some(Fault::Instead(limit.clone())));
        assert!(scene.try_post().is_err());
        assert_eq!(scene.server.lock().log.len(), requests);
    }
}

fn a_file_without_a_patch_is_anchored_by_git_or_goes_to_the_summary(host: Host) {
    let [a, b, c] = ["a", "b", "c"].map(|it| planted(&[it]));
    let scene = Scene::new(host, &[], &[("a.py", &a), ("huge.py", &b), ("long.py", &c)]);
    scene.server.lock().state.quirks.huge_files.push("huge.py");
    scene.server.lock().state.quirks.collapsed_files.push("long.py");
    for _ in 0..2 {
        // Only GitLab tells the two apart, so GitHub has to be asked.
        let is_github = usize::from(host == Host::GitHub);
        assert_eq!(
            (scene.try_post().unwrap().warnings.len(), scene.pull().reviews),
            (is_github, is_github)
        );
        assert_eq!(scene.threads(), ["a.py:9", "long.py:9"]);
        assert!(scene.summary().contains("huge.py"));
    }
}

#[test]
fn github_takes_comments_on_a_diff_that_it_cannot_list() {
    let scene = Scene::planted(Host::GitHub, &["upload"]);
    let start = scene.pull();
    let cut_short = Reply::new(200, json!([]));
    for reply in [Reply::refusal(406, "too_large"), Reply::refusal(422, "too long"), cut_short] {
        scene.server.lock().state = start.clone();
        scene.server.fail_once(|it| it.is("GET", "/files"), Fault::Instead(reply));
        scene.try_post().unwrap();
        assert_eq!(scene.threads(), ["app.py:9"]);
        scene.check_settled();
    }
}

#[test]
fn gitlab_gets_no_suggestion_that_reaches_over_100_lines() {
    for (above, offered) in [(100, 1), (101, 0)] {
        let code = format!("{}{}", "print(1)\n".repeat(100), planted(&["upload"]));
        let mut scene = Scene::new(Host::GitLab, &[], &[("app.py", &code)]);
        scene.report.findings[0].fix.as_mut().unwrap().replacement.as_mut().unwrap().line -= above;
        scene.post();
        assert_eq!(suggestions(&scene.comment(0)).len(), offered);
    }
}

fn hundreds_of_findings_fit(host: Host) {
    let call = |n| format!("requests.get('/{n}', timeout=5, verify=False)\n");
    let crowded = (0..700).map(call).fold(SAFE.to_owned(), |code, it| code + &it);
    let mut files = vec![("crowded.py".to_owned(), crowded)];
    files.extend(
        (0..40).map(|n| (format!("{}/m{n}.py", "long".repeat(50)), SAFE.to_owned() + &call(n))),
    );
    let files: Vec<_> = files.iter().map(|it| (it.0.as_str(), it.1.as_str())).collect();
    let scene = Scene::new(host, &[], &files);
    assert!(scene.report.findings.len() > 500);
    scene.post();
    assert_eq!(scene.threads().len(), scene.options.max_comments);
    assert!(scene.summary().contains(&scene.report.findings.len().to_string()));
}
