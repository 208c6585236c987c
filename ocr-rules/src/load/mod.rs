//! Turns rule files into rules, or says where they are wrong.

mod body;
mod errors;
mod header;
mod matching;
mod order;

use std::sync::Arc;

use ocr_analysis::{FileError, Languages};
use ocr_uast::Constraint;
use rustc_hash::FxHashMap;

pub(crate) use self::errors::Errors;
use self::order::Entry;
use crate::constraints::Registry;
use crate::file::{Placed, RuleFile};
use crate::message::{Template, Templates};
use crate::pattern::{Compiler, Fact};
use crate::rule::Body;
use crate::{Rule, RuleSource, ScriptEngine};

type Result<T> = std::result::Result<T, FileError>;

/// What the program that runs rules offers them.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Host<'h> {
    /// Its languages.
    pub languages: &'h Languages,
    /// Its own functions, which rules may call too.
    pub constraints: &'h [Arc<dyn Constraint>],
    /// What compiles scripts. Without one, a rule with a script is an error.
    pub scripts: Option<&'h dyn ScriptEngine>,
    /// Rules that do not report, but that others may require.
    pub spare_rules: &'h [RuleSource],
}

impl<'h> Host<'h> {
    /// A host with only its languages.
    pub fn new(languages: &'h Languages) -> Self {
        Host { languages, constraints: &[], scripts: None, spare_rules: &[] }
    }
}

/// The rules, and why some were left out.
pub(crate) fn load(sources: &[RuleSource], host: Host<'_>) -> Result<(Vec<Rule>, Vec<FileError>)> {
    let registry = Registry::new(host.languages, host.constraints);
    let (mut rules, mut left_out) = (Vec::new(), Vec::new());
    let mut bodies: FxHashMap<String, Option<Arc<Fact>>> = FxHashMap::default();
    let mut digests: FxHashMap<String, blake3::Hash> = FxHashMap::default();
    for Entry { source, file, is_spare } in order::in_order(sources, host.spare_rules)? {
        let errors = Errors(source);
        let claimed = header::claimed(&file.languages, host.languages, errors)?;
        let required = file.requires.value.0.iter().map(|id| {
            let no_pattern = || {
                errors.at_item(
                    &file.requires,
                    id,
                    format!(
                        "`{id}` is not a pattern rule, so it cannot be listed under `requires`"
                    ),
                )
            };
            bodies.get(id).map(|it| it.clone().ok_or_else(no_pattern))
        });
        // A required rule is missing if it was left out itself.
        let Some(required) =
            required.collect::<Option<Result<Vec<_>>>>().filter(|_| !claimed.is_empty())
        else {
            continue;
        };
        let compiler = Compiler {
            registry: &registry,
            all_languages: host.languages,
            languages: claimed,
            required: &required?,
            is_checked: !source.is_built_in,
            captures: Vec::new(),
            is_about_the_change: false,
            rule_uses: 0,
        };
        let mut loader = Loader {
            errors,
            compiler,
            scripts: host.scripts,
            depth: 0,
            has_query: false,
            variants: Vec::new(),
            refused_script: None,
        };
        let mut digest = blake3::Hasher::new_keyed(source.digest.as_bytes());
        file.requires.value.0.iter().for_each(|id| _ = digest.update(digests[id].as_bytes()));
        let rule = loader.rule(&file, digest.update(file.id.value.as_bytes()).finalize())?;
        if let Some(refusal) = loader.refused_script {
            left_out.push(refusal);
            continue;
        }
        let fact =
            if let Body::Pattern { fact, .. } = &rule.body { Some(Arc::clone(fact)) } else { None };
        digests.insert(file.id.value.clone(), rule.digest);
        bodies.insert(file.id.value, fact);
        rules.extend((!is_spare).then_some(rule));
    }
    Ok((rules, left_out))
}

struct Loader<'l> {
    errors: Errors<'l>,
    compiler: Compiler<'l>,
    scripts: Option<&'l dyn ScriptEngine>,
    depth: usize,
    has_query: bool,
    variants: Vec<String>,
    refused_script: Option<FileError>,
}

impl Loader<'_> {
    fn rule(&mut self, file: &RuleFile, digest: blake3::Hash) -> Result<Rule> {
        let info = self.info(file)?;
        let body = self.body(file)?;
        let of_a_fact = Placed { value: "it matches".to_owned(), ..Placed::default() };
        let written = file.message.as_ref().or(file.fact.then_some(&of_a_fact));
        let written =
            written.ok_or_else(|| self.errors.at(&file.id, "the rule needs a `message`"))?;
        let message = Templates {
            english: self.template(written)?,
            chinese: file.zh.message.as_ref().map(|it| self.template(it)).transpose()?,
        };
        Ok(Rule {
            info,
            source: self.errors.0.clone(),
            place: file.id.place,
            digest,
            languages: file.languages.value.0.clone(),
            variants: std::mem::take(&mut self.variants),
            is_fact: file.fact,
            yields_to: file.yields_to.0.clone(),
            fixes: file.fix.0.iter().map(|it| self.fix(it, &body)).collect::<Result<_>>()?,
            heuristic_when: self.heuristic_when(file, &body)?,
            filter: self.filter(file)?,
            message,
            body,
        })
    }

    fn template(&self, written: &Placed<String>) -> Result<Template> {
        Template::parse(&written.value, &self.compiler.captures).map_err(|(offset, message)| {
            self.errors.inside((&written.value, written.place), offset, message)
        })
    }
}
