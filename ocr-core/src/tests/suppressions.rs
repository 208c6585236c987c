//! `ocr-ignore` comments.

use super::{TLS, places, python, review};
use crate::Report;

const CALL: &str = "requests.get(u, timeout=5, verify=False)";

fn added(body: &str) -> Report {
    review(&[], &[("a.py", &python(body))])
}

#[test]
fn a_comment_counts_on_the_line_or_alone_above_it() {
    for body in [
        format!("{CALL}  # ocr-ignore: {TLS} -- a lab server"),
        format!("{CALL}  # noqa  # ocr-ignore: other/rule, {TLS} — a lab server"),
        format!("# ocr-ignore: {TLS} until 9999-12-31 -- a lab server\n{CALL}"),
        format!("# ocr-ignore: {TLS} -- a lab server\n{}", CALL.replace(", ", ",\n    ")),
    ] {
        let report = added(&body);
        assert_eq!(places(&report), [""; 0], "{body}");
        assert_eq!(report.suppressed[0].suppression.reason, "a lab server");
        assert_eq!(report.added_suppressions.len(), 1);
    }
    assert_eq!(
        places(&added(&format!("f()  # ocr-ignore: {TLS} -- a lab server\n{CALL}"))),
        ["a.py:3"]
    );
}

#[test]
fn every_kind_of_comment_can_suppress() {
    for (path, code) in [
        ("a.js", "/* ocr-ignore: maintainability/debugger-left-in -- demo */\ndebugger;"),
        (
            "a.rs",
            "fn f() {\n    dbg!(x); // ocr-ignore: maintainability/debugger-left-in -- demo\n}",
        ),
        (
            "A.java",
            "class A { void f(Order order) {\n try { order.save(); }\n catch (Exception e) {} // ocr-ignore: reliability/swallowed-error -- demo\n} }",
        ),
        (".env", "# ocr-ignore: security/hardcoded-secret -- demo\r\nDB_PASSWORD=Hr4kq9Zt2w\r\n"),
    ] {
        let report = review(&[], &[(path, code)]);
        assert_eq!((report.findings.len(), report.suppressed.len()), (0, 1), "{path}");
        assert_eq!(report.suppressed[0].suppression.reason, "demo");
    }
}

#[test]
fn a_comment_that_does_not_count_says_why() {
    for (comment, cause) in [
        (format!("ocr-ignore: {TLS}"), "gives no reason"),
        (format!("ocr-ignore: {TLS} until 2020-01-31 -- soon"), "expired on 2020-01-31"),
        (format!("ocr-ignore: {TLS} until May -- soon"), "write its last day"),
        ("ocr-ignore: tls-verification-disabled -- soon".to_owned(), "did you mean `security/tls"),
    ] {
        let report = added(&format!("{CALL}  # {comment}"));
        assert_eq!(places(&report), ["a.py:2"]);
        assert!(report.warnings[0].message.contains(cause), "{:?}", report.warnings);
    }
}

#[test]
fn the_settings_can_refuse_new_suppressions_but_not_moved_ones() {
    let settings = (".ocr/config.yaml", "suppressions: { refuse_new: true }");
    let code = python(&format!("{CALL}  # ocr-ignore: {TLS} -- a lab server"));
    assert_eq!(places(&review(&[settings], &[settings, ("a.py", &code)])), ["a.py:2"]);
    let moved = review(&[settings, ("a.py", &code)], &[settings, ("b.py", &code)]);
    assert_eq!((moved.findings.len(), moved.added_suppressions.len()), (0, 0));
}
