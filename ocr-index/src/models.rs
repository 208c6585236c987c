//! One language's library models, indexed by name.

use std::sync::Arc;

use ocr_uast::{Behaviour, ConceptRow, LibraryModel, ModelSource};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{FileError, from_yaml};

const FORMAT_VERSION: u32 = 1;
/// Braces multiply, so a short line could otherwise stand for billions of names.
const MAX_NAMES_PER_PATTERN: usize = 4096;
const MAX_SUPERTYPES: usize = 16;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Call,
    Field,
    Value,
    Parameter,
    ParameterOf,
    ResultOf,
}

#[derive(Debug)]
pub(crate) struct Signature {
    /// The names that each of the first parameters may have.
    pub(crate) names: Vec<Vec<String>>,
    pub(crate) callback_of: Vec<String>,
    pub(crate) types: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) concept: Arc<str>,
    pub(crate) place: Place,
    pub(crate) position: Option<usize>,
    pub(crate) keyword: Option<String>,
    pub(crate) option: Option<String>,
    pub(crate) is_receiver: bool,
    pub(crate) is_onward: bool,
    pub(crate) placeholders: Vec<String>,
    /// A user's row may name the project's own code. An adapter's never does.
    pub(crate) is_users: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Models {
    rows: FxHashMap<String, Vec<Arc<Row>>>,
    /// Rows for `Owner.prefix*`, by owner.
    prefixed_rows: FxHashMap<String, Vec<(String, Arc<Row>)>>,
    last_names: FxHashSet<String>,
    last_prefixes: Vec<String>,
    /// The last part of each name that something is a member of.
    owners: FxHashSet<String>,
    roots: FxHashSet<String>,
    returns: FxHashMap<String, String>,
    extends: FxHashMap<String, String>,
    builders: FxHashSet<String>,
    behaviours: FxHashMap<String, Behaviour>,
    pub(crate) signatures: Vec<Signature>,
    pub(crate) concepts: FxHashSet<Arc<str>>,
    pub(crate) has_users_rows: bool,
}

pub(crate) fn parse(source: &ModelSource) -> Result<LibraryModel, FileError> {
    let model: LibraryModel = from_yaml(&source.path, &source.text)?;
    if model.version != FORMAT_VERSION {
        let message = format!("this release reads models of version {FORMAT_VERSION} only");
        return Err(FileError::at_text(&source.path, &source.text, "version", message));
    }
    Ok(model)
}

impl Models {
    pub(crate) fn add(
        &mut self,
        source: &ModelSource,
        model: &LibraryModel,
        is_users: bool,
    ) -> Result<(), FileError> {
        let error = |culprit: &str, message: &str| {
            FileError::at_text(&source.path, &source.text, culprit, message)
        };
        let expand = |pattern: &str| expand(pattern).map_err(|message| error(pattern, message));
        for (pattern, returned) in &model.returns {
            self.returns.extend(expand(pattern)?.into_iter().map(|name| (name, returned.clone())));
        }
        for (pattern, base) in &model.extends {
            self.owners.extend(expand(pattern)?.iter().map(|it| last_part(it).to_owned()));
            self.extends.extend(expand(pattern)?.into_iter().map(|name| (name, base.clone())));
        }
        for pattern in &model.builders {
            self.builders.extend(expand(pattern)?);
        }
        for (&behaviour, patterns) in &model.behaviours {
            for pattern in patterns {
                self.behaviours.extend(expand(pattern)?.into_iter().map(|name| (name, behaviour)));
            }
        }
        for row in &model.parameters {
            let each = |patterns: &[String]| -> Result<Vec<_>, FileError> {
                patterns.iter().map(|it| expand(it)).collect()
            };
            if row.named.is_empty() && row.callback_of.is_empty() {
                return Err(error("parameters", "a row needs `named` or `callback_of`"));
            }
            self.signatures.push(Signature {
                names: each(&row.named)?,
                callback_of: each(&row.callback_of)?.concat(),
                types: row.types.clone(),
            });
        }
        for written in &model.concepts {
            check_row(written).map_err(|message| error(&written.concept, message))?;
            let concept: Arc<str> = written.concept.as_str().into();
            for (place, patterns) in [
                (Place::Call, &written.call),
                (Place::Field, &written.field),
                (Place::Value, &written.value),
                (Place::Parameter, &written.parameter),
                (Place::ParameterOf, &written.parameter_of),
                (Place::ResultOf, &written.result_of),
            ] {
                let row = Arc::new(Row {
                    concept: Arc::clone(&concept),
                    place,
                    position: written.position,
                    keyword: written.keyword.clone(),
                    option: written.option.clone(),
                    is_receiver: written.receiver,
                    is_onward: written.onward,
                    placeholders: written.placeholders.clone(),
                    is_users,
                });
                for pattern in patterns {
                    expand(pattern)?.into_iter().for_each(|name| self.add_row(name, &row));
                }
            }
            self.concepts.insert(concept);
            self.has_users_rows |= is_users;
        }
        Ok(())
    }

