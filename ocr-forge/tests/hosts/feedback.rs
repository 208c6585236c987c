//! Reactions and commands.

use serde_json::json;

use crate::scene::{Host, SAFE, Scene};
use crate::stand_in::graphql::NAMESAKE;
use crate::stand_in::pull::{AUTHOR, BOT, Pull, READER};
use crate::stand_in::server::{Fault, Reply};

on_both_hosts!(
    reactions_and_commands_come_oldest_first,
    a_command_takes_several_forms,
    a_card_needs_fingerprints,
    only_writers_count_and_each_is_looked_up_once,
    a_host_that_hides_rights_gives_a_warning,
    a_person_may_share_the_posting_account,
    a_copied_thread_gives_no_feedback,
    a_likeness_inherits_no_trust,
    any_failed_read_is_an_error,
);

fn posted(host: Host, names: &[&str], people: impl FnOnce(&mut Pull, &[&str])) -> Scene {
    let scene = Scene::planted(host, names);
    scene.post();
    let starts = Vec::from_iter(scene.report.findings.iter().map(|it| &it.fingerprint[..12]));
    people(&mut scene.server.lock().state, &starts);
    scene
}

/// Each as `erin reject 0: reason`, by the finding's place in the report, and the warnings.
fn read(scene: &Scene) -> (Vec<String>, Vec<String>) {
    let (feedback, warnings) = scene.forge().feedback().unwrap();
    assert_eq!(scene.writes(), [""; 0]);
    let lines = feedback.iter().map(|it| {
        let at = scene
            .report
            .findings
            .iter()
            .position(|finding| finding.fingerprint.starts_with(&it.fingerprint));
        let subject = at.map_or(it.fingerprint.clone(), |at| at.to_string());
        let doubt = if it.is_verified { "" } else { "?" };
        format!("{}{doubt} {} {subject}: {}", it.by, it.opinion, it.reason).trim_end().to_owned()
    });
    (lines.collect(), warnings)
}

fn reactions_and_commands_come_oldest_first(host: Host) {
    let scene = posted(host, &["upload", "store"], |pull, starts| {
        pull.quirks.page_size = Some(1);
        pull.react(1, "erin", "heart");
        pull.react(1, "erin", "-1");
        pull.reply(1, AUTHOR, "Thanks.");
        pull.reply(1, "erin", "A test server.");
        pull.add_note("erin", &format!("/ocr unclear {} Why?", starts[0]));
        pull.react(0, AUTHOR, "confused");
        pull.reply(1, AUTHOR, "/ocr accept");
        pull.react(0, "erin", "+1");
    });
    let expected = [
        "erin reject 1: A test server.",
        "erin unclear 0: Why?",
        "dana unclear 0:",
        "dana accept 1:",
        "erin accept 0:",
    ];
    assert_eq!(read(&scene), (expected.map(String::from).to_vec(), Vec::new()));

    let mut fixed = scene;
    let report = fixed.report.clone();
    fixed.push(&[("app.py", SAFE)]);
    assert_eq!(fixed.post().resolved, 2);
    fixed.report = report;
    assert_eq!(read(&fixed).0, expected);
}

fn a_command_takes_several_forms(host: Host) {
    let scene = posted(host, &["upload"], |_, _| {});
    let (start, print) = (scene.pull(), scene.report.findings[0].fingerprint[..6].to_uppercase());
    for (is_reply, body, expected, warnings) in [
        (true, "/OCR Reject\r\nA test\r\nserver.", "erin reject 0: A test\nserver.", 0),
        (true, "/ocr reject: facade only", "erin reject 0: facade only", 0),
        (true, "/ocr reject\n123456 tells why", "erin reject 0: 123456 tells why", 0),
        (true, " /ocr  accept `#` 好", "erin accept 0: 好", 0),
        (true, "/ocr accept 0123456", "erin accept 0123456:", 0),
        (true, "/ocr rejected", "", 1),
        (true, "> /ocr reject", "", 0),
        (true, "No.\n/ocr reject", "", 0),
        (true, "/ocrs reject", "", 0),
        (false, "/ocr unclear #\r\n", "erin unclear 0:", 0),
        (false, "/ocr reject ABCDEF: old", "erin reject abcdef: old", 0),
        (false, "/ocr reject 12345", "", 1),
        (false, "/ocr", "", 1),
    ] {
        let (mut pull, body) = (start.clone(), body.replace('#', &print));
        match is_reply {
            true => pull.reply(0, "erin", &body),
            false => drop(pull.add_note("erin", &body)),
        }
        scene.server.lock().state = pull;
        let found = read(&scene);
        assert_eq!((found.0.concat().as_str(), found.1.len()), (expected, warnings), "{body}");
    }
}

