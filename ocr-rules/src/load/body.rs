//! Compiles what a rule finds, and how it mends it.

use std::sync::Arc;

use ocr_analysis::Language;
use ocr_uast::Kind;

use super::{Loader, Result, header};
use crate::file::{Detector, FixFile, Matching, Part, RuleFile, TaintFile, TextOr};
use crate::fix::{FixTemplate, ImportStatement, Replacement};
use crate::pattern::{Anchor, Pattern};
use crate::rule::Body;
use crate::taint::{self, Marking, Taint};

/// What the message of a data-flow rule can quote.
const FLOW_ENDS: [&str; 2] = ["source", "sink"];

impl Loader<'_> {
    pub(super) fn body(&mut self, file: &RuleFile) -> Result<Body> {
        let keys = match &file.matching.value {
            TextOr::Keys(keys) if keys.is_a_search() => {
                return self.search(file, keys);
            }
            TextOr::Keys(keys) => Some(keys),
            TextOr::Text(_) => None,
        };
        let mut pattern = self.whole(&file.matching)?;
        if pattern.is_textual() {
            pattern.regexes().iter().for_each(|it| self.compiler.declare_groups(it));
            self.check_anchors(&pattern, &file.matching)?;
            return Ok(Body::Text { pattern, captures: self.compiler.captures.clone() });
        }
        if keys.is_some_and(|it| it.script.is_some())
            && self.check_anchors(&pattern, &file.matching).is_err()
        {
            let any_node = Kind::ALL.iter().map(|&it| Pattern::Node(it, Vec::new())).collect();
            pattern = Pattern::All(vec![Pattern::Either(any_node), pattern]);
        }
        self.check_anchors(&pattern, &file.matching)?;
        self.check_claims(file, |language| pattern.obstacle(language))?;
        let at = keys.and_then(|it| it.at.as_ref());
        let at = at
            .map(|at| self.compiler.known_slot(&at.value).map_err(|it| self.errors.at(at, it)))
            .transpose()?;
        Ok(Body::Pattern {
            fact: Arc::new(self.compiler.clone().finish(&file.id.value, pattern)),
            at,
        })
    }

    fn search(&mut self, file: &RuleFile, keys: &Matching) -> Result<Body> {
        let is_alone = self.keys(keys)?.is_empty() && keys.at.is_none();
        let is_alone =
            is_alone && (keys.change.is_none() || keys.taint.is_none() && keys.detector.is_none());
        let (body, captures) = match (&keys.taint, keys.detector) {
            _ if let Some(kind) = keys.change.filter(|_| is_alone) => {
                (Body::Change(kind), &["fault"][..])
            }
            (Some(taint), None) if is_alone => (self.taint(file, taint)?, &FLOW_ENDS[..]),
            (None, Some(Detector::Secrets)) if is_alone => {
                (Body::Detector(Detector::Secrets), &["secret"][..])
            }
            (None, Some(detector)) if is_alone => (Body::Detector(detector), &FLOW_ENDS[..]),
            _ => {
                return Err(self.errors.at(
                    &file.matching,
                    "`taint`, `detector` and `change` cannot be combined with another way to match",
                ));
            }
        };
        self.compiler.captures = captures.iter().map(|&it| it.to_owned()).collect();
        Ok(body)
    }

    fn taint(&mut self, file: &RuleFile, written: &TaintFile) -> Result<Body> {
        if written.sources.is_empty() || written.sinks.is_empty() {
            return Err(self
                .errors
                .at(&file.matching, "`taint` needs at least one source and one sink"));
        }
        let mut markings = Vec::new();
        for (part, name, entries) in [
            (taint::Part::Source, "source", &written.sources),
            (taint::Part::Sink, "sink", &written.sinks),
            (taint::Part::Sanitizer, "sanitizer", &written.sanitizers),
            (taint::Part::Guard, "guard", &written.guards),
            (taint::Part::Refusal, "refusal", &written.refusals),
        ] {
            for entry in entries {
                self.compiler.captures.clear();
                let pattern = self.part(entry)?;
                self.check_anchors(&pattern, entry)?;
                let mut anchors = self
                    .compiler
                    .languages
                    .iter()
                    .flat_map(|it| pattern.anchors(it.name()))
                    .flatten();
                if self.has_query
                    || anchors.any(|it| {
                        matches!(it, Anchor::Regex(_) | Anchor::Query(_) | Anchor::Check(_))
                    })
                {
                    return Err(self.errors.at(
                        entry,
                        "data flow starts from `code` or a `pattern`, and cannot use a `query` or a check",
                    ));
                }
                let capture =
                    self.compiler.captures.iter().position(|it| it.eq_ignore_ascii_case(name));
                markings.push(Marking { part, pattern, capture });
            }
        }
        let (options, metacharacters) = (written.options.clone(), written.metacharacters.clone());
        let taint = Taint { markings, options, metacharacters };
        self.check_claims(file, |language| taint.obstacle(language))?;
        Ok(Body::Taint(taint))
    }

    fn check_anchors(&self, pattern: &Pattern, written: &Part) -> Result<()> {
        if self.compiler.languages.iter().all(|it| pattern.anchors(it.name()).is_some()) {
            return Ok(());
        }
        Err(self.errors.at(
            written,
            "this would match any node; start from a kind of node, a `Concept` or some code",
        ))
    }

    fn check_claims(
        &self,
        file: &RuleFile,
        obstacle: impl Fn(&Language) -> Option<String>,
    ) -> Result<()> {
        let check = |claim: &str| {
            let language =
                self.compiler.all_languages.named(claim).filter(|_| self.compiler.is_checked);
            language.and_then(&obstacle).map_or(Ok(()), |it| {
                Err(format!("the rule cannot apply to {claim}, which lacks {it}"))
            })
        };
        self.each(&file.languages, check).map(drop)
    }

    pub(super) fn heuristic_when(
        &mut self,
        file: &RuleFile,
        body: &Body,
    ) -> Result<Option<Pattern>> {
        let Some(written) = &file.heuristic_when else { return Ok(None) };
        if !body.matches_nodes() {
            return Err(self.errors.at(
                written,
                "`heuristic_when` needs a rule that matches code, and this one matches plain text",
            ));
        }
        let outer = self.compiler.clone();
        let pattern = self.part(written)?;
        self.compiler = outer;
        Ok(Some(pattern))
    }

    pub(super) fn fix(&mut self, written: &FixFile, body: &Body) -> Result<FixTemplate> {
        let outer = self.compiler.clone();
        let claimed = header::claimed(&written.languages, outer.all_languages, self.errors)?;
        self.compiler.languages.retain(|own| claimed.iter().any(|it| it.name() == own.name()));
        if !body.matches_nodes() && (written.when.is_some() || !written.imports.value.0.is_empty())
        {
            return Err(self
                .errors
                .at(&written.with, "a fix of plain text takes no `when` and no `imports`"));
        }
        let is_present = !self.compiler.languages.is_empty();
        let when =
            written.when.as_ref().filter(|_| is_present).map(|it| self.part(it)).transpose()?;
        let slot = |it: &crate::file::Placed<String>| {
            self.compiler.known_slot(&it.value).map_err(|message| self.errors.at(it, message))
        };
        let with = &written.with;
        let replacement = || {
            Replacement::parse(with.value.trim_end_matches('\n'), &self.compiler).map_err(
                |(offset, message)| self.errors.inside((&with.value, with.place), offset, message),
            )
        };
        let import = |code: &str| {
            let statement = ImportStatement(code.trim().to_owned());
            let is_wrong =
                |it: &&&Language| self.compiler.is_checked && !statement.is_import_in(it);
            match self.compiler.languages.iter().find(is_wrong) {
                Some(language) => Err(format!(
                    "this is not an import statement in {}; give the fix its `languages`",
                    language.name()
                )),
                None => Ok(statement),
            }
        };
        let fix = FixTemplate {
            languages: written.languages.value.0.clone(),
            when,
            target: written.replace.as_ref().filter(|_| is_present).map(slot).transpose()?,
            replacement: is_present.then(replacement).transpose()?.unwrap_or_default(),
            imports: self.each(&written.imports, import)?,
            is_safe: written.safe,
            place: with.place,
        };
        self.compiler = outer;
        Ok(fix)
    }
}
