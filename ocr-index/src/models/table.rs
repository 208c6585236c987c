//! The rows of some model files, indexed by name.

use std::sync::Arc;

use ocr_uast::{Behaviour, ConceptRow, LibraryModel, ModelSource};
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{expand, fits, last_part};
use crate::FileError;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Call,
    Field,
    Value,
    Parameter,
    ParameterOf,
    ParameterOfMethod,
    ParameterOfCallback,
    ResultOf,
}

/// Whose file a row stands in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    /// An adapter's, for all code in its language.
    Language,
    /// An adapter's, for one library.
    Library,
    /// A user's row may name the project's own code. An adapter's never does.
    User,
}

#[derive(Debug)]
pub(crate) struct Signature {
    /// The names that each of the first parameters may have.
    pub(crate) names: Vec<Vec<String>>,
    pub(crate) callback_of: Vec<String>,
    pub(crate) types: Vec<String>,
    pub(crate) author: Author,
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
    pub(crate) author: Author,
    /// It is for `*.name`.
    pub(crate) is_for_any: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Table {
    rows: FxHashMap<String, Vec<Arc<Row>>>,
    /// Rows for `Owner.prefix*`, by owner.
    prefixed_rows: FxHashMap<String, Vec<(String, Arc<Row>)>>,
    /// Rows for `*.Base.method`, with the patterns of both, and for a type such as `*.*Request`.
    generated_rows: Vec<(String, String, Arc<Row>)>,
    pub(super) returns: FxHashMap<String, String>,
    pub(super) items: FxHashMap<String, String>,
    pub(super) constants: FxHashMap<String, String>,
    pub(super) extends: FxHashMap<String, String>,
    pub(super) builders: FxHashSet<String>,
    pub(super) behaviours: FxHashMap<String, Behaviour>,
    pub(crate) signatures: Vec<Signature>,
    /// The last part of each call that handlers are given to.
    pub(crate) registrars: FxHashSet<String>,
    pub(crate) has_callback_rows: bool,
}

pub(crate) fn places(row: &ConceptRow) -> [(Place, &[String]); 8] {
    [
        (Place::Call, &row.call),
        (Place::Field, &row.field),
        (Place::Value, &row.value),
        (Place::Parameter, &row.parameter),
        (Place::ParameterOf, &row.parameter_of),
        (Place::ParameterOfMethod, &row.parameter_of_method),
        (Place::ParameterOfCallback, &row.parameter_of_callback),
        (Place::ResultOf, &row.result_of),
    ]
}

impl Table {
    pub(crate) fn add(
        &mut self,
        source: &ModelSource,
        model: &LibraryModel,
        author: Author,
    ) -> Result<(), FileError> {
        let error = |culprit: &str, message: &str| {
            FileError::at_text(&source.path, &source.text, culprit, message)
        };
        let expand = |pattern: &str| expand(pattern).map_err(|message| error(pattern, message));
        for (written, known) in [
            (&model.returns, &mut self.returns),
            (&model.items, &mut self.items),
            (&model.constants, &mut self.constants),
            (&model.extends, &mut self.extends),
        ] {
            for (pattern, value) in written {
                known.extend(expand(pattern)?.into_iter().map(|name| (name, value.clone())));
            }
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
            let callback_of = each(&row.callback_of)?.concat();
            self.registrars.extend(callback_of.iter().map(|it| last_part(it).to_owned()));
            let (names, types) = (each(&row.named)?, row.types.clone());
            self.signatures.push(Signature { names, callback_of, types, author });
        }
        for written in &model.concepts {
            check_row(written).map_err(|message| error(&written.concept, message))?;
            let concept: Arc<str> = written.concept.as_str().into();
            for (place, patterns) in places(written).into_iter().filter(|it| !it.1.is_empty()) {
                let row = |is_for_any| {
                    Arc::new(Row {
                        concept: Arc::clone(&concept),
                        place,
                        position: written.position,
                        keyword: written.keyword.clone(),
                        option: written.option.clone(),
                        is_receiver: written.receiver,
                        is_onward: written.onward,
                        placeholders: written.placeholders.clone(),
                        author,
                        is_for_any,
                    })
                };
                let rows = [row(false), row(true)];
                for pattern in patterns {
                    for name in expand(pattern)? {
                        let row = &rows[usize::from(name.starts_with('*'))];
                        self.add_row(name, row);
                    }
                }
            }
        }
        Ok(())
    }

    fn add_row(&mut self, name: String, row: &Arc<Row>) {
        let (owner, last) = name.rsplit_once('.').unwrap_or(("", &name));
        if row.place == Place::ParameterOfCallback {
            self.registrars.insert(last_part(last).to_owned());
            self.has_callback_rows = true;
        }
        if let (Some(base), Place::ParameterOfMethod) = (owner.strip_prefix("*."), row.place) {
            self.generated_rows.push((base.to_owned(), last.to_owned(), Arc::clone(row)));
        } else if owner == "*" && last.starts_with('*') && row.place == Place::Parameter {
            self.generated_rows.push((last.to_owned(), String::new(), Arc::clone(row)));
        } else if let Some(prefix) = last.strip_suffix('*') {
            let rows = self.prefixed_rows.entry(owner.to_owned()).or_default();
            rows.push((prefix.to_owned(), Arc::clone(row)));
        } else {
            self.rows.entry(name).or_default().push(Arc::clone(row));
        }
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

    /// The rows for a method of a type that has a base of that simple name.
    pub(crate) fn generated_rows<'m, 'n>(
        &'m self,
        base: &'n str,
        method: &'n str,
    ) -> impl Iterator<Item = &'m Row> + use<'m, 'n> {
        let fitting =
            self.generated_rows.iter().filter(|it| fits(&it.0, base) && fits(&it.1, method));
        fitting.map(|it| &*it.2)
    }

    pub(crate) fn behaviour(&self, name: &str) -> Option<Behaviour> {
        self.behaviours.get(name).copied()
    }

    /// Each name, or start of a last part, with its rows.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, &Row)> {
        let exact = self.rows.iter().flat_map(|(name, rows)| rows.iter().map(move |it| (name, it)));
        let prefixed = self.prefixed_rows.values().flatten().map(|(prefix, row)| (prefix, row));
        exact.chain(prefixed).map(|(name, row)| (name.as_str(), &**row))
    }
}

fn check_row(row: &ConceptRow) -> Result<(), &'static str> {
    use Place::{Call, ParameterOf, ParameterOfCallback, ParameterOfMethod};
    let given =
        Vec::from_iter(places(row).into_iter().filter(|it| !it.1.is_empty()).map(|it| it.0));
    let picks_argument = row.keyword.is_some() || row.option.is_some() || row.receiver;
    let takes_position = match given[..] {
        [Call] => true,
        _ => given
            .iter()
            .all(|it| [ParameterOf, ParameterOfMethod, ParameterOfCallback].contains(it)),
    };
    if given.is_empty() {
        Err(
            "a concept needs `call`, `field`, `value`, `parameter`, `result_of` or a `parameter_of` key",
        )
    } else if picks_argument && given != [Call] || row.position.is_some() && !takes_position {
        Err(
            "`keyword`, `option` and `receiver` can be used only with `call`, and `position` only with `call` or `parameter_of` keys",
        )
    } else if row.onward && row.position.is_none() {
        Err("`onward` needs a `position`")
    } else {
        Ok(())
    }
}
