//! What the model is told, how data is set apart from that, and how its findings are worded.

use ocr_core::ChangeKind;

use crate::Language;

/// A file whose first line is its version.
#[derive(Clone, Copy)]
pub(crate) struct Prompt(&'static str);

pub(crate) const DATA: Prompt = Prompt(include_str!("../prompts/data.md"));
pub(crate) const FIND: Prompt = Prompt(include_str!("../prompts/find.md"));
pub(crate) const UNIT: Prompt = Prompt(include_str!("../prompts/unit.md"));
pub(crate) const ACROSS: Prompt = Prompt(include_str!("../prompts/across.md"));
pub(crate) const SUGGEST: Prompt = Prompt(include_str!("../prompts/suggest.md"));
pub(crate) const RANK: Prompt = Prompt(include_str!("../prompts/rank.md"));
pub(crate) const CHALLENGE: Prompt = Prompt(include_str!("../prompts/challenge.md"));
pub(crate) const QUESTION: Prompt = Prompt(include_str!("../prompts/question.md"));
pub(crate) const TEST: Prompt = Prompt(include_str!("../prompts/test.md"));

impl Prompt {
    pub(crate) fn text(self) -> String {
        self.0.lines().skip(1).collect::<Vec<_>>().join("\n")
    }

    /// The name of a step, with the version of its prompt.
    pub(crate) fn step(self, name: &str) -> String {
        format!(
            "{name} v{}",
            self.0.lines().next().unwrap_or_default().trim_start_matches("version: ")
        )
    }

    pub(crate) fn checklist(kind: ChangeKind) -> Option<Self> {
        Some(Prompt(match kind {
            ChangeKind::Loops => include_str!("../prompts/loops.md"),
            ChangeKind::Concurrency => include_str!("../prompts/concurrency.md"),
            ChangeKind::ErrorHandling => include_str!("../prompts/error-handling.md"),
            ChangeKind::Interfaces => include_str!("../prompts/interfaces.md"),
            _ => return None,
        }))
    }
}

/// Each tag ends in a digest of all the data, so no data can hold the tag that would end it.
pub(crate) fn blocks(parts: &[(&str, &str)]) -> String {
    let parts = || parts.iter().filter(|(_, text)| !text.trim().is_empty());
    let digest =
        blake3::hash(parts().map(|(_, text)| *text).collect::<String>().as_bytes()).to_hex();
    parts()
        .map(|(name, text)| {
            format!("<{name}-{0}>\n{1}\n</{name}-{0}>\n", &digest[..12], text.trim_end())
        })
        .collect()
}

impl Language {
    pub(crate) fn instruction(self) -> &'static str {
        match self {
            Language::English => "Write your sentences in English.",
            Language::Chinese => "Write your sentences in Simplified Chinese.",
        }
    }

    /// A finding's message and its suggestion.
    pub(crate) fn word(self, problem: &str, suggestion: &str) -> (String, String) {
        let (message, advice) = match self {
            Language::English => ("This may be worth a second look: ", "If so, one way forward: "),
            Language::Chinese => ("这里也许值得再看一下：", "如果确实如此，可以考虑："),
        };
        (
            format!("{message}{problem}"),
            if suggestion.trim().is_empty() {
                String::new()
            } else {
                format!("{advice}{suggestion}")
            },
        )
    }
}
