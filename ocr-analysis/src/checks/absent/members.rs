//! Members, imports and exports that the project's own types and modules lack.

use ocr_index::{Meaning, Resolved, is_guarded, is_stored_into, looked_up_name};
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Form, Kind, Modifiers, Node, Role, Semantics, paths};
use rustc_hash::FxHashSet;

use super::near_name;
use crate::access::syntax::{arguments, bare, name_of};
use crate::checks::file::File;
use crate::checks::phrases::{declared_here, hint};
use crate::checks::syntax::{is_name, outwards, whole_condition};

/// A name that more files hold is taken to be declared in one of them.
const MAX_FILES: usize = 100;

pub(in crate::checks) fn missing<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let in_literal = |it: &Node<'a>| {
        it.parent().is_some_and(|it| it.kind() == Kind::New) && !file.profile.dynamic_members
    };
    let taken_apart = |it: &Node<'a>| it.parent().is_some_and(|it| it.kind() == Kind::Destructure);
    let uses = (file.all(Kind::Member).chain(file.all(Kind::Import)))
        .chain(file.all(Kind::Arg).filter(in_literal))
        .chain(file.all(Kind::Pair).filter(taken_apart));
    // What the parser could not read may have been an import, or the member.
    let uses = uses.filter(|_| file.root.tree().syntax_error().is_none());
    let mut reported = FxHashSet::default();
    let mut faults = Vec::from_iter(uses.filter_map(|it| absent(file, it)));
    faults.extend(file.profile.dynamic_members.then(|| misspelt(file)).into_iter().flatten());
    faults
        .retain(|it| reported.insert((looked_up_name(it.node), it.node.enclosing(Kind::Function))));
    faults
}

fn absent<'a>(file: &File<'_, 'a>, node: Node<'a>) -> Option<Fault<'a>> {
    let (resolver, name) = (file.resolver, looked_up_name(node));
    let is_token = || {
        node.ancestors().take(4).any(|it| {
            it.kind() == Kind::Annotation
                && (file.profile.free_form_annotations
                    || file.profile.dynamic_members
                    || node.role() == Role::Callee)
                || it.kind() == Kind::MacroCall && node.role() == Role::Callee
        })
    };
    if name.is_empty() || file.profile.dynamic_members && is_stored_into(node) {
        return None;
    }
    let owner = match resolver.owner_of(node)? {
        // Where objects are dynamic, a value of an enum is a text or a number, with their members.
        Meaning::Object(of_type) => Meaning::Declared(
            of_type
                .declaration()
                .filter(|it| !file.profile.dynamic_members || it.form() != Form::Enum)?,
        ),
        // An import that stands as an expression may give a future of the module.
        _ if file.profile.host_globals && file.profile.future_members.contains(&name) => {
            return None;
        }
        owner => owner,
    };
    if resolver.referent(node).declaration().is_some() {
        return None;
    }
    let holder = resolver.module_roots(&owner)?.pop()?;
    if resolver.resolve(node) != Resolved::Undefined {
        return None;
    }
    let is_stale = || {
        std::iter::once(node)
            .chain(node.parent())
            .chain(node.children())
            .any(|it| file.analyzer.breakage(it).is_some())
    };
    let meant = near_name(name, member_names(holder));
    if !is_sure(file, node, holder, meant.is_some())
        || is_token()
        || file.starts_with_rebound_name(node)
        || is_guarded(node, name, file.profile)
        || may_be_narrowed(file, node)
        || is_stale()
    {
        return None;
    }
    let whole = match holder.text() {
        _ if holder.kind() == Kind::File => {
            say!("`{path}`", "`{path}` 中", path = resolver.path(holder))
        }
        "" => say!("the class", "该类中"),
        named => say!("`{named}`", "`{named}` 中"),
    };
    let explanation =
        say!("{whole} has no `{name}`{hint}", "{whole:#}没有 `{name}`{hint:#}", hint = hint(meant));
    Some(Fault::new(node, explanation).citing([holder], declared_here()))
}

