//! Conditions that always come out the same, or that say the opposite of what was meant.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Kind, Node, Role};
use rustc_hash::FxHashMap;

use crate::checks::file::File;
use crate::checks::syntax::{
    code_digest, ends_in_jump, is_name, null_comparison, outwards, statements, whole_condition,
};

const TYPE_NAMES: [&str; 9] = [
    "undefined",
    "object",
    "boolean",
    "number",
    "bigint",
    "string",
    "symbol",
    "function",
    "unknown",
];
/// Guards of one form, for the one that has the other.
const MAJORITY: usize = 4;

pub(in crate::checks) fn constant<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let explain = |it| {
        wrong_type_name(it)
            .or_else(|| excluding_values(it))
            .or_else(|| bare_alternative(it))
            .or_else(|| negated_operand(it))
    };
    file.all(Kind::Binary).filter_map(|it| Some(Fault::new(it, explain(it)?))).collect()
}

fn always(truth: bool, reason: Sentence) -> Sentence {
    let outcome = if truth { say!("true", "真") } else { say!("false", "假") };
    say!("{reason}, so the test is always {outcome}", "{reason:#}，因此条件恒为{outcome:#}")
}

fn operands(binary: Node<'_>) -> Option<(Node<'_>, Node<'_>)> {
    binary
        .child(Role::Left)
        .zip(binary.child(Role::Right))
        .filter(|_| binary.kind() == Kind::Binary)
}

/// The two sides of `==` or `!=`, and whether true means that they are equal.
fn equation(test: Node<'_>) -> Option<(Node<'_>, Node<'_>, bool)> {
    let (left, right) =
        operands(test).filter(|_| matches!(test.text(), "==" | "===" | "!=" | "!=="))?;
    Some((left, right, test.text().starts_with('=')))
}

fn wrong_type_name(test: Node<'_>) -> Option<Sentence> {
    let (left, right, is_equal) = equation(test)?;
    let name = [(left, right), (right, left)]
        .into_iter()
        .find(|(it, _)| it.kind() == Kind::Unary && it.text() == "typeof")?
        .1;
    let is_wrong = name.kind() == Kind::NullLiteral
        || name.kind() == Kind::StringLiteral && !TYPE_NAMES.contains(&name.text());
    is_wrong.then(|| {
        always(!is_equal, say!("`typeof` never gives this value", "`typeof` 不可能返回这个值"))
    })
}

/// `x != 1 || x != 2`, and `x == 1 && x == 2`.
fn excluding_values(both: Node<'_>) -> Option<Sentence> {
    let (first, second) = operands(both).filter(|_| matches!(both.text(), "&&" | "||"))?;
    let first = operands(first).filter(|_| first.text() == both.text()).map_or(first, |it| it.1);
    let ((subject, one, is_equal), (again, other, is_also_equal)) =
        equation(first).zip(equation(second))?;
    let is_constant = |it: Node<'_>| {
        matches!(it.kind(), Kind::StringLiteral | Kind::NumberLiteral)
            || it.kind() == Kind::Member && !it.text().contains(char::is_lowercase)
    };
    let is_plain = subject.subtree().all(|it| is_name(it) || it.kind() == Kind::SelfRef)
        && code_digest(subject) == code_digest(again);
    let are_two = is_constant(one)
        && is_constant(other)
        && one.kind() == other.kind()
        && one.text() != other.text();
    (is_plain && are_two && is_equal == is_also_equal && is_equal == (both.text() == "&&")).then(
        || {
            let name = subject.spelling();
            always(
                !is_equal,
                say!("`{name}` cannot have both values", "`{name}` 不可能同时等于这两个值"),
            )
        },
    )
}

/// `x == "a" || "b"`, as a condition.
fn bare_alternative(either: Node<'_>) -> Option<Sentence> {
    let (first, second) = operands(either)
        .filter(|_| either.text() == "||" && whole_condition(either).role() == Role::Condition)?;
    let is_text = second.kind() == Kind::StringLiteral && !second.text().is_empty();
    (is_text && operands(first).is_some()).then(|| {
        let reason = say!(
            "the last alternative is a string, not a comparison",
            "最后一项是字符串而不是比较"
        );
        always(true, reason)
    })
}

