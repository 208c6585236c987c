//! The format of a rule file.

use std::borrow::Cow;
use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde_saphyr::Spanned;

use crate::taint::TaintOption;
use crate::{Category, RuleProfile, Severity};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");

/// The YAML text of one rule, and where it is from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuleSource {
    pub(crate) path: Cow<'static, str>,
    pub(crate) text: Cow<'static, str>,
    pub(crate) is_built_in: bool,
}

impl RuleSource {
    /// A rule file. `path` is only used in messages.
    pub fn new(path: impl Into<Cow<'static, str>>, text: impl Into<Cow<'static, str>>) -> Self {
        RuleSource { path: path.into(), text: text.into(), is_built_in: false }
    }

    /// The rules that ship with ocr.
    pub fn built_in() -> Vec<RuleSource> {
        let files = BUILT_IN.dirs().flat_map(Dir::files);
        let source = |file: &'static include_dir::File<'_>| RuleSource {
            path: file.path().to_string_lossy(),
            text: String::from_utf8_lossy(file.contents()),
            is_built_in: true,
        };
        files.map(source).collect()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleFile {
    pub(crate) version: Option<Spanned<u32>>,
    pub(crate) id: Spanned<String>,
    pub(crate) title: Option<String>,
    #[serde(default)]
    pub(crate) languages: Vec<Spanned<String>>,
    pub(crate) severity: Severity,
    #[serde(default)]
    pub(crate) category: Category,
    #[serde(default)]
    pub(crate) cwe: Vec<Spanned<String>>,
    #[serde(default)]
    pub(crate) profile: RuleProfile,
    pub(crate) owner: Option<String>,
    #[serde(default)]
    pub(crate) yields_to: Vec<String>,
    pub(crate) message: Spanned<String>,
    #[serde(default)]
    pub(crate) suggestion: String,
    #[serde(default)]
    pub(crate) description: String,
    #[serde(rename = "match")]
    pub(crate) matching: Spanned<Matching>,
    #[serde(default)]
    pub(crate) tests: Tests,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Matching {
    pub(crate) pattern: Option<Spanned<String>>,
    /// The capture that the finding stands on.
    pub(crate) at: Option<Spanned<String>>,
    pub(crate) detector: Option<Detector>,
    pub(crate) taint: Option<TaintFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TaintFile {
    pub(crate) sources: Vec<Spanned<String>>,
    pub(crate) sinks: Vec<Spanned<String>>,
    #[serde(default)]
    pub(crate) sanitizers: Vec<Spanned<String>>,
    #[serde(default)]
    pub(crate) guards: Vec<Spanned<String>>,
    #[serde(default)]
    pub(crate) metacharacters: Vec<String>,
    #[serde(default)]
    pub(crate) options: Vec<TaintOption>,
}

#[derive(Deserialize, Clone, Copy, PartialEq, Eq)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Detector {
    Secrets,
    NullDereference,
    NullableReturn,
    ResourceLeak,
}

/// Code by language or by file name.
pub(crate) type Example = Spanned<BTreeMap<String, String>>;

#[derive(Deserialize, Default)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tests {
    #[serde(default)]
    pub(crate) fires: Vec<Example>,
    #[serde(default)]
    pub(crate) silent: Vec<Example>,
}

pub(crate) fn place<T>(value: &Spanned<T>) -> (u32, u32) {
    (value.referenced.line() as u32, value.referenced.column() as u32)
}
