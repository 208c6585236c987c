//! Between `file:` URIs and paths, and between an editor's spelling of a URI and a valid one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use lsp_types::Uri;
use ocr_platform::PathStyle;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde_json::Value;

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');
const FIELDS: [&str; 2] = ["uri", "rootUri"];

/// `None` unless it names a file that this machine can reach.
pub(crate) fn to_path(uri: &Uri) -> Option<PathBuf> {
    let is_file = uri.scheme()?.as_str().eq_ignore_ascii_case("file");
    let [host, path] = [uri.authority().map_or("", |it| it.as_str()), uri.path().as_str()]
        .map(|it| percent_decode_str(it).decode_utf8().ok());
    let path = PathBuf::from(PathStyle::NATIVE.path_of(&host?, &path?)?);
    (is_file && path.is_absolute()).then_some(path)
}

pub(crate) fn from_path(path: &Path) -> Option<Uri> {
    let address = PathStyle::NATIVE.address_of(path.to_str()?);
    format!("file://{}", utf8_percent_encode(&address, ESCAPED)).parse().ok()
}

/// Some editors leave characters such as `[` as they are, and know a file only by that spelling.
#[derive(Default)]
pub(crate) struct Spellings {
    /// The editor's, by the valid one.
    originals: BTreeMap<String, String>,
}

impl Spellings {
    /// Encodes the URIs in a message from the editor that are not valid.
    pub(crate) fn mend(&mut self, message: &mut Value) {
        edit_uris(message, &mut |uri| {
            if let Some((scheme, rest)) =
                uri.split_once(':').filter(|_| uri.parse::<Uri>().is_err())
            {
                let rest = percent_decode_str(rest).decode_utf8_lossy();
                let valid = format!("{scheme}:{}", utf8_percent_encode(&rest, ESCAPED));
                self.originals.insert(valid.clone(), std::mem::replace(uri, valid));
            }
        });
    }

    /// Puts the editor's spellings back into a message for it.
    pub(crate) fn restore(&self, message: &mut Value) {
        edit_uris(message, &mut |uri| {
            self.originals.get(uri).into_iter().for_each(|it| uri.clone_from(it))
        });
    }
}

fn edit_uris(value: &mut Value, edit: &mut dyn FnMut(&mut String)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|it| edit_uris(it, edit)),
        Value::Object(fields) => {
            for (name, field) in fields {
                match field {
                    Value::String(uri) if FIELDS.contains(&name.as_str()) => edit(uri),
                    // The edits of a code action, by their files.
                    Value::Object(files) if name == "changes" => {
                        for (mut uri, edits) in std::mem::take(files) {
                            edit(&mut uri);
                            files.insert(uri, edits);
                        }
                    }
                    other => edit_uris(other, edit),
                }
            }
        }
        _ => {}
    }
}
