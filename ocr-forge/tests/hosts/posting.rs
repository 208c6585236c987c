//! What a first post leaves on a pull request.

use ocr_core::{Mode, Severity};

use crate::scene::{Host, SAFE, Scene, counts, mended, planted};
use crate::stand_in::markdown::suggestions;
use crate::stand_in::pull::{AUTHOR, MERGE};

on_both_hosts!(
    findings_get_threads_a_summary_and_a_status,
    a_clean_change_passes,
    the_status_follows_the_options,
    a_suggestion_gives_the_fixed_code,
    code_that_holds_a_fence_is_not_suggested,
    a_suggestion_follows_its_code,
    low_findings_fold_into_the_summary,
    a_featured_finding_is_not_folded,
    five_findings_in_a_file_share_a_card,
    a_broken_caller_is_told_at_the_signature,
    a_deleted_guard_is_told_on_the_old_side,
    a_deleted_file_takes_a_comment,
    a_renamed_file_takes_a_comment,
    owners_are_asked_once,
    an_owner_who_cannot_be_asked_stops_nothing,
    a_dry_run_writes_nothing,
    a_report_on_an_old_head_is_not_posted,
);

fn findings_get_threads_a_summary_and_a_status(host: Host) {
    let scene = Scene::planted(host, &["upload", "store"]);
    let outcome = scene.post();
    assert_eq!((counts(&outcome), outcome.is_news), ([2, 0, 0, 0], true));
    assert_eq!(outcome.warnings, [""; 0]);
    assert_eq!(scene.threads(), ["app.py:9", "app.py:13"]);
    assert_eq!(scene.pull().reviews, usize::from(host == Host::GitHub));
    assert!(scene.comment(0).contains("security/tls-verification-disabled"));
    assert!(scene.summary().contains("2 findings: 2 high."));
    assert_eq!(scene.passes(), Some(false));
    assert_eq!(scene.pull().asked, [""; 0]);
}

fn a_featured_finding_is_not_folded(host: Host) {
    let mut scene = Scene::planted(host, &["upload", "store"]);
    scene.report.findings.iter_mut().for_each(|finding| finding.severity = Severity::Low);
    scene.report.findings[1].featured = true;
    scene.post();
    assert_eq!((scene.threads(), scene.passes()), (vec!["app.py:13".to_owned()], Some(true)));
    assert!(scene.comment(0).contains("<details open>"));
}

fn a_clean_change_passes(host: Host) {
    let scene = Scene::new(host, &[], &[("app.py", SAFE), ("logo.png", "\0\0")]);
    scene.post();
    assert_eq!((scene.threads().len(), scene.pull().reviews, scene.passes()), (0, 0, Some(true)));
}

fn the_status_follows_the_options(host: Host) {
    let broken = "def broken(:\n    return ((\n";
    let mut scene = Scene::new(host, &[], &[("app.py", &planted(&["upload"])), ("bad.py", broken)]);
    scene.report.manifest.mode = Mode::Advisory;
    scene.post();
    assert_eq!(scene.passes(), None);
    assert!(scene.summary().contains("bad.py"));

    scene.report.manifest.mode = Mode::Strict;
    scene.options.fail_on = Some(Severity::Critical);
    scene.post();
    assert_eq!(scene.passes(), Some(true));
    scene.options.require_complete = true;
    scene.post();
    assert_eq!(scene.passes(), Some(false));
}

/// What `app.py` becomes when the first thread's suggestion is accepted.
fn accept_suggestion(scene: &Scene) -> Option<String> {
    let thread = scene.pull().threads.remove(0);
    let (tag, text) = suggestions(&thread.note.body).pop().filter(|_| !thread.is_outdated)?;
    let line = thread.place.line.unwrap() as usize;
    let (first, last) = match tag.strip_prefix("suggestion:-") {
        None => (thread.place.start_line.map_or(line, |it| it as usize), line),
        Some(reach) => {
            assert_eq!(scene.host, Host::GitLab);
            let (above, below) = reach.split_once('+').unwrap();
            (line - above.parse::<usize>().unwrap(), line + below.parse::<usize>().unwrap())
        }
    };
    let code = scene.repo.git(&["show", "topic:app.py"]);
    let mut lines: Vec<&str> = code.split_inclusive('\n').collect();
    lines.splice(first - 1..last, [text.as_str()]);
    Some(lines.concat())
}

