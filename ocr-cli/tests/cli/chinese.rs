//! One setting shows a review in Chinese.

use crate::harness::{Repo, Run, ocr_command};

const FLOW: &str = "import os\nfrom flask import request\n\n\ndef run():\n    line = request.args['a']\n    os.system(line)\n";

/// The lines of a text that have several English words in a row, outside code.
fn english_lines(text: &str) -> Vec<&str> {
    let is_english = |line: &&str| {
        let prose = String::from_iter(line.split('`').step_by(2).map(|it| format!("{it}`")));
        let words = Vec::from_iter(prose.split(' '));
        words.windows(3).any(|it| {
            it.iter().all(|it| !it.is_empty() && it.bytes().all(|it| it.is_ascii_alphabetic()))
        })
    };
    text.lines()
        .filter(|line| !FLOW.lines().any(|it| !it.is_empty() && line.contains(it.trim())))
        .filter(is_english)
        .collect()
}

#[test]
fn the_setting_the_variable_and_the_flag_leave_no_english() {
    let repo = Repo::with_branch(FLOW);
    for format in ["text", "markdown", "github"] {
        let review = format!("review --base main --format {format}");
        assert_ne!(english_lines(&repo.ocr(&review).stdout), [""; 0]);
        let chinese = repo.ocr(&format!("{review} --language zh")).stdout;
        assert_eq!(english_lines(&chinese), [""; 0], "{chinese}");
        let by_variable = ocr_command(&repo.root, &review).env("OCR_LANGUAGE", "zh").output();
        assert_eq!(Run::from(by_variable.unwrap()).stdout, chinese);
    }
    let [english, chinese] =
        ["en", "zh"].map(|it| repo.ocr(&format!("scan app.py --language {it}")).stdout);
    repo.write(".ocr/config.yaml", "language: zh\n");
    assert_eq!(repo.ocr("scan app.py").stdout, chinese);
    assert_eq!(repo.ocr("scan app.py --language en").stdout, english);
}

#[test]
fn a_stored_report_has_both_languages_and_the_same_fingerprints() {
    let repo = Repo::with_branch(FLOW);
    let (english, chinese) = (repo.review("--base main"), repo.review("--base main --language zh"));
    assert_eq!(english["findings"], chinese["findings"]);
    repo.write("../report.json", english.to_string());
    assert_eq!(
        repo.ocr("render ../report.json --format text --language zh").stdout,
        repo.ocr("review --base main --language zh").stdout
    );
}
