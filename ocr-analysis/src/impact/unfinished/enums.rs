//! A new member of an enum, and the choices that handle all the others.

use ocr_uast::sentence::say;
use ocr_uast::{BreakageKind, Form, Kind, Modifiers, Node, Role, Semantics};
use rustc_hash::FxHashMap;

use super::{Edited, Found};

/// The members of each enum in a file, by the enum's name.
fn enums(root: Node<'_>) -> FxHashMap<&str, Vec<Node<'_>>> {
    let mut all: FxHashMap<&str, Vec<Node<'_>>> = FxHashMap::default();
    for class in root.subtree().filter(|it| it.kind() == Kind::TypeDecl) {
        let is_enum = class.form() == Form::Enum
            || class.children_in(Role::Base).any(|it| it.text().ends_with("Enum"));
        let members = class.children().filter(|_| is_enum).filter_map(|it| match it.kind() {
            Kind::Variant => Some(it),
            _ => it.child(Role::Target).filter(|it| !it.text().starts_with('_')),
        });
        all.entry(class.text()).or_default().extend(members);
    }
    // Constants of a type of this file. One with no value repeats the one above.
    let mut of_type = "";
    for constant in root
        .children()
        .filter(|it| it.kind() == Kind::VarDecl && it.modifiers().contains(Modifiers::CONST))
    {
        if constant.child(Role::Value).is_some() {
            of_type = constant.child(Role::Type).map_or("", Node::text);
        }
        let is_named_basic_type = root.children().any(|it| {
            it.kind() == Kind::TypeDecl && it.form() == Form::Plain && it.text() == of_type
        });
        all.get_mut(of_type)
            .filter(|_| is_named_basic_type)
            .into_iter()
            .for_each(|it| it.extend(constant.child(Role::Pattern)));
    }
    all
}

pub(super) fn unhandled<'a>(file: &Edited<'_, 'a>) -> Found<'a> {
    let (old, resolver) = (enums(file.old), file.resolver);
    let mut found = Vec::new();
    for (name, members) in enums(file.new) {
        let existed = |it: &&Node<'a>| {
            old.get(name).is_some_and(|old| old.iter().any(|other| other.text() == it.text()))
        };
        let (kept, added): (Vec<Node<'a>>, Vec<Node<'a>>) = members.iter().partition(existed);
        if kept.len() < 2 || added.is_empty() {
            continue;
        }
        let words: Vec<_> = kept.iter().map(|it| it.text()).collect();
        let roots = resolver
            .program()
            .files_with(resolver.file_of(file.new).language(), &words)
            .into_iter()
            .filter_map(|it| resolver.open(it));
        for choice in roots.flat_map(Node::subtree).filter(|it| !resolver.is_test(*it)) {
            let Some(handled) = handled_by(file, choice) else { continue };
            // A case may name a member without its type.
            let handles = |member: &Node<'a>| {
                handled.iter().any(|it| {
                    last_name(*it) == member.text()
                        && resolver.declaration(*it).is_none_or(|it| it == *member)
                })
            };
            let is_of_this_enum = || {
                handled
                    .iter()
                    .all(|it| members.iter().any(|member| member.text() == last_name(*it)))
            };
            // The function may have dealt with a member before it comes to this choice.
            let is_named_beside = |member: &Node<'a>| {
                let function = choice.enclosing(Kind::Function).into_iter().flat_map(Node::subtree);
                function.filter(|it| it.kind() == Kind::Member).any(|it| it.text() == member.text())
            };
            let covers_kept = || {
                kept.iter().filter(|it| handles(it)).count() >= 2
                    && kept.iter().all(|it| handles(it) || is_named_beside(it))
            };
            let is_left_out =
                |it: &&Node<'a>| !handles(it) && (kept.iter().all(handles) || !is_named_beside(it));
            if let Some(missing) =
                added.iter().find(is_left_out).filter(|_| covers_kept() && is_of_this_enum())
            {
                let explanation = say!(
                    "this handles every other member of `{name}`, but not the new `{missing}`",
                    "此处处理了 `{name}` 的其他所有成员，但遗漏了新增的 `{missing}`",
                    missing = missing.text()
                );
                found.push((
                    choice.child(Role::Subject).or(choice.child(Role::Condition)).unwrap_or(choice),
                    file.breakage(BreakageKind::Unhandled, explanation, *missing),
                ));
            }
        }
    }
    found
}

fn last_name(path: Node<'_>) -> &str {
    path.text().rsplit('.').next().unwrap_or_default()
}

/// The names that a match or a chain of `if`s tells apart. `None` if it has a way to go on with any other.
fn handled_by<'a>(file: &Edited<'_, 'a>, choice: Node<'a>) -> Option<Vec<Node<'a>>> {
    let (tests, otherwise): (Vec<_>, _) = match choice.kind() {
        Kind::Match => {
            let is_default = |case: &Node<'a>| {
                case.children_in(Role::Alternative)
                    .all(|it| matches!(it.kind(), Kind::Wildcard | Kind::Bind))
            };
            let (defaults, cases): (Vec<_>, Vec<_>) =
                choice.children_in(Role::Case).partition(is_default);
            (
                cases.iter().flat_map(|it| it.children_in(Role::Alternative)).collect(),
                defaults.first().and_then(|it| it.child(Role::Body)),
            )
        }
        Kind::If if choice.role() != Role::Else => {
            let chain: Vec<_> = std::iter::successors(Some(choice), |it| {
                it.child(Role::Else).filter(|it| it.kind() == Kind::If)
            })
            .collect();
            (
                chain
                    .iter()
                    .filter_map(|it| it.child(Role::Condition))
                    .filter(|_| chain.len() > 1)
                    .collect(),
                chain.last()?.child(Role::Else),
            )
        }
        _ => return None,
    };
    let exits = |it: Node<'a>| {
        it.kind() == Kind::Throw
            || it
                .callee()
                .is_some_and(|it| file.resolver.behaviour(it) == Some(ocr_uast::Behaviour::Exit))
    };
    let is_compared = |it: &Node<'a>| match it.role() {
        Role::Alternative | Role::Element | Role::Type => true,
        Role::Right => it.parent().is_some_and(|it| it.text().starts_with("==")),
        // `Kind.A.equals(kind)`
        Role::Object => {
            it.kind() == Kind::Member && it.parent().is_some_and(|it| it.text() == "equals")
        }
        _ => false,
    };
    // A member with fields is named by its pattern's type, and the patterns inside it are about those fields.
    let is_in_fields = |name: &Node<'a>| {
        let patterns = name.ancestors().take_while(|outer| *outer != choice);
        patterns
            .filter_map(|outer| {
                outer.child(Role::Type).filter(|_| outer.kind() == Kind::Destructure)
            })
            .any(|member| member != *name)
    };
    let is_name = |it: &Node<'a>| match it.kind() {
        Kind::TypeRef => it.parent().is_some_and(|pattern| pattern.kind() == Kind::Destructure),
        kind => matches!(kind, Kind::VariableRef | Kind::Member) && is_compared(it),
    };
    let names =
        tests.into_iter().flat_map(Node::subtree).filter(|it| is_name(it) && !is_in_fields(it));
    otherwise.is_none_or(|it| it.own_code().any(exits)).then(|| names.collect())
}
