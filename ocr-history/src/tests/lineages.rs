//! A finding keeps its verdict wherever its identity goes, and nothing that was said is lost.

use super::*;

async fn listed(scene: &Scene) -> Vec<Fate> {
    let found = scene.history.search(&Filter::default(), "", 9).await.unwrap();
    found.iter().map(|it| it.outcome).collect()
}

fn review_of(code: &str) -> Report {
    let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
    reviewer.review(&Change::in_memory([], [("a.py", format!("import requests\n{code}"))])).unwrap()
}

#[tokio::test]
async fn each_person_has_a_verdict_and_can_take_it_back() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("a.py", ["one"])).await;
    scene.say(&report, 0, Opinion::Reject, "ana", "A mock.").await;
    scene.say(&report, 0, Opinion::Unclear, "bo", "Why?").await;
    scene.say(&report, 0, Opinion::Accept, "bo", "I see.").await;
    assert_eq!(scene.outcomes().await, [(2, Fate::Accepted)]);
    scene.say(&report, 0, Opinion::Withdraw, "bo", "").await;
    let entry = scene.history.entries(&Filter::default()).await.unwrap().remove(0);
    assert_eq!((entry.outcome, entry.feedback.len()), (Fate::Rejected, 1));
    assert_eq!(
        Vec::from_iter(entry.log.iter().map(|it| &it.reason)),
        ["A mock.", "Why?", "I see.", ""]
    );

    let mut namesake = Feedback::new(&entry.fingerprint, Opinion::Withdraw, "ana", "");
    namesake.is_verified = false;
    assert!(scene.history.add_feedback(&Filter::default(), &namesake).await.is_err());
}

#[tokio::test]
async fn work_that_moves_to_a_branch_is_not_fixed() {
    let scene = Scene::new().await;
    scene.record("uncommitted", review("a.py", 0..3)).await;
    scene.record("uncommitted", review("other.py", [""; 0])).await;
    scene.record("branch", review("a.py", 0..3)).await;
    let total = &scene.history.stats(&Filter::default(), 1).await.unwrap().rules[0].total;
    assert_eq!((total.hits, total.fixed), (3, 0));
    assert_eq!(listed(&scene).await, [Fate::Open; 3]);
}

#[tokio::test]
async fn a_rejection_follows_a_finding_into_another_change_and_is_listed_once() {
    let scene = Scene::new().await;
    let report = scene.record("before", review("a.py", ["one"])).await;
    scene.say(&report, 0, Opinion::Reject, "lead", "A mock.").await;
    assert!(scene.record("rebased", report).await.findings[0].dismissal.is_some());
    assert_eq!(scene.outcomes().await, [(2, Fate::Rejected); 2]);
    assert_eq!(listed(&scene).await, [Fate::Rejected]);
}

#[tokio::test]
async fn of_two_identical_lines_the_rejected_one_stays_so() {
    let (scene, call) = (Scene::new().await, "requests.get('/', timeout=5, verify=False)\n");
    let both = scene.record("1", review_of(&format!("{call}print(1)\nprint(2)\n{call}"))).await;
    scene.say(&both, 1, Opinion::Reject, "lead", "").await;
    let one = scene.record("1", review_of(&format!("print(1)\nprint(2)\n{call}"))).await;
    assert_eq!(scene.outcomes().await, [(2, Fate::Fixed), (4, Fate::Rejected)]);
    let total = &scene.history.stats(&Filter::default(), 1).await.unwrap().rules[0].total;
    assert_eq!((total.hits, total.fixed, total.rejected), (2, 1, 1));

    // Both entries now have one fingerprint.
    scene.say(&one, 0, Opinion::Accept, "lead", "").await;
    assert_eq!(scene.outcomes().await, [(2, Fate::Fixed), (4, Fate::Accepted)]);
    let gone = scene.history.search(&Filter::default(), "a.py:2", 9).await.unwrap().remove(0);
    scene
        .history
        .add_feedback_to(&gone.id, &Feedback::new("", Opinion::Reject, "lead", ""))
        .await
        .unwrap();
    assert_eq!(scene.outcomes().await, [(2, Fate::Rejected), (4, Fate::Accepted)]);
}

#[tokio::test]
async fn a_finding_that_is_silenced_is_suppressed_until_it_returns() {
    let (scene, call) = (Scene::new().await, "requests.get('/', timeout=5, verify=False)");
    let excuse = "  # ocr-ignore: security/tls-verification-disabled -- a lab";
    for (comment, fate) in
        [("", Fate::Open), (excuse, Fate::Suppressed), ("  # A lab.", Fate::Open)]
    {
        scene.record("1", review_of(&format!("{call}{comment}\n"))).await;
        assert_eq!(scene.outcomes().await, [(2, fate)]);
    }
}

/// Release 0.1.0 left this key in the fingerprint, the code and the context.
#[tokio::test]
async fn a_verdict_stays_when_a_secret_in_its_code_is_masked() {
    for change in ["1", "2"] {
        let (scene, masked) = (Scene::new().await, review("a.py", ["/v1?api_key=Hr4kq9Zt2w"]));
        let mut old = masked.clone();
        let finding = &mut old.findings[0];
        finding.snippet.text = finding.snippet.text.replace("********", "Hr4kq9Zt2w");
        (finding.fingerprint, finding.snippet.context) = ("0".repeat(32), "0".repeat(10));
        let old = scene.record("1", old).await;
        let as_released = "UPDATE findings SET identity = REPLACE(identity, ',\"m\":false', '')";
        sqlx::query(as_released).execute(&scene.history.pool).await.unwrap();
        scene.say(&old, 0, Opinion::Reject, "lead", "A mock.").await;

        assert!(!scene.record(change, masked).await.fails_at(Severity::High));
        let found = scene.history.search(&Filter::default(), "", 9).await.unwrap();
        assert!(found.len() == 1 && found[0].code.contains("********"), "{found:?}");
    }
}

#[tokio::test]
async fn of_twins_side_by_side_the_one_that_is_left_is_rejected_only_if_both_were() {
    for rejected in [&[0][..], &[1], &[0, 1]] {
        let scene = Scene::new().await;
        let both =
            scene.record("1", review("a.py", ["?token=Hr4kq9Zt2w", "?token=Zk81mQw7Lp"])).await;
        for at in rejected {
            scene.say(&both, *at, Opinion::Reject, "lead", "").await;
        }
        for _ in 0..2 {
            let one = scene.record("1", review("a.py", ["?token=Zk81mQw7Lp"])).await;
            assert_eq!(one.fails_at(Severity::High), rejected.len() == 1, "{rejected:?}");
            assert_eq!(scene.outcomes().await.len(), 2);
        }
    }
}

#[tokio::test]
async fn what_an_earlier_release_stored_is_masked_when_it_is_read() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("a.py", ["one"])).await;
    scene.say(&report, 0, Opinion::Reject, "lead", "").await;
    for unmasked in
        ["UPDATE feedback_log SET reason = $1", "UPDATE findings SET message = $1, code = $1"]
    {
        sqlx::query(unmasked)
            .bind("/v1?token=Hr4kq9Zt2w")
            .execute(&scene.history.pool)
            .await
            .unwrap();
    }
    let entries = scene.history.entries(&Filter::default()).await.unwrap();
    let shown = json!([entries, scene.record("2", report).await]).to_string();
    assert!(shown.contains("token=********") && !shown.contains("Hr4kq9Zt2w"), "{shown}");
}
