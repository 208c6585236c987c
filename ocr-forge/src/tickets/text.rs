//! What a ticket says, in Markdown or in Jira's markup. Code and comments stay text in both.

use ocr_core::{DebtGroup, DebtItem, Ledger};
use ocr_report::markdown::{code, prose};
use ocr_report::{log_line, say};

use super::marker::{Marker, short_digest};

const MAX_ITEMS: usize = 50;
/// Jira takes 32,767 characters, which is the least of all.
const MAX_LIST_BYTES: usize = 24_000;
const MAX_LINE_CHARS: usize = 300;
const MAX_TITLE_CHARS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Markup {
    Markdown,
    Jira,
}

/// A ticket as it should be.
pub(super) struct Page {
    pub(super) marker: Marker,
    pub(super) title: String,
    pub(super) body: String,
}

impl Markup {
    pub(super) fn page(self, ledger: &Ledger, group: &DebtGroup) -> Page {
        let (title, text) = (title(ledger, group), self.text(ledger, group));
        let [repository, rule, owners, content] = [
            &ledger.repository,
            &group.rule_id,
            &group.owners.join(" "),
            &format!("{title}\n{text}"),
        ]
        .map(|text| short_digest(text));
        let marker = Marker { repository, rule, owners, content: Some(content) };
        Page { body: self.body(&marker, &text), marker, title }
    }

    /// The body of a ticket that has nothing left.
    pub(super) fn closed(self, ledger: &Ledger, marker: &Marker) -> String {
        let text = say!(
            ledger.language,
            "As of commit {commit}, nothing is left to fix here. ocr reopens this ticket if new items appear.",
            "截至提交 {commit}，这里已没有待处理的问题。如再出现，ocr 会重新打开此工单。",
            commit = ledger.commit.get(..10).unwrap_or_default()
        );
        self.body(&Marker { content: None, ..marker.clone() }, &text)
    }

    fn body(self, marker: &Marker, text: &str) -> String {
        match self {
            Markup::Markdown => format!("<!-- {} -->\n\n{text}", marker.line()),
            Markup::Jira => format!("{}\n\n{text}", marker.line()),
        }
    }

    fn text(self, ledger: &Ledger, group: &DebtGroup) -> String {
        let language = ledger.language;
        let owners = if group.owners.is_empty() {
            language.pick("none", "无").to_owned()
        } else {
            group.owners.join(", ")
        };
        let facts = [
            (language.pick("Repository", "仓库"), &ledger.repository),
            (language.pick("Rule", "规则"), &group.rule_id),
            (language.pick("Finds", "问题"), &group.title),
            (language.pick("What to do", "修复建议"), &group.suggestion),
            (language.pick("Owners", "负责人"), &owners),
            (
                language.pick("Changes to these files within a year", "这些文件一年内的变更次数"),
                &group.changes.to_string(),
            ),
        ];
        let facts =
            facts.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| match self {
                Markup::Markdown => format!("- **{name}:** {}\n", prose(&cut(value))),
                Markup::Jira => format!("{name}: {}\n", unformatted(value)),
            });
        let mut room = MAX_LIST_BYTES;
        let fits =
            |line: &String| room.checked_sub(line.len()).inspect(|rest| room = *rest).is_some();
        let items = Vec::from_iter(
            group.items.iter().take(MAX_ITEMS).map(|item| self.item(item)).take_while(fits),
        );
        let more = match group.items.len() - items.len() {
            0 => String::new(),
            more => say!(
                language,
                "The command ocr debt lists {more} more. ",
                "另有 {more} 项，可用 ocr debt 命令查看。"
            ),
        };
        let note = language.pick(
            "ocr rewrites this text, and closes the ticket when nothing is left. If you close it, it stays closed.",
            "ocr 会改写此描述，并在问题全部解决后关闭工单。手动关闭的工单不会被重新打开。",
        );
        let (facts, items) = (String::from_iter(facts), items.concat());
        match self {
            Markup::Markdown => format!("{facts}\n---\n\n{items}\n{more}{note}"),
            Markup::Jira => format!("{{noformat}}\n{facts}\n{items}{{noformat}}\n\n{more}{note}"),
        }
    }

    fn item(self, DebtItem { path, line, text, .. }: &DebtItem) -> String {
        match self {
            Markup::Markdown => {
                format!("- {}: {}\n", code(&format!("{}:{line}", cut(path))), prose(&cut(text)))
            }
            Markup::Jira => format!("{}:{line}: {}\n", unformatted(path), unformatted(text)),
        }
    }
}

fn cut(text: &str) -> String {
    text.chars().take(MAX_LINE_CHARS).collect()
}

/// One line that cannot end its block.
fn unformatted(text: &str) -> String {
    log_line(&Vec::from_iter(cut(text).split_whitespace()).join(" "))
        .replace("{n", "{ n")
        .replace("{N", "{ N")
}

/// GitLab acts on mentions and references in a title too.
fn title(ledger: &Ledger, group: &DebtGroup) -> String {
    let name = ledger.repository.rsplit('/').next().unwrap_or_default();
    let owners =
        Vec::from_iter(group.owners.iter().map(|owner| owner.trim_start_matches('@'))).join(", ");
    let owners = if owners.is_empty() { owners } else { format!(" ({owners})") };
    let title = say!(
        ledger.language,
        "Debt in {name}: {rule}{owners}",
        "{name} 的技术债：{rule}{owners}",
        rule = group.rule_id
    );
    let tame =
        |letter: char| if letter.is_control() || "@#!<&".contains(letter) { ' ' } else { letter };
    title.chars().map(tame).take(MAX_TITLE_CHARS).collect()
}
