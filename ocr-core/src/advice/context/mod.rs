//! What an advisor is given: the change with its secrets masked, and the guards on what it says.

mod assertions;
pub(crate) mod consult;
mod details;
mod fusion;
mod guards;
mod imports;
mod objection;
mod reading;
mod risk;
mod surroundings;
mod units;

use std::cell::RefCell;
use std::rc::Rc;

use ocr_analysis::Project;
use ocr_rules::Secret;
use rustc_hash::FxHashMap;

pub use self::guards::Checked;
pub use self::imports::Import;
use crate::policy::Policy;
use crate::policy::focus::Focus;
use crate::review::mask::{MaskedFile, secrets_in};
use crate::review::{Mask, Outcome};
use crate::{Advice, Brief, Change, Exchange, Finding, Rejection, Report, Side, Unit, Unseen};

const MAX_SAID_CHARS: usize = 600;

type MaskedTexts = FxHashMap<(Side, String), Option<Rc<str>>>;

/// An advisor's view of one review. It only reads, shows only the reviewed revision, and masks
/// the secrets in all that it shows.
pub struct AdvisorContext<'d> {
    review: Review<'d>,
    units: Vec<Unit>,
    /// As the rules left them.
    findings: Vec<Finding>,
    texts: RefCell<MaskedTexts>,
    secrets: RefCell<FxHashMap<(Side, String), Vec<Secret>>>,
    report: RefCell<Report>,
    advice: RefCell<Advice>,
}

pub(crate) struct Review<'r> {
    pub(crate) policy: &'r Policy,
    pub(crate) change: &'r Change,
    pub(crate) focus: &'r Focus<'r>,
    pub(crate) outcomes: &'r [Outcome<'r>],
    pub(crate) survey: &'r ocr_survey::Survey,
    pub(crate) old: &'r Project<'r>,
    pub(crate) new: &'r Project<'r>,
    pub(crate) mask: Mask,
}

impl Review<'_> {
    fn outcome(&self, path: &str) -> Option<&Outcome<'_>> {
        self.outcomes
            .binary_search_by_key(&path, |it| it.file.path())
            .ok()
            .map(|at| &self.outcomes[at])
    }

    /// Whether a file is the team's own source code, or a changed file around it that ocr reads.
    fn is_open(&self, path: &str) -> bool {
        let is_own = |text: &str| {
            self.policy.languages.for_file(path, text).is_some()
                && self.focus.exclusion(path, Some(text)).is_none()
        };
        self.survey.read.contains_key(path) || self.new.read(path).is_ok_and(|it| is_own(&it))
    }
}

impl AdvisorContext<'_> {
    /// The parts of the change, riskiest first. A scan has none.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// What the rules found.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The facts about the change, as the report has them. Empty if the brief was left out.
    pub fn brief(&self) -> Brief {
        self.report.borrow().brief.clone().unwrap_or_default()
    }

    /// Masks the change's secrets in any text, and those that the text itself shows.
    pub fn mask(&self, text: &str) -> String {
        self.review.mask.text(text)
    }

    /// Adds an exchange to the transcript.
    pub fn record(&self, exchange: Exchange) {
        let advice = &mut *self.advice.borrow_mut();
        advice.input_tokens = advice.input_tokens.saturating_add(exchange.input_tokens);
        advice.output_tokens = advice.output_tokens.saturating_add(exchange.output_tokens);
        advice.transcript.exchanges.push(exchange);
    }

    /// Keeps in the transcript what the advisor needs to ask the same questions again.
    #[doc(hidden)]
    pub fn record_setup(&self, setup: serde_json::Value) {
        self.advice.borrow_mut().transcript.setup = setup;
    }

    /// Notes that something was not looked at. The review is then not complete.
    pub fn note_unseen(&self, (path, line): (&str, u32), name: &str, reason: &str) {
        let unseen = Unseen {
            path: path.to_owned(),
            line,
            name: name.to_owned(),
            reason: self.tidy(reason),
        };
        let all = &mut self.advice.borrow_mut().unseen;
        if !all.iter().any(|it| (&it.path, it.line, &it.name) == (&unseen.path, line, &unseen.name))
        {
            all.push(unseen);
        }
    }

    /// Records something that the advisor said, and why it is not taken.
    pub fn reject(&self, (path, line): (&str, u32), text: &str, reason: &str) {
        let [path, text, reason] = [path, text, reason].map(|it| self.tidy(it));
        self.advice.borrow_mut().rejected.push(Rejection { path, line, text, reason });
    }

    /// One short line, with no secret.
    fn tidy(&self, said: &str) -> String {
        let masked = self.mask(said);
        let words = masked
            .split(|it: char| it.is_whitespace() || it.is_control())
            .filter(|it| !it.is_empty());
        shortened(&words.collect::<Vec<_>>().join(" "), MAX_SAID_CHARS)
    }

    /// `None` if the file cannot be read. It is searched for secrets once, however often it is shown.
    fn with_masked<T>(
        &self,
        side: Side,
        path: &str,
        read: impl FnOnce(&MaskedFile<'_>) -> T,
    ) -> Option<T> {
        let project = if side == Side::Old { self.review.old } else { self.review.new };
        let text = project.read(path).ok()?;
        let mut known = self.secrets.borrow_mut();
        let secrets = known
            .entry((side, path.to_owned()))
            .or_insert_with(|| secrets_in(project, path, &text));
        let file = self.review.mask.file(&text, secrets);
        drop(known);
        Some(read(&file))
    }

    /// A file with stars for its secrets, on the same lines.
    fn text(&self, side: Side, path: &str) -> Option<Rc<str>> {
        let read = || self.with_masked(side, path, |it| it.whole().into());
        self.texts.borrow_mut().entry((side, path.to_owned())).or_insert_with(read).clone()
    }
}

fn shortened(text: &str, max_chars: usize) -> String {
    text.char_indices()
        .nth(max_chars)
        .map_or_else(|| text.to_owned(), |(cut, _)| format!("{}…", &text[..cut]))
}