/// Whether `holder` surely is what the name is looked up in, and shows all that it has.
fn is_sure<'a>(file: &File<'_, 'a>, node: Node<'a>, holder: Node<'a>, is_near: bool) -> bool {
    let (resolver, name) = (file.resolver, looked_up_name(node));
    let has_macros = || {
        let names_it = |it: Node<'a>| {
            matches!(it.kind(), Kind::MacroCall | Kind::Annotation | Kind::Opaque)
                && !it.contains(node)
                && it.source().contains(name)
        };
        holder.children().any(|it| it.kind() == Kind::MacroCall)
            || holder.tree().nodes().any(names_it)
    };
    let declares = |root: Node<'a>| {
        let is_declaration = |it: Node<'a>| match it.kind() {
            Kind::Function | Kind::Variant | Kind::TypeDecl | Kind::StringLiteral => {
                it.text() == name
            }
            Kind::Opaque => it.source().contains(name),
            _ => false,
        };
        file.spelled(root, name).any(is_stored_into) || root.subtree().any(is_declaration)
    };
    let is_nowhere =
        || file.files_with(name, MAX_FILES).is_some_and(|it| !it.into_iter().any(declares));
    // A trait and the macro that derives it share their name.
    let is_offered =
        || holder.children().any(|it| it.kind() == Kind::Import && looked_up_name(it) == name);
    // A trait from anywhere can add a method, but no field.
    let is_typed_field = || {
        node.role() != Role::Callee
            && !name.starts_with(char::is_numeric)
            && node.child(Role::Object).is_some_and(|it| has_written_type(file, it))
    };
    // A derive macro may give its type any associated item, and declare types that are named after it.
    let may_be_derived = || match holder.kind() {
        Kind::TypeDecl => {
            node.modifiers().contains(Modifiers::STATIC) && derives_more(file, holder)
        }
        _ => holder.children().any(|it| {
            it.kind() == Kind::TypeDecl && name.contains(it.text()) && derives_more(file, it)
        }),
    };
    if file.profile.impl_blocks
        && (has_macros()
            || may_be_derived()
            || is_offered()
            || !is_near && !is_typed_field() && !is_nowhere())
    {
        return false;
    }
    let object = node.child(Role::Object);
    match holder.kind() {
        Kind::TypeDecl if object.is_some_and(|it| is_cast(file, it)) => false,
        // TypeScript lets a constant have the name of an interface.
        Kind::TypeDecl
            if file.profile.host_globals
                && resolver.file_of(holder).scopes().is_declared_twice(holder) =>
        {
            false
        }
        // An annotation may have members made for the type.
        Kind::TypeDecl if file.profile.open_packages && resolver.is_annotated(holder) => {
            let is_typed = || object.is_some_and(|it| has_written_type(file, it)) || is_nowhere();
            !ocr_index::is_pascal_case(name)
                && !name.starts_with("with")
                && (is_near || has_plain_annotations(file, holder) && is_typed())
        }
        Kind::TypeDecl
            if object
                .and_then(|it| file.place(it))
                .is_some_and(|it| it.root.is_none() && it.parts.is_empty()) =>
        {
            let users: FxHashSet<_> =
                file.spelled(holder, name).map(|it| it.enclosing(Kind::Function)).collect();
            // A class that is mixed into another uses what that one has, and in many places.
            let uses = || mentions_of_type(file, holder);
            // A decorator may run a method on another object.
            let method = node.enclosing(Kind::Function).filter(|it| {
                !resolver.keeps_signature(*it) && !it.modifiers().contains(Modifiers::PROPERTY)
            });
            if method.is_some_and(|_| !is_near && !is_nowhere()) {
                return false;
            }
            !file.profile.dynamic_members
                || is_near
                || is_made(&uses()) && (is_nowhere() || users.len() < 3 && !is_handed_on(&uses()))
        }
        Kind::TypeDecl => {
            is_near || object.is_some_and(|it| has_written_type(file, it)) || is_nowhere()
        }
        // A module that is one value has that value's members, and one of a single word may be a library's.
        _ => {
            let whole = resolver
                .offer(holder, "default")
                .filter(|it| it.parent().is_some_and(|it| it.kind() == Kind::Assign));
            let is_one_word = matches!(resolver.owner_of(node), Some(Meaning::Module { path, .. }) if !path.contains(['.', '/']));
            let is_listed =
                whole.is_none_or(|it| is_near && resolver.value(it).declaration().is_some());
            let may_be_a_library = is_one_word && file.profile.dynamic_members;
            let is_beside = paths::shared_depth(resolver.path(holder), resolver.path(node)) > 0
                || resolver.path(holder).matches('/').count() <= 2;
            let tree = holder.tree();
            let mut comments = tree.comments().iter().map(|span| &tree.source()[span.range()]);
            let is_declared_in_a_comment = comments.any(|comment| {
                (comment.contains("@typedef") || comment.contains("@callback"))
                    && comment.contains(name)
            });
            is_listed
                && !is_declared_in_a_comment
                && (!may_be_a_library || is_near && is_beside && holder != file.root)
        }
    }
}

fn derives_more(file: &File<'_, '_>, class: Node<'_>) -> bool {
    let lists = class.children_in(Role::Annotation).filter(|it| name_of(*it) == "derive");
    lists.flat_map(arguments).any(|it| !file.profile.plain_annotations.contains(&name_of(it)))
}

/// Each is the project's own, or one that the language's profile knows.
fn has_plain_annotations<'a>(file: &File<'_, 'a>, class: Node<'a>) -> bool {
    let names = class.children_in(Role::Annotation).filter_map(Node::callee);
    names.into_iter().all(|name| match file.resolver.resolve(name) {
        Resolved::Project(_) => true,
        Resolved::Library(names) => names
            .iter()
            .any(|name| file.profile.plain_annotations.iter().any(|it| name.starts_with(it))),
        _ => false,
    })
}

