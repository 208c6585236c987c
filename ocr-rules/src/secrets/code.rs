//! Secrets in code: strings that are stored under a telling name, or passed as a credential.

use ocr_analysis::syntax::{has_word, words};
use ocr_uast::sentence::say;
use ocr_uast::{Kind, Node, Role, Semantics, Span, Tree};

use super::judge::{self, Purpose};
use super::{Secret, throwaway};

const CREDENTIAL: &str = "credential";
/// Shorter strings are flags and separators.
const MIN_LENGTH: usize = 4;

pub(super) fn find<'a>(tree: &'a Tree, semantics: &dyn Semantics<'a>) -> Vec<Secret> {
    let is_text = |it: &Node<'a>| it.kind() == Kind::StringLiteral && it.text().len() >= MIN_LENGTH;
    let passed = semantics
        .concept_nodes(tree.root(), CREDENTIAL)
        .into_iter()
        .map(|it| unconverted(semantics, it));
    let passed = passed.filter(|it| is_text(it) && tree.root().contains(*it)).map(|literal| {
        let value = literal.text();
        let is_variable_name = !value.contains(char::is_lowercase) && value.contains('_');
        let is_real = !judge::is_placeholder(value)
            && !is_variable_name
            && !value.eq_ignore_ascii_case("password");
        (
            literal,
            Secret::new(
                content(literal),
                say!("a credential that is passed to a library", "传给库的凭据"),
                is_real,
            ),
        )
    });
    let path = semantics.path(tree.root());
    let named = tree.nodes().filter(is_text).filter_map(|literal| {
        let ((name, purpose), span) = (stored_as(literal)?, content(literal));
        let is_real = judge::weigh(literal.text(), purpose)?
            && !throwaway::is_throwaway(path, tree.source(), span, name);
        Some((literal, Secret::stored_as(name, span, is_real)))
    });
    let is_illustration = judge::is_illustration(path);
    let secrets = named.chain(passed).map(|(literal, secret)| Secret {
        decoded: (!literal.source().contains(literal.text())).then(|| literal.text().to_owned()),
        is_reportable: secret.is_reportable
            && !is_illustration
            && !is_in_an_example(literal)
            && !semantics.is_test(literal),
        ..secret
    });
    secrets.collect()
}

/// Schemas give a field's sample value under `example`, in all languages.
fn is_in_an_example(literal: Node<'_>) -> bool {
    let around = literal.ancestors().take_while(|outer| outer.kind() != Kind::Function);
    around.filter_map(Node::entry_name).any(|key| matches!(key, "example" | "examples"))
}

/// The string behind `"…".getBytes()`, `[]byte("…")` or a constant.
fn unconverted<'a>(semantics: &dyn Semantics<'a>, node: Node<'a>) -> Node<'a> {
    let origin = semantics.origin(node);
    origin.receiver().filter(|_| is_conversion(origin)).map_or(origin, |it| semantics.origin(it))
}

fn is_conversion(call: Node<'_>) -> bool {
    let conversions =
        ["to_string", "to_owned", "into", "as_bytes", "getBytes", "toCharArray", "encode"];
    call.callee().is_some_and(|it| conversions.contains(&it.text()))
}

/// The name that a string is stored under, is the fallback for, or is compared with.
fn stored_as(literal: Node<'_>) -> Option<(&str, Purpose)> {
    let mut value = literal;
    let name = loop {
        let parent = value.parent()?;
        value = match (parent.kind(), value.role()) {
            (Kind::VarDecl | Kind::Param, Role::Value) => {
                break parent.child(Role::Pattern)?.text();
            }
            (Kind::Assign, Role::Value) => break target_name(parent.child(Role::Target)?),
            (Kind::Arg | Kind::Pair, Role::Value) => break parent.entry_name()?,
            (Kind::Binary, Role::Right) if matches!(parent.text(), "||" | "??") => parent,
            (Kind::Binary, Role::Right) if parent.text().starts_with("==") => {
                break target_name(parent.child(Role::Left)?);
            }
            (Kind::Cast, Role::Value) => parent,
            (Kind::Collection, Role::Element) => return login_of(parent, value),
            (Kind::Member, Role::Object) => parent.parent().filter(|&call| is_conversion(call))?,
            (Kind::FunctionCall, Role::Argument) => break set_by(parent, value)?,
            _ => return None,
        };
    };
    Some((name, judge::purpose(name)?))
}

/// `auth=("user", "password")`.
fn login_of<'a>(pair: Node<'a>, value: Node<'a>) -> Option<(&'a str, Purpose)> {
    let holder = pair.parent().filter(|_| pair.role() == Role::Value)?;
    let target = holder.child(Role::Pattern).or_else(|| holder.child(Role::Target));
    let name = target.map(target_name).or_else(|| holder.entry_name())?;
    let is_second_of_two = pair.children_in(Role::Element).skip(1).take(2).eq([value]);
    let is_login =
        words(name).last().is_some_and(|it| has_word(it, &["auth", "credentials", "creds"]));
    (is_login && is_second_of_two).then_some((name, Purpose::Password))
}

fn target_name(target: Node<'_>) -> &str {
    target
        .child(Role::Element)
        .filter(|it| it.kind() == Kind::StringLiteral)
        .unwrap_or(target)
        .text()
}

/// `setPassword(value)`, or `put("password", value)`.
fn set_by<'a>(call: Node<'a>, value: Node<'a>) -> Option<&'a str> {
    let mut arguments = call.children_in(Role::Argument);
    match (arguments.next()?, arguments.next()) {
        (_, None) => {
            let method = call.callee()?.text();
            let is_setter = ["set", "Set", "with", "With"].iter().any(|it| method.starts_with(it));
            (is_setter || !method.contains(|it: char| it == '_' || it.is_uppercase()))
                .then_some(method)
        }
        (key, Some(second)) if second == value && key.kind() == Kind::StringLiteral => {
            Some(key.text()).filter(|it| !it.contains(char::is_whitespace))
        }
        _ => None,
    }
}

/// A literal's span without its prefix and quotes.
fn content(literal: Node<'_>) -> Span {
    let is_quote = |it: char| matches!(it, '"' | '\'' | '`');
    let source = literal.source();
    let opened = source[source.find(is_quote).unwrap_or(0)..].trim_start_matches(is_quote);
    let start = literal.span().end - opened.len() as u32;
    let closed =
        opened.rfind(is_quote).map_or(opened, |at| opened[..at].trim_end_matches(is_quote));
    Span { start, end: start + closed.len() as u32 }
}
