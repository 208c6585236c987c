//! Turns a rule's fix template into edits of one file.

mod imports;
mod replacement;

use ocr_analysis::Language;
use ocr_uast::{Semantics, Span};

pub(crate) use self::imports::ImportStatement;
pub(crate) use self::replacement::Replacement;
use crate::Match;
use crate::file::Place;
use crate::pattern::{Matcher, Pattern, Slot};
use crate::rule::claims;

const STEPS_PER_FIX: u64 = 1_000_000;

pub(crate) struct FixTemplate {
    pub(crate) languages: Vec<String>,
    pub(crate) when: Option<Pattern>,
    pub(crate) target: Option<Slot>,
    pub(crate) replacement: Replacement,
    pub(crate) imports: Vec<ImportStatement>,
    pub(crate) is_safe: bool,
    pub(crate) place: Place,
}

/// What mends one match. Its texts may hold secrets.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Repair {
    /// Whether it can be applied without a person's look.
    pub is_safe: bool,
    /// Parts of the file and their new text, in order and apart.
    pub edits: Vec<(Span, String)>,
    pub(crate) template: usize,
}

impl<'a> Match<'a> {
    /// The first of its rule's fixes that fits. `text` is that of its file.
    pub fn repair(
        &self,
        text: &str,
        language: Option<&Language>,
        semantics: Option<&dyn Semantics<'a>>,
    ) -> Option<Repair> {
        self.rule.fixes.iter().enumerate().find_map(|(template, fix)| {
            if !language.map_or(fix.languages.is_empty(), |it| claims(&fix.languages, it)) {
                return None;
            }
            let mut captures = self.slots.clone();
            if let Some(when) = &fix.when {
                let matcher = Matcher::new(semantics?, language?.name(), STEPS_PER_FIX);
                matcher.matches(when, self.matched?, &mut captures).then_some(())?;
            }
            let is_elsewhere = |slot| {
                captures
                    .node(slot)
                    .zip(self.node)
                    .is_some_and(|(it, own)| !std::ptr::eq(it.tree(), own.tree()))
            };
            let capture = |slot: Slot| {
                captures.get(slot).map(|it| it.span).or(self.groups.get(slot).copied().flatten())
            };
            if fix.target.into_iter().chain(fix.replacement.slots()).any(is_elsewhere) {
                return None;
            }
            let target = fix.target.map_or(Some(self.whole), capture)?;
            let own = fix.replacement.fill(text, target, &capture)?;
            let mut edits = Vec::new();
            if let Some((node, language)) = self.node.zip(language) {
                edits.extend(imports::missing(&fix.imports, node.tree(), language));
            }
            edits.extend(own);
            edits.sort_by_key(|(span, _)| *span);
            let is_apart = edits.array_windows().all(|[a, b]| a.0.end <= b.0.start);
            is_apart.then_some(Repair { is_safe: fix.is_safe, edits, template })
        })
    }
}

/// Applies edits that are in order and apart.
pub fn apply_edits<'e>(text: &str, edits: impl IntoIterator<Item = &'e (Span, String)>) -> String {
    let (mut edited, mut done) = (String::new(), 0);
    for (span, new) in edits {
        edited.extend([&text[done..span.start as usize], new]);
        done = span.end as usize;
    }
    edited + &text[done..]
}

/// Adds the edits of one fix to those of others, unless they overlap. Equal edits count once.
pub fn merge_edits(all: &mut Vec<(Span, String)>, more: &[(Span, String)]) -> bool {
    let fresh: Vec<_> = more.iter().filter(|it| !all.contains(it)).cloned().collect();
    let overlaps =
        |(a, _): &(Span, String)| all.iter().any(|(b, _)| a.start < b.end && b.start < a.end);
    let fits = !fresh.iter().any(overlaps);
    if fits {
        all.extend(fresh);
        // An import goes before code that is inserted in the same place.
        all.sort_by_key(|(span, _)| *span);
    }
    fits
}

fn line_end(text: &str) -> &'static str {
    if text.split_once('\n').is_some_and(|(first, _)| first.ends_with('\r')) {
        "\r\n"
    } else {
        "\n"
    }
}
