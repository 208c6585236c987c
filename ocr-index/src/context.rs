//! What surrounds a node when it runs: loops, transactions and error handling.

use ocr_uast::{ControlFlowContext, Form, Kind, Node, Role, Semantics};

const TRANSACTION: &str = "db.transaction";

pub(crate) fn of<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>) -> ControlFlowContext {
    let mut context = ControlFlowContext::default();
    context.in_loop = enclosing_loops(semantics, node).next().is_some();
    context.in_transaction = in_transaction(semantics, node);
    context.has_error_handling = is_guarded(node) || is_checked(semantics, node);
    context
}

/// The loops, comprehensions and per-item callbacks that run `node` repeatedly, innermost first.
pub fn enclosing_loops<'a>(
    semantics: &dyn Semantics<'a>,
    node: Node<'a>,
) -> impl Iterator<Item = Node<'a>> {
    let methods = semantics.profile(node).iterating_methods;
    let is_per_item = move |function: Node<'a>| {
        let method =
            function.parent().filter(|_| function.role() == Role::Argument).and_then(Node::callee);
        method.is_some_and(|it| it.kind() == Kind::Member && methods.contains(&it.text()))
    };
    let steps = std::iter::once(node).chain(node.ancestors()).zip(node.ancestors());
    let steps =
        steps.take_while(move |(_, outer)| outer.kind() != Kind::Function || is_per_item(*outer));
    steps.filter_map(move |(inner, outer)| {
        let repeats = match outer.kind() {
            Kind::ForEach | Kind::Function => inner.role() == Role::Body,
            Kind::Loop => !matches!(inner.role(), Role::Init | Role::Else),
            Kind::Comprehension => outer.child(Role::Clause) != Some(inner),
            _ => false,
        };
        repeats.then_some(outer)
    })
}

fn in_transaction<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>) -> bool {
    let begins = |it: Node<'a>| semantics.is_concept(it, TRANSACTION);
    let is_inside = node.ancestors().any(|outer| match outer.kind() {
        Kind::With => {
            let mut resources = outer.children_in(Role::Resource);
            resources.any(|resource| !resource.contains(node) && resource.subtree().any(begins))
        }
        Kind::Function | Kind::TypeDecl => {
            outer.children_in(Role::Annotation).any(begins)
                || outer.role() == Role::Argument && outer.parent().is_some_and(begins)
        }
        _ => false,
    });
    let mut operands = node.receiver().into_iter().chain(node.positional_arguments());
    is_inside || operands.any(|operand| begins(semantics.origin(operand)))
}

fn is_guarded(node: Node<'_>) -> bool {
    let around =
        std::iter::once(node).chain(node.ancestors()).take_while(|it| it.kind() != Kind::Function);
    let mut bodies = around.filter(|it| it.role() == Role::Body).filter_map(Node::parent);
    bodies.any(|outer| outer.kind() == Kind::Try && outer.child(Role::Catch).is_some())
}

/// Whether the error that `call` returns is looked at or passed on.
fn is_checked<'a>(semantics: &dyn Semantics<'a>, call: Node<'a>) -> bool {
    let result = call.parent().filter(|it| it.kind() == Kind::Await).unwrap_or(call);
    let Some(user) = result.parent() else { return false };
    let is_named = |it: Node<'a>| matches!(it.kind(), Kind::Bind | Kind::VariableRef);
    match user.kind() {
        Kind::Propagate => true,
        Kind::Member => matches!(
            user.text(),
            "catch" | "exceptionally" | "map_err" | "or_else" | "unwrap_or_else"
        ),
        _ if !semantics.profile(call).errors_are_values => false,
        Kind::Match | Kind::Is => true,
        Kind::VarDecl | Kind::Assign => {
            let Some(target) = user.child(Role::Pattern).or_else(|| user.child(Role::Target))
            else {
                return false;
            };
            let error =
                if target.form() == Form::Tuple { target.children().last() } else { Some(target) };
            let uses =
                error.filter(|&it| is_named(it)).map(|it| semantics.uses(it)).unwrap_or_default();
            uses.into_iter().any(|it| it.id() > call.id() && is_tested(it))
        }
        _ => false,
    }
}

fn is_tested(error: Node<'_>) -> bool {
    let is_compared_with_null = |it: Node<'_>| {
        it.kind() == Kind::Binary && it.children().any(|it| it.kind() == Kind::NullLiteral)
    };
    error.role() == Role::Subject || error.parent().is_some_and(is_compared_with_null)
}
