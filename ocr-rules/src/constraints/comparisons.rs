//! Tests of what a value is compared with.

use ocr_analysis::returned_values;
use ocr_uast::{ConstraintFn, Kind, Node, Query, Role};

use super::text::name;
use crate::code::snake_case;

const SECRETS: [&str; 7] = ["password", "passwd", "secret", "token", "apikey", "signature", "hmac"];
const KEYS: [&str; 5] = ["api", "secret", "access", "auth", "admin"];
/// Such a token only marks a place, or is one that its holder has anyway.
const PLAIN: [&str; 12] = [
    "err", "error", "page", "next", "sync", "csrf", "xsrf", "confirm", "new", "old", "repeat",
    "masked",
];
/// `secretStr` is a secret in another form.
const FORMS: [&str; 4] = ["str", "string", "bytes", "value"];
const UNWRAPPERS: [&str; 10] = [
    "lock",
    "read",
    "unwrap",
    "clone",
    "get",
    "trim",
    "strip",
    "to_string",
    "encode",
    "expose_secret",
];
const MAX_PARTS: usize = 24;

pub(super) const ALL: &[ConstraintFn] =
    &[ConstraintFn::new("is_compared_with_secret", &[], is_compared_with_secret)];

fn is_compared_with_secret(query: &Query<'_, '_>) -> bool {
    let Some(test) = query.node.ancestors().find(|it| it.role() != Role::Callee) else {
        return false;
    };
    let operands =
        test.receiver().into_iter().chain(test.children().filter(|it| it.role() != Role::Callee));
    let Some(other) = operands.filter(|it| *it != query.node).last() else { return false };
    if other.kind().is_literal() || query.node.kind().is_literal() || !may_be_secret(query, other) {
        return false;
    }
    // The name of a kind of login, or of a header.
    if query.semantics.constant(other).is_some() {
        return false;
    }
    let parts = parts_of(query, other);
    let is = |concept| parts.iter().any(|it| query.semantics.is_concept(*it, concept));
    // A parameter may be the sender's own, and a setting or a record is not.
    let is_kept = query
        .semantics
        .declaration(other)
        .and_then(Node::parent)
        .is_none_or(|it| it.kind() != Kind::Param);
    is("secret.digest")
        || has_secrets_name(bare(other))
            && is_kept
            && !is("remote-input")
            && !shares_object(query.node, other)
            && !are_declared_together(query, other)
}

/// A quick test that spares most comparisons the search for their operand's origin.
fn may_be_secret<'a>(query: &Query<'_, 'a>, value: Node<'a>) -> bool {
    let has_digests = || !query.semantics.concept_nodes(value, "secret.digest").is_empty();
    has_secrets_name(bare(value))
        || query.semantics.once_for_file(value, "secret.digest", &has_digests)
}

/// A value without what only unwraps it, as in `token.lock().await.as_deref()` or `passwords[at]`.
fn bare(value: Node<'_>) -> Node<'_> {
    fn inner<'a>(node: &Node<'a>) -> Option<Node<'a>> {
        match node.kind() {
            Kind::Await | Kind::Propagate => node.child(Role::Value),
            Kind::Index => node.child(Role::Object),
            _ if node.child(Role::Argument).is_none() => node.receiver(),
            _ => None,
        }
    }
    // A length or a kind is no secret.
    let is_other = |it: &Node<'_>| {
        it.callee().is_some_and(|it| {
            let name = snake_case(it.text());
            !name.starts_with("as_") && !UNWRAPPERS.contains(&name.as_str())
        })
    };
    let mut layers = std::iter::successors(Some(value), |it| inner(it).filter(|_| !is_other(it)));
    layers.find(|it| has_secrets_name(*it)).unwrap_or(value)
}

fn has_secrets_name(value: Node<'_>) -> bool {
    // `settings.get(Keys.TOKEN)` goes by its key.
    let is_getter = value.callee().is_some_and(|it| it.text().to_lowercase().starts_with("get"));
    let key = value.child(Role::Argument).filter(|it| is_getter && it.kind() == Kind::Member);
    let whole = snake_case(name(key.unwrap_or(value)));
    let mut words = Vec::from_iter(whole.split(['_', '-']));
    words.pop_if(|it| FORMS.contains(it));
    let is_secret = match words[..] {
        [.., kind, "key"] => KEYS.contains(&kind),
        [.., last] => SECRETS.contains(&last) || last == "passwords",
        [] => false,
    };
    is_secret && !words.iter().any(|it| PLAIN.contains(it))
}

/// `form.password == form.again` compares two things that the sender gave.
fn shares_object(one: Node<'_>, other: Node<'_>) -> bool {
    let object = |it: Node<'_>| it.child(Role::Object).or(it.receiver()).map(Node::spelling);
    object(one).is_some() && object(one) == object(other)
}

/// So does `password == again`, where one statement took both out of an object.
fn are_declared_together<'a>(query: &Query<'_, 'a>, other: Node<'a>) -> bool {
    let statement = |it| {
        let declared = query.semantics.declaration(it)?.statement();
        (declared.kind() == Kind::VarDecl).then_some(declared)
    };
    statement(other).is_some_and(|it| statement(query.node) == Some(it))
}

/// What a value is made from, through variables, conversions and the project's functions.
fn parts_of<'a>(query: &Query<'_, 'a>, value: Node<'a>) -> Vec<Node<'a>> {
    let mut parts = vec![value];
    for at in 0..MAX_PARTS {
        let Some(&part) = parts.get(at) else { break };
        match query.semantics.target(part) {
            Some(function) => parts.extend(returned_values(function)),
            None if part.kind() == Kind::VariableRef => {
                parts.extend(Some(query.semantics.origin(part)).filter(|it| *it != part));
            }
            None => parts.extend(part.children()),
        }
    }
    parts
}
