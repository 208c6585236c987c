//! Findings that were rejected, or whose rule is paused.

use ocr_core::{Dismissal, Precedent};

use crate::scene::{Host, SAFE, Scene, counts, planted};
use crate::stand_in::markdown::suggestions;
use crate::stand_in::pull::BOT;
use crate::text::HOSTILE;

on_both_hosts!(
    a_dismissed_finding_is_only_in_the_summary,
    a_dismissal_closes_the_thread_until_it_goes,
    a_dismissed_finding_may_be_fixed,
    a_card_closes_with_its_last_finding,
    a_dismissal_is_finished_after_a_crash,
    a_persons_thread_stays_resolved,
    a_reason_stays_text,
    precedents_change_no_comment,
);

fn dismiss(scene: &mut Scene, index: usize, reason: &str, lifts_gate: bool) {
    let mut dismissal = Dismissal::default();
    (dismissal.by, dismissal.reason) = ("@erin".to_owned(), reason.to_owned());
    dismissal.lifts_gate = lifts_gate;
    scene.report.findings[index].dismissal = Some(dismissal);
}

fn posted(host: Host) -> Scene {
    let scene = Scene::planted(host, &["upload"]);
    scene.post();
    scene
}

fn a_dismissed_finding_is_only_in_the_summary(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.options.request_owners = true;
    scene.report.rules.iter_mut().for_each(|it| it.owner = Some("@erin".to_owned()));
    dismiss(&mut scene, 0, "a test server", true);
    assert!(!scene.post().is_news);
    assert_eq!(
        (scene.threads().len(), scene.pull().asked.len(), scene.passes()),
        (0, 0, Some(true))
    );
    let summary = scene.summary();
    assert!(summary.split_once("<summary>Dismissed: 1").unwrap().1.contains("a test server"));

    scene.report.findings[0].dismissal = None;
    assert!(scene.post().is_news);
    assert_eq!(
        (scene.threads().len(), scene.pull().asked.len(), scene.passes()),
        (1, 1, Some(false))
    );
}

fn a_dismissal_closes_the_thread_until_it_goes(host: Host) {
    let mut scene = posted(host);
    let first = scene.comment(0);
    for (lifts_gate, writes, words) in
        [(false, [0, 0, 1, 0], "still fails"), (true, [0, 1, 0, 0], "does not fail")]
    {
        dismiss(&mut scene, 0, "a test server", lifts_gate);
        assert_eq!(counts(&scene.post()), writes);
        assert_eq!(scene.threads(), ["app.py:9 resolved"]);
        let comment = scene.comment(0);
        assert!(
            [words, "erin", "a test server"].iter().all(|it| comment.contains(it)),
            "{comment}"
        );
        assert!(suggestions(&comment).is_empty());
        assert_eq!(scene.passes(), Some(lifts_gate));
    }
    scene.report.findings[0].dismissal = None;
    assert_eq!(counts(&scene.post()), [0, 0, 0, 1]);
    assert_eq!(scene.threads(), ["app.py:9"]);
    assert_eq!((scene.comment(0), scene.passes()), (first, Some(false)));
}

fn a_dismissed_finding_may_be_fixed(host: Host) {
    let mut scene = posted(host);
    dismiss(&mut scene, 0, "", false);
    scene.post();
    scene.push(&[("app.py", SAFE)]);
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    assert!(scene.comment(0).contains("**Fixed**"));

    scene.push(&[("app.py", &planted(&["upload"]))]);
    dismiss(&mut scene, 0, "", false);
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    assert!(scene.comment(0).contains("**Dismissed.**"));
}

fn a_card_closes_with_its_last_finding(host: Host) {
    let mut scene = Scene::planted(host, &["a", "b", "c", "d", "e"]);
    scene.post();
    (1..5).for_each(|it| dismiss(&mut scene, it, "", true));
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    assert_eq!(scene.comment(0).matches("**Dismissed**").count(), 4);
    dismiss(&mut scene, 0, "", true);
    assert_eq!(counts(&scene.post()), [0, 0, 1, 0]);
    scene.report.findings[3].dismissal = None;
    assert_eq!(counts(&scene.post()), [0, 0, 0, 1]);
}

fn a_dismissal_is_finished_after_a_crash(host: Host) {
    let mut scene = posted(host);
    dismiss(&mut scene, 0, "", true);
    scene.server.lock().state.threads[0].resolved_by = Some(BOT);
    assert_eq!(counts(&scene.post()), [0, 0, 1, 0]);
    assert!(!scene.summary().contains("Resolved by a person"));
}

fn a_persons_thread_stays_resolved(host: Host) {
    let mut scene = posted(host);
    scene.server.lock().state.threads[0].resolved_by = Some("erin");
    dismiss(&mut scene, 0, "", true);
    scene.post();
    scene.report.findings[0].dismissal = None;
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9 resolved by erin"]);
    assert!(!scene.comment(0).contains("Dismissed"));
}

fn a_reason_stays_text(host: Host) {
    let mut scene = posted(host);
    for text in HOSTILE {
        dismiss(&mut scene, 0, &format!("{text} last"), true);
        scene.post();
        assert!(scene.comment(0).contains("last") && scene.summary().contains("last"));
    }
}

fn precedents_change_no_comment(host: Host) {
    let mut scene = posted(host);
    scene.report.findings[0].precedents.push(Precedent::default());
    scene.check_settled();
}
