//! Answers questions about a project, and remembers the answers.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ocr_uast::{
    Breakage, Constant, ControlFlowContext, Files, Kind, Node, NodeId, Profile, Semantics,
};
use rustc_hash::FxHashMap;

use crate::meaning::Meaning;
use crate::project::Units;
use crate::variables::Write;
use crate::{Impact, Project, Unit};

/// How many questions may wait on one another. Past it, the answer is "not known".
const MAX_DEPTH: u32 = 96;

pub(crate) type Memo<'a, T> = RefCell<FxHashMap<Node<'a>, T>>;
type NamedMemo<'a, T> = RefCell<FxHashMap<(Node<'a>, String), T>>;

/// One thread's view of a [`Project`]. Use a new one for each file, so that no answer depends on
/// which files were looked at before.
pub struct Analyzer<'a> {
    pub(crate) project: &'a dyn Units,
    first: &'a Unit<'a>,
    /// The other files that nodes have been handed out from, by their root.
    opened: Memo<'a, &'a Unit<'a>>,
    depth: Cell<u32>,
    /// The first file's old tree, when its new tree is resolved in the old project.
    pub(crate) earlier: Option<Node<'a>>,
    breakages: Option<&'a FxHashMap<NodeId, Breakage>>,
    pub(crate) bases: Memo<'a, Vec<Meaning<'a>>>,
    pub(crate) extensions: NamedMemo<'a, Vec<Node<'a>>>,
    pub(crate) neighbours: NamedMemo<'a, Vec<Node<'a>>>,
    callers: Memo<'a, Vec<Node<'a>>>,
    pub(crate) referents: Memo<'a, Meaning<'a>>,
    pub(crate) values: Memo<'a, Meaning<'a>>,
    /// What variables hold and what functions return, by declaration.
    pub(crate) held: Memo<'a, Meaning<'a>>,
    pub(crate) constants: Memo<'a, Option<Constant>>,
    pub(crate) mentions: Memo<'a, Rc<[Node<'a>]>>,
    pub(crate) writes: Memo<'a, Rc<[Write<'a>]>>,
    pub(crate) members: NamedMemo<'a, Meaning<'a>>,
    pub(crate) modules: NamedMemo<'a, Rc<[String]>>,
}

impl<'a> Analyzer<'a> {
    /// A view for asking about the nodes of `unit`.
    pub fn new(project: &'a Project<'_>, unit: &'a Unit<'a>) -> Self {
        Analyzer::over(project, unit)
    }

    pub(crate) fn over(project: &'a dyn Units, unit: &'a Unit<'a>) -> Self {
        Analyzer {
            project,
            first: unit,
            opened: Memo::default(),
            depth: Cell::new(0),
            earlier: None,
            breakages: None,
            bases: Memo::default(),
            extensions: RefCell::default(),
            neighbours: RefCell::default(),
            callers: Memo::default(),
            referents: Memo::default(),
            values: Memo::default(),
            held: Memo::default(),
            constants: Memo::default(),
            mentions: Memo::default(),
            writes: Memo::default(),
            members: RefCell::default(),
            modules: RefCell::default(),
        }
    }

    /// Lets rules see what the change under review broke in its file.
    pub fn seeing(mut self, impact: &'a Impact) -> Self {
        self.breakages = impact.breakages.get(self.first.path);
        self
    }

    /// The old tree of the file that holds `node`, where that is asked about in the old project.
    pub(crate) fn earlier_tree(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.earlier.filter(|_| std::ptr::eq(node.tree(), &*self.first.tree))
    }

    pub(crate) fn open(&self, path: &str) -> Option<Node<'a>> {
        let unit = self.project.lowered(path)?;
        self.opened.borrow_mut().insert(unit.tree.root(), unit);
        Some(unit.tree.root())
    }

    pub(crate) fn unit_of(&self, node: Node<'a>) -> &'a Unit<'a> {
        if std::ptr::eq(node.tree(), &*self.first.tree) {
            return self.first;
        }
        self.opened.borrow().get(&node.tree().root()).copied().unwrap_or(self.first)
    }

    /// Computes an answer once. A question that comes back to itself gets `unknown`.
    pub(crate) fn remember<K: Clone + Eq + std::hash::Hash, T: Clone>(
        &self,
        memo: &RefCell<FxHashMap<K, T>>,
        key: K,
        unknown: T,
        compute: impl FnOnce() -> T,
    ) -> T {
        if let Some(known) = memo.borrow().get(&key) {
            return known.clone();
        }
        if self.depth.get() >= MAX_DEPTH {
            return unknown;
        }
        memo.borrow_mut().insert(key.clone(), unknown);
        self.depth.set(self.depth.get() + 1);
        let answer = compute();
        self.depth.set(self.depth.get() - 1);
        memo.borrow_mut().insert(key, answer.clone());
        answer
    }
}

