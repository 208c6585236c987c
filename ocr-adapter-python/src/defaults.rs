//! Default values, which Python makes once and shares between calls.

use ocr_uast::{ConstraintFn, Form, Kind, Node, Query, Role};

pub(crate) const IS_MUTATED_DEFAULT: ConstraintFn =
    ConstraintFn::new("is_mutated_default", &[], |query| is_mutated(query).unwrap_or(false));

const CONTAINERS: [&str; 5] = ["list", "dict", "set", "defaultdict", "OrderedDict"];
/// Methods that put something in. Taking from an empty default leaves it as it was.
const ADDERS: [&str; 6] = ["append", "extend", "insert", "add", "update", "setdefault"];

fn is_mutated(query: &Query<'_, '_>) -> Option<bool> {
    let default = query.node.child(Role::Value)?;
    let is_container = default.kind() == Kind::Collection && default.form() != Form::Tuple
        || default.callee().is_some_and(|it| CONTAINERS.contains(&it.text()));
    let name = query.node.child(Role::Pattern).filter(|_| is_container)?;
    let is_replaced =
        |it: &Node<'_>| it.role() == Role::Target && it.parent().is_some_and(|it| it.text() == "=");
    Some(query.semantics.uses(name).into_iter().take_while(|it| !is_replaced(it)).any(adds_to))
}

fn adds_to(mention: Node<'_>) -> bool {
    mention.parent().is_some_and(|user| match (user.kind(), mention.role()) {
        (Kind::Member, _) => user.role() == Role::Callee && ADDERS.contains(&user.text()),
        (Kind::Index, Role::Object) => user.role() == Role::Target,
        (Kind::Assign, Role::Target) => matches!(user.text(), "+=" | "|="),
        _ => false,
    })
}
