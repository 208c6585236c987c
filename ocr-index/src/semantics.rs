//! The resolver's answers, as rules and constraints ask for them.

use ocr_uast::paste::Paste;
use ocr_uast::{Breakage, Constant, ControlFlowContext, Files, Kind, Node, Profile, Semantics};

use crate::meaning::Meaning;
use crate::resolver::{Resolver, named_part};

impl<'a> Semantics<'a> for Resolver<'a> {
    fn path(&self, node: Node<'a>) -> &'a str {
        self.file_of(node).path
    }

    fn profile(&self, node: Node<'a>) -> &'a Profile {
        self.file_of(node).profile()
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
        self.modelled_at(node).iter().any(|place| place.is_exact && *place.concept == *concept)
    }

    fn concepts(&self, node: Node<'a>) -> Vec<&'a str> {
        self.modelled_at(node)
            .iter()
            .filter(|place| place.is_exact)
            .map(|place| &*place.concept)
            .collect()
    }

    fn concepts_within(&self, node: Node<'a>) -> Vec<(Node<'a>, &'a str)> {
        let modelled = self.modelled(node);
        let from_start =
            modelled[modelled.partition_point(|place| place.node < node.id())..].iter();
        let exact = from_start
            .filter(|place| place.is_exact)
            .map(|place| (node.tree().node(place.node), &*place.concept));
        exact.take_while(|(it, _)| node.contains(*it)).collect()
    }

    fn may_involve(&self, call: Node<'a>, concept: &str) -> bool {
        self.modelled_at(call).iter().any(|place| *place.concept == *concept)
    }

    fn concept_nodes(&self, node: Node<'a>, concept: &str) -> Vec<Node<'a>> {
        let modelled =
            self.modelled(node).iter().filter(|place| place.is_exact && *place.concept == *concept);
        modelled.map(|place| node.tree().node(place.node)).collect()
    }

    fn project_has(&self, node: Node<'a>, concept: &str) -> bool {
        let language = self.file_of(node).language;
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

    fn targets(&self, call: Node<'a>) -> Vec<Node<'a>> {
        let Some(declared) = self.target(call) else { return Vec::new() };
        let fitting = self.overloads_for(declared, call, false);
        if fitting.is_empty() { vec![declared] } else { fitting }
    }

    fn callers(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let mut known = self.callers.borrow_mut();
        known.entry(function).or_insert_with(|| self.calls_of(function)).clone()
    }

    fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>> {
        Resolver::overridden(self, method)
    }

    fn inherited_names(&self, method: Node<'a>) -> Vec<String> {
        let of_project =
            Resolver::overridden(self, method).into_iter().map(|it| self.qualified_name(it));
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

    fn pasted_into_page(&self, node: Node<'a>) -> Option<Paste> {
        crate::templates::paste_of(self, node)
    }

    fn pasted_into_sql(&self, node: Node<'a>) -> Option<Paste> {
        self.file_of(node).language.adapter().pasted_into_sql(node, self)
    }

    fn once_for_file(&self, node: Node<'a>, question: &str, answer: &dyn Fn() -> bool) -> bool {
        *self.project.fact(&format!("{}: {question}", self.path(node))).get_or_init(answer)
    }

    fn breakage(&self, _: Node<'a>) -> Option<&'a Breakage> {
        None
    }

    fn context(&self, node: Node<'a>) -> ControlFlowContext {
        crate::context::of(self, node)
    }

    fn is_test(&self, node: Node<'a>) -> bool {
        let file = self.file_of(node);
        self.project.is_test_file(file.language, file.path) || file.test_declarations().hold(node)
    }
}
