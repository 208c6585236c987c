//! Translates between nodes and the ids that outlive their trees.

use ocr_uast::Node;

use crate::Resolver;
use crate::items::{CodeId, Site, code_around};

impl<'a> Resolver<'a> {
    /// The id of the innermost function, type or file that is or holds `node`.
    pub fn code_id(&self, node: Node<'a>) -> CodeId {
        self.site(node).code
    }

    pub fn site(&self, node: Node<'a>) -> Site {
        let (file, holder) = (self.file_of(node), code_around(node));
        let code = CodeId { file: file.id, local: file.items().local_id(holder) };
        Site { code, offset: (node.id().index() - holder.id().index()) as u32 }
    }

    /// `None` if this project has no such code.
    pub fn code(&self, id: CodeId) -> Option<Node<'a>> {
        let root = self.open(self.project.path_of(id)?)?;
        Some(root.tree().node(self.file_of(root).items().node(id.local)?))
    }

    pub fn node_at(&self, site: Site) -> Option<Node<'a>> {
        self.code(site.code)?.descendant(site.offset)
    }
}
