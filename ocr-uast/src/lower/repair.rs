//! Gets valid code past a grammar that rejects it, by showing the parser stand-ins of equal length.

use std::ops::Range;

use regex::Regex;
use tree_sitter::{Node, Tree};

use super::row::Action;
use super::{Grammar, ParseLimits, parse};
use crate::Span;

/// One kind of valid syntax that a grammar rejects, and what the parser is shown in its place.
///
/// Repairs are tried only in a file with errors. Offsets stay the same, and each node still takes
/// its text from the real source.
#[derive(Debug, Clone, Copy)]
pub struct Repair {
    places: Places,
    stand_in: &'static str,
    holders: &'static str,
}

#[derive(Debug, Clone, Copy)]
enum Places {
    Regex(&'static str),
    Function(fn(&str) -> Vec<Range<usize>>),
}

impl Repair {
    /// Shows spaces for what the first group of `regex` matches. Line ends stay.
    pub const fn blank(regex: &'static str) -> Self {
        Repair::replace(regex, "")
    }

    /// Shows `stand_in`, cut or filled with spaces, for what the first group of `regex` matches.
    /// `_` for a keyword's first letter makes it a name.
    pub const fn replace(regex: &'static str, stand_in: &'static str) -> Self {
        Repair { places: Places::Regex(regex), stand_in, holders: "" }
    }

    /// Shows spaces for the ranges that `find` gives for a source, line ends included.
    pub const fn blank_ranges(find: fn(&str) -> Vec<Range<usize>>) -> Self {
        Repair { places: Places::Function(find), stand_in: "", holders: "" }
    }

    /// Takes a stand-in back unless the smallest named node around it turns out to be of one of these
    /// native kinds, which have spaces between them. So the parser decides what a regex cannot.
    pub const fn only_in(mut self, kinds: &'static str) -> Self {
        self.holders = kinds;
        self
    }
}

/// A repair whose regex is compiled.
#[derive(Debug)]
pub(super) struct BoundRepair {
    repair: Repair,
    regex: Option<Regex>,
}

impl BoundRepair {
    pub(super) fn new(repair: Repair) -> Result<Self, regex::Error> {
        let regex = match repair.places {
            Places::Regex(regex) => Some(Regex::new(regex)?),
            Places::Function(_) => None,
        };
        Ok(BoundRepair { repair, regex })
    }