/// A compiler holds such a variable to its type, so another type's member of that name is no excuse.
fn has_written_type<'a>(file: &File<'_, 'a>, object: Node<'a>) -> bool {
    let variable =
        file.resolver.referent(object).declaration().filter(|it| it.kind() == Kind::Bind);
    let is_result = || {
        let function = file.resolver.target(bare(file.resolver.origin(object)));
        function.is_some_and(|it| {
            it.child(Role::Result).is_some() && it.child(Role::TypeParameter).is_none()
        })
    };
    !file.profile.dynamic_types
        && variable
            .and_then(Node::parent)
            .is_some_and(|it| it.child(Role::Type).is_some() || is_result())
}

fn is_cast<'a>(file: &File<'_, 'a>, object: Node<'a>) -> bool {
    let variable = file.resolver.referent(object).declaration().filter(|it| is_name(*it));
    let mentions = variable.map(|it| file.resolver.mentions_of(it)).unwrap_or_default();
    let retypes = |it: &Node<'a>| {
        is_stored_into(*it)
            && it
                .statement()
                .children()
                .any(|it| it.kind() == Kind::Cast || it.role() == Role::Subject)
    };
    object.kind() == Kind::Cast || mentions.iter().any(retypes)
}

/// Every node of the project that spells a type's name, unless there are too many.
fn mentions_of_type<'a>(file: &File<'_, 'a>, class: Node<'a>) -> Vec<Node<'a>> {
    let nodes =
        file.files_with(class.text(), MAX_FILES).into_iter().flatten().flat_map(Node::subtree);
    nodes.filter(|it| it.text() == class.text() && *it != class).collect()
}

fn is_made(mentions: &[Node<'_>]) -> bool {
    mentions
        .iter()
        .any(|it| matches!(it.role(), Role::Callee | Role::Type | Role::Base | Role::Value))
}

fn is_handed_on(mentions: &[Node<'_>]) -> bool {
    let is_passed = |it: &&Node<'_>| {
        it.kind() == Kind::VariableRef && matches!(it.role(), Role::Argument | Role::Element)
    };
    mentions
        .iter()
        .filter(is_passed)
        .any(|it| !outwards(*it).any(|it| it.role() == Role::Condition))
}

fn member_names<'a>(holder: Node<'a>) -> impl Iterator<Item = &'a str> {
    let is_declared = move |it: &Node<'a>| match it.kind() {
        Kind::Member => is_stored_into(*it),
        Kind::Function | Kind::TypeDecl | Kind::Variant => it.parent() == Some(holder),
        _ => is_name(*it) && is_stored_into(*it) && it.statement().parent() == Some(holder),
    };
    holder.descendants().filter(is_declared).map(Node::text)
}

/// Whatever else an object has, it hardly has `destoyed` where its own code sets `destroyed`.
fn misspelt<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let is_own = |it: &Node<'a>| {
        it.child(Role::Object).is_some_and(|it| {
            it.kind() == Kind::SelfRef
                || it.kind() == Kind::VariableRef
                    && file.parameter(it).is_some_and(|it| it.role() == Role::Receiver)
        })
    };
    let (set, read): (Vec<_>, Vec<_>) =
        file.all(Kind::Member).filter(is_own).partition(|it| is_stored_into(*it));
    let known: FxHashSet<_> =
        set.iter().map(|it| it.text()).chain(file.all(Kind::Function).map(Node::text)).collect();
    let fault = |node: Node<'a>| {
        let name = node.text();
        // Another ending is another word, as in a plural.
        let is_slip = |it: &&str| {
            name.trim_start_matches('_') == it.trim_start_matches('_')
                || name.len() > 6 && name.chars().last() == it.chars().last()
        };
        let meant = ocr_index::nearest(name, known.iter().copied().filter(is_slip), 1)?;
        let is_only_here = file.root.tree().source().matches(name).count() == 1
            && file.files_with(name, 1).is_some();
        (is_only_here && file.analyzer.breakage(node).is_none()).then(|| {
            let explanation = say!(
                "nothing in the project sets `{name}`{hint}",
                "项目中没有代码给 `{name}` 赋值{hint:#}",
                hint = hint(Some(meant))
            );
            Fault::new(node, explanation).guessed(true)
        })
    };
    read.into_iter().filter(|it| !known.contains(it.text())).filter_map(fault).collect()
}

/// After a test of an object's type, it may have more members than its declaration says.
fn may_be_narrowed<'a>(file: &File<'_, 'a>, node: Node<'a>) -> bool {
    let Some(object) =
        node.child(Role::Object).filter(|it| file.profile.dynamic_types && is_name(*it))
    else {
        return false;
    };
    let function = node.enclosing(Kind::Function).unwrap_or(file.root);
    let is_examined = |it: Node<'a>| {
        let is_asked = |call: Node<'a>| {
            call.receiver().is_none() && (whole_condition(call).role() == Role::Condition)
        };
        it.parent().is_some_and(|user| match user.kind() {
            Kind::FunctionCall => is_asked(user),
            kind => {
                kind == Kind::Is
                    || matches!(user.text(), "in" | "instanceof")
                    || it.role() == Role::Subject
            }
        })
    };
    file.spelled(function, object.text()).any(|it| it.id() < node.id() && is_examined(it))
}
