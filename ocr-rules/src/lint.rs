//! What a rule needs before a team can depend on it.

use ocr_analysis::{FileError, Language, Languages, unknown};

use crate::file::Example;
use crate::{Rule, RuleSet, TestOutcome};

const MIN_EXAMPLES: usize = 3;

impl RuleSet {
    /// Runs a rule's tests, and also asks for an owner, for a test of each fix, and that the rules
    /// it yields to are among `known_ids`.
    pub fn lint(&self, rule: &Rule, languages: &Languages, known_ids: &[&str]) -> TestOutcome {
        let mut outcome = self.test(rule, languages);
        let unowned = rule.info.owner.is_none().then(|| "the rule needs an `owner`".to_owned());
        let strangers = rule.yields_to.iter().filter(|id| !known_ids.contains(&id.as_str()));
        let strangers = strangers.map(|id| {
            format!("in `yields_to`, {}", unknown("rule", id, known_ids.iter().copied()))
        });
        outcome.failures.extend(unowned.into_iter().chain(strangers).map(|it| rule.error(it)));
        for (at, fix) in rule.fixes.iter().enumerate() {
            let is_present = languages.iter().any(|it| crate::rule::claims(&fix.languages, it));
            if is_present && !outcome.used_fixes.contains(&at) {
                let message = "no example under `tests.fires` gets this fix";
                outcome.failures.push(FileError::new(&rule.source.path, fix.place, message));
            }
        }
        outcome
    }
}

impl Rule {
    fn error(&self, message: String) -> FileError {
        FileError::new(&self.source.path, self.place, message)
    }

    pub(crate) fn lacking_examples(
        &self,
        key: &str,
        examples: &[Example],
        languages: &Languages,
    ) -> Vec<FileError> {
        let is_shown = |language: &Language| {
            let mut keys = examples.iter().flat_map(|it| it.value.keys());
            keys.any(|key| {
                languages
                    .named(key)
                    .or_else(|| languages.for_path(key))
                    .is_some_and(|it| it.name() == language.name())
            })
        };
        let unshown = self
            .claimed_languages()
            .filter(|it| languages.named(it).is_some_and(|it| !is_shown(it)));
        let too_few =
            (examples.len() < MIN_EXAMPLES).then(|| format!("at least {MIN_EXAMPLES} examples"));
        let lacks =
            too_few.into_iter().chain(unshown.map(|language| format!("an example in {language}")));
        lacks.map(|it| self.error(format!("`tests.{key}` needs {it}"))).collect()
    }

    /// Those under `languages`, or else those that it has a variant for.
    fn claimed_languages(&self) -> impl Iterator<Item = &str> {
        if self.languages.is_empty() { &self.variants } else { &self.languages }
            .iter()
            .map(String::as_str)
    }
}
