//! Who may do what: a project's routes, their guards, its habits in guarding, and what a change takes away.

mod changes;
mod facts;
mod findings;
mod guards;
mod habits;
mod routes;
pub(crate) mod syntax;
mod vocabulary;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ocr_index::Resolver;
use ocr_uast::{Node, Semantics};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::findings::Lapse;
pub use self::findings::{AccessFindings, RouteChange, RouteState};
use self::guards::{Caller, Guard, Refusal};
use self::routes::{Route, Scope, Setting};

/// How deep one question may lead into others.
const MAX_NESTING: u32 = 48;

type Memo<K, T> = RefCell<FxHashMap<K, T>>;

/// What one thread has worked out.
#[derive(Default)]
pub(crate) struct Memos<'a> {
    nesting: Cell<u32>,
    modelled_names: Memo<(&'static str, &'static str), Rc<FxHashSet<&'a str>>>,
    callers: Memo<Node<'a>, Option<Caller>>,
    refusals: Memo<Node<'a>, Option<Refusal>>,
    bodies: Memo<(Node<'a>, u8), Rc<[Guard<'a>]>>,
    layers: Memo<(Node<'a>, u8), Vec<Guard<'a>>>,
    routes: Memo<Node<'a>, Rc<[Rc<Route<'a>>]>>,
    route_lookups: Memo<Node<'a>, routes::RouteLookup<'a>>,
    routers: Memo<Node<'a>, Scope<'a>>,
    destinations: Memo<Node<'a>, Scope<'a>>,
    uses: Memo<Node<'a>, Rc<[(Node<'a>, bool)]>>,
    /// How often a name's registrations were looked for, and whether it may have any.
    searches: Memo<(&'static str, &'a str), (usize, bool)>,
    setting_files: Memo<&'static str, Vec<Node<'a>>>,
    settings: Memo<Node<'a>, Rc<[Setting<'a>]>>,
    traits: Memo<(Node<'a>, Option<Node<'a>>), Rc<habits::Traits<'a>>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Access<'r, 'a> {
    pub(crate) resolver: &'r Resolver<'a>,
    pub(crate) memos: &'r Memos<'a>,
}

impl<'a> Access<'_, 'a> {
    /// `None` where questions are nested too deep.
    fn nested<T>(&self, ask: impl FnOnce() -> T) -> Option<T> {
        let depth = self.memos.nesting.get();
        (depth < MAX_NESTING).then(|| {
            self.memos.nesting.set(depth + 1);
            let answer = ask();
            self.memos.nesting.set(depth);
            answer
        })
    }

    /// A file's concepts cost much to find, so the name is looked at first.
    fn is_modelled(&self, node: Node<'a>, concept: &'static str) -> bool {
        let language = self.resolver.file_of(node).language();
        let mut known = self.memos.modelled_names.borrow_mut();
        let names = known
            .entry((language.name(), concept))
            .or_insert_with(|| Rc::new(language.last_names_of(concept).collect()));
        let is_possible = names.contains(syntax::name_of(node));
        drop(known);
        is_possible && self.resolver.is_concept(node, concept)
    }
}
