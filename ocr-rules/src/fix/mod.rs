//! Turns a rule's fix template into edits of one file.

mod guard;
mod imports;
mod replacement;

use ocr_analysis::Language;
use ocr_uast::{Semantics, Span};

pub(crate) use self::imports::ImportStatement;
pub(crate) use self::replacement::Replacement;
use crate::Match;
use crate::file::Place;
use crate::matches::STEPS_PER_CONDITION;
use crate::pattern::{Matcher, Pattern, Slot};
use crate::rule::claims;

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
                let matcher = Matcher::new(semantics?, language?.name(), STEPS_PER_CONDITION);
                matcher.matches(when, self.matched?, &mut captures).then_some(())?;
            }
            let is_elsewhere = |slot| {
                captures
                    .node(slot)
                    .zip(self.node)
                    .is_some_and(|(it, own)| !std::ptr::eq(it.tree(), own.tree()))
            };
            let capture = |slot: Slot| {
                let span = captures.get(slot).map(|it| it.span).or(self
                    .groups
                    .get(slot)
                    .copied()
                    .flatten())?;
                // The tree keeps no assertion that a value is there.
                let is_asserted =
                    text.get(span.end as usize..).is_some_and(|it| it.starts_with("!."))
                        && self.node.is_some();
                Some(Span { end: span.end + u32::from(is_asserted), ..span })
            };
            if fix.target.into_iter().chain(fix.replacement.slots()).any(is_elsewhere) {
                return None;
            }
            let mut target = fix.target.map_or(Some(self.whole), capture)?;
            let replaced = fix
                .target
                .map_or(self.node, |it| captures.node(it))
                .filter(|it| it.span() == target);
            if let Some(node) = replaced {
                target = guard::whole_statement(node, target);
                let (kept, template) = (
                    fix.replacement.slots().filter_map(capture).collect::<Vec<_>>(),
                    fix.replacement.text(),
                );
                let is_deletion = kept.is_empty() && template.is_empty();
                if guard::loses_code(node, target, &kept, &captures, &template)
                    || is_deletion && !guard::may_delete(node)
                {
                    return None;
                }
            }
            let is_loose = |slot| {
                captures
                    .get(slot)
                    .is_some_and(|it| it.span == it.node.span() && guard::is_loose(it.node))
            };
            let own = fix.replacement.fill(
                text,
                target,
                &capture,
                (&is_loose, replaced.is_some_and(guard::is_operand)),
            )?;
            let mut edits = Vec::new();
            if let Some((node, language)) = self.node.zip(language) {
                edits.extend(imports::missing(&fix.imports, node.tree(), language)?);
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
