//! One changed file: its functions and types on both sides, and where an old line now stands.

use gix_imara_diff::{Algorithm, Diff, InternedInput};
use ocr_index::Resolver;
use ocr_uast::{Kind, Node, Role, Semantics};

use crate::FilePair;
use crate::access::syntax::line_of;

pub(super) struct Edit<'a> {
    /// Its old and its new tree.
    pub(super) roots: [Option<Node<'a>>; 2],
    /// The functions and types that differ, with their counterparts.
    code: Vec<[Option<Node<'a>>; 2]>,
}

impl<'a> Edit<'a> {
    pub(super) fn new(pair: &FilePair<'_>, old: &Resolver<'a>, new: &Resolver<'a>) -> Option<Self> {
        let roots = [pair.old.and_then(|it| old.open(it)), pair.new.and_then(|it| new.open(it))];
        // Code that could not be read may hold what seems to be gone.
        let is_newly_damaged = roots[1].is_some_and(|it| it.tree().syntax_error().is_some())
            && roots[0].is_some_and(|it| it.tree().syntax_error().is_none());
        if roots == [None, None] || is_newly_damaged || roots[1].is_some_and(|it| new.is_test(it)) {
            return None;
        }
        let files = [roots[0].map(|it| old.file_of(it)), roots[1].map(|it| new.file_of(it))];
        let of_side = |side: usize| {
            let (own, other) = (files[side], files[1 - side]);
            let items = own.into_iter().flat_map(|it| it.items().nodes(it.tree()).skip(1));
            items.map(move |code| {
                (
                    code,
                    own.zip(other).and_then(|(own, other)| {
                        other.items().counterpart(other.tree(), own.items(), code)
                    }),
                )
            })
        };
        let edited = of_side(1).filter(|(code, before)| {
            before.is_none_or(|it| it.source() != code.source()) && !new.is_test(*code)
        });
        let deleted = of_side(0).filter(|it| it.1.is_none()).map(|it| [Some(it.0), None]);
        Some(Edit {
            roots,
            code: edited.map(|(code, before)| [before, Some(code)]).chain(deleted).collect(),
        })
    }

    pub(super) fn changed(&self, side: usize) -> impl Iterator<Item = Node<'a>> {
        self.code.iter().filter_map(move |it| it[side])
    }

    /// Each function or type of the new side that differs, with what it was.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (Option<Node<'a>>, Node<'a>)> {
        self.code.iter().filter_map(|[before, code]| Some((*before, (*code)?)))
    }

    /// The functions that both sides have.
    pub(super) fn functions(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        self.pairs()
            .filter_map(|(before, code)| Some((before?, code)))
            .filter(|it| it.1.kind() == Kind::Function)
    }

    /// The line that stands in the place of `removed`.
    fn line_in_place_of(&self, removed: Node<'a>) -> Option<u32> {
        let mut input = InternedInput::default();
        input.update_before(self.roots[0]?.tree().source().lines().map(str::trim));
        input.update_after(self.roots[1]?.tree().source().lines().map(str::trim));
        let mut diff = Diff::compute(Algorithm::Myers, &input);
        diff.postprocess_no_heuristic(&input);
        let line = line_of(removed) - 1;
        Some(match diff.hunks().take_while(|it| it.before.start <= line).last() {
            Some(hunk) if line < hunk.before.end => hunk.after.start + 1,
            Some(hunk) => line - hunk.before.end + hunk.after.end + 1,
            None => line + 1,
        })
    }

    /// The code in `host` that follows the place of `removed`, as far as it fits on a line.
    pub(super) fn after(&self, removed: Node<'a>, host: Node<'a>) -> Node<'a> {
        let (line, lines) = (self.line_in_place_of(removed).unwrap_or(0), host.tree().lines());
        let is_short = |it: &Node<'a>| {
            lines.line(it.span().start) == lines.line(it.span().end) && !it.source().is_empty()
        };
        let following = host
            .descendants()
            .filter(|it| line_of(*it) >= line && it.kind() != Kind::Block)
            .find(is_short);
        let last =
            || host.descendants().filter(is_short).min_by_key(|it| std::cmp::Reverse(line_of(*it)));
        following
            .or_else(|| host.child(Role::Body)?.children().last()?.subtree().find(is_short))
            .or_else(last)
            .unwrap_or(host)
    }
}
