//! Answers questions about a project, and remembers the answers.

use std::cell::RefCell;
use std::hash::Hash;
use std::rc::Rc;

use ocr_uast::{Constant, Node};
use rustc_hash::FxHashMap;

use crate::meaning::Meaning;
use crate::memo::{Inquiry, Memo};
use crate::program::Program;
use crate::source_file::SourceFile;
use crate::type_facts::TypeFacts;
use crate::types::Type;
use crate::variables::Write;

type NodeMemo<'a, T> = Memo<Node<'a>, T>;
type NamedMemo<'a, T> = Memo<(Node<'a>, String), T>;

/// One thread's view of a project. No answer depends on what was asked before.
#[doc(hidden)]
pub struct Resolver<'a> {
    pub(crate) project: &'a dyn Program,
    pub(crate) first: &'a SourceFile<'a>,
    /// The other files that nodes have been handed out from, by their root.
    opened: RefCell<FxHashMap<Node<'a>, &'a SourceFile<'a>>>,
    inquiry: Inquiry,
    /// The first file's old tree, when its new tree is resolved in the old project.
    earlier: Option<Node<'a>>,
    pub(crate) bases: NodeMemo<'a, Vec<Meaning<'a>>>,
    pub(crate) extensions: NamedMemo<'a, Vec<Node<'a>>>,
    pub(crate) neighbours: NamedMemo<'a, Vec<Node<'a>>>,
    pub(crate) callers: RefCell<FxHashMap<Node<'a>, Vec<Node<'a>>>>,
    pub(crate) subtypes: RefCell<FxHashMap<Node<'a>, Option<Vec<Node<'a>>>>>,
    pub(crate) type_facts: RefCell<FxHashMap<Node<'a>, Rc<TypeFacts<'a>>>>,
    pub(crate) referents: NodeMemo<'a, Meaning<'a>>,
    pub(crate) values: NodeMemo<'a, Meaning<'a>>,
    /// What variables hold and what functions return, by declaration.
    pub(crate) held: NodeMemo<'a, Meaning<'a>>,
    pub(crate) types: NodeMemo<'a, Type<'a>>,
    pub(crate) held_types: NodeMemo<'a, Type<'a>>,
    pub(crate) constants: NodeMemo<'a, Option<Constant>>,
    pub(crate) mentions: NodeMemo<'a, Rc<[Node<'a>]>>,
    pub(crate) registrations: NodeMemo<'a, Rc<[Node<'a>]>>,
    pub(crate) writes: NodeMemo<'a, Rc<[Write<'a>]>>,
    pub(crate) members: NamedMemo<'a, Meaning<'a>>,
    pub(crate) modules: NamedMemo<'a, Rc<[String]>>,
}

impl<'a> Resolver<'a> {
    /// A view for asking about the nodes of `file`, and about all that its answers lead to.
    pub fn new(project: &'a dyn Program, file: &'a SourceFile<'a>) -> Self {
        Resolver {
            project,
            first: file,
            opened: RefCell::default(),
            inquiry: Inquiry::default(),
            earlier: None,
            bases: Memo::default(),
            extensions: Memo::default(),
            neighbours: Memo::default(),
            callers: RefCell::default(),
            subtypes: RefCell::default(),
            type_facts: RefCell::default(),
            referents: Memo::default(),
            values: Memo::default(),
            held: Memo::default(),
            types: Memo::default(),
            held_types: Memo::default(),
            constants: Memo::default(),
            mentions: Memo::default(),
            registrations: Memo::default(),
            writes: Memo::default(),
            members: Memo::default(),
            modules: Memo::default(),
        }
    }

    /// Looks in `root`, the first file's old tree, for what its new tree no longer declares.
    pub fn fall_back_on(&mut self, root: Option<Node<'a>>) {
        self.earlier = root;
    }

    /// The project that it looks at.
    pub fn program(&self) -> &'a dyn Program {
        self.project
    }

    /// The old tree of the file that holds `node`, where that is asked about in the old project.
    pub fn earlier_tree(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.earlier.filter(|_| std::ptr::eq(node.tree(), self.first.tree()))
    }

    /// The root of another file, whose nodes can then be asked about.
    pub fn open(&self, path: &str) -> Option<Node<'a>> {
        let file = self.project.lowered(path)?;
        self.opened.borrow_mut().insert(file.tree().root(), file);
        Some(file.tree().root())
    }

    /// The file that holds `node`.
    pub fn file_of(&self, node: Node<'a>) -> &'a SourceFile<'a> {
        if std::ptr::eq(node.tree(), self.first.tree()) {
            return self.first;
        }
        self.opened.borrow().get(&node.tree().root()).copied().unwrap_or(self.first)
    }

    /// Computes an answer once. A question that comes back to itself gets `unknown`.
    pub(crate) fn remember<K: Clone + Eq + Hash, T: Clone>(
        &self,
        memo: &Memo<K, T>,
        key: K,
        unknown: T,
        compute: impl FnOnce() -> T,
    ) -> T {
        self.inquiry.ask(memo, key, unknown, compute)
    }
}

/// A call is named after what it calls.
pub(crate) fn named_part(node: Node<'_>) -> Node<'_> {
    node.callee().unwrap_or(node)
}
