//! Says exactly how two reports differ.

use std::collections::{BTreeMap, BTreeSet};

use ocr_core::Report;
use serde_json::Value;

use crate::wording::{defuse, printable};

const MAX_VALUE_CHARS: usize = 160;

/// One line for each difference between a stored report and a new one. None if they are identical.
pub fn differences(stored: &Report, new: &Report) -> serde_json::Result<Vec<String>> {
    let mut lines = Vec::new();
    compare("", &serde_json::to_value(stored)?, &serde_json::to_value(new)?, &mut lines);
    Ok(lines.iter().map(|it| defuse(&printable(it))).collect())
}

fn compare(path: &str, stored: &Value, new: &Value, lines: &mut Vec<String>) {
    match (stored, new) {
        _ if stored == new => {}
        (Value::Object(before), Value::Object(after)) => {
            for name in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
                let path = if path.is_empty() { name.clone() } else { format!("{path}.{name}") };
                compare(&path, &stored[name], &new[name], lines);
            }
        }
        (Value::Array(before), Value::Array(after)) => compare_lists(path, before, after, lines),
        _ => lines.push(format!("{path}: was {}, is now {}", brief(stored), brief(new))),
    }
}

/// Items are paired by their names, so that one more does not make all after it differ.
fn compare_lists(path: &str, stored: &[Value], new: &[Value], lines: &mut Vec<String>) {
    let mut pairs: BTreeMap<&str, [Vec<&Value>; 2]> = BTreeMap::new();
    for (side, item) in stored.iter().map(|it| (0, it)).chain(new.iter().map(|it| (1, it))) {
        let name =
            ["fingerprint", "id", "path", "new_path"].iter().find_map(|it| item[it].as_str());
        pairs.entry(name.unwrap_or_default()).or_default()[side].push(item);
    }
    let earlier = lines.len();
    for (name, [before, after]) in pairs {
        for at in 0..before.len().max(after.len()) {
            let path = match (before.get(at), after.get(at)) {
                (Some(it), Some(_)) if it["rule_id"].is_string() => {
                    format!("{path}[{}]", brief(it))
                }
                _ if name.is_empty() => format!("{path}[{at}]"),
                _ => format!("{path}[{name}]"),
            };
            match (before.get(at), after.get(at)) {
                (Some(before), Some(after)) => compare(&path, before, after, lines),
                (Some(it), _) => lines.push(format!("{path}: only in the report: {}", brief(it))),
                (_, Some(it)) => lines.push(format!("{path}: only in the replay: {}", brief(it))),
                _ => {}
            }
        }
    }
    if lines.len() == earlier {
        lines.push(format!("{path}: the order differs"));
    }
}

fn brief(value: &Value) -> String {
    let text = match (value["rule_id"].as_str(), value["path"].as_str()) {
        (Some(rule), Some(path)) => format!("{rule} at {path}:{}", value["line"]),
        _ if value.is_null() => "absent".to_owned(),
        _ => value.to_string(),
    };
    text.chars().take(MAX_VALUE_CHARS).collect()
}