/// `!x === "a"` compares a truth value with a text.
fn negated_operand(test: Node<'_>) -> Option<Sentence> {
    let (left, right, is_equal) = equation(test).filter(|_| test.text().len() == 3)?;
    (left.kind() == Kind::Unary
        && left.text() == "!"
        && matches!(right.kind(), Kind::StringLiteral | Kind::NumberLiteral))
    .then(|| {
        let reason = say!(
            "`!` turns its operand into a boolean before it is compared",
            "`!` 在比较之前就把操作数转成了布尔值"
        );
        always(!is_equal, reason)
    })
}

pub(in crate::checks) fn inverted<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let mut faults =
        Vec::from_iter(file.all(Kind::If).filter_map(|it| used_only_when_empty(file, it)));
    let mut guards: FxHashMap<u64, [Vec<Node<'a>>; 2]> = FxHashMap::default();
    for (test, is_negated) in file.all(Kind::If).filter_map(validity_guard) {
        guards.entry(code_digest(test)).or_default()[usize::from(is_negated)].push(test);
    }
    for [plain, negated] in guards.into_values() {
        if let ([odd], true) = (&plain[..], negated.len() >= MAJORITY) {
            let explanation = say!(
                "this guard exits when the condition is true, but {others} others with the same condition exit when it is false",
                "此卫语句在条件成立时退出，而另外 {others} 处条件相同的卫语句都在不成立时退出",
                others = negated.len()
            );
            faults.push(
                Fault::new(*odd, explanation)
                    .citing(negated, say!("the guard is negated here", "此处的条件取了反")),
            );
        }
    }
    faults
}

/// The call in `if (!is_valid(x)) return`, and whether it is negated.
fn validity_guard(branch: Node<'_>) -> Option<(Node<'_>, bool)> {
    let then = branch
        .child(Role::Then)
        .filter(|it| ends_in_jump(*it) && branch.child(Role::Else).is_none())?;
    statements(then)
        .next()
        .filter(|it| it.kind() == Kind::Return && it.child(Role::Value).is_none())?;
    let mut first = branch.child(Role::Condition)?;
    while first.text() == "||" {
        first = first.child(Role::Left)?;
    }
    let test = first.child(Role::Value).filter(|_| first.text() == "!").unwrap_or(first);
    (test.kind() == Kind::FunctionCall && test.child(Role::Argument).is_some())
        .then_some((test, test != first))
}

/// A variable whose one use is in the branch where it is known to be empty.
fn used_only_when_empty<'a>(file: &File<'_, 'a>, branch: Node<'a>) -> Option<Fault<'a>> {
    let test = branch.child(Role::Condition)?;
    let empty = equation(test)
        .filter(|it| it.1.kind() == Kind::StringLiteral && it.1.text().is_empty())
        .map(|it| (it.0, it.2));
    let (name, _) = empty
        .or(null_comparison(test))
        .filter(|(it, is_empty)| *is_empty && it.kind() == Kind::VariableRef)?;
    let variable = file.lookup(name, name.text()).filter(|it| {
        crate::checks::syntax::value_given(*it).is_some() && !file.resolver.is_field(*it)
    })?;
    let [_, _, used] = file.resolver.mentions_of(variable)[..] else { return None };
    let is_passed = used.role() == Role::Argument
        && branch.child(Role::Then)?.contains(used)
        && !outwards(used)
            .any(|it| it.kind() == Kind::Throw || it.kind().is_call() && file.is_log(it));
    (is_passed && !ends_in_jump(branch.child(Role::Then)?)).then(|| {
        let fault = Fault::new(
            test,
            say!(
                "`{name}` is used only where this test has found it empty",
                "`{name}` 只在此判断认定它为空的分支中被使用",
                name = name.text()
            ),
        );
        fault.citing([used], say!("this is its only use", "这是唯一一处使用"))
    })
}
