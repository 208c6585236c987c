//! Tree-sitter queries as patterns. Each place that one finds is tied to the node around it.

use std::cell::RefCell;
use std::rc::Rc;

use ocr_analysis::Language;
use ocr_uast::lower::{Grammar, NativeQuery, NativeTree};
use ocr_uast::{Node, NodeId, Span, paths};
use rustc_hash::FxHashMap;

use super::{Capture, Captures, Compiler, Matcher, Pattern, Slot, SyntaxError};

/// The capture that a finding stands on. Without one, the widest does.
const MAIN_CAPTURE: &str = "match";

pub(crate) struct TreeQuery {
    dialects: Vec<Dialect>,
}

struct Dialect {
    /// The empty one stands for a script without an ending.
    extensions: Vec<&'static str>,
    query: NativeQuery,
    slots: Vec<Slot>,
}

pub(crate) struct Hit<'a> {
    pub(crate) span: Span,
    captures: Vec<Capture<'a>>,
}

type Hits<'a> = Rc<FxHashMap<NodeId, Vec<Hit<'a>>>>;

/// By each file's root. The native tree is not kept after lowering, so it is parsed again.
#[derive(Default)]
pub(super) struct QueryResults<'a> {
    trees: RefCell<FxHashMap<Node<'a>, Option<NativeTree>>>,
    hits: RefCell<FxHashMap<(Node<'a>, *const TreeQuery), Option<Hits<'a>>>>,
}

impl Compiler<'_> {
    /// It is enough if one of the language's grammars accepts it.
    pub(crate) fn query(&mut self, source: &str) -> Result<Pattern, SyntaxError> {
        let error = |message: String| SyntaxError { offset: 0, message };
        let [language] = self.languages[..] else {
            return Err(error(
                "a query is for one language: list just one in `languages`, or put it under `variants`"
                    .to_owned(),
            ));
        };
        let mut mistake =
            error(format!("the adapter for {} does not support queries", language.name()));
        let mut dialects = Vec::new();
        for (grammar, extensions) in grammars(language) {
            match NativeQuery::new(grammar, source) {
                Ok(query) if query.captures().is_empty() => {
                    return Err(error(format!(
                        "a query needs a capture, such as `@{MAIN_CAPTURE}`"
                    )));
                }
                Ok(query) => {
                    let slots = query.captures().iter().map(|name| self.slot(name)).collect();
                    dialects.push(Dialect { extensions, query, slots });
                }
                Err((offset, message)) => mistake = SyntaxError { offset, message },
            }
        }
        if dialects.is_empty() {
            return Err(mistake);
        }
        Ok(Pattern::Variants(vec![(language.name(), Pattern::Query(TreeQuery { dialects }))]))
    }
}

fn grammars(language: &Language) -> Vec<(&'static Grammar, Vec<&'static str>)> {
    let mut grammars: Vec<(&Grammar, Vec<_>)> = Vec::new();
    for &extension in language.adapter().extensions().iter().chain(&[""]) {
        let Some(grammar) = language.adapter().grammar(&format!("file.{extension}")) else {
            continue;
        };
        match grammars.iter_mut().find(|(known, _)| std::ptr::eq(*known, grammar)) {
            Some((_, extensions)) => extensions.push(extension),
            None => grammars.push((grammar, vec![extension])),
        }
    }
    grammars
}

impl<'a> Matcher<'_, 'a> {
    /// `None` if it takes too many steps.
    pub(crate) fn hits(&self, query: &TreeQuery, root: Node<'a>) -> Option<Hits<'a>> {
        let mut known = self.queries.hits.borrow_mut();
        known.entry((root, query)).or_insert_with(|| self.run(query, root)).clone()
    }

    fn run(&self, query: &TreeQuery, root: Node<'a>) -> Option<Hits<'a>> {
        let extension =
            paths::extension(self.semantics.path(root)).unwrap_or_default().to_ascii_lowercase();
        let Some(Dialect { query, slots, .. }) =
            query.dialects.iter().find(|it| it.extensions.contains(&&*extension))
        else {
            return Some(Hits::default());
        };
        let (tree, mut natives) = (root.tree(), self.queries.trees.borrow_mut());
        let native = natives.entry(root).or_insert_with(|| query.parse(tree.source()).ok());
        let mut hits: FxHashMap<NodeId, Vec<Hit<'a>>> = FxHashMap::default();
        for found in query.matches(native.as_ref()?, tree.source()).ok()? {
            let rank = |(at, span): &&(usize, Span)| {
                (query.captures()[*at] == MAIN_CAPTURE, span.range().len())
            };
            let Some(&(_, span)) = found.iter().max_by_key(rank) else { continue };
            let mut captures: Vec<_> = found
                .iter()
                .map(|&(at, span)| Capture { slot: slots[at], node: tree.node_at(span), span })
                .collect();
            // A repeated capture holds the whole run.
            captures.dedup_by(|next, kept| {
                let is_same = next.slot == kept.slot;
                kept.span.end =
                    if is_same { next.span.end.max(kept.span.end) } else { kept.span.end };
                is_same
            });
            hits.entry(tree.node_at(span).id()).or_default().push(Hit { span, captures });
        }
        Some(Rc::new(hits))
    }

    pub(super) fn query_matches(
        &self,
        query: &TreeQuery,
        node: Node<'a>,
        captures: &mut Captures<'a>,
    ) -> bool {
        let Some(hits) = self.hits(query, node.tree().root()) else {
            _ = self.failure.set("its query takes too many steps".to_owned());
            return false;
        };
        let wanted = self.hit_at(node);
        let mut own = hits
            .get(&node.id())
            .into_iter()
            .flatten()
            .filter(|it| wanted.is_none_or(|span| span == it.span));
        own.any(|hit| captures.attempt(|captures| hit.captures.iter().all(|it| captures.add(*it))))
    }
}
