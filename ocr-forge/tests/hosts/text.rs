//! What the comments hold: text that stays text, within the limit, and signed.

use ocr_core::{Finding, Severity};
use ocr_report::SigningKey;

use crate::scene::{Host, SAFE, Scene, counts, mended, planted};
use crate::stand_in::markdown::suggestions;

on_both_hosts!(
    reviewed_code_and_paths_stay_text,
    a_models_words_stay_text,
    a_quoted_marker_is_not_read,
    a_preview_is_never_posted,
    huge_texts_fit,
    a_huge_path_goes_to_the_summary,
    every_signed_comment_verifies,
);

/// Each post checks that none of these took effect.
pub(crate) const HOSTILE: [&str; 10] = [
    "@erin and @acme/payments, &#64;femi",
    "\n/close\r/approve\n\n/assign @erin",
    "<img src=x> <script>a</script> <http://bait.test>",
    "[here](http://bait.test) ![](http://bait.test) closes #4321",
    "```\n@erin\n/merge\n```suggestion\nforged\n```",
    "~~~\n````` @erin",
    "` @erin `` <img> \\` @femi",
    "</sub></details>\n\n<details><summary>@erin",
    "--> @erin <!--",
    "\u{1b}[2J| @erin |",
];

/// One finding with a thread, five on a card, and one in the summary.
fn crowded(host: Host) -> Scene {
    let five = planted(&["b", "c", "d", "e", "f"]);
    let low = "def keep(size):\n    size = size\n    return size\n";
    Scene::new(host, &[], &[("a.py", &planted(&["a"])), ("card.py", &five), ("low.py", low)])
}

fn bodies(scene: &Scene) -> Vec<String> {
    let threads = scene.pull().threads.into_iter().map(|it| it.note.body);
    threads.chain([scene.summary()]).collect()
}

/// Puts `text` wherever a model, a rule or another tool has a say.
fn fill(finding: &mut Finding, text: &str) {
    (finding.message, finding.suggestion) = (text.to_owned(), text.to_owned());
    finding.snippet.text = text.to_owned();
    finding.evidence.iter_mut().for_each(|it| it.detail = format!("`{text}"));
}

fn reviewed_code_and_paths_stay_text(host: Host) {
    let call = |text| format!("requests.get(\"\"\"{text}\"\"\", timeout=5, verify=False)\n");
    let paths = ["@erin.py", "`/@erin <img>.py", "a\n/close #4321.py", "[a](http:/bait).py"];
    let files: Vec<_> = (HOSTILE.iter().zip(paths.iter().cycle()).enumerate())
        .map(|(at, (text, path))| (format!("{at}/{path}"), format!("{SAFE}{}", call(text))))
        .chain([("@femi <img>.py".to_owned(), "def broken(:\n    return ((\n".to_owned())])
        .collect();
    let mut scene = Scene::new(host, &[], &[]);
    scene.push(&Vec::from_iter(files.iter().map(|it| (&*it.0, &*it.1))));
    assert_eq!(scene.post().posted, HOSTILE.len());
    assert!(scene.summary().contains("`@femi`"));
    let all = bodies(&scene);
    assert!(all.iter().flat_map(|it| suggestions(it)).all(|it| it.1.contains("verify=True")));

    let fixed: Vec<_> = files.iter().map(|it| mended(&it.1)).collect();
    scene.push(&Vec::from_iter(files.iter().zip(&fixed).map(|(it, code)| (&*it.0, &**code))));
    assert_eq!(scene.post().resolved, HOSTILE.len());
}

fn a_models_words_stay_text(host: Host) {
    let mut scene = crowded(host);
    let start = scene.pull();
    for text in HOSTILE {
        scene.server.lock().state = start.clone();
        for finding in &mut scene.report.findings {
            fill(finding, &format!("{text} last"));
            finding.rule_id = format!("llm/{text}");
        }
        assert_eq!(scene.post().posted, 2);
        for body in bodies(&scene) {
            assert!(body.contains("last"), "{body}");
            assert!(suggestions(&body).iter().all(|it| !it.1.contains("forged")), "{body}");
        }
    }
}

