//! Reads the files and variables that commands are given.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use ocr_core::{Label, Report};
use ocr_report::SigningKey;

const MAX_MIB: u64 = 256;

/// A file, or standard input for `-`. An endless one is refused and not read.
pub(crate) fn bytes(file: &Path, what: &str) -> Result<Vec<u8>> {
    let (mut bytes, limit) = (Vec::new(), (MAX_MIB << 20) + 1);
    let read = if file == "-" {
        std::io::stdin().take(limit).read_to_end(&mut bytes)
    } else {
        std::fs::File::open(file).and_then(|it| it.take(limit).read_to_end(&mut bytes))
    };
    let size = read.with_context(|| format!("cannot read {what} {}", file.display()))?;
    ensure!((size as u64) < limit, "{what} is larger than {MAX_MIB} MiB");
    Ok(bytes)
}

/// UTF-8, or UTF-16 if a byte order mark says so, as PowerShell writes it.
pub(crate) fn text(file: &Path, what: &str) -> Result<String> {
    Ok(encoding_rs::UTF_8.decode(&bytes(file, what)?).0.into_owned())
}

pub(crate) fn report(file: &Path) -> Result<Report> {
    let hint = || format!("{} is not a report from `ocr review --format json`", file.display());
    let report: Report = serde_json::from_str(&text(file, "the report")?).with_context(hint)?;
    ensure!(report.schema_version == 1, "{} is from a later release", file.display());
    Ok(report)
}

#[cfg(any(feature = "forge", feature = "history", feature = "llm"))]
pub(crate) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|it| !it.is_empty())
}

/// The name of a file that holds a secret. No error repeats it, since it is a common slip to give
/// the secret itself.
#[derive(Clone)]
pub(crate) struct KeyFile(PathBuf);

impl From<std::ffi::OsString> for KeyFile {
    fn from(name: std::ffi::OsString) -> Self {
        KeyFile(name.into())
    }
}

impl KeyFile {
    pub(crate) fn read(&self, flag: &str) -> Result<String> {
        text(&self.0, "it").map_err(|it| {
            anyhow::anyhow!("cannot read the file that {flag} names: {}", it.root_cause())
        })
    }
}

pub(crate) fn signing_key(file: &KeyFile) -> Result<SigningKey> {
    SigningKey::from_pem(&file.read("--sign")?).context("cannot use the file that --sign names")
}

pub(crate) fn labels(path: &Path) -> Result<Vec<Label>> {
    let text =
        std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(Label::parse_list(&path.to_string_lossy(), &text)?)
}
