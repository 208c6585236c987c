//! What a change has done in one place, and not in the others that go with it.

mod enums;
mod keys;
mod lists;

use ocr_index::{Project, Resolver};
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Breakage, BreakageKind, Node, NodeId, Semantics};
use rayon::prelude::*;

use super::FilePair;

/// A file that both sides have.
struct Edited<'e, 'a> {
    old: Node<'a>,
    new: Node<'a>,
    /// It looks at the new side.
    resolver: &'e Resolver<'a>,
}

type Found<'a> = Vec<(Node<'a>, Breakage)>;

/// Each place, by its path and its node on the new side.
pub(super) fn find(
    old: &Project<'_>,
    new: &Project<'_>,
    files: &[FilePair<'_>],
) -> Vec<(String, NodeId, Breakage)> {
    let in_file = |pair: &FilePair<'_>| {
        let (before, after) = (old.unit(pair.old?).ok()?, new.unit(pair.new?).ok()?);
        let resolver = Resolver::new(new, after);
        let file =
            Edited { old: before.tree().root(), new: after.tree().root(), resolver: &resolver };
        let found = match (before.tree().syntax_error(), after.tree().syntax_error()) {
            (None, None) => [enums::unhandled, keys::unwritten, lists::unlisted]
                .iter()
                .flat_map(|it| it(&file))
                .collect(),
            (None, Some(_)) => Vec::from_iter(unparsed(&file)),
            _ => Vec::new(),
        };
        Some(Vec::from_iter(
            found.into_iter().map(|(node, it)| (resolver.path(node).to_owned(), node.id(), it)),
        ))
    };
    files.par_iter().filter(|it| it.has_symbols).filter_map(in_file).flatten().collect()
}

impl<'a> Edited<'_, 'a> {
    /// `cause` is the changed code in this file.
    fn breakage(&self, kind: BreakageKind, explanation: Sentence, cause: Node<'a>) -> Breakage {
        let line = cause.tree().lines().line(cause.span().start);
        Breakage::explained(kind, explanation, self.resolver.path(self.new), line)
    }
}

fn unparsed<'a>(file: &Edited<'_, 'a>) -> Option<(Node<'a>, Breakage)> {
    let tree = file.new.tree();
    // The marks of a merge have a rule of their own.
    let node = tree.node_at(tree.syntax_error().filter(|_| !tree.source().contains("<<<<<<< "))?);
    let mut breakage = file.breakage(
        BreakageKind::Unparsed,
        say!(
            "the file parsed before this change, and does not now",
            "该文件在本次变更前可以解析，现在无法解析"
        ),
        node,
    );
    breakage.is_guess = true;
    Some((node, breakage))
}
