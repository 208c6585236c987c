//! The checks on names and arguments, for code that a model has drafted. They look at tests too, and
//! give no benefit of the doubt, since refusing a good draft costs little.

use ocr_index::{Meaning, Resolved, looked_up_name};
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role};

use super::{arguments, members, names, unassigned};
use crate::checks::file::File;

pub(in crate::checks) fn faults<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let checks =
        [names::undefined, members::missing, unassigned::unassigned, arguments::misfits, doubted];
    let mut faults = Vec::from_iter(checks.into_iter().flat_map(|check| check(file)));
    faults.sort_by_key(|fault| fault.node.id());
    faults.dedup_by_key(|fault| fault.node.id());
    faults
}

/// An import or a member of a module that may also be a library's, and a call inside a macro, as in `assert_eq!`.
fn doubted<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let is_called_in_a_macro = |name: &Node<'a>| {
        name.role() == Role::Callee
            && name.parent().is_some_and(|call| call.kind() == Kind::FunctionCall)
            && name.enclosing(Kind::MacroCall).is_some()
            && !file.profile.built_in_names.split_whitespace().any(|given| given == name.text())
    };
    let is_of_a_module = |member: &Node<'a>| {
        file.profile.dynamic_members
            && matches!(file.resolver.owner_of(*member), Some(Meaning::Module { .. }))
    };
    let names = (file.all(Kind::Import).chain(file.all(Kind::Member).filter(is_of_a_module)))
        .chain(file.all(Kind::VariableRef).filter(is_called_in_a_macro));
    let undefined = names.filter(|name| file.resolver.resolve(*name) == Resolved::Undefined);
    undefined
        .map(|node| {
            Fault::new(
                node,
                say!("`{name}` is not defined", "`{name}` 未定义", name = looked_up_name(node)),
            )
        })
        .collect()
}
