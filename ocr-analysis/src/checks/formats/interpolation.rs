//! Plain strings that were meant to take the values of variables.

use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role, Semantics};

use crate::checks::file::File;
use crate::checks::syntax::{is_name, next_sibling, outwards, stored_in};

pub(in crate::checks) fn missing<'a>(file: &File<'_, 'a>) -> Vec<Fault<'a>> {
    let Some(opener) = file.profile.interpolation else { return Vec::new() };
    let fault = |literal: Node<'a>| {
        let name = variable_named(file, literal, opener).filter(|_| is_final(file, literal))?;
        Some(Fault::new(
            literal,
            say!(
                "the string refers to the variable `{name}`, but this kind of string is not interpolated",
                "该字符串引用了变量 `{name}`，但这种字符串不会插值"
            ),
        ))
    };
    file.all(Kind::StringLiteral)
        .filter(|it| it.text().contains(opener))
        .filter_map(fault)
        .collect()
}

/// The first variable of a sentence in which each placeholder names one of its function's variables.
fn variable_named<'a>(file: &File<'_, 'a>, literal: Node<'a>, opener: &str) -> Option<&'a str> {
    let text = literal.text();
    let function = outwards(literal)
        .last()?
        .parent()
        .filter(|_| text.contains(' ') && !text.contains("{{"))?;
    // An escaped brace is written twice, or after a backslash.
    if literal.parent()?.kind() == Kind::Template
        && ["{{", "\\$"].iter().any(|it| literal.statement().source().contains(it))
        || literal.source().contains("\\$")
    {
        return None;
    }
    let names = text.split(opener).skip(1).map(|after| {
        let (inside, _) = after.split_once('}').filter(|it| !it.0.contains(' '))?;
        let name = inside.split(['.', '[', '!', ':']).next()?;
        let declaration = file.lookup(literal, name).filter(|it| is_name(*it))?;
        let is_local =
            declaration.enclosing(Kind::Function).is_some_and(|it| it.contains(function));
        (is_local && declaration.id() < literal.id()).then_some(name)
    });
    names
        .collect::<Option<Vec<_>>>()?
        .first()
        .copied()
        .filter(|_| opener != "{" || !text.contains("${"))
}

/// Whether the text is used as it is, with nothing beside it that could fill it in.
fn is_final<'a>(file: &File<'_, 'a>, literal: Node<'a>) -> bool {
    let is_joined = |it: &Node<'a>| {
        it.kind() == Kind::Template || it.kind() == Kind::Binary && it.text() == "+"
    };
    let whole = literal.ancestors().take_while(is_joined).last().unwrap_or(literal);
    let is_filled = |it: Node<'a>| {
        it.role() == Role::Object
            && !file.profile.transparent_methods.contains(&it.parent().map_or("", Node::text))
    };
    let is_handed_on = |value: Node<'a>| {
        let around = outwards(value).take_while(|it| *it != value.statement());
        let fills = |it: Node<'a>| {
            let target = it.parent().and_then(|it| file.resolver.target(it));
            is_filled(it)
                || it.role() == Role::Argument
                    && next_sibling(it).is_some_and(|next| it == value || next.kind() == Kind::Arg)
                || matches!(it.kind(), Kind::Annotation | Kind::Pair | Kind::Collection)
                || it.role() == Role::Argument
                    && target.is_some_and(|it| {
                        it.subtree()
                            .any(|it| matches!(it.text(), "format" | "format_map" | "replace"))
                    })
        };
        !around.into_iter().any(fills) && value.role() != Role::Item
    };
    let user = outwards(whole).find(|it| it.kind().is_call());
    match stored_in(whole).and_then(|it| file.resolver.referent(it).declaration()) {
        Some(variable) => {
            !file.resolver.is_field(variable)
                && file.resolver.mentions_of(variable).iter().all(|it| is_handed_on(*it))
        }
        None => {
            is_handed_on(whole)
                && whole.parent().is_some_and(|it| it.kind() != Kind::Arg)
                && whole.statement().role() != Role::Body
                && user.is_none_or(|it| it.kind() != Kind::MacroCall)
        }
    }
}
