//! What the parts of one rule share while they are compiled.

use std::sync::{Arc, OnceLock};

use ocr_analysis::{Language, Languages, nearest, unknown};

use super::{LazyRegex, Pattern, Slot};
use crate::constraints::Registry;

/// Each use of a rule is matched anew, so rules that use each other twice would multiply.
const MAX_RULE_USES: usize = 64;

/// A rule's pattern, as other rules use it.
pub(crate) struct Fact {
    pub(crate) id: String,
    pub(crate) pattern: Pattern,
    pub(crate) captures: Vec<String>,
    pub(crate) is_about_the_change: bool,
    pub(crate) rule_uses: usize,
}

#[derive(Clone)]
pub(crate) struct Compiler<'c> {
    pub(crate) registry: &'c Registry,
    pub(crate) all_languages: &'c Languages,
    /// Those that the part at hand is for.
    pub(crate) languages: Vec<&'c Language>,
    pub(crate) required: &'c [Arc<Fact>],
    /// The tests check the built-in rules, which spares every run from loading all models.
    pub(crate) is_checked: bool,
    pub(crate) captures: Vec<String>,
    pub(crate) is_about_the_change: bool,
    pub(crate) rule_uses: usize,
}

impl Compiler<'_> {
    pub(crate) fn slot(&mut self, name: &str) -> Slot {
        self.captures.iter().position(|it| it == name).unwrap_or_else(|| {
            self.captures.push(name.to_owned());
            self.captures.len() - 1
        })
    }

    pub(crate) fn known_slot(&self, name: &str) -> Result<Slot, String> {
        let name = name.trim_start_matches(['$', '@', '.']);
        let missing = || unknown("capture", name, self.captures.iter().map(String::as_str));
        self.captures.iter().position(|it| it == name).ok_or_else(missing)
    }

    pub(crate) fn rule(&mut self, id: &str) -> Result<Pattern, String> {
        let missing = || format!("to use the matches of `{id}`, list it under `requires`");
        let fact = self.required.iter().find(|it| it.id == id).ok_or_else(missing)?;
        self.is_about_the_change |= fact.is_about_the_change;
        self.rule_uses += 1 + fact.rule_uses;
        if self.rule_uses > MAX_RULE_USES {
            return Err(format!(
                "a rule may refer to other rules at most {MAX_RULE_USES} times, counting indirect references"
            ));
        }
        Ok(Pattern::Rule(Arc::clone(fact)))
    }

    pub(crate) fn check_concept(&self, concept: &str) -> Result<(), String> {
        let known =
            self.all_languages.iter().filter(|_| self.is_checked).flat_map(Language::concepts);
        match nearest(concept, known, 2).filter(|meant| *meant != concept) {
            Some(meant) => Err(unknown("concept", concept, [meant])),
            None => Ok(()),
        }
    }

    pub(crate) fn regex(&self, source: &str) -> Result<LazyRegex, String> {
        if source.contains('\u{8}') {
            return Err(
                "in double quotes, YAML reads `\\b` as a backspace; use single quotes".to_owned()
            );
        }
        let regex = LazyRegex { source: source.to_owned(), compiled: OnceLock::new() };
        if self.is_checked
            && let Err(error) = regex.get()
        {
            let explanation = error.to_string();
            let cause =
                explanation.lines().last().unwrap_or_default().trim_start_matches("error: ");
            return Err(format!("this regex is not valid: {cause}"));
        }
        Ok(regex)
    }

    /// A text rule can quote its whole match, and each named group.
    pub(crate) fn declare_groups(&mut self, regex: &LazyRegex) {
        let has_names = regex.source.contains("(?<") || regex.source.contains("(?P<");
        let groups = has_names
            .then(|| regex.get())
            .into_iter()
            .flatten()
            .flat_map(|it| it.capture_names().flatten());
        ["match"].into_iter().chain(groups).for_each(|name| _ = self.slot(name));
    }

    pub(crate) fn finish(self, id: &str, pattern: Pattern) -> Fact {
        let Compiler { captures, is_about_the_change, rule_uses, .. } = self;
        Fact { id: id.to_owned(), pattern, captures, is_about_the_change, rule_uses }
    }
}
