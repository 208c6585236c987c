//! Calls that do not fit the project's own functions.

use ocr_index::Shape;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::phrases::declared_here;
use crate::checks::syntax::{called, outwards};
use crate::signatures::{Callee, Misfit, function_of};

pub(in crate::checks) fn misfits<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let constructions =
        file.all(Kind::New).filter(|_| file.profile.overloading || file.profile.dynamic_members);
    let calls = file
        .all(Kind::FunctionCall)
        .chain(constructions)
        .filter(|it| file.analyzer.breakage(*it).is_none());
    calls
        .filter_map(|it| {
            wrong_arguments(file, it)
                .or_else(|| lost_receiver(file, it))
                .or_else(|| wrong_key(file, it))
        })
        .collect()
}

fn wrong_arguments<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    // `<Self as Trait>::f` picks a trait that the tree does not show.
    let (resolver, name) =
        (file.resolver, call.callee().filter(|it| !it.source().starts_with('<'))?);
    let referent = resolver.referent(name);
    let is_open = name.kind() == Kind::Member && referent.known().is_none();
    let targets = match resolver.target(call) {
        Some(target) if is_direct(file, name, target) => vec![target],
        None if is_open && is_untyped_field(file, name.child(Role::Object)?) => {
            resolver.namesakes(name).iter().map(|it| resolver.code(*it)).collect::<Option<_>>()?
        }
        _ => return None,
    };
    let misfit_of = |call, target: &Node<'a>| {
        let callee = Callee::of(resolver, call, *target)?;
        let mut misfits =
            callee.choices.iter().map(|(_, it)| callee.misfit(it)).collect::<Option<Vec<_>>>()?;
        misfits.pop().filter(|_| callee.is_binding(resolver, call))
    };
    let misfit = targets.iter().map(|it| misfit_of(call, it)).collect::<Option<Vec<_>>>()?.pop()?;
    let target = *targets.last()?;
    let has_implied_overload = target.enclosing(Kind::TypeDecl).is_some_and(|class| {
        let implied = resolver.file_of(class).language().adapter().implied_members(class);
        implied.iter().any(|(name, _)| name == target.text())
    });
    // The body of an enum's constant inherits the enum's overloads.
    let may_inherit = target.parent().is_some_and(|it| it.kind() == Kind::Variant);
    if has_implied_overload || may_inherit {
        return None;
    }
    let may_be_replaced = file.profile.dynamic_members
        && target.form() == Form::Method
        && resolver.is_overridden(target);
    // Where only the name leads to it, most calls by that name have to fit.
    let is_another = is_open && {
        let others = resolver
            .edges_to(target)
            .into_iter()
            .map(|it| it.from)
            .filter(|it| it.kind().is_call());
        let (fitting, misfitting): (Vec<_>, Vec<_>) =
            others.partition(|it| misfit_of(*it, &target).is_none());
        // A library's namesake mostly takes more.
        fitting.len() < 2 * misfitting.len()
            || !matches!(misfit, Misfit::Missing(_) | Misfit::TooFew { .. })
    };
    (!may_be_replaced && !is_another && !may_differ(file, call, target)).then(|| {
        let explanation = say!(
            "`{name}` {misfit}",
            "`{name}` {misfit:#}",
            name = name.text(),
            misfit = misfit.describe(false)
        );
        Fault::new(call, explanation).citing([target], declared_here()).guessed(is_open)
    })
}

fn is_untyped_field<'a>(file: &File<'_, 'a>, object: Node<'a>) -> bool {
    file.profile.dynamic_members
        && file.resolver.value(object).known().is_none()
        && file.place(object).is_some_and(|it| it.root.is_none() && !it.parts.is_empty())
}

