//! Facts about what a changed function now does: query, write, call out, read a setting, throw, return null.

use std::cell::RefCell;
use std::collections::BTreeMap;

use ocr_analysis::syntax::{arguments, has_word, later_links, links, name_of, value_of};
use ocr_index::Resolver;
use ocr_uast::sentence::{Sentence, clauses, code, list, names, say};
use ocr_uast::{Constant, Kind, Node, Role, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

use super::functions::{Edit, Function, Functions};
use crate::change::{Change, NEW, OLD};
use crate::notes::{FactKind, Notes, Weight};
use crate::quoting::quoted;
use crate::settings::reads::{Read, Source};

/// How many calls deep an effect is looked for.
const MAX_DEPTH: u8 = 2;
/// How many files beside the changed ones are opened for that.
const MAX_FILES: usize = 8;
const MAX_CALLEE_CHARS: usize = 48;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    Command,
    Network,
    Write,
    FileWrite,
    Database,
    Query,
}

impl Effect {
    fn phrase(self) -> Sentence {
        match self {
            Effect::Command => say!("runs a command", "执行命令"),
            Effect::Network => say!("calls the network", "发起网络调用"),
            Effect::Write => say!("writes to the database", "写入数据库"),
            Effect::FileWrite => say!("writes to the file system", "写入文件系统"),
            Effect::Database => say!("uses the database", "访问数据库"),
            Effect::Query => say!("queries the database", "查询数据库"),
        }
    }

    /// By the words that a statement starts with.
    fn of_sql(text: &str) -> Option<Self> {
        let mut words = text.split_whitespace().map(str::to_ascii_lowercase);
        match (words.next()?.as_str(), words.next()?.as_str()) {
            ("insert", "into" | "or" | "ignore") | ("delete", "from") => Some(Effect::Write),
            ("update", _) => words.take(3).any(|it| it == "set").then_some(Effect::Write),
            ("select", _) => words.any(|it| it == "from").then_some(Effect::Query),
            _ => None,
        }
    }
}

pub(super) struct Effects<'e, 'c> {
    change: &'e Change<'c>,
    /// The calls that the change takes out of any function.
    lost: FxHashSet<&'c str>,
    opened: RefCell<FxHashSet<&'c str>>,
    known: RefCell<FxHashMap<(Node<'c>, u8), Option<Effect>>>,
}

/// What is called, as short as a reader needs it.
fn callee_of(call: Node<'_>) -> String {
    let callee = call.callee().or(call.child(Role::Type));
    let whole = callee
        .map(Node::spelling)
        .filter(|it| it.len() <= MAX_CALLEE_CHARS && it.ends_with(last_name(call)));
    let is_path =
        callee.is_some_and(|it| it.source().contains("::") && !it.source().contains(['.', '(']));
    whole.map_or_else(
        || last_name(call).to_owned(),
        |it| if is_path { it.replace('.', "::") } else { it },
    )
}

fn last_name(call: Node<'_>) -> &str {
    name_of(call.child(Role::Type).filter(|_| call.kind() == Kind::New).unwrap_or(call))
}

/// The calls of one side whose last name the other side neither calls nor hands on.
pub(super) fn own_calls<'c>(edit: &Edit<'_, 'c>, side: usize) -> Vec<Node<'c>> {
    let other = edit.sides[1 - side].as_ref();
    let code = || other.into_iter().flat_map(|it| it.code.iter().copied());
    let handed_on = code().filter(|it| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member) && it.role() == Role::Argument
    });
    // Code that is not parsed, as in a macro, may hold any call that it spells.
    let unparsed = code().filter(|it| it.kind() == Kind::Opaque).flat_map(Node::descendants);
    let mut known = FxHashSet::from_iter(handed_on.chain(unparsed).map(Node::text));
    known.extend(other.into_iter().flat_map(Function::calls).map(last_name));
    let is_literal = |call: &Node<'_>| {
        call.kind() == Kind::New && call.child(Role::Body).is_none() && call.source().ends_with('}')
    };
    let calls = edit.sides[side].iter().flat_map(Function::calls).filter(|it| !is_literal(it));
    calls.filter(|it| !last_name(*it).is_empty() && !known.contains(last_name(*it))).collect()
}

