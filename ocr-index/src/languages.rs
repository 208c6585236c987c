//! The adapters in use, with their library models.

use std::sync::{Arc, OnceLock};

use ocr_uast::{Adapter, LibraryModel, ModelSource, Profile, paths};

use crate::models::{self, Author, Models, Table};
use crate::{FileError, nearest, unknown};

/// One adapter and what is known about its libraries.
pub struct Language {
    pub(crate) index: usize,
    adapter: Arc<dyn Adapter>,
    profile: Profile,
    users_models: Vec<(ModelSource, LibraryModel)>,
    models: OnceLock<Models>,
}

impl Language {
    /// The adapter.
    pub fn adapter(&self) -> &dyn Adapter {
        &*self.adapter
    }

    /// The adapter's profile, with what it implies.
    #[doc(hidden)]
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// The adapter's own name.
    pub fn name(&self) -> &'static str {
        self.adapter.languages().first().copied().unwrap_or_default()
    }

    /// Whether `path` ends as its files do.
    pub fn claims(&self, path: &str) -> bool {
        paths::extension(path).is_some_and(|ending| self.has_extension(ending))
    }

    fn has_extension(&self, ending: &str) -> bool {
        self.adapter.extensions().iter().any(|own| own.eq_ignore_ascii_case(ending))
    }

    /// Whether some model of this language names `concept`.
    pub fn has_concept(&self, concept: &str) -> bool {
        self.models().has_concept(concept)
    }

    /// The last names of all that its models say is `concept`.
    #[doc(hidden)]
    pub fn last_names_of(&self, concept: &str) -> impl Iterator<Item = &str> {
        let spellings =
            if self.has_concept(concept) { self.models().spellings(concept) } else { Vec::new() };
        spellings.into_iter().filter_map(|it| it.first().copied())
    }

    /// The concepts that its models name.
    pub fn concepts(&self) -> impl Iterator<Item = &str> {
        self.models().concepts()
    }

    /// Loads the models, which otherwise happens on first use, and reports their first mistake.
    pub fn check_models(&self) -> Result<(), FileError> {
        self.models().check()
    }

    /// The user's models for it.
    #[doc(hidden)]
    pub fn users_models(&self) -> &[(ModelSource, LibraryModel)] {
        &self.users_models
    }

    pub(crate) fn models(&self) -> &Models {
        self.models.get_or_init(|| Models::new(self.adapter.models(), &self.users_models))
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
        let language = |(index, adapter): (usize, Arc<dyn Adapter>)| Language {
            index,
            profile: adapter.profile().completed(),
            adapter,
            users_models: Vec::new(),
            models: OnceLock::new(),
        };
        let mut all =
            Languages { languages: adapters.iter().cloned().enumerate().map(language).collect() };
        for source in users_models {
            let mut model = models::parse(source)?;
            Table::default().add(source, &model, Author::User)?;
            let error = |culprit: &str, message| {
                FileError::at_text(&source.path, &source.text, culprit, message)
            };
            if let Some(message) = all.slip(&model.language) {
                return Err(error(&model.language, message));
            }
            let Some(index) = all.named(&model.language).map(|it| it.index) else { continue };
            models::respell_modules(&mut model, all.languages[index].adapter());
            for row in &model.concepts {
                if let Some(meant) =
                    nearest(&row.concept, all.iter().flat_map(Language::concepts), 2)
                        .filter(|it| *it != row.concept)
                {
                    return Err(error(&row.concept, unknown("concept", &row.concept, [meant])));
                }
            }
            all.languages[index].users_models.push((source.clone(), model));
            all.languages[index].models.take();
        }
        Ok(all)
    }

    /// An absent language is no mistake, but a name that is a slip away from a present one is.
    pub fn slip(&self, name: &str) -> Option<String> {
        const SHORT: [(&str, &str); 5] = [
            ("js", "javascript"),
            ("ts", "typescript"),
            ("py", "python"),
            ("golang", "go"),
            ("rs", "rust"),
        ];
        let present = self.iter().flat_map(|it| it.adapter.languages()).copied();
        let spelled_out = SHORT.iter().find(|(short, _)| *short == name).map(|(_, long)| *long);
        let meant = spelled_out.or_else(|| nearest(name, present, usize::from(name.len() > 3)));
        meant
            .filter(|_| self.named(name).is_none())
            .map(|it| format!("there is no language called `{name}`; did you mean `{it}`?"))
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
        let ending = paths::extension(path)?;
        self.languages.iter().rfind(|language| language.has_extension(ending))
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
