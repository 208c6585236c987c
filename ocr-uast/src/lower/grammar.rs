//! A lowering table, bound to a tree-sitter grammar's numeric ids.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use tree_sitter::Language;

use super::repair::{BoundRepair, Parsed};
use super::{Draft, LowerError, OPAQUE, ParseLimits, Repair, Row, TOKEN, node, parse};
use crate::{Kind, Modifiers, Role, Span, Tree};

/// Everything that an adapter says about its language's syntax.
#[derive(Debug, Clone, Copy)]
pub struct GrammarTable {
    rows: &'static [(&'static str, Row)],
    keywords: &'static [(&'static str, Modifiers)],
    operators: &'static [(&'static str, &'static str)],
    blanks: &'static [&'static str],
    repairs: &'static [&'static [Repair]],
}

impl GrammarTable {
    /// A table of rows. Each key lists one or more native kinds, with spaces between.
    pub const fn new(rows: &'static [(&'static str, Row)]) -> Self {
        GrammarTable { rows, keywords: &[], operators: &[], blanks: &[], repairs: &[] }
    }

    /// Keywords that put a modifier on the node that holds them.
    pub const fn keywords(mut self, keywords: &'static [(&'static str, Modifiers)]) -> Self {
        self.keywords = keywords;
        self
    }

    /// Operators that have another universal spelling, such as `and` for `&&`.
    pub const fn operators(mut self, operators: &'static [(&'static str, &'static str)]) -> Self {
        self.operators = operators;
        self
    }

    /// Regexes for valid syntax that the grammar rejects. In a file with errors, what their first
    /// group matches is replaced by spaces, which keeps every offset, and the file is parsed again.
    pub const fn blanks(mut self, blanks: &'static [&'static str]) -> Self {
        self.blanks = blanks;
        self
    }

    /// Repairs that need more than [`blanks`](Self::blanks) can say, in rounds. A round is added
    /// only if those before it leave an error, so put what is rare or matches often in a later one.
    pub const fn repairs(mut self, rounds: &'static [&'static [Repair]]) -> Self {
        self.repairs = rounds;
        self
    }

    fn repair_rounds(&self) -> impl Iterator<Item = Vec<Repair>> {
        let blanks = self.blanks.iter().map(|regex| Repair::blank(regex)).collect();
        std::iter::once(blanks).chain(self.repairs.iter().map(|round| round.to_vec()))
    }
}

/// A native child, as selectors see it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Origin {
    pub(super) field: u16,
    pub(super) kind: u16,
    /// Its place among the named children without a field.
    pub(super) position: Option<u32>,
}

#[derive(Debug, Clone, Copy)]
pub(super) enum Selector {
    Field(u16),
    Kind(u16),
    Position(u32),
    Rest,
    Unknown,
}

impl Selector {
    pub(super) fn picks(self, origin: Origin) -> bool {
        match self {
            Selector::Field(field) => origin.field == field,
            Selector::Kind(kind) => origin.kind == kind,
            Selector::Position(position) => origin.position == Some(position),
            Selector::Rest => true,
            Selector::Unknown => false,
        }
    }
}

#[derive(Debug)]
pub(super) struct BoundRow {
    pub(super) row: Row,
    pub(super) roles: Vec<(Selector, Role)>,
    pub(super) text_from: Selector,
    pub(super) dropped: Vec<Selector>,
    /// What this kind, as a keyword, adds to its parent.
    pub(super) keyword: Modifiers,
}

/// A parser and its lowering table. Build it once and share it.
#[derive(Debug)]
pub struct Grammar {
    pub(super) language: Language,
    pub(super) native_kinds: Arc<[String]>,
    table: GrammarTable,
    /// By native kind id; the last one is for the parser's error nodes.
    rows: Vec<BoundRow>,
    repairs: Vec<OnceLock<Vec<BoundRepair>>>,
}

impl Grammar {
    /// Binds `table` to `language`. A named kind that has no row is lowered as opaque.
    pub fn new(language: impl Into<Language>, table: GrammarTable) -> Self {
        let language = language.into();
        let ids = 0..language.node_kind_count() as u16;
        let native_kinds: Arc<[String]> = ids
            .clone()
            .map(|id| language.node_kind_for_id(id).unwrap_or_default().to_owned())
            .collect();
        let by_name: FxHashMap<&str, Row> = table
            .rows
            .iter()
            .flat_map(|&(kinds, row)| kinds.split_whitespace().map(move |kind| (kind, row)))
            .collect();
        let mut rows: Vec<BoundRow> = ids
            .map(|id| {
                let name = native_kinds[id as usize].as_str();
                if language.node_kind_is_named(id) {
                    bind(&language, by_name.get(name).copied().unwrap_or(OPAQUE))
                } else {
                    let keyword = table.keywords.iter().find(|(word, _)| *word == name);
                    BoundRow {
                        keyword: keyword.map_or_else(Modifiers::empty, |it| it.1),
                        ..bind(&language, TOKEN)
                    }
                }
            })
            .collect();
        rows.push(bind(&language, node(Kind::Error, &[])));
        let repairs = table.repair_rounds().map(|_| OnceLock::new()).collect();
        Grammar { language, native_kinds, table, rows, repairs }
    }

