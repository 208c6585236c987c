//! Compiles the keys under `match` to one pattern.

use std::collections::BTreeMap;

use super::{Loader, Result};
use crate::file::{Matching, Part, Place, Placed, TextOr};
use crate::pattern::{Compiler, Condition, Pattern, Relation, SyntaxError};

const MAX_NESTING: usize = 16;
const NO_ENGINE: &str = "this rule has a script, but this build cannot run scripts; install ocr \
                         with `--features starlark`, or use a release binary";

fn at_start(message: String) -> SyntaxError {
    SyntaxError { offset: 0, message }
}

impl<'l> Loader<'l> {
    /// A part that may hold only the keys which match a node.
    pub(super) fn part(&mut self, part: &Part) -> Result<Pattern> {
        if let TextOr::Keys(keys) = &part.value
            && (keys.at.is_some() || keys.must_contain.is_some() || keys.is_a_search())
        {
            return Err(self.errors.at(
                part,
                "`at`, `must_contain`, `taint`, `detector` and `change` must be directly under `match`",
            ));
        }
        self.whole(part)
    }

    pub(super) fn whole(&mut self, part: &Part) -> Result<Pattern> {
        if self.depth == MAX_NESTING {
            return Err(self
                .errors
                .at(part, format!("`match` may nest at most {MAX_NESTING} deep")));
        }
        self.depth += 1;
        let mut all = match &part.value {
            TextOr::Text(text) => vec![self.compile((text, part.place), Compiler::pattern)?],
            TextOr::Keys(keys) => self.keys(keys)?,
        };
        self.depth -= 1;
        match all.len() {
            0 => Err(self
                .errors
                .at(part, "this needs a way to match, such as `code`, `pattern` or `regex`")),
            1 => Ok(all.remove(0)),
            _ => Ok(Pattern::All(all)),
        }
    }

    fn compile<T>(
        &mut self,
        written: (&str, Place),
        compile: impl FnOnce(&mut Compiler<'l>, &str) -> std::result::Result<T, SyntaxError>,
    ) -> Result<T> {
        compile(&mut self.compiler, written.0)
            .map_err(|it| self.errors.inside(written, it.offset, it.message))
    }

    fn key<T>(
        &mut self,
        written: &Option<Placed<String>>,
        compile: impl FnOnce(&mut Compiler<'l>, &str) -> std::result::Result<T, SyntaxError>,
    ) -> Result<Option<T>> {
        written.as_ref().map(|it| self.compile((&it.value, it.place), compile)).transpose()
    }

    /// Those that capture come first, so that conditions can speak of the captures.
    pub(super) fn keys(&mut self, keys: &Matching) -> Result<Vec<Pattern>> {
        let mut all = Vec::new();
        self.has_query |= keys.query.is_some();
        all.extend(self.key(&keys.pattern, Compiler::pattern)?);
        all.extend(self.key(&keys.code, |it, code| it.snippet(code).map_err(at_start))?);
        all.extend(self.key(&keys.query, Compiler::query)?);
        all.extend(self.key(&keys.rule, |it, id| it.rule(id).map_err(at_start))?);
        all.extend(keys.variants.as_ref().map(|it| self.variants(it)).transpose()?);
        if let Some(parts) = &keys.any {
            all.push(Pattern::Either(parts.iter().map(|it| self.part(it)).collect::<Result<_>>()?));
        }
        for part in keys.all.iter().flatten() {
            all.push(self.part(part)?);
        }
        let regex = |it: &mut Compiler<'l>, text: &str| {
            it.regex(&format!("(?mR){}", text.trim_end_matches('\n'))).map_err(at_start)
        };
        all.extend(self.key(&keys.regex, regex)?.map(Pattern::Regex));
        let mut conditions = Vec::new();
        for (relation, part) in [
            (Relation::Inside, &keys.inside),
            (Relation::Has, &keys.has),
            (Relation::Is, &keys.not),
        ] {
            let Some(part) = part else { continue };
            let related = Condition::Related(relation, Box::new(self.part(part)?));
            conditions.push(if relation == Relation::Is {
                Condition::Not(Box::new(related))
            } else {
                related
            });
        }
        conditions.extend(self.key(&keys.condition, Compiler::condition)?);
        conditions.extend(keys.script.as_ref().map(|it| self.script(it)).transpose()?);
        all.extend(conditions.into_iter().map(Pattern::anything_where));
        Ok(all)
    }

    fn variants(&mut self, written: &BTreeMap<String, Part>) -> Result<Pattern> {
        let outer = self.compiler.languages.clone();
        let mut variants: Vec<(&str, Pattern)> = Vec::new();
        for (name, part) in written {
            let Some(language) = self.language(name, part)? else { continue };
            if !self.variants.contains(name) {
                self.variants.push(name.clone());
            }
            self.compiler.languages = vec![language];
            let mut own = self.part(part)?;
            // Two names may mean one adapter.
            if let Some((_, twin)) = variants.extract_if(.., |it| it.0 == language.name()).next() {
                own = Pattern::Either(vec![twin, own]);
            }
            variants.push((language.name(), own));
        }
        self.compiler.languages = outer;
        Ok(Pattern::Variants(variants))
    }

    fn script(&mut self, written: &Placed<String>) -> Result<Condition> {
        let engine = self.scripts.ok_or_else(|| self.errors.at(written, NO_ENGINE));
        if !self.errors.0.may_run_scripts {
            let untrusted = "the rule was left out: a project's scripts run only with \
                             `--allow-scripts`, `--policy-from` or `--rules`";
            self.refused_script =
                Some(engine.err().unwrap_or_else(|| self.errors.at(written, untrusted)));
            return Ok(Condition::Any(Vec::new()));
        }
        let engine = engine?;
        let compile = |_: &mut Compiler<'l>, text: &str| {
            engine.compile(text).map_err(|(offset, message)| SyntaxError { offset, message })
        };
        self.compile((&written.value, written.place), compile).map(Condition::Script)
    }
}