    fn edits(&self, source: &str) -> impl Iterator<Item = Edit> {
        let ranges = match self.repair.places {
            Places::Function(find) => find(source),
            Places::Regex(_) => self.regex.iter().flat_map(|it| first_groups(it, source)).collect(),
        };
        let on_text = ranges.into_iter().filter(|it| source.get(it.clone()).is_some());
        on_text.map(|range| Edit { range, repair: self.repair })
    }
}

/// What follows a group is only its context, so the next match may start there.
fn first_groups(regex: &Regex, source: &str) -> Vec<Range<usize>> {
    let (mut groups, mut from) = (Vec::new(), 0);
    while let Some(found) = regex.captures_at(source, from) {
        let group = found.get(1).map(|it| it.range());
        let end = group.as_ref().map_or(found.get_match().end(), |it| it.end);
        if end <= from {
            break;
        }
        groups.extend(group);
        from = end;
    }
    groups
}

#[derive(Clone)]
struct Edit {
    range: Range<usize>,
    repair: Repair,
}

impl Edit {
    fn apply(&self, text: &mut [u8]) {
        let keeps_lines = matches!(self.repair.places, Places::Regex(_));
        let shown = self.repair.stand_in.bytes().chain(std::iter::repeat(b' '));
        let bytes = text[self.range.clone()].iter_mut().filter(|it| !keeps_lines || **it != b'\n');
        bytes.zip(shown).for_each(|(byte, shown)| *byte = shown);
    }
}

/// A native tree, and the comments that its parser was not shown.
pub(super) struct Parsed {
    pub(super) tree: Tree,
    pub(super) hidden_comments: Vec<Span>,
}

/// The tree that reads furthest into `text`, of `damaged` and those that repairs give.
pub(super) fn best_reading(
    grammar: &Grammar,
    source: &str,
    text: &[u8],
    damaged: Tree,
    limits: &ParseLimits,
) -> Parsed {
    let mut proposed: Vec<Edit> = Vec::new();
    let mut best: Option<(Tree, Vec<Edit>)> = None;
    for round in grammar.repair_rounds() {
        let earlier = proposed.len();
        proposed.extend(round.iter().flat_map(|it| it.edits(source)));
        if proposed.len() == earlier {
            continue;
        }
        proposed.sort_by_key(|it| it.range.start);
        let to_beat = readable_bytes(best.as_ref().map_or(&damaged, |it| &it.0));
        let attempt = parse_edited(grammar, text, &proposed, limits);
        best = attempt.filter(|it| readable_bytes(&it.0) > to_beat).or(best);
        if best.as_ref().is_some_and(|it| !it.0.root_node().has_error()) {
            break;
        }
    }
    match best {
        Some((tree, edits)) => {
            Parsed { tree, hidden_comments: comments_under(grammar, &damaged, &edits) }
        }
        None => Parsed { tree: damaged, hidden_comments: Vec::new() },
    }
}

/// The tree with those of `edits` that stand where they are meant to.
fn parse_edited(
    grammar: &Grammar,
    text: &[u8],
    edits: &[Edit],
    limits: &ParseLimits,
) -> Option<(Tree, Vec<Edit>)> {
    let parse_with = |edits: &[Edit]| {
        let mut edited = text.to_vec();
        edits.iter().for_each(|edit| edit.apply(&mut edited));
        parse::parse(grammar, &edited, limits).ok()
    };
    let trial = parse_with(edits)?;
    let in_place = edits.iter().zip(holder_kinds(&trial, edits)).filter(|(edit, kind)| {
        let holders = edit.repair.holders;
        holders.is_empty() || holders.split_whitespace().any(|it| it == *kind)
    });
    let kept: Vec<Edit> = in_place.map(|(edit, _)| edit.clone()).collect();
    match kept.len() {
        0 => None,
        count if count == edits.len() => Some((trial, kept)),
        _ => Some((parse_with(&kept)?, kept)),
    }
}

/// For each edit, the kind of the smallest named node around it.
fn holder_kinds<'t>(tree: &'t Tree, edits: &[Edit]) -> Vec<&'t str> {
    let mut kinds = Vec::with_capacity(edits.len());
    let mut cursor = tree.walk();
    // The path to the last holder. Edits are in order, so the cursor never has to go back.
    let mut path = vec![tree.root_node()];
    let mut has_children = cursor.goto_first_child();
    for Edit { range, .. } in edits {
        while path.len() > 1 && path.last().is_some_and(|it| it.end_byte() < range.end) {
            path.pop();
            if has_children {
                cursor.goto_parent();
            }
            has_children = true;
        }
        while has_children {
            while cursor.node().end_byte() <= range.start && cursor.goto_next_sibling() {}
            let child = cursor.node();
            if child.start_byte() > range.start || child.end_byte() < range.end {
                break;
            }
            path.push(child);
            has_children = cursor.goto_first_child();
        }
        kinds.push(path.iter().rfind(|it| it.is_named()).map_or("", Node::kind));
    }
    kinds
}

/// A comment may suppress a finding, so it counts even where a stand-in covers it.
fn comments_under(grammar: &Grammar, tree: &Tree, edits: &[Edit]) -> Vec<Span> {
    let mut comments = Vec::new();
    let mut cursor = tree.walk();
    loop {
        let node = cursor.node();
        let reaching = &edits[edits.partition_point(|it| it.range.end <= node.start_byte())..];
        let edit = reaching.first().map(|it| &it.range).filter(|it| it.start < node.end_byte());
        if edit.is_some_and(|it| it.start <= node.start_byte() && node.end_byte() <= it.end)
            && grammar.row(node.kind_id()).row.action == Action::Comment
        {
            comments.push(node.byte_range().into());
        } else if edit.is_some() && cursor.goto_first_child() {
            continue;
        }
        while !cursor.goto_next_sibling() {
            if !cursor.goto_parent() {
                return comments;
            }
        }
    }
}

fn readable_bytes(tree: &Tree) -> u32 {
    parse::first_error(tree.root_node()).map_or(u32::MAX, |error| error.start)
}
