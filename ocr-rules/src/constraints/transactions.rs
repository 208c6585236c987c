//! Tests of what runs while a transaction is open.

use ocr_uast::{ConstraintFn, Kind, Modifiers, Node, Parameter, Role, Semantics};

const TRANSACTION: &str = "db.transaction";

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("before_commit", &[], |query| {
        let starts = query.semantics.concept_nodes(query.node, TRANSACTION);
        starts.into_iter().any(|start| is_open_at(query.semantics, start, query.node))
    }),
    ConstraintFn::new("before_commit_of", &[Parameter::Capture], |query| {
        query.capture().is_some_and(|start| is_open_at(query.semantics, start, query.node))
    }),
];

/// The function that runs `node`. Any callback but one for each item may run after the commit.
fn runner<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>) -> Option<Node<'a>> {
    let methods = semantics.profile(node).iterating_methods;
    let is_per_item = |function: Node<'a>| {
        function.parent().and_then(Node::callee).is_some_and(|it| methods.contains(&it.text()))
    };
    node.ancestors()
        .find(|&it| it.kind() == Kind::Spawn || it.kind() == Kind::Function && !is_per_item(it))
}

fn is_open_at<'a>(semantics: &dyn Semantics<'a>, start: Node<'a>, node: Node<'a>) -> bool {
    let own = runner(semantics, node);
    if start.kind() == Kind::Annotation {
        let is_of_type = |method: Node<'a>| {
            method.parent() == start.parent()
                && !method.modifiers().intersects(Modifiers::PRIVATE | Modifiers::STATIC)
        };
        return own.is_some_and(|it| Some(it) == start.parent() || is_of_type(it));
    }
    if let Some(callback) = start.children_in(Role::Argument).find(|it| it.kind() == Kind::Function)
    {
        return own == Some(callback);
    }
    let statement = start.statement();
    let Some(scope) = statement.parent() else { return false };
    if node.span().start < statement.span().end
        || !scope.contains(node)
        || own != runner(semantics, start)
    {
        return false;
    }
    statement.role() == Role::Resource || is_committed_later(scope, start, node)
}

/// For a transaction that is held in a variable.
fn is_committed_later(scope: Node<'_>, start: Node<'_>, node: Node<'_>) -> bool {
    let calls_of = |name: &'static str| {
        scope.own_code().filter(move |it| {
            it.id() > start.id()
                && it.callee().is_some_and(|it| it.text().eq_ignore_ascii_case(name))
                && it.parent().is_none_or(|it| it.kind() != Kind::Defer)
        })
    };
    let is_rolled_back = calls_of("rollback").any(|it| {
        it.id() < node.id() && it.enclosing(Kind::Block).is_some_and(|it| it.contains(node))
    });
    !is_rolled_back && calls_of("commit").next().is_some_and(|it| it.id() > node.id())
}
