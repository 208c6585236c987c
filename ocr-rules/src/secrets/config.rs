//! Secrets that are stored under a telling name in a file that has no tree.

use std::sync::LazyLock;

use ocr_uast::paths;
use regex::Regex;

use super::Secret;
use super::formats::compile;
use super::judge;

const NAME: &str = r"(?i-u:pass|pwd|secret|token|key|credential)[a-zA-Z]{0,6}";

/// `name = "value"` in any text, with any of the usual signs between.
static QUOTED: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(r#"{NAME}()["']?[ \t]*(?:=>|:=|[:=])[ \t]*(?:"([^"\r\n]+)"|'([^'\r\n]+)')"#))
});
/// `name=value`, `name: value` and `<name>value<` in a settings file.
static BARE: LazyLock<Regex> = LazyLock::new(|| {
    compile(&format!(r#"{NAME}()(?:[ \t]*[:=][ \t]*([^\s"'&*!|>{{\[][^\s]*)|>([^\s<]+)</)"#))
});

fn is_settings_file(path: &str) -> bool {
    let name = paths::file_name(path).to_ascii_lowercase();
    let extensions = [
        "env",
        "properties",
        "ini",
        "cfg",
        "conf",
        "cnf",
        "yaml",
        "yml",
        "xml",
        "config",
        "npmrc",
        "pypirc",
        "envrc",
        "sh",
    ];
    name.starts_with(".env")
        || name.starts_with("dockerfile")
        || name == "credentials"
        || paths::extension(&name).is_some_and(|it| extensions.contains(&it))
}

pub(super) fn find(path: &str, text: &str) -> Vec<Secret> {
    let bare = is_settings_file(path).then(|| BARE.captures_iter(text));
    let is_illustration = judge::is_illustration(path) || judge::is_translation(path);
    let secrets =
        QUOTED.captures_iter(text).chain(bare.into_iter().flatten()).filter_map(|groups| {
            let before = &text[..groups.get(1)?.start()];
            let name = &before[before
                .trim_end_matches(|it: char| it.is_ascii_alphanumeric() || "_.-".contains(it))
                .len()..];
            let value = groups.get(2).or(groups.get(3))?;
            let is_plausible = judge::is_plausible(value.as_str(), judge::purpose(name)?);
            Some(Secret {
                span: value.range().into(),
                decoded: None,
                description: format!("the value of `{name}`"),
                is_reportable: is_plausible
                    && !is_illustration
                    && !judge::is_throwaway(path, name)
                    && !is_code(value.as_str()),
            })
        });
    secrets.collect()
}

/// In `log("token:",a);f("b")`, the quotes end one string and start the next.
fn is_code(value: &str) -> bool {
    value.starts_with([',', ')', ';', ']', '}', '+'])
        && value.ends_with([',', '(', '[', '=', ':', '+'])
        && value.contains([',', '(', ')', ';'])
}