/// The names of some calls. A chain is named once, by its last link among them.
pub(super) fn callees(calls: &[Node<'_>]) -> Option<Sentence> {
    let inner = FxHashSet::from_iter(calls.iter().flat_map(|it| links(*it).skip(1)));
    names(calls.iter().filter(|it| !inner.contains(it)).map(|it| callee_of(*it)))
}

impl<'e, 'c> Effects<'e, 'c> {
    pub(super) fn new(change: &'e Change<'c>, functions: &Functions<'_, 'c>) -> Self {
        let lost =
            functions.edits.iter().flat_map(|it| own_calls(it, OLD)).map(Node::source).collect();
        Effects { change, lost, opened: RefCell::default(), known: RefCell::default() }
    }

    pub(super) fn state(&self, edit: &Edit<'_, 'c>, notes: &mut Notes) {
        let (Some(resolver), [before, Some(after)]) = (self.change.resolver(NEW), &edit.sides)
        else {
            return;
        };
        let mut by_effect: BTreeMap<Effect, Vec<Node<'c>>> = BTreeMap::new();
        // A call that another function lost has only moved.
        for call in own_calls(edit, NEW).into_iter().filter(|it| !self.lost.contains(it.source())) {
            self.of_call(resolver, call, MAX_DEPTH)
                .into_iter()
                .for_each(|it| by_effect.entry(it).or_default().push(call));
        }
        // `filter(…).delete()` is a write, and no query besides.
        let in_writes = FxHashSet::from_iter(
            by_effect
                .get(&Effect::Write)
                .into_iter()
                .flatten()
                .flat_map(|it| links(*it).chain(later_links(*it))),
        );
        by_effect.retain(|effect, calls| {
            calls.retain(|it| *effect == Effect::Write || !in_writes.contains(it));
            !calls.is_empty()
        });
        let effects = by_effect.iter().map(|(effect, calls)| {
            let (does, calls) = (effect.phrase(), callees(calls)?);
            Some(say!("{does} with {calls}", "通过 {calls:#} {does:#}"))
        });
        let fresh = |find: &dyn Fn(&Function<'c>) -> Vec<(Node<'c>, Sentence)>| {
            let old = before.as_ref().map(find).unwrap_or_default();
            Vec::from_iter(find(after).into_iter().filter(|new| old.iter().all(|it| it.1 != new.1)))
        };
        let returned = before.iter().flat_map(|it| it.of_kind(Kind::Return));
        let gave_null = returned.flat_map(Node::own_code).any(|it| it.kind() == Kind::NullLiteral);
        let null = if gave_null { Vec::new() } else { nulls(after) };
        let (read, thrown) = (fresh(&settings), fresh(&throws));
        let sql = fresh(&|it| {
            self.change
                .resolver(usize::from(it.node == after.node))
                .map(|resolver| pasted(resolver, it))
                .unwrap_or_default()
        });
        let texts = |found: &[(Node<'c>, Sentence)]| list(found.iter().map(|it| it.1.clone()));
        let Some(does) =
            clauses(effects.chain(
                [
                    texts(&sql).map(|it| {
                        say!("puts {it} into the text of SQL", "把 {it:#} 拼入 SQL 文本")
                    }),
                    texts(&read).map(|it| say!("reads the setting {it}", "读取配置 {it:#}")),
                    texts(&thrown).map(|it| say!("throws {it}", "抛出 {it:#}")),
                    texts(&null).map(|it| say!("can return {it}", "可能返回 {it:#}")),
                ],
            ))
        else {
            return;
        };
        let subject = after.subject();
        let text = match before {
            Some(_) => say!("{subject} now {does}", "{subject:#} 现在{does:#}"),
            None => say!("{subject} is new, and {does}", "{subject:#} 是新增的，{does:#}"),
        };
        let weight = match by_effect.keys().next() {
            _ if !sql.is_empty() => Weight::High,
            Some(Effect::Command) => Weight::High,
            Some(Effect::Query | Effect::Database) | None if before.is_none() => Weight::Low,
            _ => Weight::Medium,
        };
        let others = [&read, &thrown, &null].into_iter().flatten().map(|it| &it.0);
        let first = by_effect.values().flatten().chain(others).next().filter(|_| before.is_some());
        let first = sql.first().map(|it| &it.0).or(first);
        notes.state(
            FactKind::Effect,
            weight,
            edit.place_of(first.copied().unwrap_or(after.node)),
            text,
        );
    }

    /// The weightiest effect of a call, by the library's model or by the project's function that it runs.
    fn of_call(&self, resolver: &Resolver<'c>, call: Node<'c>, depth: u8) -> Option<Effect> {
        of_library_call(resolver, call).or_else(|| {
            let function =
                resolver.target(call).filter(|it| depth > 0 && it.kind() == Kind::Function)?;
            if let Some(known) = self.known.borrow().get(&(function, depth)) {
                return *known;
            }
            let (path, mut opened) = (resolver.path(function), self.opened.borrow_mut());
            if opened.len() < MAX_FILES && !self.change.is_changed(path) {
                opened.insert(path);
            }
            let is_open = opened.contains(path) || self.change.is_changed(path);
            drop(opened);
            let calls = function.own_code().filter(|it| is_open && it.kind().is_call());
            let effect = calls.filter_map(|it| self.of_call(resolver, it, depth - 1)).min();
            // It may also write, in a way that no model knows.
            let effect = effect.map(|it| it.min(Effect::Database));
            self.known.borrow_mut().insert((function, depth), effect);
            effect
        })
    }
}

fn of_library_call<'c>(resolver: &Resolver<'c>, call: Node<'c>) -> Option<Effect> {
    let given = || arguments(call).map(value_of);
    let statement = |text: Node<'c>| match resolver.constant(text) {
        Some(Constant::Text(whole)) => Effect::of_sql(&whole),
        _ => Effect::of_sql(
            resolver.origin(text).subtree().find(|it| it.kind() == Kind::StringLiteral)?.text(),
        ),
    };
    let of_call = resolver.concepts(call).into_iter().filter_map(|concept| match concept {
        "network.call" => Some(Effect::Network),
        "db.write" => Some(Effect::Write),
        "file.write" => Some(Effect::FileWrite),
        "db.read" | "db.query" => Some(given().find_map(statement).unwrap_or(Effect::Query)),
        _ => None,
    });
    let of_arguments = given().filter_map(|argument| match argument {
        _ if resolver.is_concept(argument, "shell.command") => Some(Effect::Command),
        _ if resolver.is_concept(argument, "sql.text") => {
            Some(statement(argument).unwrap_or(Effect::Database))
        }
        // The driver's type is often unknown, but a statement in capitals is no prose.
        _ => evident_sql(argument).filter(|_| call.receiver().is_some() && !is_about_text(call)),
    });
    of_arguments.chain(of_call).min()
}

fn evident_sql(value: Node<'_>) -> Option<Effect> {
    let text = value
        .subtree()
        .take(2)
        .find(|it| it.kind() == Kind::StringLiteral)
        .filter(|_| matches!(value.kind(), Kind::StringLiteral | Kind::Template))?
        .text();
    Effect::of_sql(text)
        .filter(|_| text.trim_start().chars().take(6).all(|it| it.is_ascii_uppercase()))
}

fn is_about_text(call: Node<'_>) -> bool {
    has_word(
        name_of(call),
        &["sprintf", "format", "append", "push", "write", "add", "join", "replace", "from"],
    )
}

/// The values that a function puts into the text of a statement.
fn pasted<'c>(resolver: &Resolver<'c>, function: &Function<'c>) -> Vec<(Node<'c>, Sentence)> {
    let is_sql = |it: Node<'c>| {
        ["sql.text", "sql.fragment", "sql.if-text"]
            .iter()
            .any(|concept| resolver.is_concept(it, concept))
    };
    let texts =
        function.calls().flat_map(arguments).map(value_of).filter(|it| {
            matches!(it.kind(), Kind::Template | Kind::Binary) && it.callee().is_none()
        });
    let texts =
        texts.filter(|it| it.kind() == Kind::Template && evident_sql(*it).is_some() || is_sql(*it));
    let parts =
        texts.filter(|it| it.kind() == Kind::Template || it.text() == "+").flat_map(Node::children);
    let values = parts.filter(|it| {
        matches!(it.kind(), Kind::VariableRef | Kind::Member) && resolver.constant(*it).is_none()
    });
    values.filter_map(|it| Some((it, quoted(it)?))).collect()
}

