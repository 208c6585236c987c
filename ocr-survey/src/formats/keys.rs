//! Lists the keys of a file of settings or translations.

use std::collections::BTreeSet;

use ocr_uast::paths;
use serde_json::Value;

/// Each key with those above it, joined by dots. `None` for another format, or a broken file.
pub(crate) fn read(path: &str, text: &str) -> Option<BTreeSet<String>> {
    // A sample keeps its format's ending before its own, as in `config.toml.sample`.
    let format = paths::file_name(path).rsplit('.').find(|it| FORMATS.contains(it))?;
    let tree: Value = match format {
        "json" => serde_json::from_str(text).ok()?,
        "yml" | "yaml" => Value::Array(serde_saphyr::from_multiple(text).ok()?),
        "toml" => toml::from_str(text).ok()?,
        _ => return Some(text.lines().filter_map(assigned_name).map(str::to_owned).collect()),
    };
    let documents = tree.as_array().map_or(std::slice::from_ref(&tree), Vec::as_slice);
    let (mut keys, mut pending) =
        (BTreeSet::new(), Vec::from_iter(documents.iter().map(|it| (String::new(), it))));
    while let Some((key, value)) = pending.pop() {
        match value.as_object().filter(|it| !it.is_empty()) {
            Some(entries) => pending
                .extend(entries.iter().map(|(name, it)| (ocr_index::qualify(&key, name), it))),
            None => keys.extend((!key.is_empty()).then_some(key)),
        }
    }
    Some(keys)
}

const FORMATS: [&str; 6] = ["json", "yml", "yaml", "toml", "properties", "env"];

fn assigned_name(line: &str) -> Option<&str> {
    let name = line.trim_start().trim_start_matches("export ").split_once('=')?.0.trim_end();
    (!name.is_empty() && name.chars().all(|it| it.is_alphanumeric() || "._-".contains(it)))
        .then_some(name)
}
