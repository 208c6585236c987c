//! Turns a rule file into a rule, or says where it is wrong.

use ocr_analysis::{FileError, Language, Languages, from_yaml};
use ocr_uast::Lines;
use serde_saphyr::Spanned;

use crate::constraints::Registry;
use crate::file::{Detector, RuleFile, TaintFile, place};
use crate::message::Template;
use crate::pattern::{self, Parsed};
use crate::rule::Body;
use crate::taint::{Marking, Part, Taint};
use crate::{Rule, RuleInfo, RuleSource};
use ocr_analysis::{nearest, unknown};

const FORMAT_VERSION: u32 = 1;
/// What the message of a data-flow rule can quote.
const FLOW_ENDS: [&str; 2] = ["source", "sink"];

pub(crate) struct Loader<'l> {
    pub(crate) source: &'l RuleSource,
    pub(crate) languages: &'l Languages,
    pub(crate) registry: &'l Registry,
}

impl Loader<'_> {
    /// `None` if the rule claims only languages that are not present.
    pub(crate) fn load(&self) -> Result<Option<Rule>, FileError> {
        let file: RuleFile = from_yaml(&self.source.path, &self.source.text)?;
        self.check_header(&file)?;
        if !file.languages.is_empty() && self.claimed(&file).next().is_none() {
            return Ok(None);
        }
        let (body, captures) = self.body(&file)?;
        let message = Template::parse(&file.message.value, &captures)
            .map_err(|(offset, message)| self.error_inside(&file.message, offset, message))?;
        let info = RuleInfo {
            title: file.title.unwrap_or_else(|| file.id.value.clone()),
            description: file.description.trim().to_owned(),
            suggestion: file.suggestion.trim().to_owned(),
            severity: file.severity,
            category: file.category,
            cwe: file.cwe.iter().map(|it| self.cwe(it)).collect::<Result<_, _>>()?,
            profile: file.profile,
            owner: file.owner,
            id: file.id.value,
        };
        let languages = file.languages.into_iter().map(|it| it.value).collect();
        Ok(Some(Rule {
            info,
            source: self.source.clone(),
            languages,
            yields_to: file.yields_to,
            message,
            body,
            tests: file.tests,
        }))
    }

    fn error<T>(&self, at: &Spanned<T>, message: impl Into<String>) -> FileError {
        FileError::new(&self.source.path, place(at), message)
    }

    /// Finds the place in the file of an offset in a scalar, by counting what is not white space.
    fn error_inside(&self, scalar: &Spanned<String>, offset: usize, message: String) -> FileError {
        let text = &*self.source.text;
        let lines = Lines::new(text);
        let (line, column) = place(scalar);
        let before: usize = lines
            .text(line)
            .chars()
            .take(column.saturating_sub(1) as usize)
            .map(char::len_utf8)
            .sum();
        let start = lines.span(line).start as usize + before;
        let mut written = text[start..].char_indices();
        let mut found = None;
        for (at, wanted) in scalar.value.char_indices().filter(|(_, it)| !it.is_whitespace()) {
            found = written.find(|&(_, it)| it == wanted).map(|(at, _)| start + at).or(found);
            if at >= offset {
                break;
            }
        }
        let position = lines.position(found.unwrap_or(start) as u32);
        FileError::new(&self.source.path, (position.line, position.column), message)
    }

    fn claimed<'f>(
        &self,
        file: &'f RuleFile,
    ) -> impl Iterator<Item = (&'f Spanned<String>, &Language)> {
        file.languages.iter().filter_map(|claim| Some((claim, self.languages.named(&claim.value)?)))
    }

    fn check_header(&self, file: &RuleFile) -> Result<(), FileError> {
        if let Some(version) = file.version.as_ref().filter(|it| it.value != FORMAT_VERSION) {
            return Err(self.error(
                version,
                format!("this release reads rules of version {FORMAT_VERSION} only"),
            ));
        }
        let id = &file.id.value;
        if id.is_empty() || !id.chars().all(|it| it.is_ascii_alphanumeric() || "/-_.".contains(it))
        {
            return Err(self.error(
                &file.id,
                "an id is made of letters, digits and `/-_.`, like `team/no-sleep`",
            ));
        }
        let slip = file
            .languages
            .iter()
            .find_map(|claim| Some((claim, self.languages.slip(&claim.value)?)));
        slip.map_or(Ok(()), |(claim, message)| Err(self.error(claim, message)))
    }

    fn cwe(&self, written: &Spanned<String>) -> Result<String, FileError> {
        let number = written.value.to_ascii_uppercase().trim_start_matches("CWE-").parse::<u32>();
        number
            .map(|it| format!("CWE-{it}"))
            .map_err(|_| self.error(written, "write a weakness as `CWE-89`"))
    }

    fn body(&self, file: &RuleFile) -> Result<(Body, Vec<String>), FileError> {
        let matching = &file.matching.value;
        let names = |names: &[&str]| names.iter().copied().map(str::to_owned).collect();
        let written = match (&matching.pattern, &matching.taint, matching.detector) {
            (Some(written), None, None) => written,
            (None, Some(taint), None) => return Ok((self.taint(file, taint)?, names(&FLOW_ENDS))),
            (None, None, Some(Detector::Secrets)) => {
                return Ok((Body::Detector(Detector::Secrets), names(&["secret"])));
            }
            (None, None, Some(detector)) => {
                return Ok((Body::Detector(detector), names(&FLOW_ENDS)));
            }
            _ => {
                let message = "`match` needs just one of `pattern`, `taint` and `detector`";
                return Err(self.error(&file.matching, message));
            }
        };
        let parsed = self.pattern(written)?;
        self.check_claims(file, |language| parsed.pattern.obstacle(language))?;
        let slot = |at: &Spanned<String>| {
            let missing = || {
                self.error(
                    at,
                    unknown("capture", &at.value, parsed.captures.iter().map(String::as_str)),
                )
            };
            parsed.captures.iter().position(|it| *it == at.value).ok_or_else(missing)
        };
        let at = matching.at.as_ref().map(slot).transpose()?;
        Ok((
            Body::Pattern {
                pattern: parsed.pattern,
                at,
                is_about_the_change: parsed.is_about_the_change,
            },
            parsed.captures,
        ))
    }

    fn taint(&self, file: &RuleFile, written: &TaintFile) -> Result<Body, FileError> {
        if written.sources.is_empty() || written.sinks.is_empty() {
            return Err(
                self.error(&file.matching, "`taint` needs at least one source and one sink")
            );
        }
        let mut markings = Vec::new();
        for (part, name, patterns) in [
            (Part::Source, "source", &written.sources),
            (Part::Sink, "sink", &written.sinks),
            (Part::Sanitizer, "sanitizer", &written.sanitizers),
            (Part::Guard, "guard", &written.guards),
        ] {
            for pattern in patterns {
                let parsed = self.pattern(pattern)?;
                let capture = parsed.captures.iter().position(|it| it == name);
                markings.push(Marking { part, pattern: parsed.pattern, capture });
            }
        }
        let (options, metacharacters) = (written.options.clone(), written.metacharacters.clone());
        let taint = Taint { markings, options, metacharacters };
        self.check_claims(file, |language| taint.obstacle(language))?;
        Ok(Body::Taint(taint))
    }

    fn pattern(&self, written: &Spanned<String>) -> Result<Parsed, FileError> {
        let parsed = pattern::parse(&written.value, self.registry)
            .map_err(|error| self.error_inside(written, error.offset, error.message))?;
        // The tests check the built-in rules, which spares every run from loading all models.
        for (offset, concept) in parsed.concepts.iter().filter(|_| !self.source.is_built_in) {
            let known = self.languages.iter().flat_map(Language::concepts);
            if let Some(meant) = nearest(concept, known, 2).filter(|meant| meant != concept) {
                return Err(self.error_inside(
                    written,
                    *offset,
                    unknown("concept", concept, [meant]),
                ));
            }
        }
        Ok(parsed)
    }

    fn check_claims(
        &self,
        file: &RuleFile,
        obstacle: impl Fn(&Language) -> Option<String>,
    ) -> Result<(), FileError> {
        for (claim, language) in self.claimed(file).filter(|_| !self.source.is_built_in) {
            if let Some(obstacle) = obstacle(language) {
                return Err(self.error(
                    claim,
                    format!("the rule cannot apply to {}, which lacks {obstacle}", claim.value),
                ));
            }
        }
        Ok(())
    }
}
