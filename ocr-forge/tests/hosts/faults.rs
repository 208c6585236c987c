//! Whatever goes wrong with a write, nothing is posted twice and nothing is lost.

use std::time::Duration;

use crate::scene::{Host, Scene, mended, planted};
use crate::stand_in::pull::Pull;
use crate::stand_in::server::{Fault, Reply, Request};

on_both_hosts!(
    a_crash_at_any_write_is_mended_by_the_next_run,
    a_write_that_fails_once_is_made_once,
    a_write_that_times_out_is_not_repeated,
    a_read_that_fails_once_is_repeated,
    a_list_that_cannot_be_read_is_not_taken_as_empty,
    a_refused_line_moves_its_finding_to_the_summary,
);

fn bad_gateway() -> Reply {
    Reply::new(502, "<html>Bad Gateway</html>".into())
}

/// The next post makes every kind of write, but for adding or editing the summary.
fn busy_scenes(host: Host) -> [Scene; 2] {
    let (fixed, returns) = (planted(&["upload"]), planted(&["store"]).replace("put", "post"));
    let mut later = Scene::new(host, &[], &[("fixed.py", &fixed), ("returns.py", &returns)]);
    later.post();
    later.push(&[("returns.py", &mended(&returns))]);
    later.post();
    let new = planted(&["a", "b"]).replace("put(host + ", "get(");
    later.push(&[("fixed.py", &mended(&fixed)), ("returns.py", &returns), ("new.py", &new)]);
    [Scene::planted(host, &["upload", "store"]), later].map(|mut scene| {
        scene.options.request_owners = true;
        scene.report.rules.iter_mut().for_each(|it| it.owner = Some("@erin".to_owned()));
        scene
    })
}

/// All that people see.
fn outward(scene: &Scene) -> String {
    let Pull { threads, statuses, asked, reviews, .. } = scene.pull();
    let bodies: Vec<_> = threads.iter().map(|it| &it.note.body).collect();
    format!("{:#?}", (scene.threads(), bodies, scene.summary(), statuses, asked, reviews))
}

/// Runs `disturbed` for each write of a post, from the same start, and expects the same end.
fn at_each_write(host: Host, disturbed: fn(&Scene, usize, Fault)) {
    for scene in busy_scenes(host) {
        let start = scene.pull();
        scene.try_post().unwrap();
        let (writes, expected) = (scene.writes(), outward(&scene));
        for (index, write) in writes.iter().enumerate() {
            for fault in [Fault::Instead(bad_gateway()), Fault::After(bad_gateway())] {
                scene.server.lock().state = start.clone();
                disturbed(&scene, index, fault);
                assert_eq!(outward(&scene), expected, "{write}");
                scene.check_settled();
            }
        }
    }
}

fn a_crash_at_any_write_is_mended_by_the_next_run(host: Host) {
    at_each_write(host, |scene, index, fault| {
        let (mut writes, mut fault) = (0, Some(fault));
        // From that write on the host is gone, for reads too.
        scene.server.fail(move |request| {
            writes += usize::from(request.is_write());
            (writes > index).then(|| fault.take().unwrap_or(Fault::Instead(bad_gateway())))
        });
        assert!(scene.try_post().is_err());
        scene.server.fail(|_| None);
        scene.post();
    });
}

fn a_write_that_fails_once_is_made_once(host: Host) {
    at_each_write(host, |scene, index, fault| {
        let mut writes = 0..;
        scene
            .server
            .fail(move |it| (it.is_write() && writes.next() == Some(index)).then(|| fault.clone()));
        assert!(scene.try_post().unwrap().is_news);
    });
}

fn a_write_that_times_out_is_not_repeated(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.patience.timeout = Duration::from_secs(2);
    scene.server.fail_once(Request::is_write, Fault::Silence);
    scene.try_post().unwrap();
    assert_eq!(scene.threads(), ["app.py:9"]);
    scene.check_settled();
}

fn a_read_that_fails_once_is_repeated(host: Host) {
    let scene = Scene::planted(host, &["upload"]);
    let mut has_failed = false;
    scene.server.fail(move |request| {
        has_failed = !has_failed && !request.is_write();
        has_failed.then(|| Fault::Instead(bad_gateway()))
    });
    scene.try_post().unwrap();
    assert_eq!(scene.threads(), ["app.py:9"]);
}

fn a_list_that_cannot_be_read_is_not_taken_as_empty(host: Host) {
    let scene = Scene::planted(host, &["upload"]);
    scene.post();
    let partial =
        serde_json::json!({ "data": null, "errors": [{ "message": "Something went wrong" }] });
    for body in ["<html>Sign in</html>".into(), serde_json::json!({}), partial] {
        scene.server.fail(move |it| {
            let lists_threads =
                it.is("GET", "/discussions") || it.body.to_string().contains("reviewThreads");
            lists_threads.then(|| Fault::Instead(Reply::new(200, body.clone())))
        });
        assert!(scene.try_post().is_err());
        assert_eq!(scene.writes(), [""; 0]);
    }
}

/// On GitHub the review's error is a string, and the single comment's an object.
fn a_refused_line_moves_its_finding_to_the_summary(host: Host) {
    let [a, b, c] = ["a", "b", "c"].map(|it| planted(&[it]));
    let scene = Scene::new(host, &[], &[("a.py", &a), ("b.py", &b), ("c.py", &c)]);
    scene.server.lock().state.quirks.stale_file = Some("b.py");
    for _ in 0..2 {
        scene.try_post().unwrap();
        assert_eq!(scene.threads(), ["a.py:9", "c.py:9"]);
        assert!(scene.summary().contains("b.py"));
    }
}

#[test]
fn github_loses_no_finding_to_a_pending_review() {
    let scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.server.lock().state.quirks.has_pending_review = true;
    let warnings = scene.try_post().unwrap().warnings;
    assert!(warnings.concat().contains("pending review"), "{warnings:?}");
    assert!(scene.summary().contains("app.py"));
    scene.server.lock().state.quirks.has_pending_review = false;
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}

#[test]
fn gitlab_is_given_time_to_see_a_push() {
    let scene = Scene::planted(Host::GitLab, &["upload"]);
    scene.server.lock().state.quirks.late_versions = usize::MAX;
    assert!(scene.try_post().is_err());
    assert_eq!(scene.writes(), [""; 0]);
    scene.server.lock().state.quirks.late_versions = 2;
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
}
