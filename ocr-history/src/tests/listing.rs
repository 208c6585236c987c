//! Searches, periods and pages.

use super::*;
use crate::Search;

#[tokio::test]
async fn search_finds_all_that_a_card_shows() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("src/pay.py", ["one", "two"])).await;
    scene.say(&report, 1, Opinion::Reject, "Lena", "").await;
    for (query, lines) in [
        ("rejected", &[3][..]),
        ("open", &[2]),
        ("HIGH", &[2, 3]),
        ("team/shop", &[2, 3]),
        ("pay.py:3", &[3]),
        ("lena", &[3]),
        ("pay.py:3 open", &[]),
    ] {
        let found = scene.history.search(&Filter::default(), query, 9).await.unwrap();
        assert_eq!(Vec::from_iter(found.iter().map(|it| it.line)), lines, "{query}");
    }
}

#[tokio::test]
async fn a_period_keeps_old_feedback_on_what_is_still_reported() {
    let scene = Scene::new().await;
    let report = scene.record("1", review("a.py", ["one"])).await;
    scene.say(&report, 0, Opinion::Reject, "lead", "").await;
    for long_ago in [
        "UPDATE feedback_log SET given_at = 1",
        "UPDATE findings SET first_seen = 1, last_seen = 1",
    ] {
        sqlx::query(long_ago).execute(&scene.history.pool).await.unwrap();
    }
    let week = Filter { days: Some(7), ..Filter::default() };
    assert!(scene.history.stats(&week, 1).await.unwrap().rules.is_empty());
    scene.record("2", report).await;
    assert_eq!(scene.history.stats(&week, 1).await.unwrap().rules[0].total.rejected, 1);
}

#[tokio::test]
async fn a_reviews_pages_hold_each_finding_once_the_worst_first_and_none_that_came_later() {
    let (scene, mut first) = (Scene::new().await, review("a.py", 0..5));
    first.findings[4].severity = Severity::Critical;
    scene.record("1", first.clone()).await;
    let by_review = scene.history.reviews(&Filter::default(), 1).await.unwrap().pop();
    first.findings.extend(review("b.py", ["later"]).findings);
    scene.record("1", first).await;
    for outcome in ["", "open"] {
        let mut lines = Vec::new();
        for skip in [0, 2, 4, 6] {
            let search = Search {
                by_review: by_review.clone(),
                outcome: outcome.to_owned(),
                skip,
                ..Search::default()
            };
            let page = scene.history.find(&Filter::of(&provenance("1")), &search, 2).await.unwrap();
            lines.extend(page.iter().map(|it| it.line));
        }
        assert_eq!(lines, [6, 2, 3, 4, 5]);
    }
}
