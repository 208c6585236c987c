//! Finds the calls that hand a function to a library, as a table of routes does.

use std::rc::Rc;

use ocr_uast::{Kind, Node, Role};

use crate::edges::called_name;
use crate::{Resolver, words};

/// A name that more files hold is looked for only in its own.
const MAX_FILES: usize = 32;
/// A file that spells a name more often than this, and not in a table of routes, is no such table.
const MAX_MENTIONS: usize = 8;
/// How many calls may stand around a handler, as in `path("x", cache(login_required(view)))`.
const MAX_WRAPPERS: usize = 3;
/// How far before a handler's name the call that takes it may start.
const MAX_BYTES_BEFORE: usize = 600;

impl<'a> Resolver<'a> {
    /// The calls that are given a function or a type, and are spelt like one that takes handlers.
    pub(crate) fn registrations(&self, handler: Node<'a>) -> Rc<[Node<'a>]> {
        self.remember(&self.registrations, handler, Rc::default(), || {
            let tables = self.tables_in_use(handler).filter(|it| !it.registrars.is_empty());
            let tables = Vec::from_iter(tables);
            if tables.is_empty() {
                return Rc::default();
            }
            let is_registrar = |word: &str| tables.iter().any(|it| it.registrars.contains(word));
            let mentions = self.handed_mentions(handler, &is_registrar);
            [handler].into_iter().chain(mentions).flat_map(calls_around).collect()
        })
    }

    fn handed_mentions(
        &self,
        handler: Node<'a>,
        is_registrar: &dyn Fn(&str) -> bool,
    ) -> Vec<Node<'a>> {
        let (file, name) = (self.file_of(handler), called_name(handler));
        if name.is_empty() {
            return Vec::new();
        }
        let paths = match self.is_file_local(handler)
            || self.project.is_common(file.language, None, name, MAX_FILES)
        {
            true => vec![file.path],
            false => self.project.files_with(file.language, &[name]),
        };
        let may_hand_on = |path: &&str| {
            let text = self.project.text(path).unwrap_or_default();
            let is_handed = |at: &usize| {
                text[at + name.len()..].trim_start().starts_with([',', ')', '.', '}', ']'])
            };
            let places = words::places(&text, name).filter(is_handed);
            places.take(MAX_MENTIONS).any(|at| open_calls(&text, at).any(is_registrar))
        };
        let roots = paths
            .into_iter()
            .filter(|it| *it == file.path || may_hand_on(it))
            .filter_map(|it| self.open(it));
        let mentions = roots.flat_map(|root| self.file_of(root).scopes().mentions(root, name));
        let is_it = |it: &Node<'a>| {
            calls_around(*it).filter_map(Node::callee).any(|it| is_registrar(it.text()))
                && self.value(*it).declaration() == Some(handler)
        };
        mentions.filter(is_it).collect()
    }
}

/// The calls that get `handler` as an argument, or in one, innermost first.
fn calls_around(handler: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    // A type is handed on as what one of its methods makes of it: `View.as_view()`.
    let method =
        handler.parent().filter(|it| handler.role() == Role::Object && it.role() == Role::Callee);
    let start = method.and_then(Node::parent).unwrap_or(handler);
    std::iter::successors(call_that_gets(start), |it| call_that_gets(*it)).take(MAX_WRAPPERS)
}

fn call_that_gets(value: Node<'_>) -> Option<Node<'_>> {
    let holds = |it: &Node<'_>| matches!(it.kind(), Kind::Arg | Kind::Pair | Kind::Collection);
    let argument = value.ancestors().take_while(holds).last().unwrap_or(value);
    argument.parent().filter(|it| argument.role() == Role::Argument && it.kind().is_call())
}

/// The words before the brackets that are still open at `at`.
fn open_calls(text: &str, at: usize) -> impl Iterator<Item = &str> {
    let mut closed = 0;
    let before = text.as_bytes()[..at].iter().enumerate().rev().take(MAX_BYTES_BEFORE);
    let open = before.filter(move |(_, byte)| {
        closed += i32::from(**byte == b')') - i32::from(**byte == b'(');
        let is_open = closed < 0;
        closed = closed.max(0);
        is_open
    });
    open.filter_map(|(at, _)| {
        text[..at].rsplit(|it: char| !it.is_alphanumeric() && it != '_').next()
    })
    .take(MAX_WRAPPERS)
}