/// A call is named after what it calls.
pub(crate) fn named_part(node: Node<'_>) -> Node<'_> {
    node.callee().unwrap_or(node)
}

impl<'a> Semantics<'a> for Analyzer<'a> {
    fn path(&self, node: Node<'a>) -> &'a str {
        self.unit_of(node).path
    }

    fn profile(&self, node: Node<'a>) -> &'a Profile {
        self.unit_of(node).profile()
    }

    fn names(&self, node: Node<'a>) -> Vec<String> {
        let (mut names, own) = self.library_and_own_names(named_part(node));
        names.splice(0..0, own);
        names
    }

    fn types(&self, node: Node<'a>) -> Vec<String> {
        match self.value(node) {
            Meaning::Object(of_type) => self.type_names(node, &of_type),
            _ => Vec::new(),
        }
    }

    fn constant(&self, node: Node<'a>) -> Option<Constant> {
        self.evaluate(node)
    }

    fn declaration(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.referent(named_part(node)).declaration()
    }

    fn origin(&self, node: Node<'a>) -> Node<'a> {
        self.follow(node)
    }

    fn uses(&self, node: Node<'a>) -> Vec<Node<'a>> {
        self.referent(node)
            .declaration()
            .map(|it| self.mentions_of(it).to_vec())
            .unwrap_or_default()
    }

    fn is_concept(&self, node: Node<'a>, concept: &str) -> bool {
        self.sites_at(node).iter().any(|site| site.is_exact && *site.concept == *concept)
    }

    fn concepts(&self, node: Node<'a>) -> Vec<&'a str> {
        self.sites_at(node).iter().filter(|site| site.is_exact).map(|site| &*site.concept).collect()
    }

    fn concepts_within(&self, node: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        let sites = self.sites(node);
        let from_start = sites[sites.partition_point(|site| site.node < node.id())..].iter();
        let exact = from_start
            .filter(|site| site.is_exact)
            .map(|site| (node.tree().node(site.node), &*site.concept));
        exact.take_while(|(it, _)| node.contains(*it)).collect()
    }

    fn may_involve(&self, call: Node<'a>, concept: &str) -> bool {
        self.sites_at(call).iter().any(|site| *site.concept == *concept)
    }

    fn concept_nodes(&self, node: Node<'a>, concept: &str) -> Vec<Node<'a>> {
        let sites =
            self.sites(node).iter().filter(|site| site.is_exact && *site.concept == *concept);
        sites.map(|site| node.tree().node(site.node)).collect()
    }

    fn project_has(&self, node: Node<'a>, concept: &str) -> bool {
        let language = self.unit_of(node).language;
        let spellings = language.models().spellings(concept);
        let may_hold =
            |text: &str| spellings.iter().any(|words| words.iter().all(|word| text.contains(word)));
        let paths = self.project.paths().iter().filter(|path| language.claims(path));
        let holders =
            paths.filter(|path| self.project.text(path).is_some_and(|text| may_hold(&text)));
        let compute = || {
            holders
                .filter_map(|path| self.open(path))
                .any(|root| !self.concept_nodes(root, concept).is_empty())
        };
        self.project
            .fact(&format!("{} has {concept}", language.name()))
            .get_or_init(compute)
            .to_owned()
    }

    fn files(&self) -> &'a dyn Files {
        self.project
    }

    fn is_named(&self, node: Node<'a>, name: &str) -> bool {
        self.has_name(named_part(node), name)
    }

    fn target(&self, call: Node<'a>) -> Option<Node<'a>> {
        let called = self.called_declaration(call.callee().filter(|_| call.kind().is_call())?);
        called.filter(|it| matches!(it.kind(), Kind::Function | Kind::TypeDecl))
    }

    fn callers(&self, function: Node<'a>) -> Vec<Node<'a>> {
        self.remember(&self.callers, function, Vec::new(), || self.calls_of(function))
    }

    fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>> {
        Analyzer::overridden(self, method)
    }

    fn inherited_names(&self, method: Node<'a>) -> Vec<String> {
        let of_project =
            Analyzer::overridden(self, method).into_iter().map(|it| self.qualified_name(it));
        let class = self.own_type(method).declaration().filter(|_| method.kind() == Kind::Function);
        let bases = class.map(|it| self.bases(it)).unwrap_or_default();
        let of_libraries = bases.into_iter().flat_map(|base| {
            match self.member(method, &base.instance(), method.text()) {
                Meaning::Library(names) => names.to_vec(),
                _ => Vec::new(),
            }
        });
        of_project.chain(of_libraries).collect()
    }

    fn breakage(&self, node: Node<'a>) -> Option<&'a Breakage> {
        self.breakages.filter(|_| std::ptr::eq(node.tree(), &*self.first.tree))?.get(&node.id())
    }

    fn context(&self, node: Node<'a>) -> ControlFlowContext {
        crate::context::of(self, node)
    }

    fn is_test(&self, node: Node<'a>) -> bool {
        let unit = self.unit_of(node);
        let adapter = unit.language.adapter();
        let declares = |it: &Node<'a>| {
            matches!(it.kind(), Kind::Function | Kind::TypeDecl | Kind::Module | Kind::Impl)
        };
        is_in_test_folder(unit.path)
            || adapter.is_test_path(unit.path)
            || node.ancestors().filter(declares).any(|it| adapter.is_test_declaration(it))
    }
}

/// Whether one of the folders on `path` is named as folders of tests or their data usually are.
pub fn is_in_test_folder(path: &str) -> bool {
    ocr_uast::paths::folder(path).split('/').any(|folder| {
        matches!(
            folder,
            "test"
                | "tests"
                | "__tests__"
                | "__mocks__"
                | "testdata"
                | "testFixtures"
                | "fixtures"
                | "spec"
                | "e2e"
        )
    })
}
