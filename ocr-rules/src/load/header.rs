//! Checks what a rule says about itself, and where it applies.

use ocr_analysis::{Language, Languages};

use super::{Errors, Loader, Result};
use crate::file::{Placed, RuleFile, TextOr, Texts};
use crate::filter::{Filter, PathFilter, Version};
use crate::pattern::LazyRegex;
use crate::{RuleInfo, Severity};

const FORMAT_VERSION: u32 = 1;

/// The present ones among the named languages, or all if none is named.
pub(super) fn claimed<'l>(
    names: &Texts,
    languages: &'l Languages,
    errors: Errors<'_>,
) -> Result<Vec<&'l Language>> {
    if let Some((name, message)) =
        names.value.0.iter().find_map(|it| Some((it, languages.slip(it)?)))
    {
        return Err(errors.at_item(names, name, message));
    }
    Ok(languages.iter().filter(|it| crate::rule::claims(&names.value.0, it)).collect())
}

impl Loader<'_> {
    pub(super) fn info(&self, file: &RuleFile) -> Result<RuleInfo> {
        if let Some(version) = file.version.as_ref().filter(|it| it.value != FORMAT_VERSION) {
            return Err(self.errors.at(
                version,
                format!("this release reads rules of version {FORMAT_VERSION} only"),
            ));
        }
        let id = &file.id.value;
        if !crate::is_rule_id(id) {
            let message = "an id is made of letters, digits and `-_.`, with `/` between its parts, like `team/no-sleep`";
            return Err(self.errors.at(&file.id, message));
        }
        if let Some(rollout) = file.rollout.as_ref().filter(|it| it.value > 100) {
            return Err(self.errors.at(rollout, "a rollout is a percentage, from 0 to 100"));
        }
        let severity = file.severity.or(file.fact.then_some(Severity::Info));
        Ok(RuleInfo {
            id: id.clone(),
            title: file.title.as_ref().unwrap_or(id).trim().to_owned(),
            description: file.description.trim().to_owned(),
            suggestion: file.suggestion.trim().to_owned(),
            title_zh: file.zh.title.trim().to_owned(),
            // Chinese has no spaces between its words.
            description_zh: file.zh.description.lines().map(str::trim).collect(),
            suggestion_zh: file.zh.suggestion.trim().to_owned(),
            severity: severity
                .ok_or_else(|| self.errors.at(&file.id, "the rule needs a `severity`"))?,
            category: file.category,
            cwe: self.each(&file.cwe, |it| {
                let number = it.to_ascii_uppercase().trim_start_matches("CWE-").parse::<u32>();
                number
                    .map(|it| format!("CWE-{it}"))
                    .map_err(|_| "write a weakness as `CWE-89`".to_owned())
            })?,
            asvs: self.each(&file.asvs, |it| {
                let number = it.trim_start_matches(['V', 'v']);
                Version::parse(number)
                    .map(|_| format!("V{number}"))
                    .ok_or_else(|| "write a part of ASVS as `V1.2`".to_owned())
            })?,
            precision: file.precision,
            heuristic: file.heuristic,
            heuristic_beyond: file.heuristic_beyond,
            audit_beyond: file.audit_beyond,
            references: file.references.0.clone(),
            min_version: file
                .min_version
                .iter()
                .map(|(language, it)| (language.clone(), it.value.clone()))
                .collect(),
            profile: file.profile,
            status: file.status,
            rollout: file.rollout.as_ref().map(|it| it.value),
            question: file
                .question
                .as_deref()
                .map(str::trim)
                .filter(|it| !it.is_empty())
                .map(str::to_owned),
            owner: file.owner.clone().filter(|it| !it.trim().is_empty()),
        })
    }

    pub(super) fn each<T>(
        &self,
        list: &Texts,
        read: impl Fn(&str) -> std::result::Result<T, String>,
    ) -> Result<Vec<T>> {
        list.value
            .0
            .iter()
            .map(|it| read(it).map_err(|message| self.errors.at_item(list, it, message)))
            .collect()
    }

    pub(super) fn filter(&self, file: &RuleFile) -> Result<Filter> {
        let paths = |list: &Texts| {
            PathFilter::new(&list.value.0)
                .map_err(|(pattern, message)| self.errors.at_item(list, pattern, message))
        };
        let regexes = |list| -> Result<Vec<LazyRegex>> {
            self.each(list, |it| self.compiler.regex(&format!("(?mR){it}")))
        };
        let must_contain = match &file.matching.value {
            TextOr::Keys(keys) => keys.must_contain.as_ref().map(regexes).transpose()?,
            TextOr::Text(_) => None,
        };
        let versions =
            file.min_version.iter().filter_map(|(name, it)| self.version(name, it).transpose());
        Ok(Filter {
            paths: (!file.paths.value.0.is_empty()).then(|| paths(&file.paths)).transpose()?,
            allowed_paths: paths(&file.allow.paths)?,
            allowed_content: regexes(&file.allow.content)?,
            must_contain: must_contain.unwrap_or_default(),
            min_versions: versions.collect::<Result<_>>()?,
        })
    }

    fn version(
        &self,
        name: &str,
        written: &Placed<String>,
    ) -> Result<Option<(&'static str, Version)>> {
        let language = self.language(name, written)?;
        let version = Version::parse(&written.value)
            .ok_or_else(|| self.errors.at(written, "write a version as `3.11`"))?;
        Ok(language.map(|it| (it.name(), version)))
    }
}

impl<'l> Loader<'l> {
    /// The language that a map's key names, if it is present.
    pub(super) fn language<T>(&self, key: &str, value: &Placed<T>) -> Result<Option<&'l Language>> {
        let languages = self.compiler.all_languages;
        languages
            .slip(key)
            .map_or(Ok(languages.named(key)), |message| Err(self.errors.at(value, message)))
    }
}
