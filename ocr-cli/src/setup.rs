//! Sets a reviewer up from the options that several commands share.

use std::path::PathBuf;

use anyhow::{Context, Result};
use ocr_core::{Builder, Coverage, Import, read_rules};

use crate::arguments::RuleChoice;

pub(crate) fn choose_rules(mut builder: Builder, choice: &RuleChoice) -> Result<Builder> {
    for path in &choice.files {
        builder = builder.rules(read_rules(path)?);
    }
    if choice.no_builtin_rules {
        builder = builder.without_built_in_rules();
    }
    if choice.allow_scripts {
        builder = builder.allow_project_scripts();
    }
    Ok(narrow_rules(builder, choice))
}

pub(crate) fn narrow_rules(builder: Builder, choice: &RuleChoice) -> Builder {
    let builder = choice.profile.into_iter().fold(builder, Builder::profile);
    choice.min_severity.into_iter().fold(builder, Builder::min_severity)
}

pub(crate) fn cache_folder() -> Option<PathBuf> {
    std::env::var_os("OCR_CACHE_DIR")
        .map(Into::into)
        .or_else(|| Some(dirs::cache_dir()?.join("ocr")))
}

pub(crate) fn cached(builder: Builder, no_cache: bool) -> Builder {
    cache_folder().filter(|_| !no_cache).into_iter().fold(builder, Builder::cache)
}

pub(crate) fn coverage(builder: Builder, files: &[PathBuf]) -> Result<Builder> {
    files.iter().try_fold(builder, |builder, file| {
        let bytes = crate::input::bytes(file, "the coverage report")?;
        Ok(builder.coverage(&Coverage::read(&file.to_string_lossy(), &bytes)?))
    })
}

pub(crate) fn import(builder: Builder, files: &[PathBuf]) -> Result<Builder> {
    files.iter().try_fold(builder, |builder, file| {
        let sarif =
            std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
        Ok(builder.import(Import::from_sarif(&file.to_string_lossy(), &sarif)?))
    })
}
