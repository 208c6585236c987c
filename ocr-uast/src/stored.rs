//! A tree as bytes, for a cache. The format is private to one build.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::tree::NodeData;
use crate::{Span, Tree};

#[derive(Serialize, Deserialize)]
struct Stored<'t> {
    pool: Cow<'t, str>,
    nodes: Cow<'t, [NodeData]>,
    comments: Cow<'t, [Span]>,
    syntax_error: Option<Span>,
    /// The names of the native kinds that it uses, by their numbers.
    native_kinds: Vec<(u16, Cow<'t, str>)>,
}

impl Tree {
    /// The tree without its source. The bytes can hold the text of its string literals.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut is_used = vec![false; self.native_kinds.len()];
        self.nodes.iter().for_each(|node| {
            is_used.get_mut(usize::from(node.native)).into_iter().for_each(|it| *it = true)
        });
        let names =
            (0..).zip(self.native_kinds.iter()).zip(is_used).filter(|(_, is_used)| *is_used);
        let stored = Stored {
            pool: Cow::Borrowed(&self.pool),
            nodes: Cow::Borrowed(&self.nodes),
            comments: Cow::Borrowed(&self.comments),
            syntax_error: self.syntax_error,
            native_kinds: names.map(|((number, name), _)| (number, Cow::from(name))).collect(),
        };
        postcard::to_stdvec(&stored).unwrap_or_default()
    }

    /// The tree that this same build stored for `source`. The caller must know the bytes to be
    /// undamaged, since they are not checked against the source.
    pub fn from_bytes(bytes: &[u8], source: Arc<str>) -> Option<Tree> {
        let stored: Stored<'_> = postcard::from_bytes(bytes).ok()?;
        let mut native_kinds =
            vec![String::new(); stored.native_kinds.last().map_or(0, |it| usize::from(it.0) + 1)];
        for (number, name) in stored.native_kinds {
            *native_kinds.get_mut(usize::from(number))? = name.into_owned();
        }
        Some(Tree {
            line_starts: Default::default(),
            source,
            pool: stored.pool.into_owned(),
            nodes: stored.nodes.into_owned(),
            comments: stored.comments.into_owned(),
            syntax_error: stored.syntax_error,
            native_kinds: native_kinds.into(),
        })
    }
}
