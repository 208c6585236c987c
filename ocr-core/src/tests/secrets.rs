//! Secrets are found everywhere, and shown nowhere.

use super::{Files, builder, change, places, python, review};
use crate::{Report, RuleSource};

const SECRET: &str = "maple-Otter-41-kiln";

#[track_caller]
fn check_hidden(report: &Report) {
    assert!(!report.findings.is_empty() || !report.suppressed.is_empty());
    assert!(!serde_json::to_string(report).unwrap().contains("Otter"), "{report:#?}");
}

#[test]
fn a_secret_is_masked_when_it_is_old_suppressed_or_switched_off() {
    let stored = format!("DB_PASSWORD = '{SECRET}'");
    let used = python(&format!("{stored}\nrequests.get(u, auth=(name, '{SECRET}'))\n"));
    check_hidden(&review(&[("a.py", &stored)], &[("a.py", &used)]));
    check_hidden(&review(
        &[],
        &[(
            "a.py",
            &format!("{stored}  # ocr-ignore: security/hardcoded-secret -- {SECRET} is fine"),
        )],
    ));
    check_hidden(&review(
        &[],
        &[("a.py", &used), (".ocr/config.yaml", "rules: { disable: [security/*] }")],
    ));
}

#[test]
fn a_secret_that_only_the_old_side_names_is_masked() {
    let used = python(&format!("requests.get(u, auth=(name, '{SECRET}'))\n"));
    check_hidden(&review(&[(".env", &format!("DB_PASSWORD={SECRET}"))], &[("a.py", &used)]));
}

#[test]
fn a_message_cannot_quote_a_secret_from_an_unchanged_file() {
    let rule = "id: t/t\nseverity: low\nmessage: '{it.value}'\nmatch: { pattern: 'FunctionCall(arguments: _ as it)' }";
    let settings = format!("DB_PASSWORD = '{SECRET}'");
    let (old, new): (Files<'_>, Files<'_>) = (
        &[("s.py", &settings)],
        &[("s.py", &settings), ("a.py", "from s import DB_PASSWORD\nlog(DB_PASSWORD)")],
    );
    check_hidden(
        &builder()
            .rules([RuleSource::new("t.yaml", rule)])
            .build()
            .review(&change(old, new))
            .unwrap(),
    );
}

#[test]
fn a_fingerprint_does_not_depend_on_the_secret() {
    let fingerprints = |secret: &str| {
        let code = python(&format!("requests.get(u, auth=dict(password='{secret}'))\n"));
        review(&[], &[("a.py", &code)])
            .findings
            .into_iter()
            .map(|it| it.fingerprint)
            .collect::<Vec<_>>()
    };
    assert_eq!(fingerprints(SECRET).len(), 2);
    assert_eq!(fingerprints(SECRET), fingerprints("birch-Heron-77-dune"));
}

#[test]
fn another_secret_in_the_same_place_is_new() {
    let (old, new) = (format!("DB_PASSWORD={SECRET}\n"), "DB_PASSWORD=birch-Heron-77-dune\n");
    assert_eq!(places(&review(&[(".env", &old)], &[(".env", new)])), [".env:1"]);
}

#[test]
fn every_line_of_a_private_key_is_masked() {
    let body = "MIIEowIBAAKCAQEAOtterq7LrX2m9Zk4Tn8Wc1Hs5Jd3Fv6Gb0YuPeRaNxQiKoMl\n".repeat(3);
    let marker = "RSA PRIVATE KEY-----";
    check_hidden(&review(
        &[],
        &[("deploy.pem", &format!("-----BEGIN {marker}\n{body}-----END {marker}\n"))],
    ));
}

#[test]
fn files_that_are_left_out_are_still_searched() {
    let code = python(&format!("API_SECRET = '{SECRET}'\nrequests.get(u)\n"));
    let report =
        review(&[], &[("vendor/a.py", &code), ("gen.py", &format!("# @generated\n{code}"))]);
    assert_eq!(places(&report), ["gen.py:3", "vendor/a.py:2"]);
    assert_eq!(report.skipped.len(), 2);
}

#[test]
fn a_secret_with_an_escape_is_masked_in_both_spellings() {
    let code =
        python("password = 'maple\\x2dOtter-41'\nrequests.get('http://host/maple-Otter-41')\n");
    check_hidden(&review(&[], &[("a.py", &code)]));
}

#[test]
fn a_page_shows_code_whole_and_knows_where_a_step_stands_behind_a_mask_or_a_cut() {
    let (kept, padding) = ("    password = sha256_digest(request)", "1, ".repeat(300));
    let code = format!(
        "import os\ndef run(request):\n{kept}\n    a = '?token={SECRET}' + request.GET['a']\n    print({padding}os.system(a))\n"
    );
    let report =
        builder().with_details().build().review(&change(&[], &[("views.py", &code)])).unwrap();
    check_hidden(&report);
    let view = &report.details.as_ref().unwrap().files[0];
    assert_eq!(view.lines[2].2, kept);
    let shown = |step: &crate::FlowStep| {
        let moved = view.columns.iter().find(|it| it[..2] == [step.line, step.column]).unwrap()[2];
        String::from_iter(view.lines[step.line as usize - 1].2.chars().skip(moved as usize - 1))
    };
    let flow = &report.findings.iter().find(|it| !it.flow.is_empty()).unwrap().flow;
    assert_eq!([&flow[0], &flow[flow.len() - 1]].map(shown), ["request.GET['a']", "a))"]);
}
