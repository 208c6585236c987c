//! Takes a condition apart into the values that it tests.

use ocr_uast::{Kind, Node, Role};

use crate::access::syntax::{arguments, bare, name_of};
use crate::access::vocabulary::{Words, is_about_rights};
use crate::checks::syntax::null_comparison;

/// The parts of a condition, each with the truth that it has when the whole has `truth`.
pub(crate) fn atoms(condition: Node<'_>, truth: bool) -> Vec<(Node<'_>, bool)> {
    let (mut open, mut found) = (vec![(condition, truth)], Vec::new());
    while let Some((part, truth)) = open.pop() {
        let part = bare(part);
        match (part.kind(), part.text()) {
            (Kind::Binary, "&&" | "||") => open.extend(
                [Role::Right, Role::Left].iter().filter_map(|it| Some((part.child(*it)?, truth))),
            ),
            (Kind::Unary, "!") => open.extend(part.child(Role::Value).map(|it| (it, !truth))),
            _ => found.push((part, truth)),
        }
    }
    found
}

/// The parts that must each have some truth for a condition to have `truth`.
pub(super) fn necessary_parts(condition: Node<'_>, truth: bool) -> Vec<(Node<'_>, bool)> {
    let (mut open, mut found) = (vec![(condition, truth)], Vec::new());
    while let Some((part, truth)) = open.pop() {
        match (part.kind(), part.text(), truth) {
            (Kind::Binary, "&&", true) | (Kind::Binary, "||", false) => {
                open.extend(part.children().map(|it| (it, truth)))
            }
            (Kind::Unary, "!", _) => open.extend(part.children().map(|it| (it, !truth))),
            _ => found.push((part, truth)),
        }
    }
    found
}

/// The value whose presence or truth an atom tests. An error counts as the absence of a result.
pub(super) fn tested_value(atom: Node<'_>, truth: bool) -> (Node<'_>, bool) {
    static ABSENCE: Words = Words::new("is_none is_err isempty is_empty isnull isblank isnil");
    static PRESENCE: Words = Words::new("is_some is_ok ispresent nonnull isnotempty isnotblank");
    let inner =
        || atom.receiver().filter(|_| arguments(atom).next().is_none()).or(arguments(atom).next());
    let flag = || {
        let (one, other, is_equality) = comparison(atom)?;
        (other.kind() == Kind::BooleanLiteral)
            .then(|| (one, (truth == is_equality) == other.text().eq_ignore_ascii_case("true")))
    };
    let (value, truth) = match (null_comparison(atom), atom.kind()) {
        (Some((value, is_null)), _) => (value, truth != is_null),
        (_, Kind::Is) => {
            let variant = atom
                .child(Role::Pattern)
                .map_or("", |it| it.child(Role::Type).unwrap_or(it).text());
            (atom.child(Role::Value).unwrap_or(atom), truth != matches!(variant, "Err" | "None"))
        }
        (_, Kind::FunctionCall) if ABSENCE.has(name_of(atom)) => (inner().unwrap_or(atom), !truth),
        (_, Kind::FunctionCall) if PRESENCE.has(name_of(atom)) => (inner().unwrap_or(atom), truth),
        _ => flag().unwrap_or((atom, truth)),
    };
    let value = bare(value);
    (value, truth != is_error(value))
}

pub(super) fn is_error(value: Node<'_>) -> bool {
    static ERROR: Words = Words::new("err error");
    value.kind() == Kind::VariableRef && ERROR.are_in(value.text())
}

/// The two sides, and whether the test is true if they agree.
pub(super) fn comparison(test: Node<'_>) -> Option<(Node<'_>, Node<'_>, bool)> {
    static EQUAL: Words =
        Words::new("equals equalsignorecase equal eq includes contains has compare_digest");
    match (test.kind(), test.text()) {
        (Kind::Binary, "==" | "===" | "in" | ">=" | ">") => {
            Some((test.child(Role::Left)?, test.child(Role::Right)?, true))
        }
        (Kind::Binary, "!=" | "!==" | "not in" | "<" | "<=") => {
            Some((test.child(Role::Left)?, test.child(Role::Right)?, false))
        }
        (Kind::FunctionCall, _) if EQUAL.has(name_of(test)) => match arguments(test).nth(1) {
            Some(second) => Some((arguments(test).next()?, second, true)),
            None => Some((test.receiver()?, arguments(test).next()?, true)),
        },
        _ => None,
    }
}

/// What is tested, by names alone: a literal may be a secret.
pub(super) fn describe(subject: Node<'_>) -> String {
    let tail = |it: Node<'_>| {
        let spelled = bare(it).spelling().replace("()", "");
        let start = spelled.rmatch_indices('.').nth(1).map_or(0, |(at, _)| at + 1);
        spelled[start..].to_owned()
    };
    match comparison(subject) {
        Some((one, other, _)) => {
            Vec::from_iter([one, other].map(tail).into_iter().filter(|it| !it.is_empty()))
                .join(" = ")
        }
        None if subject.kind().is_call()
            && (is_about_rights(name_of(subject)) || subject.receiver().is_none()) =>
        {
            name_of(subject).to_owned()
        }
        // `first()` says less than the query before it.
        None => tail(
            subject
                .receiver()
                .filter(|it| {
                    it.kind().is_call()
                        && subject.kind().is_call()
                        && name_of(subject).len() <= "first".len()
                })
                .unwrap_or(subject),
        ),
    }
}
