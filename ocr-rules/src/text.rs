//! Rules that are only regexes. They run on the lines of any text file.

use ocr_analysis::Language;
use ocr_uast::Span;
use regex::Captures;

use crate::pattern::{Condition, LazyRegex, Pattern, Relation};
use crate::rule::{Body, claims};
use crate::{Match, RuleSet};

/// How far a very long line is read on each side of a place.
const MAX_REACH_BYTES: usize = 4096;

/// The whole lines that hold `span`, without the last one's end.
pub(crate) fn lines_around(text: &str, span: Span) -> &str {
    &text[line_span(text, span).range()]
}

pub(crate) fn line_span(text: &str, span: Span) -> Span {
    let (start, end) = (span.start as usize, span.end as usize);
    let first = text.floor_char_boundary(start.saturating_sub(MAX_REACH_BYTES));
    let last = text.floor_char_boundary(end + MAX_REACH_BYTES);
    let start = text[first..start].rfind('\n').map_or(first, |at| first + at + 1);
    let end = text[end..last].find(['\r', '\n']).map_or(last, |at| end + at);
    (start..end).into()
}

impl Pattern {
    /// Whether it is regexes, combined only by `all`, `any` and `not`.
    pub(crate) fn is_textual(&self) -> bool {
        match self {
            Pattern::Regex(_) => true,
            Pattern::All(all) | Pattern::Either(all) => all.iter().all(Pattern::is_textual),
            _ => self.negated().is_some_and(Pattern::is_textual),
        }
    }

    fn negated(&self) -> Option<&Pattern> {
        match self {
            Pattern::Where(any, Condition::Not(inner)) if matches!(**any, Pattern::Any) => {
                match &**inner {
                    Condition::Related(Relation::Is, pattern) => Some(pattern),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// The regexes whose matches are its findings. The others only test those matches' lines.
    pub(crate) fn regexes(&self) -> Vec<&LazyRegex> {
        match self {
            Pattern::Regex(regex) => vec![regex],
            Pattern::Either(all) => all.iter().flat_map(Pattern::regexes).collect(),
            Pattern::All(all) => {
                all.iter().map(Pattern::regexes).find(|it| !it.is_empty()).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    fn holds_on(&self, line: &str) -> bool {
        match self {
            Pattern::Regex(regex) => regex.is_match(line),
            Pattern::All(all) => all.iter().all(|it| it.holds_on(line)),
            Pattern::Either(all) => all.iter().any(|it| it.holds_on(line)),
            _ => self.negated().is_some_and(|it| !it.holds_on(line)),
        }
    }
}

impl RuleSet {
    /// Runs the rules that are only regexes. `language` is the file's, if it has one.
    pub fn check_text<'a>(
        &'a self,
        path: &str,
        text: &str,
        language: Option<&Language>,
    ) -> Vec<Match<'a>> {
        let mut matches = Vec::new();
        for rule in self.rules() {
            let Body::Text { pattern, captures: names } = &rule.body else { continue };
            let is_claimed =
                language.map_or(rule.languages.is_empty(), |it| claims(&rule.languages, it));
            if !is_claimed || rule.filter.excuse_for_path(path).is_some() {
                continue;
            }
            let regexes = pattern.regexes().into_iter().filter_map(|it| it.get().ok());
            let span = |it: &Captures<'_>| Span::from(it.get_match().range());
            let hits = regexes
                .flat_map(|it| it.captures_iter(text))
                .filter(|it| !it.get_match().is_empty());
            for hit in hits.filter(|it| pattern.holds_on(lines_around(text, span(it)))) {
                let group =
                    |name: &String| if name == "match" { hit.get(0) } else { hit.name(name) };
                let groups = names.iter().map(|it| group(it).map(|it| Span::from(it.range())));
                matches.push(Match::of_text(rule, text, span(&hit), groups.collect()));
            }
        }
        matches
    }
}
