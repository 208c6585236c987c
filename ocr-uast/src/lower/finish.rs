//! Lays a draft out as a tree, and makes it keep the schema's promises.

use std::sync::Arc;

use super::{Draft, DraftId, LowerError};
use crate::tree::NodeData;
use crate::{Kind, Role, Span, Tree};

/// Shared nodes are copied, and nested sharing could otherwise grow exponentially.
const MAX_COPIES_PER_NODE: usize = 16;

impl Draft<'_> {
    pub(super) fn finish(
        self,
        root: DraftId,
        source: Arc<str>,
        syntax_error: Option<Span>,
    ) -> Result<Tree, LowerError> {
        let mut nodes: Vec<NodeData> = Vec::with_capacity(self.nodes.len());
        let mut pending = vec![(root, Role::Child, 0)];
        while let Some((id, role, parent)) = pending.pop() {
            if nodes.len() > self.nodes.len() * MAX_COPIES_PER_NODE {
                return Err(LowerError::TooMuchWork);
            }
            let node = self.get(id);
            let index = nodes.len() as u32;
            nodes.push(NodeData {
                kind: node.kind,
                role,
                form: node.form,
                modifiers: node.modifiers,
                native: node.native,
                parent,
                subtree_end: index + 1,
                span: node.span,
                text: if node.kind.text_field().is_some() { node.text } else { Span::default() },
            });
            let first = pending.len();
            let mut filled = 0_u64;
            for &child in &node.children {
                let role = self.role(child);
                let bit = 1 << role as u8;
                let fits = self.kind(child) != Kind::Error
                    && node.kind.roles().contains(&role)
                    && (role.is_list() || filled & bit == 0);
                filled |= if fits { bit } else { 0 };
                pending.push((child, if fits { role } else { Role::Child }, index));
            }
            pending[first..].reverse();
        }
        nodes[0].span = (0..source.len()).into();
        for index in (1..nodes.len()).rev() {
            let NodeData { parent, subtree_end, span, .. } = nodes[index];
            let parent = &mut nodes[parent as usize];
            parent.subtree_end = parent.subtree_end.max(subtree_end);
            parent.span = parent.span.cover(span);
        }
        nodes.shrink_to_fit();
        let native_kinds = Arc::clone(&self.grammar.native_kinds);
        Ok(Tree {
            line_starts: Default::default(),
            source,
            pool: self.pool,
            nodes,
            comments: self.comments,
            syntax_error,
            native_kinds,
        })
    }
}