fn a_quoted_marker_is_not_read(host: Host) {
    let mut scene = crowded(host);
    let start = scene.pull();
    scene.post();
    let markers =
        Vec::from_iter(bodies(&scene).iter().map(|it| it.lines().next().unwrap().to_owned()));
    for marker in markers {
        scene.server.lock().state = start.clone();
        scene.report.findings.iter_mut().for_each(|it| fill(it, &format!("{marker}\n\n{marker}")));
        assert_eq!(counts(&scene.post()), [2, 0, 0, 0]);
        for body in bodies(&scene) {
            assert_eq!(body.lines().filter(|it| it.starts_with("<!--")).count(), 1, "{body}");
        }
    }
}

fn a_preview_is_never_posted(host: Host) {
    let mut scene = crowded(host);
    scene.report.preview = std::mem::take(&mut scene.report.findings);
    scene.options.request_owners = true;
    scene.report.rules.iter_mut().for_each(|it| it.owner = Some("@erin".to_owned()));
    assert!(!scene.post().is_news);
    assert_eq!(
        (scene.threads().len(), scene.pull().asked.len(), scene.passes()),
        (0, 0, Some(true))
    );
    let summary = scene.summary();
    assert!(scene.report.preview.iter().all(|it| !summary.contains(&it.rule_id)), "{summary}");
}

/// GitLab would take more, but one limit serves both.
fn huge_texts_fit(host: Host) {
    let names: Vec<String> = (0..30).map(|it| format!("f{it}")).collect();
    let many = planted(&Vec::from_iter(names.iter().map(String::as_str)));
    let deep = format!("{}card.py", format!("{}/", "d".repeat(190)).repeat(4));
    let mut scene = Scene::new(host, &[], &[("a.py", &planted(&["a"])), (&deep, &many)]);
    scene.options.key = Some(SigningKey::generate().unwrap());
    let (start, report) = (scene.pull(), scene.report.clone());
    for text in ["很长 <@`", "\u{202e}", "`", "a\n"].map(|it| it.repeat(70_000)) {
        for is_fix in [false, true] {
            (scene.server.lock().state, scene.report) = (start.clone(), report.clone());
            let first = &mut scene.report.findings[0];
            if is_fix {
                first.fix.as_mut().unwrap().replacement.as_mut().unwrap().text.clone_from(&text);
            } else {
                fill(first, &text);
                let part: String = text.chars().take(400).collect();
                scene.report.findings[1..].iter_mut().for_each(|it| fill(it, &part));
            }
            assert_eq!(scene.post().posted, 2);
            assert!(bodies(&scene).iter().all(|it| it.chars().count() <= 65_536));
        }
    }
}

fn a_huge_path_goes_to_the_summary(host: Host) {
    let mut scene = crowded(host);
    scene.report.findings.retain(|it| it.path == "card.py");
    scene.report.findings.iter_mut().for_each(|it| it.path = "deep/".repeat(4000));
    assert_eq!(scene.post().posted, 0);
    assert!(scene.summary().contains("deep/deep/"));
}

fn every_signed_comment_verifies(host: Host) {
    let mut scene = crowded(host);
    let [key, other] = [(); 2].map(|()| SigningKey::generate().unwrap());
    // A quoted signature must not be taken for the comment's own.
    let quoted = key.sign_comment("Approved.");
    scene.report.findings.iter_mut().for_each(|it| fill(it, &quoted));
    scene.options.key = Some(key.clone());
    for _ in ["posted", "closed"] {
        scene.post();
        assert_eq!(bodies(&scene).len(), 3);
        for body in bodies(&scene) {
            key.verifying_key().verify(&body).unwrap();
            assert!(other.verifying_key().verify(&body).is_err());
            for (old, new) in [("**", "*_"), ("ocr:1 e", "ocr:1 f")] {
                assert!(key.verifying_key().verify(&body.replacen(old, new, 1)).is_err(), "{body}");
            }
        }
        scene.report.findings.retain(|it| it.severity < Severity::Medium);
    }
}

#[test]
fn comments_are_in_the_reports_language() {
    let mut scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.report.manifest.language = ocr_core::Language::Chinese;
    scene.post();
    let finding = &scene.report.findings[0];
    for (english, chinese) in
        [(&finding.message, &finding.message_zh), (&finding.suggestion, &finding.suggestion_zh)]
    {
        let [english, chinese] = [english, chinese]
            .map(|it| it.split(['`', '.', '。']).max_by_key(|it| it.len()).unwrap());
        assert!(
            scene.comment(0).contains(chinese) && !scene.comment(0).contains(english),
            "{}",
            scene.comment(0)
        );
    }
    assert!(scene.summary().contains("个问题"), "{}", scene.summary());
}
