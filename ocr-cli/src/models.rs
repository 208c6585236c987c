//! `ocr models`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use ocr_core::{ModelCheck, Reviewer, UnmodelledLibrary};

use crate::arguments::{ListFormat, Models};
use crate::{Exit, output};

pub(crate) fn run(reviewer: &Reviewer, command: &Models) -> Result<Exit> {
    let here = Path::new(".");
    match command {
        Models::Check { paths, source, format } => {
            let checks = reviewer.check_models(here, paths, source.as_deref())?;
            ensure!(
                !checks.is_empty(),
                "there is no model in .ocr/models, and no model file was given"
            );
            output::write(None, |out, _| match format {
                ListFormat::Text => write_checks(&checks, out),
                ListFormat::Json => output::json(&checks, out),
            })?;
            let is_sound = checks.iter().all(|it| it.has_library && it.mistakes.is_empty());
            Ok(if is_sound { Exit::Clean } else { Exit::Findings })
        }
        Models::Missing { format } => {
            let libraries = reviewer.unmodelled_libraries(here)?;
            match format {
                ListFormat::Text => output::lines(table(&libraries)),
                ListFormat::Json => output::write(None, |out, _| output::json(&libraries, out)),
            }?;
            Ok(Exit::Clean)
        }
    }
}

fn write_checks(checks: &[ModelCheck], out: &mut dyn Write) -> io::Result<()> {
    for check in checks {
        let mistakes =
            check.mistakes.iter().map(|it| format!("{}:{}: {}", it.path, it.line, it.message));
        let absent = (!check.has_library).then(|| {
            format!(
                "{}: cannot find its library's source; name its folder with --source",
                check.path
            )
        });
        mistakes.chain(absent).try_for_each(|it| writeln!(out, "{}", output::harmless(&it)))?;
    }
    let sum = |count: fn(&ModelCheck) -> usize| checks.iter().map(count).sum::<usize>();
    writeln!(
        out,
        "Names resolved to a declaration: {}. Only found as text in the source: {}. Mistakes: {}.",
        sum(|it| it.confirmed),
        sum(|it| it.spelled),
        sum(|it| it.mistakes.len())
    )
}

fn table(libraries: &[UnmodelledLibrary]) -> Vec<String> {
    if libraries.is_empty() {
        return vec![
            "Every library that is given a handler or request data has a model.".to_owned(),
        ];
    }
    let rows = libraries.iter().map(|it| {
        let first = format!("{}:{}", it.path, it.line);
        [
            it.library.clone(),
            it.language.to_owned(),
            it.handlers.to_string(),
            it.request_data.to_string(),
            first,
        ]
    });
    output::table(["Library", "Language", "Handlers", "Request data", "First call"], rows)
}
