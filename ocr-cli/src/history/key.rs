//! The key under which people's names are hashed. It is kept apart from the database.

use std::io::{ErrorKind, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use ocr_history::PeopleKey;

use crate::input::variable;

fn file() -> Option<PathBuf> {
    Some(dirs::config_dir()?.join("ocr").join("people.key"))
}

/// `None` if the user has none.
pub(crate) fn find() -> Result<Option<PeopleKey>> {
    if let Some(secret) = variable("OCR_PEOPLE_KEY") {
        return Ok(Some(PeopleKey::new(&secret).context("cannot use OCR_PEOPLE_KEY")?));
    }
    let Some(path) = file() else { return Ok(None) };
    match std::fs::read_to_string(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read
            .map_err(anyhow::Error::from)
            .and_then(|secret| Ok(Some(PeopleKey::new(&secret)?)))
            .with_context(|| format!("cannot use {}", path.display())),
    }
}

pub(super) fn find_or_make() -> Result<PeopleKey> {
    if let Some(key) = find()? {
        return Ok(key);
    }
    let (path, secret) = (
        file().context("you have no configuration folder; set OCR_PEOPLE_KEY")?,
        PeopleKey::new_secret()?,
    );
    let write = || {
        std::fs::create_dir_all(path.parent().unwrap_or(&path))?;
        writeln!(
            ocr_platform::private(&mut std::fs::File::options())
                .write(true)
                .create_new(true)
                .open(&path)?,
            "{secret}"
        )
    };
    write().with_context(|| format!("cannot write {}", path.display()))?;
    crate::output::tell(&format!(
        "Wrote a new key to {}. For a history that is shared, give everyone and the service one key in OCR_PEOPLE_KEY instead.",
        path.display()
    ));
    Ok(PeopleKey::new(&secret)?)
}
