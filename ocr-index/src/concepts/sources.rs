//! Tells more about a file's request data than the names that models give.

use ocr_uast::{Kind, Node, Role};

use super::{ConceptFinder, GUESSED_INPUT, Modelled, REMOTE_INPUT};
use crate::models::Author;

impl<'a> ConceptFinder<'a> {
    pub(super) fn refine_sources(&mut self) {
        let fixed = Vec::from_iter(
            self.nodes_of("request.path").filter(|it| self.is_fixed_by_route(*it)).map(Node::id),
        );
        self.modelled.retain(|it| *it.concept != *REMOTE_INPUT || !fixed.contains(&it.node));
        self.source_rows.sort_by_key(|it| it.0);
        let mut more = Vec::new();
        for source in self.nodes_of(REMOTE_INPUT) {
            let is_guess = self.is_guess(source);
            let concepts =
                is_guess.then_some(GUESSED_INPUT).into_iter().chain(concept_of_header(source));
            more.extend(concepts.map(|it| Modelled {
                node: source.id(),
                concept: it.into(),
                is_exact: true,
            }));
        }
        self.modelled.extend(more);
    }

    fn nodes_of(&self, concept: &str) -> impl Iterator<Item = Node<'a>> {
        let places = self.modelled.iter().filter(move |it| it.is_exact && *it.concept == *concept);
        places.map(|it| self.file.tree.node(it.node))
    }

    /// Whether it is the bare path, in a handler whose routes leave the sender no choice of it.
    fn is_fixed_by_route(&self, path: Node<'a>) -> bool {
        let annotations = path
            .enclosing(Kind::Function)
            .into_iter()
            .flat_map(|it| it.children_in(Role::Annotation));
        let mut routes =
            annotations.filter(|it| self.nodes_of("route").any(|route| route == *it)).peekable();
        let is_fixed = |route: Node<'a>| {
            route.child(Role::Argument).is_some_and(|it| {
                it.kind() == Kind::StringLiteral && !it.text().contains(['<', '{', ':', '*'])
            })
        };
        path.text() == "path" && routes.peek().is_some() && routes.all(is_fixed)
    }

    /// One name alone is a guess, with no framework in use. `request.GET` has two that agree.
    fn is_guess(&self, source: Node<'a>) -> bool {
        let rows = &self.source_rows[self.source_rows.partition_point(|it| it.0 < source.id())..];
        let rows = rows.iter().take_while(|it| it.0 == source.id()).map(|it| it.1);
        let (by_member, by_type): (Vec<_>, Vec<_>) =
            rows.partition(|it| it.is_for_any && it.author == Author::Language);
        by_type.is_empty() || by_member.is_empty() && self.is_typed_by_name(source)
    }

    /// Whether a source is read from a parameter that is a request by its own name alone.
    fn is_typed_by_name(&self, source: Node<'a>) -> bool {
        let inner = |it: &Node<'a>| it.child(Role::Object).or(it.callee());
        let variable = std::iter::successors(Some(source), inner).last();
        let parameter = Some(source)
            .filter(|it| it.kind() == Kind::Param)
            .or_else(|| self.declaration(variable?)?.parent());
        parameter
            .filter(|it| it.kind() == Kind::Param && it.child(Role::Type).is_none())
            .and_then(|it| self.resolver.signature_of(it))
            .is_some_and(|(it, _)| {
                it.author == Author::Language && it.callback_of.is_empty() && it.names.len() == 1
            })
    }
}

/// What `headers["Host"]` and `get("Referer")` are besides.
fn concept_of_header(source: Node<'_>) -> Option<&'static str> {
    let key = |it: Node<'_>| {
        let key = it.child(Role::Element).or(it.child(Role::Argument))?;
        (key.kind() == Kind::StringLiteral).then(|| key.text().to_ascii_lowercase())
    };
    let name = source.callee().unwrap_or(source).text().to_ascii_lowercase();
    if !name.contains("header") && !matches!(&*name, "meta" | "environ" | "get") {
        return None;
    }
    let is_inner = |it: &Node<'_>| matches!(it.role(), Role::Object | Role::Callee);
    let reads = std::iter::successors(Some(source), |it| it.parent().filter(|_| is_inner(it)));
    match reads.take(3).find_map(key)?.trim_start_matches("http_") {
        "referer" | "referrer" => Some("request.referrer"),
        "host" => Some("request.host"),
        _ => None,
    }
}
