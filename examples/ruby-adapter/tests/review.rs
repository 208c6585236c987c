//! Ruby in use: through the library, and through the command that `src/main.rs` builds.

use std::collections::BTreeSet;

use ocr_core::{Change, Reviewer};
use ocr_example_ruby::Ruby;

/// A line that must be reported ends in `# want: RULE`. Every other line must not be.
const APP: [(&str, &str); 5] = [
    ("controllers/users_controller.rb", include_str!("app/controllers/users_controller.rb")),
    ("lib/tools.rb", include_str!("app/lib/tools.rb")),
    ("models/user.rb", include_str!("app/models/user.rb")),
    ("models/user_search.rb", include_str!("app/models/user_search.rb")),
    ("server.rb", include_str!("app/server.rb")),
];

fn findings(files: &[(&str, &str)]) -> Result<BTreeSet<String>, ocr_core::Error> {
    let reviewer = Reviewer::builder().adapter(Ruby).build();
    let report = reviewer.review(&Change::in_memory(vec![], files.to_vec()))?;
    assert_eq!(report.skipped, []);
    Ok(report.findings.iter().map(|it| format!("{}:{} {}", it.path, it.line, it.rule_id)).collect())
}

#[test]
fn built_in_rules_report_the_marked_lines_and_no_others() {
    let mut wanted = BTreeSet::new();
    for (path, text) in APP {
        for (number, line) in (1..).zip(text.lines()) {
            let rule = line.split_once("# want: ").map(|(_, rule)| rule);
            wanted.extend(rule.map(|rule| format!("{path}:{number} security/{rule}")));
        }
    }
    let found = findings(&APP).unwrap();
    let missed: Vec<_> = wanted.difference(&found).collect();
    let false_alarms: Vec<_> = found.difference(&wanted).collect();
    assert_eq!((missed, false_alarms), (vec![], vec![]));
}

#[test]
fn test_files_are_left_alone() {
    let code = "system(params[:command])\n";
    let files = [("run.rb", code), ("run_test.rb", code), ("spec/support/run.rb", code)];
    assert_eq!(findings(&files).unwrap(), ["run.rb:1 security/command-injection".into()].into());
}

#[cfg(feature = "cli")]
#[test]
fn the_command_has_ruby_its_constraint_and_the_other_languages() {
    let project = tempfile::tempdir().unwrap();
    std::fs::create_dir_all(project.path().join("db/migrate")).unwrap();
    for (path, text) in [
        ("app.py", "import os\ndef run(request): os.system(request.GET['command'])\n"),
        ("app.rb", "system(params[:command])\ndrop_table :users\n"),
        ("db/migrate/1_drop_users.rb", "def change\n  drop_table :users\nend\n"),
    ] {
        std::fs::write(project.path().join(path), text).unwrap();
    }
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_ocr-ruby"))
        .args(["scan", "--no-cache", "--rules", concat!(env!("CARGO_MANIFEST_DIR"), "/rules")])
        .current_dir(project.path())
        .output()
        .unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1), "{}", String::from_utf8_lossy(&output.stderr));
    for wanted in ["app.py:2:", "app.rb:1:", "1_drop_users.rb:2:", "team/destructive-migration"] {
        assert!(report.contains(wanted), "{wanted} is not in\n{report}");
    }
    assert!(!report.contains("app.rb:2:"), "{report}");
}
