//! Tests of how an XML parser was set up.

use ocr_uast::{Constant, ConstraintFn, Kind, Node, Query, Role};

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("parser_follows_entities", &[], parser_follows_entities)];

/// Whether the parser at a node is one that follows entities by default, and nothing restricts it.
fn parser_follows_entities(query: &Query<'_, '_>) -> bool {
    let nodes = |concept| query.semantics.concept_nodes(query.node, concept);
    let factories = nodes("xml.open-by-default");
    // A function that makes its own parser and keeps it to itself is judged alone.
    let own = query.node.enclosing(Kind::Function).filter(|function| {
        factories.iter().any(|it| function.contains(*it) && !is_handed_on(query, *it))
    });
    let scope = own.unwrap_or(query.node.tree().root());
    let features = nodes("xml.feature").into_iter().filter(|it| restricts(query, *it));
    !factories.is_empty() && !features.chain(nodes("xml.hardening")).any(|it| scope.contains(it))
}

fn is_handed_on<'a>(query: &Query<'_, 'a>, factory: Node<'a>) -> bool {
    let statement = factory.statement();
    let variable = statement.child(Role::Pattern).or(statement.child(Role::Target));
    let uses = variable.into_iter().flat_map(|it| query.semantics.uses(it));
    uses.chain([factory]).any(|it| it.role() == Role::Argument)
}

/// A feature that refuses something restricts when it is on, and one that allows it when it is off.
fn restricts<'a>(query: &Query<'_, 'a>, feature: Node<'a>) -> bool {
    let constant = query.semantics.constant(feature);
    let name = constant.as_ref().and_then(Constant::as_text).unwrap_or(feature.source());
    let is = |words: &[&str]| words.iter().any(|it| name.to_ascii_lowercase().contains(it));
    let value = feature.parent().and_then(|it| it.positional_arguments().nth(1));
    let is_set_to =
        |truth: &str| value.is_some_and(|it| it.source().to_lowercase().ends_with(truth));
    match is(&["disallow", "secure"]) {
        true => !is_set_to("false"),
        false => is(&["doctype", "external", "dtd"]) && !is_set_to("true"),
    }
}