/// Whether what runs may take other arguments than `target` spells out.
fn may_differ<'a>(file: &File<'_, 'a>, call: Node<'a>, target: Node<'a>) -> bool {
    let (resolver, name) = (file.resolver, called(call));
    let is_annotated = |it: Node<'a>| it.child(Role::Annotation).is_some();
    let class = call
        .callee()
        .and_then(|it| resolver.value(it).declaration())
        .filter(|it| it.kind() == Kind::TypeDecl);
    let is_made_by_decorator = class.is_some_and(|it| {
        is_annotated(it)
            && (target.parent() != Some(it) && target != it
                || it.children().any(|it| {
                    it.source().starts_with('_') && it.kind() == Kind::VarDecl
                        || it.kind() == Kind::Assign
                }))
    });
    let is_dynamic = is_made_by_decorator
        || resolver.is_abstract(target) && file.profile.named_arguments
        || file
            .spelled(target.parent().unwrap_or(target), target.text())
            .any(|it| it.role() == Role::Target)
        || file.is_unchecked()
        || target.child(Role::Receiver).is_some()
            && call.positional_arguments().next().is_none()
            && call.receiver().is_some_and(|it| resolver.value(it).declaration().is_some());
    name.is_empty()
        || call.callee().is_some_and(|it| file.starts_with_rebound_name(it))
        || call.source().starts_with('(') && file.profile.separate_field_names
        || file.profile.free_form_annotations
            && target.children_in(Role::Parameter).any(is_annotated)
        || file
            .all(Kind::Import)
            .filter(|it| ocr_index::looked_up_name(*it) == name)
            .nth(1)
            .is_some()
        || file.profile.dynamic_types && is_dynamic
}

/// Through a variable or a field, a function may be bound to another object, or be swapped for another.
fn is_direct<'a>(file: &File<'_, 'a>, name: Node<'a>, target: Node<'a>) -> bool {
    match file.resolver.referent(name).declaration() {
        Some(it) if matches!(it.kind(), Kind::Function | Kind::TypeDecl) => {
            !it.modifiers().contains(Modifiers::PROPERTY)
        }
        Some(it) => {
            !file.resolver.is_field(it)
                && function_of(it) == Some(target)
                && file.resolver.writes(it).len() == 1
        }
        None => name.kind() == Kind::SelfRef,
    }
}

/// A function that reaches into `this` at once is called with no object.
fn lost_receiver<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    let name = call
        .callee()
        .filter(|it| it.kind() == Kind::VariableRef && call.kind() == Kind::FunctionCall)?;
    let function = file.lookup(name, name.text()).filter(|it| {
        it.kind() == Kind::Function && it.form() == Form::Plain && file.profile.dynamic_members
    })?;
    let own = function.own_code().find(|it| it.kind() == Kind::SelfRef)?;
    let is_conditional =
        outwards(own).any(|it| matches!(it.role(), Role::Then | Role::Else | Role::Right));
    let is_read = own.role() == Role::Object && own.parent()?.role() != Role::Target;
    (is_read && !is_conditional).then(|| {
        let explanation = say!(
            "`{name}` uses `this`, and is called with no object",
            "`{name}` 使用了 `this`，但调用时没有绑定对象",
            name = name.text()
        );
        Fault::new(call, explanation)
            .citing([own], say!("it uses `this` here", "在此处使用了 `this`"))
    })
}

/// A map that takes any object as a key is asked for text, where its keys are something else, or the reverse.
fn wrong_key<'a>(file: &File<'_, 'a>, call: Node<'a>) -> Option<Fault<'a>> {
    let words = &file.profile.types;
    let (map, key) = call
        .receiver()
        .zip(call.child(Role::Argument))
        .filter(|_| words.untyped_lookups.contains(&called(call)))?;
    let map = file.resolver.type_of(map);
    let wanted = map
        .arguments
        .first()
        .filter(|_| words.maps.contains(&map.name()) && map.declaration().is_none())?;
    let given = file.resolver.type_of(key);
    let is_text = |name| words.text.contains(&name);
    let is_definite = |it: &ocr_index::Type<'a>| matches!(it.shape, Shape::Named(name, _) if name.len() > 1 && !words.any.contains(&name) && !words.text_bases.contains(&name));
    (is_definite(wanted) && is_definite(&given) && is_text(wanted.name()) != is_text(given.name()))
        .then(|| {
            let explanation = say!(
                "the map's keys are of type `{wanted}`, so it holds no `{given}`",
                "该映射的键类型是 `{wanted}`，不可能包含 `{given}` 类型的键",
                wanted = wanted.name(),
                given = given.name()
            );
            Fault::new(call, explanation)
        })
}
