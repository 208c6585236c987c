//! Personal views, forgetting, and trends.

use ocr_core::{Change, FactKind, Opinion, PastTrends, Provenance, Reviewer, Severity};

use super::{REPOSITORY, Scene, provenance, review};
use crate::{Filter, PeopleKey};

fn key(secret: &str) -> PeopleKey {
    PeopleKey::new(&secret.repeat(16)).unwrap()
}

fn names<const N: usize>(names: [&str; N]) -> Vec<String> {
    names.map(str::to_owned).to_vec()
}

#[tokio::test]
async fn a_view_holds_ones_own_findings_and_anyones_fixes() {
    let (scene, all) = (Scene::new().await, Filter::default());
    let view =
        async |secret, name| scene.history.personal_view(&key(secret), name, &all).await.unwrap();
    let first = scene.record("1", review("a.py", ["one", "two"])).await;
    scene.say(&first, 1, Opinion::Reject, "lead", "").await;
    let others = Provenance::new(REPOSITORY, "2", names(["other"]));
    scene.history.record(&others, &mut review("b.py", ["three"])).await.unwrap();
    let mended = [("b.py", "import requests\nrequests.get('three', timeout=5)\n")];
    let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).with_details().build();
    scene
        .history
        .record(&others, &mut reviewer.review(&Change::in_memory([], mended)).unwrap())
        .await
        .unwrap();

    assert!(view("a", "me@example.invalid").await.is_none());
    scene.history.join(&key("a"), &names(["me@example.invalid", "AUTHOR"])).await.unwrap();
    assert!(scene.history.join(&key("a"), &names(["other", "author"])).await.is_err());
    assert!(view("a", "other").await.is_none() && view("b", "me@example.invalid").await.is_none());
    assert!(scene.history.has_other_keys(Some(&key("b"))).await.unwrap());
    let rules = view("a", "me@example.invalid").await.unwrap();
    assert_eq!((rules.len(), rules[0].changes, rules[0].findings), (1, 1, 1));
    assert_eq!(
        (&*rules[0].fixes[0].path, &*rules[0].fixes[0].after),
        ("b.py", mended[0].1.trim_end())
    );

    for (change, is_featured) in
        [(provenance("1"), false), (provenance("3"), true), (others, false)]
    {
        let mut report = review("c.py", ["four"]);
        scene.history.feature(&key("a"), &change, &mut report).await.unwrap();
        assert_eq!(report.findings[0].featured, is_featured);
    }
}

#[tokio::test]
async fn a_forgotten_authors_rejection_still_lifts_no_gate() {
    let (scene, report) = (Scene::new().await, review("a.py", ["one", "two"]));
    scene.record("1", report.clone()).await;
    scene.say(&report, 0, Opinion::Reject, "author", "").await;
    scene.say(&report, 1, Opinion::Reject, "lead \"L\"", "").await;
    scene.record("1", report.clone()).await;
    let forgotten = scene.history.forget(None, &names(["AUTHOR", "lead \"L\""])).await.unwrap();
    assert_eq!((forgotten.reviews, forgotten.remarks), (1, 2));
    let reviews = scene.history.reviews(&Filter::default(), 9).await.unwrap();
    let stored = scene.history.report(&reviews[0].id).await.unwrap().1;
    let dismissers = stored.findings.iter().map(|finding| &finding.dismissal.as_ref().unwrap().by);
    assert!(dismissers.chain(&reviews[0].authors).all(|name| name.starts_with("forgotten-")));
    let again = scene.record("1", report).await;
    let lifts = Vec::from_iter(
        again.findings.iter().map(|finding| finding.dismissal.as_ref().unwrap().lifts_gate),
    );
    assert!(lifts == [false, true] && again.fails_at(Severity::High));
}

#[tokio::test]
async fn trends_add_up_by_folder_and_week_and_a_period_is_replaced() {
    const MONDAY: i64 = 1_704_067_200;
    const WEEK: i64 = 7 * 86_400;
    let scene = Scene::new().await;
    let found = [
        (0, FactKind::Growth, "a/x.py"),
        (WEEK - 1, FactKind::CoChange, "a/y.py"),
        (2 * WEEK, FactKind::Growth, "z.py"),
    ];
    let found = found.map(|(after, kind, path)| (MONDAY + after, kind, path.to_owned()));
    for (since, found) in [(MONDAY, &found[..]), (MONDAY + WEEK, &found[2..])] {
        scene
            .history
            .replace_trends(
                REPOSITORY,
                &PastTrends { is_partial: false, since, found: found.to_vec(), notes: Vec::new() },
            )
            .await
            .unwrap();
    }
    let folders = scene.history.trends(&Filter::default()).await.unwrap();
    assert_eq!(
        Vec::from_iter(folders.iter().map(|folder| (&*folder.folder, folder.total.sum()))),
        [("a", 2), (".", 1)]
    );
    assert_eq!(folders[0].weeks["2024-01-01"], folders[0].total);
    assert_eq!(
        crate::FolderTrends::mondays(&folders, 9),
        ["2024-01-01", "2024-01-08", "2024-01-15"]
    );
}
