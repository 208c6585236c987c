//! Parses a file without letting it take the process down.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use ocr_analysis::Parser;
use ocr_rules::find_secrets;
use ocr_uast::lower::LowerError;
use ocr_uast::{Adapter, Tree};
use rustc_hash::FxHashMap;

use super::mask::Mask;
use super::panics::{Panic, contain};
use crate::Limits;

/// The most memory that parsing and lowering a byte of dense code was seen to take.
const MEMORY_PER_BYTE: u64 = 300;
/// Some grammars keep every reading of `a<b<c<…` open, which takes this much times the count squared.
const MEMORY_PER_ANGLE_PAIR: u64 = 64;
/// A file is tried by the guard if it could take this share of the limit.
const GUARDED_SHARE: u64 = 4;

/// A file that might exhaust the memory.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct ParseRequest<'r> {
    /// The adapter's own name.
    pub language: &'r str,
    /// The file's path.
    pub path: &'r str,
    /// Its text.
    pub source: &'r str,
    /// What it may cost.
    pub limits: Limits,
}

/// Tries a parse where running out of memory does no harm, as in a child process.
///
/// tree-sitter aborts the process when memory runs out. A reviewer gives each file that could do
/// that to its guard first, and parses it itself only if the guard got through. Without a guard,
/// it refuses the files that an estimate puts past the limit.
pub trait ParseGuard: Send + Sync {
    /// Whether the file can be parsed within its limits. The error says why not.
    fn try_parse(&self, request: &ParseRequest<'_>) -> Result<(), String>;
}

pub(crate) struct ContainedParser<'g> {
    pub(crate) limits: Limits,
    pub(crate) guard: Option<&'g dyn ParseGuard>,
}

#[derive(Debug, thiserror::Error)]
enum ParseFailure {
    /// In the guard's own words.
    #[error("{0}")]
    Refused(String),
    #[error("parsing it could take more than {0} MiB of memory")]
    TooCostly(u32),
    #[error(transparent)]
    Lowering(#[from] LowerError),
    #[error("its adapter failed on it: {0}")]
    Panic(#[from] Panic),
}

impl Parser for ContainedParser<'_> {
    fn parse(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Arc<Tree>, String> {
        self.lower(adapter, path, Arc::clone(&source)).map(Arc::new).map_err(|failure| {
            let secrets = find_secrets(path, &source, None);
            Mask::of([(path, &*source, &secrets[..])]).about([path], &failure.to_string())
        })
    }
}

impl ContainedParser<'_> {
    fn lower(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Tree, ParseFailure> {
        let limit = u64::from(self.limits.parse_memory_mib) << 20;
        let estimate = |angles: usize| {
            (source.len() as u64 * MEMORY_PER_BYTE)
                .max((angles as u64).pow(2).saturating_mul(MEMORY_PER_ANGLE_PAIR))
        };
        let angles = memchr::memchr_iter(b'<', source.as_bytes()).count();
        match self.guard {
            Some(guard) if estimate(angles) > limit / GUARDED_SHARE => {
                let language = adapter.languages().first().copied().unwrap_or_default();
                guard
                    .try_parse(&ParseRequest {
                        language,
                        path,
                        source: &source,
                        limits: self.limits,
                    })
                    .map_err(ParseFailure::Refused)?;
            }
            None if estimate(angles) > limit && estimate(most_open_angles(&source)) > limit => {
                return Err(ParseFailure::TooCostly(self.limits.parse_memory_mib));
            }
            _ => {}
        }
        Ok(contain(|| adapter.lower(path, source, &self.limits.for_parser()))??)
    }
}

/// Gives both sides of a change one tree for a file that is the same on both.
pub(crate) struct SharingParser<'p> {
    parser: &'p dyn Parser,
    latest: Mutex<FxHashMap<String, Arc<Mutex<Weak<Tree>>>>>,
}

impl<'p> SharingParser<'p> {
    pub(crate) fn new(parser: &'p dyn Parser) -> Self {
        SharingParser { parser, latest: Mutex::default() }
    }
}

impl Parser for SharingParser<'_> {
    fn parse(
        &self,
        adapter: &dyn Adapter,
        path: &str,
        source: Arc<str>,
    ) -> Result<Arc<Tree>, String> {
        let key = format!("{path}\0{}", source.len());
        let slot = Arc::clone(
            self.latest.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default(),
        );
        let mut latest = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(tree) = latest.upgrade().filter(|it| it.source() == &*source) {
            return Ok(tree);
        }
        let tree = self.parser.parse(adapter, path, source)?;
        *latest = Arc::downgrade(&tree);
        Ok(tree)
    }
}

/// The most `<` in one statement. A `>` may stand in a string, so it closes nothing here.
fn most_open_angles(source: &str) -> usize {
    source.split(";\n").map(|part| part.matches('<').count()).max().unwrap_or(0)
}
