//! Tells whether models fit their libraries, and which libraries have none.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use ignore::WalkBuilder;
use ocr_analysis::{Languages, Project, Resolver, Trust, parse_model, verify};
use ocr_uast::{Files, ModelSource};
use rayon::prelude::*;
use serde::Serialize;

use crate::policy::focus::Focus;
use crate::policy::read_yaml_files;
use crate::review::parsing::ContainedParser;
use crate::source::disk;
use crate::source::store::{Folder, Texts};
use crate::{Change, Error, Reviewer, Warning};

/// A library's declarations often stand in one very large file.
const MAX_SOURCE_BYTES: u64 = 8 << 20;

/// What some source code shows of one model.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct ModelCheck {
    /// The model's file.
    pub path: String,
    /// Whether the source holds its library at all.
    pub has_library: bool,
    /// How many names were followed to their declaration.
    pub confirmed: usize,
    /// How many more the library spells somewhere.
    pub spelled: usize,
    /// The names and keywords that the source does not have.
    pub mistakes: Vec<Warning>,
}

/// A library that no model describes, and that the project relies on.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct UnmodelledLibrary {
    /// The language.
    pub language: &'static str,
    /// The module, as the project imports it.
    pub library: String,
    /// How many calls register a handler with it.
    pub handlers: usize,
    /// How many calls pass it request data.
    pub request_data: usize,
    /// The file of the first such call.
    pub path: String,
    /// Its line.
    pub line: u32,
}

impl Reviewer {
    /// Holds the models in `paths`, or else the project's own, against the code in `source`, or
    /// else against the project's.
    #[doc(hidden)]
    pub fn check_models(
        &self,
        folder: &Path,
        paths: &[PathBuf],
        source: Option<&Path>,
    ) -> Result<Vec<ModelCheck>, Error> {
        let change = Change::everything(folder, &[])?;
        let policy = self.policy_for(&change)?;
        let given = paths.iter().map(|it| read_yaml_files(it)).collect::<Result<Vec<_>, _>>()?;
        let mut models = Vec::from_iter(
            given.into_iter().flatten().map(|(path, text)| ModelSource::new(path, text)),
        );
        // Loading them shows any mistake in their form.
        Languages::new(&self.options.choices.adapters, &models)?;
        if paths.is_empty() {
            models.extend(
                policy.languages.iter().flat_map(|it| it.users_models()).map(|it| it.0.clone()),
            );
        }
        // Installed libraries are mostly ignored by git.
        let library = source.map(disk::real_path).transpose()?.map(|root| {
            disk::list(&root, WalkBuilder::new(&root).standard_filters(false))
                .map(|it| Folder::new(&root, it))
        });
        let library = library.transpose()?;
        let texts = Texts {
            store: library.as_ref().map_or(&*change.new, |it| it),
            limit: MAX_SOURCE_BYTES,
        };
        let parser =
            ContainedParser { limits: policy.config.limits, guard: self.options.guard.as_deref() };
        let project = Project::new(&texts, &policy.languages, &parser);
        let check = |source: &ModelSource| {
            let model = parse_model(source)?;
            let language = policy.languages.named(&model.language);
            let found = language.map(|it| verify(&project, it, source, &model)).unwrap_or_default();
            Ok(ModelCheck {
                path: source.path.to_string(),
                has_library: found.has_library,
                confirmed: found.confirmed,
                spelled: found.spelled,
                mistakes: found.mistakes.into_iter().map(Warning::of).collect(),
            })
        };
        self.threads()?.install(|| models.par_iter().map(check).collect())
    }

    /// The libraries without a model that get handlers or request data, those with handlers first.
    #[doc(hidden)]
    pub fn unmodelled_libraries(&self, folder: &Path) -> Result<Vec<UnmodelledLibrary>, Error> {
        let change = Change::everything(folder, &[])?;
        let policy = self.policy_for(&change)?;
        let limits = policy.config.limits;
        let texts = Texts { store: &*change.new, limit: u64::from(limits.file_kib) << 10 };
        let parser = ContainedParser { limits, guard: self.options.guard.as_deref() };
        let (project, focus) =
            (Project::new(&texts, &policy.languages, &parser), Focus::new(&policy, &texts, &texts));
        let calls_in = |path: &String| {
            policy
                .languages
                .for_path(path)
                .filter(|_| focus.exclusion(path, project.text(path).as_deref()).is_none())?;
            let file = project.unit(path).ok()?;
            let (lines, calls) = (
                file.tree().lines(),
                Resolver::new(&project, file).unmodelled_calls(file.tree().root()),
            );
            let calls = calls.into_iter().map(|(library, trust, call)| UnmodelledLibrary {
                language: file.language().name(),
                library,
                handlers: usize::from(trust == Trust::Handler),
                request_data: usize::from(trust == Trust::RequestData),
                path: change.shown(path),
                line: lines.line(call.span().start),
            });
            Some(Vec::from_iter(calls))
        };
        let calls: Vec<_> = self
            .threads()?
            .install(|| project.paths().par_iter().filter_map(calls_in).flatten().collect());
        let mut by_name: BTreeMap<_, UnmodelledLibrary> = BTreeMap::new();
        for call in calls {
            let first = || UnmodelledLibrary { handlers: 0, request_data: 0, ..call.clone() };
            let all = by_name.entry((call.language, call.library.clone())).or_insert_with(first);
            all.handlers += call.handlers;
            all.request_data += call.request_data;
        }
        let mut libraries = Vec::from_iter(by_name.into_values());
        libraries.sort_by_key(|it| std::cmp::Reverse((it.handlers, it.request_data)));
        Ok(libraries)
    }
}
