//! The formats for CI systems, chats and browsers.

use serde_json::json;

use crate::harness::{Repo, SAFE, ocr};

#[test]
fn each_format_places_the_finding_and_renders_the_same_from_json() {
    let repo = Repo::planted();
    let run = |format: &str| repo.ocr(&format!("review --format {format}"));
    assert!(run("markdown").stdout.contains("`app.py:9`"));
    assert!(run("github").stdout.contains("::error file=app.py,line=9,"));
    let quality = run("gitlab").json();
    assert_eq!(quality[0]["location"]["lines"]["begin"], 9);
    assert_eq!(quality[0]["severity"], "critical");
    let diagnostic = &run("rdjson").json()["diagnostics"][0];
    assert_eq!(diagnostic["location"]["range"]["start"]["line"], 9);
    let stored = run("json --details").stdout;
    for format in ["text", "sarif", "html", "markdown", "github", "gitlab", "rdjson"] {
        let rendered = ocr(&repo.root, &format!("render - --format {format}"), stored.as_bytes());
        assert_eq!((rendered.code, rendered.stdout), (0, run(format).stdout), "{format}");
    }
}

#[test]
fn reviewed_code_steers_no_log_and_shows_no_secret() {
    let secret = ["ghp_", "Zq8rT3vLm1Xc7Bn4Kd9Wf2Hs6Jy0Pa5Ue3Gi"].concat();
    let hostile = "\n::stop-commands::x ##[error] \x1b[2J </script> 100%";
    let code =
        format!("{SAFE}KEY = '{secret}'\nrequests.get('''{hostile}''', timeout=2, verify=False)\n");
    let repo = Repo::with_branch(code);
    for format in ["text", "markdown", "github", "html"] {
        let text = repo.ocr(&format!("review --format {format}")).stdout;
        assert!(!text.contains(&secret) && !text.contains('\x1b'), "{format}");
        if format != "html" {
            assert!(
                !text.contains("##[")
                    && !text.lines().any(|it| it.trim_start().starts_with("::stop")),
                "{text}"
            );
        }
    }
}

#[test]
fn a_fix_of_a_commit_comes_as_whole_lines() {
    let text = "    return requests.put(host, timeout=2, verify=True)";
    let report = Repo::planted().review("--base main");
    assert_eq!(
        report["findings"][0]["fix"]["replacement"],
        json!({ "line": 9, "end_line": 9, "text": text })
    );
}

#[test]
fn a_rules_examples_are_in_the_findings_language() {
    let rule = &Repo::planted().review("--details")["details"]["rules"][0];
    for example in ["reported", "not_reported"] {
        assert!(
            rule[example].as_str().unwrap().contains("import ")
                && !rule[example].to_string().contains(';'),
            "{rule}"
        );
    }
}

#[cfg(feature = "forge")]
#[test]
fn posting_says_what_it_lacks() {
    let repo = Repo::planted();
    repo.ocr("review --format json -o ../report.json");
    let post = |arguments: &str| {
        let mut command =
            crate::harness::ocr_command(&repo.root, &format!("post ../report.json {arguments}"));
        crate::harness::Run::from(
            command.env_clear().env("GITHUB_TOKEN", "of-another-host").output().unwrap(),
        )
    };
    let host = tiny_http::Server::http("127.0.0.1:0").unwrap();
    post("").check_refused("--pull");
    post(&format!("--pull http://{}/a/b/issues/1", host.server_addr())).check_refused("/pull/N");
    post(&format!("--pull http://{}/a/b/pull/1", host.server_addr()))
        .check_refused("OCR_FORGE_TOKEN");
    assert!(host.try_recv().unwrap().is_none());
}