    fn add_row(&mut self, name: String, row: &Arc<Row>) {
        let (owner, last) = name.rsplit_once('.').unwrap_or(("", &name));
        if let Some((root, _)) = name.split_once('.') {
            self.roots.insert(root.rsplit('/').next().unwrap_or(root).to_owned());
        }
        self.owners.insert(last_part(owner).to_owned());
        if let Some(prefix) = last.strip_suffix('*') {
            if !self.last_prefixes.iter().any(|known| known == prefix) {
                self.last_prefixes.push(prefix.to_owned());
            }
            let rows = self.prefixed_rows.entry(owner.to_owned()).or_default();
            rows.push((prefix.to_owned(), Arc::clone(row)));
        } else {
            self.last_names.insert(last.to_owned());
            self.rows.entry(name).or_default().push(Arc::clone(row));
        }
    }

    /// A quick test that saves resolving most names.
    pub(crate) fn may_end_in(&self, last: &str) -> bool {
        self.last_names.contains(last)
            || self.last_prefixes.iter().any(|prefix| last.starts_with(prefix))
    }

    pub(crate) fn may_have_members(&self, owner: &str) -> bool {
        self.owners.contains(owner)
    }

    /// For each name of a concept, words that a file must hold to use it.
    pub(crate) fn spellings(&self, concept: &str) -> Vec<Vec<&str>> {
        let is_it = |row: &Arc<Row>| *row.concept == *concept;
        let exact = self.rows.iter().filter(|(_, rows)| rows.iter().any(is_it));
        let prefixed = self.prefixed_rows.values().flatten().filter(|(_, row)| is_it(row));
        let words = exact.map(|(name, _)| name.rsplit(['.', '/']).take(2).collect());
        words.chain(prefixed.map(|(prefix, _)| vec![prefix.as_str()])).collect()
    }

    pub(crate) fn is_library_root(&self, name: &str) -> bool {
        self.roots.contains(name)
    }

    pub(crate) fn rows<'m, 'n>(
        &'m self,
        name: &'n str,
    ) -> impl Iterator<Item = &'m Row> + use<'m, 'n> {
        let (owner, last) = name.rsplit_once('.').unwrap_or(("", name));
        let prefixed = self.prefixed_rows.get(owner).into_iter().flatten();
        let prefixed =
            prefixed.filter(move |(prefix, _)| last.starts_with(prefix)).map(|(_, row)| row);
        self.rows.get(name).into_iter().flatten().chain(prefixed).map(|row| &**row)
    }

    /// The type that a field holds or a call returns, where a model names it.
    pub(crate) fn returned(&self, name: &str) -> Option<&str> {
        self.returns.get(name).map(String::as_str)
    }

    pub(crate) fn behaviour(&self, name: &str) -> Option<Behaviour> {
        self.behaviours.get(name).copied()
    }

    /// The builder that `method` belongs to.
    pub(crate) fn builder<'n>(&self, method: &'n str) -> Option<&'n str> {
        method
            .rsplit_once('.')
            .map(|(owner, _)| owner)
            .filter(|&owner| self.builders.contains(owner))
    }

    /// `name`, and then each type that it extends.
    pub(crate) fn lineage<'m>(&'m self, name: &'m str) -> impl Iterator<Item = &'m str> {
        std::iter::successors(Some(name), |&name| self.extends.get(name).map(String::as_str))
            .take(MAX_SUPERTYPES)
    }
}

fn last_part(name: &str) -> &str {
    name.rsplit(['.', '/']).next().unwrap_or(name)
}

fn check_row(row: &ConceptRow) -> Result<(), &'static str> {
    let picks_argument =
        row.position.is_some() || row.keyword.is_some() || row.option.is_some() || row.receiver;
    let others = [&row.field, &row.value, &row.parameter, &row.parameter_of, &row.result_of];
    let has_others = others.iter().any(|names| !names.is_empty());
    if row.call.is_empty() && !has_others {
        Err("a concept needs `call`, `field`, `value`, `parameter`, `parameter_of` or `result_of`")
    } else if picks_argument && has_others {
        Err("`position`, `keyword`, `option` and `receiver` go with `call` alone")
    } else if row.onward && row.position.is_none() {
        Err("`onward` needs a `position`")
    } else {
        Ok(())
    }
}

/// `a.{b,c}` stands for `a.b` and `a.c`.
fn expand(pattern: &str) -> Result<Vec<String>, &'static str> {
    const UNBALANCED: &str = "braces must come in pairs, and cannot nest";
    let mut pieces = pattern.split('{');
    let mut names = vec![pieces.next().unwrap_or_default().to_owned()];
    for piece in pieces {
        let (choices, after) = piece.split_once('}').ok_or(UNBALANCED)?;
        if names.len() * choices.split(',').count() > MAX_NAMES_PER_PATTERN {
            return Err("these braces stand for more than 4096 names");
        }
        let extended =
            |name| choices.split(',').map(move |it| format!("{name}{}{after}", it.trim()));
        names = names.iter().flat_map(extended).collect();
    }
    if names[0].contains('}') { Err(UNBALANCED) } else { Ok(names) }
}
