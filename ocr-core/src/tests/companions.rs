//! Where the findings about a whole change stand, and what users' rules can ask about it.

use super::{builder, change, places, review, review_edit};
use crate::{RuleSource, Side};

#[test]
fn a_stale_read_stands_in_the_client_and_points_to_the_rename() {
    let files = [
        (
            "list.go",
            "package a\ntype List struct {\n  Optin string `json:\"optin\"`\n  Count int `json:\"member_count\"`\n}",
        ),
        ("web/list.html", "<p>{{ list.optin }}</p>\n<p>{{ list.member_count }}</p>"),
    ];
    let report = review_edit(&files, "member_count", "members");
    assert_eq!(places(&report), ["web/list.html:2"]);
    let cause = report.findings[0].introduced_by.as_ref().unwrap();
    assert_eq!((cause.path.as_str(), cause.side, cause.line), ("list.go", Side::New, 4));
}

#[test]
fn a_comment_suppresses_a_finding_in_a_file_around_the_code() {
    let sql = "-- ocr-ignore: migrations/required-column -- the table is empty\nALTER TABLE a ADD b int NOT NULL;";
    let report = review(&[], &[("migrations/2_b.sql", sql)]);
    assert_eq!((report.findings.len(), report.suppressed.len()), (0, 1));
}

#[test]
fn a_rule_can_ask_what_else_the_change_touches() {
    let findings = |condition: &str, others: &[(&str, &str)]| {
        let pattern = format!(
            "FunctionCall(callee: \"track\", arguments: [StringLiteral as event]) where is_added() and not {condition}"
        );
        let rule = format!(
            "id: team/documented\nseverity: low\nmessage: x\nmatch:\n  pattern: |\n    {pattern}\n"
        );
        let old = [("a.py", "track('old')\n"), ("docs/events.md", "old\n")];
        let new = [&[("a.py", "track('old')\ntrack('paid')\n"), old[1]], others].concat();
        let reviewer =
            builder().without_built_in_rules().rules([RuleSource::new("rule.yaml", rule)]).build();
        places(&reviewer.review(&change(&old, &new)).unwrap())
    };
    let (edited, added) = ([("docs/events.md", "old\npaid\n")], [("docs/paid.md", "other\n")]);
    for (condition, is_met) in [
        (r#"change_touches("^docs/")"#, [true, true]),
        (r#"change_adds_file("^docs/")"#, [false, true]),
        (r#"change_adds_line("^docs/", "^other$")"#, [false, true]),
        (r#"change_mentions("^docs/", event)"#, [true, false]),
    ] {
        assert_eq!(findings(condition, &[]), ["a.py:2"], "{condition}");
        assert_eq!(
            [edited, added].map(|it| findings(condition, &it).is_empty()),
            is_met,
            "{condition}"
        );
    }
}