fn a_suggestion_gives_the_fixed_code(host: Host) {
    let calls = [
        "requests.get(url, timeout=5, verify=False)",
        "requests.get('é😀``', timeout=5, verify=False)  # @erin",
        "requests.get(\n    url,\n    verify=False,\n    timeout=5,\n)",
    ];
    for call in calls {
        let code = format!("{SAFE}\n{call}\nprint(1)\n");
        let scene = Scene::new(host, &[("app.py", SAFE)], &[("app.py", &code)]);
        scene.post();
        assert_eq!(accept_suggestion(&scene), Some(mended(&code)), "{}", scene.comment(0));
    }
}

/// A host's search for quick actions may end a block sooner than its Markdown does.
fn code_that_holds_a_fence_is_not_suggested(host: Host) {
    let code = format!("{SAFE}\nrequests.get('```', timeout=5, verify=False)\n");
    let scene = Scene::new(host, &[], &[("app.py", &code)]);
    scene.post();
    assert_eq!(accept_suggestion(&scene), None);
}

/// A suggestion that was not renewed would undo the later edit, or hit another line.
fn a_suggestion_follows_its_code(host: Host) {
    let code = format!("{SAFE}\nrequests.get(\n    url,\n    verify=False,\n    timeout=5,\n)\n");
    let mut scene = Scene::new(host, &[("app.py", SAFE)], &[("app.py", &code)]);
    scene.post();
    let shifted = format!("import os\n{code}");
    scene.push(&[("app.py", &shifted)]);
    scene.post();
    assert_eq!(accept_suggestion(&scene), Some(mended(&shifted)));

    let widened = shifted.replace("    url,\n", "    url,\n    # Ours.\n");
    scene.push(&[("app.py", &widened)]);
    scene.post();
    let accepted = accept_suggestion(&scene);
    assert!(accepted.as_ref().is_none_or(|it| *it == mended(&widened)), "{accepted:?}");
}

fn low_findings_fold_into_the_summary(host: Host) {
    let code = planted(&["upload"]) + "\n\ndef keep(size):\n    size = size\n    return size\n";
    let mut scene = Scene::new(host, &[], &[("app.py", &code)]);
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9"]);
    assert!(scene.summary().contains("correctness/self-assignment"));
    scene.options.fold_below = Severity::Low;
    scene.post();
    assert_eq!(scene.threads(), ["app.py:9", "app.py:13"]);
}

fn five_findings_in_a_file_share_a_card(host: Host) {
    let (four, five) = (planted(&["a", "b", "c", "d"]), planted(&["e", "f", "g", "h", "i"]));
    let mut scene = Scene::new(host, &[], &[("card.py", &five), ("four.py", &four)]);
    scene.post();
    assert_eq!(
        scene.threads(),
        ["card.py:9", "four.py:9", "four.py:13", "four.py:17", "four.py:21"]
    );

    let one_left = five.replacen("verify=False", "verify=True", 4);
    scene.push(&[("card.py", &one_left)]);
    assert_eq!(counts(&scene.post()), [0, 1, 0, 0]);
    scene.push(&[("card.py", &mended(&five))]);
    scene.post();
    assert_eq!(scene.threads()[..2], ["card.py:9 resolved", "four.py:9"]);
}

const LIBRARY: &str = "def charge(amount):\n    return amount\n";
const CALLER: &str = "from pay import charge\n\n\ndef buy():\n    return charge(3)\n";

fn a_broken_caller_is_told_at_the_signature(host: Host) {
    let changed = LIBRARY.replace("(amount)", "(amount, currency)");
    let scene =
        Scene::new(host, &[("pay.py", LIBRARY), ("shop.py", CALLER)], &[("pay.py", &changed)]);
    scene.post();
    assert_eq!(scene.threads(), ["pay.py:1"]);
    assert!(scene.comment(0).contains("shop.py"), "{}", scene.comment(0));
    let summary = scene.summary();
    assert!(summary.split_once("Impact").unwrap().1.contains("shop.py"), "{summary}");
}

