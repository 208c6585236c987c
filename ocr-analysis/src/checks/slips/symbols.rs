//! A name that is used as what it is not: a function as its result, a constant as a variable.

use ocr_index::{is_stored_into, owner};
use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Form, Kind, Modifiers, Node, Role};

use crate::checks::file::File;
use crate::checks::phrases::declared_here;
use crate::checks::syntax::{next_sibling, stored_in, whole_condition};

pub(in crate::checks) fn uncalled<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let names = file.all(Kind::Member).chain(file.all(Kind::VariableRef));
    let fault = |name: Node<'a>| {
        let (text, misuse) = (name.text(), misuse(file, name)?);
        Some(Fault::new(
            name,
            say!("`{text}` is a function, and {misuse}", "`{text}` 是函数，{misuse:#}"),
        ))
    };
    names.filter_map(fault).collect()
}

fn misuse<'a>(file: &File<'_, 'a>, name: Node<'a>) -> Option<Sentence> {
    let (profile, user) = (file.profile, name.parent()?);
    let is_plain_function = || {
        let function = file
            .resolver
            .referent(name)
            .declaration()
            .filter(|it| it.kind() == Kind::Function && it.form() != Form::Constructor);
        function.is_some_and(|it| {
            let is_replaced = || {
                file.spelled(it.tree().root(), it.text()).any(is_stored_into)
                    || it.form() == Form::Method
                        && profile.dynamic_members
                        && file.resolver.is_overridden(it)
            };
            it.child(Role::Annotation).is_none()
                && !it.modifiers().intersects(Modifiers::PROPERTY | Modifiers::OPTIONAL)
                && it.child(Role::Body).is_some()
                && !is_replaced()
        })
    };
    let is_dropped = name.role() == Role::Item
        || stored_in(name).is_some_and(|it| {
            it.kind() == Kind::Wildcard
                && user.kind() == Kind::Assign
                && !profile.dynamic_types
                && user.role() == Role::Item
                && user.enclosing(Kind::Function).is_some()
        });
    if is_dropped && name.kind() == Kind::Member && !profile.separate_field_names {
        let is_called_elsewhere = file
            .spelled(name.enclosing(Kind::Function)?, name.text())
            .any(|it| it.role() == Role::Callee);
        return (is_called_elsewhere || is_plain_function())
            .then(|| say!("is named here and not called", "此处只写了名称而没有调用"));
    }
    if !profile.dynamic_types {
        return None;
    }
    if user.kind() == Kind::Binary
        && matches!(user.text(), "*" | "/" | "-" | "<" | ">" | "<=" | ">=")
    {
        let is_built_in = || {
            name.kind() == Kind::VariableRef
                && !profile.host_globals
                && file.lookup(name, name.text()).is_none()
                && file.resolver.wildcard_imports(name).next().is_none()
                && profile
                    .built_in_names
                    .split_whitespace()
                    .any(|it| it == name.text() && !it.starts_with('_'))
        };
        return (is_built_in() || is_plain_function())
            .then(|| say!("is used here as a number", "此处却被当作数字使用"));
    }
    // `if (x.close) x.close()` asks whether it is there.
    let is_probe = || {
        file.spelled(name.statement(), name.text())
            .chain(
                next_sibling(name.statement())
                    .into_iter()
                    .flat_map(|it| file.spelled(it, name.text())),
            )
            .any(|it| it != name)
    };
    let is_tested = whole_condition(name).role() == Role::Condition
        && (name.kind() == Kind::Member || !profile.host_globals);
    (is_tested && is_plain_function() && !is_probe())
        .then(|| say!("is always true, as it is not called", "由于没有调用，其值恒为真"))
}

pub(in crate::checks) fn constant_assigned<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let fault = |name: Node<'a>| {
        let declaration = file.lookup(name, name.text()).filter(|it| it.kind() == Kind::Bind)?;
        owner(declaration).filter(|it| {
            it.modifiers().contains(Modifiers::CONST)
                && it.kind() == Kind::VarDecl
                && it.child(Role::Value).is_some()
        })?;
        Some(
            Fault::new(
                name,
                say!(
                    "`{name}` is a constant, and cannot be assigned to",
                    "`{name}` 是常量，不能被赋值",
                    name = name.text()
                ),
            )
            .citing([declaration], declared_here()),
        )
    };
    let targets = file
        .all(Kind::VariableRef)
        .filter(|it| it.role() == Role::Target && file.profile.block_wide_variables);
    targets.filter_map(fault).collect()
}
