//! Between `file:` URIs and paths.

use std::path::{Path, PathBuf};

use lsp_types::Uri;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

/// `None` unless it names a file on this machine.
pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    let is_file = uri.scheme()?.as_str().eq_ignore_ascii_case("file");
    let is_local = uri.authority().is_none_or(|it| matches!(it.as_str(), "" | "localhost"));
    let path = percent_decode_str(uri.path().as_str()).decode_utf8().ok()?;
    // A drive's letter stands behind a slash.
    let path = PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path });
    (is_file && is_local && path.is_absolute()).then_some(path)
}

pub(crate) fn from_path(path: &Path) -> Option<Uri> {
    let mut path = path.to_str()?.to_owned();
    if cfg!(windows) {
        path = format!("/{}", path.trim_start_matches(r"\\?\").replace('\\', "/"));
    }
    format!("file://{}", utf8_percent_encode(&path, ESCAPED)).parse().ok()
}