fn a_deleted_guard_is_told_on_the_old_side(host: Host) {
    let guard = "    if label is None:\n        return 0\n";
    let filler = "    print(size)\n".repeat(8);
    let code = format!(
        "def width(size):\n    label = None\n    if size > 3:\n        label = 'large'\n{guard}{filler}    return label.upper()\n"
    );
    let scene = Scene::new(host, &[("app.py", &code)], &[("app.py", &code.replace(guard, ""))]);
    scene.post();
    assert_eq!(scene.threads(), ["app.py:-5"]);
}

fn a_deleted_file_takes_a_comment(host: Host) {
    let mut scene = Scene::new(host, &[("pay.py", LIBRARY), ("shop.py", CALLER)], &[]);
    scene.repo.git(&["rm", "-q", "pay.py"]);
    scene.push(&[]);
    scene.post();
    assert_eq!(scene.threads()[0], "pay.py:-1");
}

fn a_renamed_file_takes_a_comment(host: Host) {
    let old = mended(&planted(&["upload", "store"]));
    let mut scene = Scene::new(host, &[("app.py", &old)], &[]);
    scene.repo.git(&["mv", "app.py", "größe #1.py"]);
    scene.push(&[("größe #1.py", &format!("import os\n{}", old.replacen("True", "False", 1)))]);
    scene.post();
    assert_eq!(scene.threads(), ["größe #1.py:10"]);
}

fn owned_by(host: Host, owner: &str) -> Scene {
    let mut scene = Scene::planted(host, &["upload", "store"]);
    scene.options.request_owners = true;
    for rule in &mut scene.report.rules {
        rule.owner = Some(owner.to_owned());
    }
    scene
}

fn owners_are_asked_once(host: Host) {
    let scene = owned_by(host, "@erin");
    scene.server.lock().state.reviewers.push("femi".to_owned());
    scene.post();
    assert_eq!(scene.pull().reviewers.len(), 2);
    // She leaves the list by reviewing, or by declining.
    scene.server.lock().state.reviewers.clear();
    scene.check_settled();
    assert_eq!(scene.pull().asked, ["erin"]);
}

fn an_owner_who_cannot_be_asked_stops_nothing(host: Host) {
    for owner in ["@nobody", "ocr", "@erin&x=/../y", &format!("@{AUTHOR}")] {
        let scene = owned_by(host, owner);
        scene.try_post().unwrap();
        assert_eq!((scene.threads().len(), scene.passes()), (2, Some(false)));
        assert!(scene.pull().asked.iter().all(|it| it == AUTHOR), "{owner}");
    }
}

#[test]
fn github_asks_a_team() {
    let scene = owned_by(Host::GitHub, "@acme/payments");
    scene.post();
    assert_eq!(scene.pull().asked, ["payments"]);
}

fn a_dry_run_writes_nothing(host: Host) {
    let mut scene = owned_by(host, "@erin");
    for code in [planted(&["store"]), planted(&["upload"])] {
        scene.options.dry_run = true;
        assert!(!scene.try_post().unwrap().planned.is_empty());
        assert_eq!(scene.writes(), [""; 0]);
        scene.options.dry_run = false;
        scene.post();
        scene.push(&[("app.py", &code)]);
    }
}

#[test]
fn github_is_sent_no_report_on_the_merge_commit() {
    let mut scene = Scene::planted(Host::GitHub, &["upload"]);
    scene.report.manifest.head = MERGE.to_owned();
    assert!(scene.try_post().unwrap_err().to_string().contains("merge commit"));
    assert_eq!(scene.writes(), [""; 0]);
}

fn a_report_on_an_old_head_is_not_posted(host: Host) {
    let mut scene = Scene::planted(host, &["upload"]);
    let old = scene.report.clone();
    scene.push(&[("app.py", &planted(&["store", "upload"]))]);
    scene.report = old;
    assert!(scene.try_post().unwrap().is_superseded);
    assert_eq!(scene.writes(), [""; 0]);
}
