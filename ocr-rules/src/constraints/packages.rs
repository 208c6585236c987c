//! Tests of what a package takes from those who install it.

use ocr_uast::{ConstraintFn, Form, Kind, Modifiers, Node, Parameter, Query, Role};

use super::syntax::comments_above;
use crate::code::snake_case;

pub(super) const ALL: &[ConstraintFn] = &[
    // Only an adapter knows its language's manifests.
    ConstraintFn::new("in_published_package", &[], |_| false),
    ConstraintFn::new("is_public_parameter", &[], is_public_parameter),
    ConstraintFn::new("is_announced", &[Parameter::Regex], is_announced),
];

fn is_public_parameter(query: &Query<'_, '_>) -> bool {
    let function = query.node.parent().filter(|it| it.kind() == Kind::Function);
    function.is_some_and(|function| {
        let path = query.semantics.path(function);
        // What other files of the package call is mostly its own helper, though it has to be exported.
        let is_outside = |call: &Node<'_>| call.tree().root() != function.tree().root();
        is_public(query, function)
            && query.node.child(Role::Type).is_none_or(|it| may_hold_text(query, it))
            && !path
                .split('/')
                .any(|it| matches!(it, "bin" | "scripts" | "examples" | "tools" | "docs"))
            && !query
                .semantics
                .callers(function)
                .iter()
                .any(|it| is_outside(it) && !query.semantics.is_test(*it))
    })
}

/// A library's object, such as a connection or a context, is no text that a caller passes on.
fn may_hold_text<'a>(query: &Query<'_, 'a>, written: Node<'a>) -> bool {
    let words = &query.semantics.profile(written).types;
    written.subtree().any(|it| {
        [words.text, words.text_bases, words.any].iter().any(|names| names.contains(&it.text()))
            || it.kind() == Kind::TypeRef && query.semantics.declaration(it).is_some()
    })
}

fn is_public<'a>(query: &Query<'_, 'a>, function: Node<'a>) -> bool {
    let (profile, name) = (query.semantics.profile(function), function.text());
    let is_marked = |it: Node<'a>| it.modifiers().contains(Modifiers::PUBLIC);
    if function.modifiers().contains(Modifiers::PRIVATE)
        || name.starts_with('_') && function.form() != Form::Constructor
    {
        return false;
    }
    if profile.capitals_export {
        return name.starts_with(char::is_uppercase);
    }
    if !profile.dynamic_members {
        return is_marked(function);
    }
    let is_exported = |value: Node<'a>| {
        let target = value.statement().child(Role::Target).map(Node::spelling).unwrap_or_default();
        is_marked(value.statement())
            || value.statement().kind() == Kind::Export
            || target.contains(".prototype.")
            || profile.export_objects.iter().any(|it| target.starts_with(it))
    };
    let is_top_level = function.enclosing(Kind::Function).is_none();
    function.parent().is_some_and(|it| it.kind() == Kind::TypeDecl)
        || is_top_level && profile.export_objects.is_empty()
        || function.role() != Role::Argument && is_exported(function)
        || function
            .tree()
            .root()
            .children()
            .filter(|it| is_exported(*it))
            .flat_map(Node::own_code)
            .any(|it| is_top_level && it.kind() == Kind::VariableRef && it.text() == name)
}

/// Whether a parameter's name, or its function's name or documentation, matches in `snake_case`.
fn is_announced(query: &Query<'_, '_>) -> bool {
    let Some(function) = query.node.parent() else { return false };
    let docstring = function.child(Role::Body).and_then(|it| it.children().next());
    let docstring = docstring.filter(|it| it.kind() == Kind::StringLiteral).map(Node::text);
    // A function without a name has that of what it is stored in, and the comment stands there too.
    let holder = function.parent().filter(|_| function.text().is_empty()).unwrap_or(function);
    let name = holder.child(Role::Target).or(holder.child(Role::Pattern)).unwrap_or(holder);
    let documentation = comments_above(holder).chain(docstring);
    let words = documentation.flat_map(|it| it.split(|it: char| !it.is_alphanumeric()));
    let names = [
        query.node.child(Role::Pattern).map_or("", Node::text),
        name.entry_name().unwrap_or(name.text()),
    ];
    names.into_iter().chain(words).any(|it| query.matches(&snake_case(it)))
}