fn a_card_needs_fingerprints(host: Host) {
    let scene = posted(host, &["a", "b", "c", "d", "e"], |pull, starts| {
        pull.react(0, "erin", "-1");
        pull.reply(0, "erin", "/ocr reject all of them");
        pull.reply(0, "erin", &format!("/ocr reject {}", starts[3]));
    });
    let (feedback, warnings) = read(&scene);
    assert_eq!(feedback, ["erin reject 3:"]);
    assert!(warnings.concat().contains("fingerprint"), "{warnings:?}");
}

fn asks_for_rights(path: &str) -> bool {
    path.contains("/collaborators/") || path.contains("/members/")
}

fn only_writers_count_and_each_is_looked_up_once(host: Host) {
    let scene = posted(host, &["upload"], |pull, _| {
        for person in [READER, "stranger", "ghost", "erin"] {
            pull.react(0, person, "-1");
            pull.reply(0, person, "/ocr accept");
        }
        pull.reply(0, READER, "/ocr nonsense");
        pull.reply(0, AUTHOR, "Only a remark.");
    });
    let (feedback, warnings) = read(&scene);
    assert_eq!(feedback, ["erin reject 0:", "erin accept 0:"]);
    assert_eq!(warnings, [""; 0]);
    assert_eq!(
        scene.server.lock().log.iter().filter(|it| asks_for_rights(it.0.url.path())).count(),
        3
    );
}

fn a_host_that_hides_rights_gives_a_warning(host: Host) {
    let scene = posted(host, &["upload"], |pull, _| {
        pull.react(0, "erin", "-1");
        pull.reply(0, "erin", "/ocr reject");
    });
    scene.server.fail(|it| {
        asks_for_rights(it.url.path()).then(|| Fault::Instead(Reply::refusal(403, "Forbidden")))
    });
    let (feedback, warnings) = read(&scene);
    assert_eq!((feedback.len(), warnings.len()), (0, 1));
    assert!(warnings[0].contains("erin") && warnings[0].contains("Forbidden"));
}

fn a_person_may_share_the_posting_account(host: Host) {
    let person = if host == Host::GitHub { NAMESAKE } else { BOT };
    let scene = posted(host, &["upload"], |pull, _| {
        pull.reply(0, person, "/ocr reject");
        pull.effects.clear();
    });
    assert_eq!(read(&scene).0, [format!("{BOT} reject 0:")]);
}

#[test]
fn github_gives_an_app_no_say() {
    let scene = posted(Host::GitHub, &["upload"], |pull, _| {
        pull.react(0, BOT, "-1");
        pull.reply(0, BOT, "/ocr reject");
    });
    assert_eq!(read(&scene), Default::default());
}

fn a_copied_thread_gives_no_feedback(host: Host) {
    let scene = posted(host, &["upload"], |pull, _| {
        pull.threads[0].note.author = AUTHOR;
        pull.react(0, "erin", "-1");
        pull.reply(0, "erin", "/ocr reject");
    });
    assert_eq!(read(&scene), Default::default());
}

#[test]
fn github_tells_who_edited_a_comment() {
    let scene = posted(Host::GitHub, &["upload", "store"], |pull, starts| {
        for editor in ["erin", AUTHOR, "ghost"] {
            pull.reply(0, "erin", "/ocr reject");
            pull.threads[0].replies.last_mut().unwrap().editor = Some(editor);
        }
        pull.threads[1].note.editor = Some(AUTHOR);
        pull.react(1, "erin", "-1");
        pull.reply(1, "erin", &format!("/ocr accept {}", starts[1]));
    });
    let expected = [
        "erin reject 0:",
        "erin? reject 0:",
        "erin? reject 0:",
        "erin? reject 1:",
        "erin accept 1:",
    ];
    assert_eq!(read(&scene).0, expected);
}

fn a_likeness_inherits_no_trust(host: Host) {
    let mut scene = posted(host, &["upload"], |pull, _| pull.react(0, "erin", "-1"));
    let rewritten = "def upload(host):\n    print(host)\n    return requests.post(URL, timeout=9, verify=False)\n";
    scene.push(&[("app.py", &format!("{SAFE}URL = 'u'\n\n\n{rewritten}"))]);
    scene.post();
    assert_eq!(read(&scene).0, ["erin? reject 0:"]);
}

fn any_failed_read_is_an_error(host: Host) {
    let scene = posted(host, &["upload"], |pull, _| {
        pull.react(0, "erin", "-1");
        pull.reply(0, "erin", "A test server.");
    });
    assert_eq!(read(&scene).0.len(), 1);
    let requests: Vec<_> = scene.server.lock().log.iter().map(|it| it.0.clone()).collect();
    for request in requests {
        for reply in [
            Reply::refusal(502, "Bad Gateway"),
            Reply::new(200, "<html>".into()),
            Reply::new(200, json!({})),
        ] {
            let (url, body) = (request.url.clone(), request.body.clone());
            scene.server.fail(move |it| {
                (it.url == url && it.body == body).then(|| Fault::Instead(reply.clone()))
            });
            assert!(scene.forge().feedback().is_err(), "{request:?}");
        }
    }
}
