//! Tests of what an expression is: its value, name and type.

use ocr_analysis::returned_values;
use ocr_uast::{Constant, ConstraintFn, Kind, Node, Parameter, Query, Role};

use crate::code::snake_case;

pub(super) const ALL: &[ConstraintFn] = &[
    ConstraintFn::new("is_constant", &[], |query| value(query).is_some()),
    ConstraintFn::new("equals", &[Parameter::Constant], |query| is_one_of(query, query.node))
        .variadic(),
    ConstraintFn::new("value_matches", &[Parameter::Regex], |query| {
        value(query).is_some_and(|it| it.as_text().is_some_and(|text| query.matches(text)))
    }),
    ConstraintFn::new("less_than", &[Parameter::Number], |query| {
        numbers(query).is_some_and(|(it, limit)| it < limit)
    }),
    ConstraintFn::new("greater_than", &[Parameter::Number], |query| {
        numbers(query).is_some_and(|(it, limit)| it > limit)
    }),
    ConstraintFn::new("has_bits", &[Parameter::Number], |query| {
        numbers(query).is_some_and(|(it, bits)| it as i64 & bits as i64 == bits as i64)
    }),
    ConstraintFn::new("named", &[Parameter::Text], |query| {
        query.texts().any(|it| query.semantics.is_named(query.node, it))
    })
    .variadic(),
    ConstraintFn::new("has_type", &[Parameter::Text], has_type).variadic(),
    ConstraintFn::new("is_scalar", &[], is_scalar),
    ConstraintFn::new("always_returns", &[Parameter::Constant], always_returns).variadic(),
    ConstraintFn::new("never_throws", &[], never_throws),
    ConstraintFn::new("concerns", &[Parameter::Regex], concerns),
];

fn value(query: &Query<'_, '_>) -> Option<Constant> {
    query.semantics.constant(query.node)
}

fn numbers(query: &Query<'_, '_>) -> Option<(f64, f64)> {
    Some((value(query)?.as_number()?, query.constants().next()?.as_number()?))
}

fn is_one_of<'a>(query: &Query<'_, 'a>, node: Node<'a>) -> bool {
    query.semantics.constant(node).is_some_and(|value| query.constants().any(|it| *it == value))
}

fn has_type(query: &Query<'_, '_>) -> bool {
    let types = query.semantics.types(query.node);
    let ends_in = |full: &String, name| {
        full.strip_suffix(name).is_some_and(|it| it.is_empty() || it.ends_with(['.', '/']))
    };
    query.texts().any(|name| types.iter().any(|full| ends_in(full, name)))
}

/// Whether it is declared as a number or a truth value, or as a function that gives one.
fn is_scalar(query: &Query<'_, '_>) -> bool {
    let Some(declared) = query.semantics.declaration(query.node) else { return false };
    let holder = declared.parent().filter(|_| declared.kind() != Kind::Function);
    let result = declared.child(Role::Result).map(|it| it.child(Role::Type).unwrap_or(it));
    let scalars = query.semantics.profile(declared).scalar_types;
    let is_computed = |it: Node<'_>| {
        it.kind() == Kind::BooleanLiteral
            || matches!(it.kind(), Kind::Binary | Kind::Unary)
                && matches!(it.text(), "!" | "==" | "!=" | "===" | "!==")
    };
    let written = result.or_else(|| holder?.child(Role::Type));
    written.is_some_and(|it| {
        it.subtree().any(|it| scalars.split_whitespace().any(|name| name == it.text()))
    }) || is_computed(query.semantics.origin(query.node))
}

/// The function that a value is, or the only method of the object that it is.
fn function_of<'a>(query: &Query<'_, 'a>) -> Option<Node<'a>> {
    let origin = query.semantics.origin(query.node);
    let is_declaration = matches!(origin.kind(), Kind::Function | Kind::FunctionCall);
    let declared = if is_declaration {
        origin
    } else {
        origin.child(Role::Body).or_else(|| query.semantics.declaration(origin))?
    };
    if declared.kind() != Kind::TypeDecl {
        return Some(declared).filter(|it| it.kind() == Kind::Function);
    }
    let mut methods = declared.children().filter(|it| it.kind() == Kind::Function);
    methods.next().filter(|_| methods.next().is_none())
}

fn always_returns(query: &Query<'_, '_>) -> bool {
    function_of(query).is_some_and(|function| {
        let returned = returned_values(function);
        let is_listed = query.constants().any(|it| *it == Constant::Null) || !returned.is_empty();
        is_listed && never_throws(query) && returned.into_iter().all(|it| is_one_of(query, it))
    })
}

/// It has a body, with no `throw` and no call that could throw.
fn never_throws(query: &Query<'_, '_>) -> bool {
    let body = function_of(query).and_then(|function| function.child(Role::Body));
    body.is_some_and(|body| {
        !body
            .own_code()
            .any(|it| it.kind().is_call() || matches!(it.kind(), Kind::Throw | Kind::Assert))
    })
}

/// Whether a name that says what the value is for matches, in `snake_case`: one in the node's
/// statement, or in a statement that uses the variable which that one sets.
fn concerns(query: &Query<'_, '_>) -> bool {
    let own = query.node.statement();
    let variable = own.child(Role::Pattern).or_else(|| own.child(Role::Target));
    let later = variable
        .map(|it| query.semantics.uses(it))
        .unwrap_or_default()
        .into_iter()
        .map(Node::statement);
    let is_simple =
        |it: &Node<'_>| !it.kind().roles().contains(&Role::Body) && it.kind() != Kind::If;
    let statements = later.filter(is_simple).flat_map(Node::own_code);
    let head = own.own_code().filter(|&it| it.statement() == own);
    let mut names = head.chain(statements).filter(|it| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member | Kind::Bind | Kind::Arg)
    });
    names.any(|it| query.matches(&snake_case(it.text())))
}
