//! Where rules come from.

use std::borrow::Cow;
use std::sync::Arc;

use include_dir::{Dir, include_dir};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");

/// The YAML text of one rule or a list of rules, and where it is from.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuleSource {
    pub(crate) path: Cow<'static, str>,
    pub(crate) text: Arc<str>,
    /// Of its lines, whatever ends they were saved with.
    pub(crate) digest: blake3::Hash,
    pub(crate) is_built_in: bool,
    pub(crate) may_run_scripts: bool,
}

impl RuleSource {
    /// A rule file. `path` is only used in messages.
    pub fn new(path: impl Into<Cow<'static, str>>, text: impl Into<Arc<str>>) -> Self {
        let text = text.into();
        let digest = blake3::hash(text.replace("\r\n", "\n").trim_end().as_bytes());
        RuleSource { path: path.into(), text, digest, is_built_in: false, may_run_scripts: true }
    }

    /// Where it is from.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The rules that ship with ocr.
    pub fn built_in() -> Vec<RuleSource> {
        let files = BUILT_IN.dirs().flat_map(Dir::files);
        let source = |file: &'static include_dir::File<'_>| RuleSource {
            is_built_in: true,
            ..RuleSource::new(
                file.path().to_string_lossy(),
                String::from_utf8_lossy(file.contents()),
            )
        };
        files.map(source).collect()
    }

    /// Marks a file whose author is not trusted. Its rules that hold a script are left out.
    #[must_use]
    pub fn without_scripts(mut self) -> Self {
        self.may_run_scripts = false;
        self
    }
}
