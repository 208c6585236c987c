//! The adapters in use, with their library models.

use std::sync::{Arc, OnceLock};

use ocr_uast::{Adapter, LibraryModel, ModelSource, paths};

use crate::FileError;
use crate::models::{self, Models};

/// One adapter and what is known about its libraries.
pub struct Language {
    pub(crate) index: usize,
    adapter: Arc<dyn Adapter>,
    users_models: Vec<(ModelSource, LibraryModel)>,
    models: OnceLock<(Models, Option<FileError>)>,
}

impl Language {
    /// The adapter.
    pub fn adapter(&self) -> &dyn Adapter {
        &*self.adapter
    }

    /// The adapter's own name.
    pub fn name(&self) -> &'static str {
        self.adapter.languages().first().copied().unwrap_or_default()
    }

    /// Whether some model of this language names `concept`.
    pub fn has_concept(&self, concept: &str) -> bool {
        self.models().concepts.contains(concept)
    }

    /// The concepts that its models name.
    pub fn concepts(&self) -> impl Iterator<Item = &str> {
        self.models().concepts.iter().map(|concept| &**concept)
    }

    /// Loads the models, which otherwise happens on first use, and reports their first mistake.
    pub fn check_models(&self) -> Result<(), FileError> {
        self.load().1.clone().map_or(Ok(()), Err)
    }

    pub(crate) fn models(&self) -> &Models {
        &self.load().0
    }

    fn load(&self) -> &(Models, Option<FileError>) {
        self.models.get_or_init(|| {
            let mut models = Models::default();
            let mut add_all = || {
                for source in self.adapter.models() {
                    models.add(&source, &models::parse(&source)?, false)?;
                }
                self.users_models
                    .iter()
                    .try_for_each(|(source, model)| models.add(source, model, true))
            };
            let error = add_all().err();
            (models, error)
        })
    }
}

/// The set of languages that a review can read.
pub struct Languages {
    languages: Vec<Language>,
}

impl Languages {
    /// Where two adapters claim a file, the later one gets it. A model for a language that is not
    /// present is checked and then ignored.
    pub fn new(
        adapters: &[Arc<dyn Adapter>],
        users_models: &[ModelSource],
    ) -> Result<Self, FileError> {
        let mut languages: Vec<Language> = (adapters.iter().cloned().enumerate())
            .map(|(index, adapter)| Language {
                index,
                adapter,
                users_models: Vec::new(),
                models: OnceLock::new(),
            })
            .collect();
        for source in users_models {
            let model = models::parse(source)?;
            Models::default().add(source, &model, true)?;
            let is_for =
                |it: &&mut Language| it.adapter.languages().contains(&model.language.as_str());
            if let Some(language) = languages.iter_mut().rfind(is_for) {
                language.users_models.push((source.clone(), model));
            }
        }
        Ok(Languages { languages })
    }

    /// Every language.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Language> {
        self.languages.iter()
    }

    /// The language that rules call `name`.
    pub fn named(&self, name: &str) -> Option<&Language> {
        self.languages.iter().rfind(|it| it.adapter.languages().contains(&name))
    }

    /// The language of a file, by its ending.
    pub fn for_path(&self, path: &str) -> Option<&Language> {
        let extension = paths::extension(path)?;
        self.languages
            .iter()
            .rfind(|it| it.adapter.extensions().iter().any(|it| it.eq_ignore_ascii_case(extension)))
    }

    /// The language of a file, by its ending or else by its `#!` line.
    pub fn for_file(&self, path: &str, text: &str) -> Option<&Language> {
        self.for_path(path).or_else(|| {
            let words = text.strip_prefix("#!")?.lines().next()?.split_whitespace();
            let program = words
                .map(paths::file_name)
                .find(|it| *it != "env" && !it.starts_with('-') && !it.contains('='))?;
            let program = program.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
            self.languages.iter().rfind(|it| it.adapter.interpreters().contains(&program))
        })
    }
}
