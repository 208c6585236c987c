//! Two arguments that each have the name of the other's parameter.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Modifiers, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::phrases::declared_here;
use crate::checks::syntax::{called, comments_above, is_commented, is_name, plain};
use crate::signatures::is_on_type;

pub(in crate::checks) fn swapped<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    file.all(Kind::FunctionCall)
        .chain(file.all(Kind::New))
        .filter_map(|it| swap(file, it))
        .collect()
}

/// A variable's or a field's name, or what a getter gets.
fn name_of(argument: Node<'_>) -> Option<&str> {
    match argument.kind() {
        Kind::FunctionCall if argument.child(Role::Argument).is_none() => {
            called(argument).strip_prefix("get")
        }
        _ => is_name(argument).then(|| argument.text()),
    }
}

fn swap<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    call.positional_arguments().filter_map(name_of).nth(1)?;
    let declared = file
        .resolver
        .target(call)
        .filter(|it| it.kind() == Kind::Function && !it.contains(call))?;
    let [function] = file.resolver.overloads_for(declared, call, false)[..] else { return None };
    let passes_receiver = is_on_type(file.resolver, call)
        && function.child(Role::Receiver).is_some()
        && !function.modifiers().contains(Modifiers::STATIC);
    let given = call
        .positional_arguments()
        .skip(usize::from(passes_receiver))
        .take_while(|it| it.kind() != Kind::Spread);
    let pairs: Vec<_> = given
        .zip(function.children_in(Role::Parameter))
        .filter_map(|(argument, parameter)| {
            Some((name_of(argument)?, parameter.child(Role::Pattern)?.text()))
        })
        .collect();
    // Short names such as `a` and `b`, or `x` and `y`, are swapped on purpose.
    let crosses = |a: &(&str, &str), b: &(&str, &str)| {
        a.0.len() > 2
            && plain(a.0).trim_end_matches('s') != plain(a.1).trim_end_matches('s')
            && plain(a.0) == plain(b.1)
            && plain(b.0) == plain(a.1)
    };
    let (first, second) = pairs
        .iter()
        .enumerate()
        .find_map(|(at, a)| Some((a, pairs[at + 1..].iter().find(|b| crosses(a, b))?)))?;
    // A function that calls it in both orders, in its lambdas too, means to.
    let functions = || call.ancestors().filter(|outer| outer.kind() == Kind::Function);
    let named = functions().find(|function| !function.text().is_empty());
    let around = named.or_else(|| functions().next()).unwrap_or(file.root);
    let order = |it: Node<'a>| {
        Vec::from_iter(
            it.positional_arguments()
                .filter_map(name_of)
                .filter(|it| [first.0, second.0].contains(it)),
        )
    };
    let has_both = file
        .spelled(around, called(call))
        .filter_map(Node::parent)
        .any(|it| order(it) == [second.0, first.0]);
    (!has_both && !is_commented(call) && comments_above(call.statement()).next().is_none()).then(
        || {
            let ((one, its_place), (other, other_place)) = (first, second);
            let explanation = say!(
                "`{one}` is passed as `{its_place}`, and `{other}` as `{other_place}`",
                "`{one}` 被传给了参数 `{its_place}`，而 `{other}` 被传给了参数 `{other_place}`"
            );
            Fault::new(call, explanation).citing([function], declared_here())
        },
    )
}
