//! Small pieces of text that every plain format needs.

use ocr_core::{Fate, Language, Severity};

pub(crate) fn severity(severity: Severity, language: Language) -> String {
    let chinese = match severity {
        Severity::Critical => "严重",
        Severity::High => "高",
        Severity::Medium => "中",
        Severity::Low => "低",
        Severity::Info => "提示",
    };
    language.pick(severity.to_string(), chinese.to_owned())
}

pub(crate) fn fate(fate: Fate, language: Language) -> String {
    let chinese = match fate {
        Fate::Accepted => "已采纳",
        Fate::Rejected => "已驳回",
        Fate::Unclear => "不明确",
        Fate::Fixed => "已修复",
        Fate::Suppressed => "已抑制",
        _ => "未处理",
    };
    language.pick(fate.to_string(), chinese.to_owned())
}

pub(crate) fn files(number: usize, language: Language) -> String {
    language.pick(count(number, "file"), format!("{number} 个文件"))
}

/// Formats the one of two texts that is in `language`.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(, $name:ident = $value:expr)* $(,)?) => {
        match ($(&$value,)*) {
            ($($name,)*) => $language.pick(format!($english), format!($chinese)),
        }
    };
}

/// A number with its English noun.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A file's name or a comment could otherwise move the cursor, or start a line of its own.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |it: char| {
        it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|it| if is_unsafe(it) { it.escape_default().to_string() } else { it.to_string() })
        .collect()
}

/// CI runners take `##[` anywhere in a log for a command.
pub(crate) fn defuse(text: &str) -> String {
    text.replace("##[", "## [").replace("##vso[", "## vso[")
}
