//! A field that is relied on, and that nothing sets.

use ocr_index::is_stored_into;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics, paths};

use crate::checks::file::File;
use crate::checks::phrases::used_here;

pub(in crate::checks) fn never_set<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let fields = file.all(Kind::VarDecl).filter(|it| {
        it.role() == Role::Member
            && it.children().all(|it| matches!(it.role(), Role::Pattern | Role::Type))
    });
    fields
        .filter(|it| {
            !file.profile.lacks_null
                && !it.modifiers().intersects(Modifiers::EMBEDDED | Modifiers::OPTIONAL)
        })
        .filter_map(|it| unset(file, it))
        .collect()
}

fn unset<'a>(file: &File<'_, 'a>, field: Node<'a>) -> Option<Fault<'a>> {
    let (resolver, profile) = (file.resolver, file.profile);
    let (name, class) = field
        .child(Role::Pattern)
        .zip(field.parent())
        .filter(|(_, it)| it.kind() == Kind::TypeDecl && !resolver.is_annotated(*it))?;
    let of_type = field.child(Role::Type)?.form();
    let is_set_in = |root: Node<'a>| {
        let is_set = |it: Node<'a>| {
            it.kind() != Kind::Bind
                && (is_stored_into(it) || it.parent().is_some_and(|it| it.text() == "&"))
        };
        let is_filled = |it: Node<'a>| match it.kind() {
            Kind::Arg | Kind::StringLiteral => it.text() == name.text(),
            Kind::New => {
                profile.multiple_results
                    && it.positional_arguments().next().is_some()
                    && it.callee().is_none_or(|it| [class.text(), ""].contains(&it.text()))
            }
            _ => false,
        };
        file.spelled(root, name.text()).any(is_set) || root.subtree().any(is_filled)
    };
    let is_hidden = match profile.capitals_export {
        true => {
            name.text().starts_with(char::is_lowercase)
                && matches!(of_type, Form::Pointer | Form::Map | Form::Function | Form::Computed)
        }
        false => {
            field.modifiers().contains(Modifiers::PRIVATE)
                && class.form() == Form::Class
                && !resolver.has_dynamic_members(class)
        }
    };
    if !is_hidden || is_set_in(file.root) {
        return None;
    }
    let is_relied_on = |it: &Node<'a>| match of_type {
        Form::Map => {
            it.parent().is_some_and(|entry| entry.kind() == Kind::Index && is_stored_into(entry))
        }
        Form::Computed => {
            it.parent().is_some_and(|it| it.text() == "<-") || it.role() == Role::Iterable
        }
        Form::Function => it.role() == Role::Callee,
        _ => it.role() == Role::Object && crate::flow::is_dereferenced(file.analyzer, *it),
    };
    let uses = resolver.mentions_of(name);
    let is_tested = uses.iter().any(|it| {
        it.role() == Role::Condition
            || it.parent().and_then(crate::checks::syntax::null_comparison).is_some()
    });
    let used = *uses.iter().find(|it| is_relied_on(it)).filter(|_| !is_tested)?;
    // A literal that gives the fields in order names only their type.
    let mentioning =
        |word| resolver.program().mentioning(paths::folder(resolver.path(field)), word);
    let others = [name.text(), class.text()].into_iter().flat_map(mentioning);
    let is_set_elsewhere = profile.shared_package_scope
        && others.into_iter().any(|it| {
            resolver.open(it).is_none_or(|root| !resolver.is_test(root) && is_set_in(root))
        });
    (!is_set_elsewhere).then(|| {
        let explanation = say!(
            "`{name}` is used, and nothing ever sets it",
            "`{name}` 被使用，但从未被赋值",
            name = name.text()
        );
        Fault::new(name, explanation).citing([used], used_here())
    })
}
