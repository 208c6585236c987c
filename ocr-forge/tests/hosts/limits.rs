//! Pages, rate limits and sizes.

use serde_json::json;

use crate::scene::{Host, SAFE, Scene, planted};
use crate::stand_in::app::now;
use crate::stand_in::pull::AUTHOR;
use crate::stand_in::server::{Fault, Reply, Request};

on_both_hosts!(
    every_page_is_read,
    a_rate_limit_is_waited_out,
    a_lasting_rate_limit_ends_the_run,
    a_file_without_a_patch_goes_to_the_summary,
    hundreds_of_findings_fit,
    a_huge_message_fits,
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
    let scene = Scene::planted(Host::GitHub, &["upload"]);
    let body =
        json!({ "errors": [{ "type": "RATE_LIMITED", "message": "API rate limit exceeded" }] });
    let limit = Reply::new(200, body).with("x-ratelimit-remaining", "0");
    let limit = limit.with("x-ratelimit-reset", &now().to_string());
    scene.server.fail_once(|it| it.is("POST", "/graphql"), Fault::Instead(limit));
    assert_eq!(scene.post().posted, 1);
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

fn a_file_without_a_patch_goes_to_the_summary(host: Host) {
    let scene = Scene::new(host, &[], &[("a.py", &planted(&["a"])), ("huge.py", &planted(&["b"]))]);
    scene.server.lock().state.quirks.huge_files.push("huge.py");
    scene.post();
    assert_eq!(scene.threads(), ["a.py:9"]);
    assert!(scene.summary().contains("huge.py"));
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

fn a_huge_message_fits(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.report.findings[0].message = "很长 <@`".repeat(200_000);
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}