fn settings<'c>(function: &Function<'c>) -> Vec<(Node<'c>, Sentence)> {
    let reads = function.code.iter().filter_map(|it| Some((*it, Read::at(*it)?)));
    reads
        .filter(|it| matches!(it.1.source, Source::Environment | Source::Settings))
        .map(|(node, it)| (node, code(it.key)))
        .collect()
}

fn throws<'c>(function: &Function<'c>) -> Vec<(Node<'c>, Sentence)> {
    let is_caught = |throw: Node<'c>| {
        let mut around = throw.ancestors().take_while(|it| it.kind() != Kind::Function);
        around.any(|it| {
            it.role() == Role::Body && it.parent().is_some_and(|it| it.child(Role::Catch).is_some())
        })
    };
    let own = function
        .of_kind(Kind::Throw)
        .filter(|it| it.enclosing(Kind::Function) == Some(function.node) && !is_caught(*it));
    let made = own.filter_map(|it| {
        it.child(Role::Value).filter(|it| it.kind().is_call() && !last_name(*it).is_empty())
    });
    made.map(|it| (it, code(callee_of(it)))).collect()
}

/// Only in a function that has other results.
fn nulls<'c>(function: &Function<'c>) -> Vec<(Node<'c>, Sentence)> {
    let returns = function
        .of_kind(Kind::Return)
        .filter(|it| it.enclosing(Kind::Function) == Some(function.node));
    let (nulls, others): (Vec<_>, Vec<_>) = returns
        .filter_map(|it| it.child(Role::Value))
        .partition(|it| it.kind() == Kind::NullLiteral);
    let is_error =
        function.node.child(Role::Result).is_some_and(|it| it.source().ends_with("error"));
    let may_be_null =
        others.iter().any(|it| it.own_code().any(|it| it.kind() == Kind::NullLiteral));
    let first =
        nulls.into_iter().take(1).filter(|_| !others.is_empty() && !is_error && !may_be_null);
    first.map(|it| (it, code(it.source()))).collect()
}
