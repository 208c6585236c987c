//! A member of one of the project's objects, under a name that nothing else in the project spells.
//!
//! The object may get it from a library, so by itself that is only a fact. It is a flaw if the
//! object's own file declares a name that differs in one word.

use ocr_analysis::syntax::{bare, words};
use ocr_index::{Resolved, Resolver, is_guarded, is_stored_into};
use ocr_uast::sentence::{code, say};
use ocr_uast::{Kind, Node, Role, Semantics};

use super::functions::Functions;
use crate::change::{Change, NEW};
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};

/// How many new names are searched for in one change.
const MAX_NAMES: usize = 40;
const MAX_LINKS: usize = 3;

pub(crate) fn survey<'c>(change: &Change<'c>, functions: &Functions<'_, 'c>, notes: &mut Notes) {
    let Some(resolver) = change.resolver(NEW) else { return };
    let members = functions.edits.iter().filter_map(|edit| Some((edit, edit.sides[NEW].as_ref()?)));
    let members = members
        .filter(|(_, it)| resolver.profile(it.node).dynamic_members)
        .flat_map(|(edit, function)| function.of_kind(Kind::Member).map(move |it| (edit, it)));
    let is_only_here = |file: &crate::change::File<'c>, member: Node<'c>| {
        let name = member.text();
        words(name).count() > 1
            && file.is_edited(NEW, member.text_span())
            && !is_stored_into(member)
            && file.texts[NEW].matches(name).count() == 1
            && !file.texts[0].contains(name)
    };
    let members = members.filter(|(edit, it)| is_only_here(edit.file, *it));
    let of_project = members.filter_map(|(edit, it)| Some((edit, it, home(resolver, it)?)));
    for (edit, member, home) in of_project.take(MAX_NAMES) {
        let (name, path) = (member.text(), edit.file.path());
        // A type with a library's base is taken to have any member of that library.
        let is_unknown = match resolver.resolve(member) {
            Resolved::Library(_) => home.kind() == Kind::TypeDecl,
            other => other == Resolved::Unknown,
        };
        let is_unknown = is_unknown && !is_guarded(member, name, resolver.profile(member));
        let is_code = |other: &str| {
            other != path && (change.language(other).is_some() || other.ends_with(".prisma"))
        };
        if !is_unknown
            || change
                .project
                .paths()
                .iter()
                .any(|it| is_code(it) && change.project.may_mention(it, name))
        {
            continue;
        }
        let (subject, used) = (edit.function().subject(), code(name));
        let text = say!(
            "{subject} uses {used}, a name that no other code in the project has",
            "{subject:#} 使用了 {used}，项目中其他代码都没有这个名称"
        );
        notes.state(FactKind::Logic, Weight::Low, edit.file.place(NEW, member.text_span()), text);
        let declared = home
            .tree()
            .nodes()
            .filter(|it| it.role() == Role::Member)
            .map(|it| it.child(Role::Pattern).or(it.child(Role::Target)).unwrap_or(it));
        if let Some(meant) = declared
            .filter(|_| home.kind() == Kind::TypeDecl)
            .find(|it| differs_in_one_word(name, it.text()))
        {
            let explanation = say!(
                "nothing in the project defines {used}; did you mean {meant}?",
                "项目中没有 {used} 的定义；是否应为 {meant}？",
                meant = code(meant.text())
            );
            let flaw = Flaw::new(FlawKind::UnknownMember, path, member.text_span(), explanation)
                .guessed(true);
            notes.flaws.push(flaw.citing(
                change.place(resolver.path(meant), meant.text_span().start),
                say!("the name that is declared", "已声明的名称"),
            ));
        }
    }
}

/// The project's type that a member's object is or starts from, or its function that gave the object.
fn home<'c>(resolver: &Resolver<'c>, member: Node<'c>) -> Option<Node<'c>> {
    let object = member.child(Role::Object)?;
    let starts = std::iter::successors(Some(object), |it| {
        it.child(Role::Object).filter(|_| it.kind() == Kind::Member)
    })
    .take(MAX_LINKS);
    let class = starts
        .filter_map(|it| resolver.type_of(it).declaration().or(resolver.declaration(it)))
        .find(|it| it.kind() == Kind::TypeDecl);
    class
        .filter(|_| object.text() != "self" && object.kind() != Kind::SelfRef)
        .or_else(|| resolver.target(bare(resolver.origin(object))))
}

/// Of three words or more, since two-word names are alike by chance. Their first and last are the same.
fn differs_in_one_word(name: &str, other: &str) -> bool {
    let (own, other) = (Vec::from_iter(words(name)), Vec::from_iter(words(other)));
    own.len().max(other.len()) > 2
        && own.len().abs_diff(other.len()) <= 1
        && (own.first(), own.last()) == (other.first(), other.last())
        && own.iter().filter(|it| !other.contains(it)).count() <= 1
}