    /// Parses and lowers `source`. Syntax errors are no failure: they become [`Kind::Error`] nodes.
    pub fn lower(&self, source: Arc<str>, limits: &ParseLimits) -> Result<Tree, LowerError> {
        self.lower_embedded(Arc::clone(&source), &source, limits)
    }

    /// The same for a file that holds more than code. `code` is `source` with the rest blanked
    /// out, byte for byte. Names and values are read from `source`.
    pub fn lower_embedded(
        &self,
        source: Arc<str>,
        code: &str,
        limits: &ParseLimits,
    ) -> Result<Tree, LowerError> {
        assert_eq!(source.len(), code.len(), "blanking must keep every offset");
        let Parsed { tree: native, hidden_comments } = parse::parse_file(self, code, limits)?;
        let mut draft = Draft::new(self, &source, limits);
        let root = draft.walk(native.root_node(), 0, (0..source.len()).into());
        let end = source.len() as u32;
        if !hidden_comments.is_empty() {
            draft.comments.extend(hidden_comments);
            draft.comments.sort();
        }
        let syntax_error = parse::first_error(native.root_node())
            .map(|it| Span { start: it.start.min(end), end: it.end.min(end) });
        drop(native);
        draft.finish(root, Arc::clone(&source), syntax_error)
    }

    /// The named kinds of the grammar that have no row.
    pub(crate) fn unmapped_kinds(&self) -> Vec<&str> {
        let listed = |name: &str| {
            self.table.rows.iter().any(|(kinds, _)| kinds.split_whitespace().any(|it| it == name))
        };
        let mut unmapped: Vec<&str> = (0..self.native_kinds.len() as u16)
            .filter(|&id| self.language.node_kind_is_named(id))
            .filter(|&id| self.language.node_kind_is_visible(id))
            .map(|id| self.native_kinds[id as usize].as_str())
            .filter(|name| !listed(name))
            .collect();
        unmapped.sort_unstable();
        unmapped.dedup();
        unmapped
    }

    /// What is wrong with the table's regexes.
    pub(crate) fn regex_errors(&self) -> Vec<regex::Error> {
        self.table.repair_rounds().flatten().filter_map(|it| BoundRepair::new(it).err()).collect()
    }

    pub(super) fn row(&self, kind: u16) -> &BoundRow {
        &self.rows[(kind as usize).min(self.rows.len() - 1)]
    }

    pub(super) fn keyword(&self, word: &str) -> Modifiers {
        let found = self.table.keywords.iter().find(|(keyword, _)| *keyword == word);
        found.map_or_else(Modifiers::empty, |(_, modifiers)| *modifiers)
    }

    pub(super) fn universal_operator(&self, operator: &str) -> Option<&'static str> {
        self.table.operators.iter().find(|(native, _)| *native == operator).map(|(_, it)| *it)
    }

    /// A round's regexes are compiled when a file first needs it.
    pub(super) fn repair_rounds(&self) -> impl Iterator<Item = &[BoundRepair]> {
        self.repairs.iter().zip(self.table.repair_rounds()).map(|(bound, round)| {
            let bind = || round.into_iter().filter_map(|it| BoundRepair::new(it).ok()).collect();
            bound.get_or_init(bind).as_slice()
        })
    }
}

fn bind(language: &Language, row: Row) -> BoundRow {
    let bind = |selector: &str| bind_selector(language, selector);
    BoundRow {
        row,
        roles: row.roles.iter().map(|&(selector, role)| (bind(selector), role)).collect(),
        text_from: row.text_from.map_or(Selector::Unknown, bind),
        dropped: row.dropped.iter().map(|selector| bind(selector)).collect(),
        keyword: Modifiers::empty(),
    }
}

/// One table may serve several dialects, so a name that this one lacks is no error.
fn bind_selector(language: &Language, selector: &str) -> Selector {
    if selector == "*" {
        return Selector::Rest;
    }
    if let Ok(position) = selector.parse() {
        return Selector::Position(position);
    }
    if let Some(field) = language.field_id_for_name(selector) {
        return Selector::Field(field.get());
    }
    [true, false]
        .into_iter()
        .map(|named| language.id_for_node_kind(selector, named))
        .find(|&id| id != 0)
        .map_or(Selector::Unknown, Selector::Kind)
}
