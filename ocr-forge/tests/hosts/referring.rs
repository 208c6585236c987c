//! A finding that is unclear goes to its rule's owners.

use ocr_core::Referral;
use ocr_forge::Outcome;

use crate::scene::{Host, Scene, planted};
use crate::stand_in::server::{Fault, Reply};
use crate::text::HOSTILE;

on_both_hosts!(
    owners_are_mentioned_once_for_each_finding,
    a_lost_answer_mentions_nobody_twice,
    a_question_stays_text,
    a_rule_without_an_owner_gives_a_warning,
);

const MENTIONS: [&str; 1] = ["@acme/payments @erin"];

fn refer(scene: &mut Scene, index: usize, question: &str) {
    scene
        .report
        .rules
        .iter_mut()
        .for_each(|it| it.owner = Some("@erin, @acme/payments".to_owned()));
    let mut referral = Referral::default();
    (referral.by, referral.reason) = ("@dana".to_owned(), question.to_owned());
    scene.report.findings[index].referral = Some(referral);
}

/// With the lines that took effect.
fn post(scene: &Scene) -> (Outcome, Vec<String>) {
    let outcome = scene.forge().post(&scene.report, &scene.options).unwrap();
    (outcome, std::mem::take(&mut scene.server.lock().state.effects))
}

fn owners_are_mentioned_once_for_each_finding(host: Host) {
    let mut scene = Scene::planted(host, &["upload", "store"]);
    refer(&mut scene, 0, "Why here?");
    scene.options.dry_run = true;
    assert_eq!((scene.try_post().unwrap().referred, scene.writes().len()), (1, 0));
    scene.options.dry_run = false;
    assert_eq!(post(&scene).1, MENTIONS);
    let comment = scene.pull().notes.pop().unwrap().body;
    assert!(
        ["dana", "Why here?", "verify=False", "Evidence"].iter().all(|it| comment.contains(it)),
        "{comment}"
    );
    scene.check_settled();

    scene.repo.git(&["reset", "-q", "--hard", "main"]);
    scene.push(&[("client.py", &format!("import os\n{}", planted(&["upload", "store"])))]);
    refer(&mut scene, 0, "And why now?");
    assert_eq!(scene.post().referred, 0);
    refer(&mut scene, 1, "");
    assert_eq!(post(&scene).1, MENTIONS);
    assert_eq!(scene.pull().notes.len(), 3);
}

fn a_lost_answer_mentions_nobody_twice(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    scene.post();
    let start = scene.pull();
    refer(&mut scene, 0, "");
    for fault in [Fault::Instead, Fault::After] {
        scene.server.lock().state = start.clone();
        scene.server.fail_once(|it| it.is_write(), fault(Reply::refusal(502, "Bad Gateway")));
        assert_eq!(post(&scene).1, MENTIONS);
        scene.check_settled();
    }
}

fn a_question_stays_text(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    let start = scene.pull();
    for text in HOSTILE.map(str::to_owned).into_iter().chain(["很长 <@`".repeat(70_000)]) {
        scene.server.lock().state = start.clone();
        refer(&mut scene, 0, &text);
        assert_eq!(post(&scene).1, MENTIONS);
    }
}

fn a_rule_without_an_owner_gives_a_warning(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    refer(&mut scene, 0, "");
    scene.report.rules.iter_mut().for_each(|it| it.owner = None);
    let outcome = scene.post();
    assert_eq!((outcome.referred, scene.pull().notes.len()), (0, 1));
    assert!(outcome.warnings.concat().contains("no owner"));
}
