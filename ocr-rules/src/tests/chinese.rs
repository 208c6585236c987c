//! A rule's texts in Chinese.

use ocr_uast::sentence::{Sentence, say};

use super::{check_error, languages, load, map_matches};
use crate::RuleSource;
use crate::file::{RuleFile, read_for_review};

const CALL: &str =
    "id: t/t\nseverity: low\nmessage: '{call} is slow'\nmatch: FunctionCall as call\n";
const CHECK: &str =
    "id: t/t\nseverity: low\nmessage: '{name.fault}'\nmatch: _ as name where is_undefined()\n";

fn messages(rule: &str, source: &str) -> Vec<Sentence> {
    let languages = languages();
    let rules = load(rule, &languages).unwrap();
    let mask = |code: &str| code.replace("hunter2", "***");
    map_matches(&rules, &languages, "a.py", source, |it| it.message.render_both(&mask)).unwrap()
}

#[test]
fn a_chinese_message_is_filled_and_masked() {
    let rule = format!("{CALL}zh:\n  message: '很慢的调用：{{call}}'");
    assert_eq!(messages(&rule, "f('hunter2')"), [say!("f('***') is slow", "很慢的调用：f('***')")]);
}

#[test]
fn without_a_chinese_message_only_the_holes_are_chinese() {
    assert_eq!(messages(CALL, "f()"), [Sentence::verbatim("f() is slow")]);
    assert_eq!(messages(CHECK, "print(total)"), [say!("`total` is not defined", "`total` 未定义")]);
}

#[test]
fn a_wrong_hole_or_key_is_refused_at_its_place() {
    check_error(
        &format!("{CALL}zh:\n  message: 很慢的 {{cal}}"),
        "r.yaml:6:17: there is no capture called `cal`; did you mean `call`?",
    );
    let error = load(&format!("{CALL}zh:\n  titel: 很慢"), &languages()).err().unwrap();
    assert!(error.starts_with("r.yaml:6:3: unknown field `titel`"), "{error}");
}

#[test]
fn chinese_lines_are_joined_without_a_space() {
    let chinese = "zh:\n  title: ' 很慢 '\n  description: |\n    它会等待，\n    而且很久。\n";
    let rules = load(&format!("{CALL}{chinese}"), &languages()).unwrap();
    let info = rules.rules()[0].info();
    assert_eq!([&info.title_zh, &info.description_zh], ["很慢", "它会等待，而且很久。"]);
}

#[test]
fn built_in_rules_have_their_texts_in_chinese() {
    let is_one_hole = |message: &str| {
        let inside = message.trim().strip_prefix('{').and_then(|it| it.strip_suffix('}'));
        inside.is_some_and(|it| !it.contains('}'))
    };
    let is_translated = |RuleFile { zh, message, .. }: &RuleFile| {
        [&zh.title, &zh.suggestion, &zh.description].iter().all(|it| !it.trim().is_empty())
            && (zh.message.is_some() || message.as_ref().is_some_and(|it| is_one_hole(&it.value)))
    };
    // A review reads nothing after `tests`, so `zh` has to come before that.
    let rules = RuleSource::built_in().into_iter().flat_map(|it| read_for_review(&it).unwrap());
    let lacking = rules.filter(|it| !it.fact && !is_translated(it)).map(|it| it.id.value);
    assert_eq!(Vec::from_iter(lacking), [""; 0]);
}
