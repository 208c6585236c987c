//! What rules know of a project: the index's answers, and what the change under review broke.

use std::rc::Rc;

use ocr_index::{Project, Resolver, SourceFile};
use ocr_uast::fault::Fault;
use ocr_uast::paste::Paste;
use ocr_uast::route::{Past, RouteFacts};
use ocr_uast::touched::TouchedFile;
use ocr_uast::{Breakage, Constant, ControlFlowContext, Files, Node, NodeId, Profile, Semantics};
use rustc_hash::FxHashMap;

use crate::Impact;
use crate::access::{Access, AccessFindings, Memos};
use crate::checks::Findings;

/// One thread's view of a [`Project`].
pub struct Analyzer<'a> {
    pub(crate) resolver: Resolver<'a>,
    file: &'a SourceFile<'a>,
    breakages: Option<&'a FxHashMap<NodeId, Breakage>>,

    pub(crate) access_findings: Option<&'a AccessFindings>,
    access_memos: Memos<'a>,
    changed_files: &'a [TouchedFile],
    pub(crate) findings: Findings<'a>,
}

impl<'a> Analyzer<'a> {
    /// A view for asking about the nodes of `unit`.
    pub fn new(project: &'a Project<'_>, unit: &'a SourceFile<'a>) -> Self {
        let (breakages, access_findings, access_memos, findings) = Default::default();
        Analyzer {
            resolver: Resolver::new(project, unit),
            file: unit,
            breakages,
            access_findings,
            access_memos,
            changed_files: &[],
            findings,
        }
    }

    pub(crate) fn access(&self) -> Access<'_, 'a> {
        Access { resolver: &self.resolver, memos: &self.access_memos }
    }

    pub(crate) fn breakages_in(&self, node: Node<'a>) -> Option<&'a FxHashMap<NodeId, Breakage>> {
        self.breakages.filter(|_| self.file.tree().root().contains(node))
    }

    /// Lets rules see what the change under review broke in its file.
    pub fn seeing(mut self, impact: &'a Impact) -> Self {
        self.breakages = impact.breakages.get(self.file.path());
        self
    }
}

impl<'a> Semantics<'a> for Analyzer<'a> {
    fn path(&self, node: Node<'a>) -> &'a str {
        self.resolver.path(node)
    }

    fn profile(&self, node: Node<'a>) -> &'a Profile {
        self.resolver.profile(node)
    }

    fn names(&self, node: Node<'a>) -> Vec<String> {
        self.resolver.names(node)
    }

    fn types(&self, node: Node<'a>) -> Vec<String> {
        self.resolver.types(node)
    }

    fn constant(&self, node: Node<'a>) -> Option<Constant> {
        self.resolver.constant(node)
    }

    fn declaration(&self, node: Node<'a>) -> Option<Node<'a>> {
        self.resolver.declaration(node)
    }

    fn origin(&self, node: Node<'a>) -> Node<'a> {
        self.resolver.origin(node)
    }

    fn uses(&self, node: Node<'a>) -> Vec<Node<'a>> {
        self.resolver.uses(node)
    }

    fn is_concept(&self, node: Node<'a>, concept: &str) -> bool {
        self.resolver.is_concept(node, concept)
    }

    fn concepts(&self, node: Node<'a>) -> Vec<&'a str> {
        self.resolver.concepts(node)
    }

    fn concepts_within(&self, node: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        self.resolver.concepts_within(node)
    }

    fn may_involve(&self, call: Node<'a>, concept: &str) -> bool {
        self.resolver.may_involve(call, concept)
    }

    fn concept_nodes(&self, node: Node<'a>, concept: &str) -> Vec<Node<'a>> {
        self.resolver.concept_nodes(node, concept)
    }

    fn project_has(&self, node: Node<'a>, concept: &str) -> bool {
        self.resolver.project_has(node, concept)
    }

    fn files(&self) -> &'a dyn Files {
        self.resolver.files()
    }

    fn is_named(&self, node: Node<'a>, name: &str) -> bool {
        self.resolver.is_named(node, name)
    }

    fn target(&self, call: Node<'a>) -> Option<Node<'a>> {
        self.resolver.target(call)
    }

    fn targets(&self, call: Node<'a>) -> Vec<Node<'a>> {
        Semantics::targets(&self.resolver, call)
    }

    fn callers(&self, function: Node<'a>) -> Vec<Node<'a>> {
        self.resolver.callers(function)
    }

    fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>> {
        Semantics::overridden(&self.resolver, method)
    }

    fn inherited_names(&self, method: Node<'a>) -> Vec<String> {
        self.resolver.inherited_names(method)
    }

    fn breakage(&self, node: Node<'a>) -> Option<&'a Breakage> {
        self.breakages_in(node)?.get(&node.id())
    }

    fn context(&self, node: Node<'a>) -> ControlFlowContext {
        self.resolver.context(node)
    }

    fn is_test(&self, node: Node<'a>) -> bool {
        self.resolver.is_test(node)
    }

    fn faults(&self, node: Node<'a>, check: usize) -> Rc<[Fault<'a>]> {
        self.run_check(node.tree().root(), check)
    }

    fn routes(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.access().facts_at(node)
    }

    fn sibling_routes(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.access().siblings_at(node)
    }

    fn past(&self, node: Node<'a>) -> Option<Past> {
        self.access().past(self.access_findings?, node)
    }

    fn changed_files(&self) -> &'a [TouchedFile] {
        self.changed_files
    }

    fn pasted_into_page(&self, node: Node<'a>) -> Option<Paste> {
        self.resolver.pasted_into_page(node)
    }

    fn pasted_into_sql(&self, node: Node<'a>) -> Option<Paste> {
        self.resolver.pasted_into_sql(node)
    }

    fn once_for_file(&self, node: Node<'a>, question: &str, answer: &dyn Fn() -> bool) -> bool {
        self.resolver.once_for_file(node, question, answer)
    }
}

/// For the other crates of ocr. These may change.
#[doc(hidden)]
impl<'a> Analyzer<'a> {
    /// Lets rules see the missing and removed checks of the whole change or scan.
    pub fn knowing(mut self, found: &'a AccessFindings) -> Self {
        self.access_findings = Some(found);
        self
    }

    /// Lets rules ask what else the change touches.
    pub fn among(mut self, changed_files: &'a [TouchedFile]) -> Self {
        self.changed_files = changed_files;
        self
    }

    /// The routes of one file.
    pub fn routes_declared_in(&self, root: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.access().declared_in(root)
    }

    /// Every route that leads to `node`. Empty if it can be reached in some other way too.
    pub fn routes_leading_to(&self, node: Node<'a>) -> Vec<RouteFacts<'a>> {
        self.access().routes_leading_to(node)
    }

    /// The functions, types and files whose own code may run `function`, outside tests.
    pub fn calling_code(&self, function: Node<'a>) -> Vec<Node<'a>> {
        self.resolver.calling_code(function)
    }

    /// Whether no other file can name a function.
    pub fn is_file_local(&self, function: Node<'a>) -> bool {
        self.resolver.is_file_local(function)
    }

    /// Whether more than so many `files` would be parsed to find a function's callers.
    pub fn has_common_name(&self, function: Node<'a>, files: usize) -> bool {
        self.resolver.has_common_name(function, files)
    }

    /// A function's control-flow graph, as text.
    pub fn print_graph(&self, function: Node<'a>) -> String {
        ocr_ir::lower(&self.resolver, function, &Default::default()).to_string()
    }
}
