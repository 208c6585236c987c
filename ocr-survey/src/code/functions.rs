//! The functions of the product that a change adds, removes or edits, each with its counterpart.

use std::collections::VecDeque;

use ocr_analysis::syntax::{arguments, line_of};
use ocr_index::{called_name, digest, qualify, receiver_type_name};
use ocr_uast::sentence::{Sentence, code, say};
use ocr_uast::{Form, Kind, Node, NodeId, Role};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::change::{Change, File, NEW, OLD};
use crate::notes::Place;
use crate::schema::sources::is_migration;

/// A body with fewer nodes is like many others, so a twin does not show that it was renamed.
const MIN_RENAMED_NODES: usize = 12;
const MAX_KEY_CHARS: usize = 60;

/// A function as a reader counts them: with the small callbacks that it holds.
pub(crate) struct Function<'c> {
    pub(crate) node: Node<'c>,
    /// `Type.method`, or the call that it is given to.
    pub(crate) label: String,
    pub(crate) has_name: bool,
    pub(crate) path: &'c str,
    /// Its nodes, without those of the functions in it that count by themselves.
    pub(crate) code: Vec<Node<'c>>,
    pub(crate) digest: u64,
}

pub(crate) struct Edit<'f, 'c> {
    /// The new side's, if there is one.
    pub(crate) file: &'f File<'c>,
    pub(crate) sides: [Option<Function<'c>>; 2],
}

pub(crate) struct Functions<'f, 'c> {
    /// By file.
    pub(crate) edits: Vec<Edit<'f, 'c>>,
    by_node: FxHashMap<(usize, &'c str, NodeId), usize>,
}

/// Equal for equal code, whatever its layout.
pub(crate) fn fingerprint(node: Node<'_>) -> u64 {
    sum(node.subtree())
}

fn sum<'c>(nodes: impl Iterator<Item = Node<'c>>) -> u64 {
    nodes.fold(0, |sum, it| {
        let is_raw = it.kind() == Kind::Opaque && it.subtree().len() == 1;
        let text = if is_raw {
            digest(Vec::from_iter(it.source().split_whitespace()))
        } else {
            digest(it.text())
        };
        digest((sum, it.kind(), it.role(), it.form(), it.modifiers(), it.children().count(), text))
    })
}

/// The name that code reaches a function by. One that is wrapped, as in `memo(() => …)`, has its variable's.
pub(crate) fn own_name(function: Node<'_>) -> &str {
    let wrapped = || {
        let mut around = function
            .ancestors()
            .skip_while(|it| it.kind() == Kind::FunctionCall && it.receiver().is_none());
        let holder = around
            .next()
            .filter(|it| it.kind() == Kind::VarDecl && it.enclosing(Kind::Function).is_none())?;
        holder.child(Role::Pattern).map(Node::text)
    };
    Some(called_name(function)).filter(|it| !it.is_empty()).or_else(wrapped).unwrap_or_default()
}

pub(crate) fn owner_name(function: Node<'_>) -> Option<&str> {
    let holder = function
        .ancestors()
        .find(|it| matches!(it.kind(), Kind::TypeDecl | Kind::Impl | Kind::Function));
    match holder {
        Some(class) if class.kind() == Kind::TypeDecl => Some(class.text()),
        Some(block) if block.kind() == Kind::Impl => receiver_type_name(block),
        Some(_) => None,
        None => function.child(Role::Receiver).and_then(receiver_type_name),
    }
}

/// `router.post("/users")`, for a function that is registered under a text.
fn registration(function: Node<'_>) -> Option<String> {
    let call = function.parent().filter(|_| function.role() == Role::Argument)?;
    let key = arguments(call)
        .next()
        .filter(|it| it.kind() == Kind::StringLiteral && it.text().len() <= MAX_KEY_CHARS)?;
    Some(format!("{}({})", call.callee()?.spelling(), key.source()))
}

/// Whether a function counts by itself. The callbacks of a named one are a part of it.
pub(crate) fn stands_alone(function: Node<'_>) -> bool {
    function.kind() == Kind::Function
        && (function.enclosing(Kind::Function).is_none_or(|it| {
            own_name(it).is_empty() && registration(it).is_none() && !own_name(function).is_empty()
        }) || function.child(Role::Parameter).is_some()
            && registration(function).is_some_and(|it| it.contains('/')))
}

impl<'c> Function<'c> {
    pub(crate) fn new(node: Node<'c>, path: &'c str) -> Self {
        let name = own_name(node);
        let label = match owner_name(node) {
            _ if name.is_empty() => registration(node).unwrap_or_default(),
            Some(owner) if node.form() == Form::Constructor => format!("{owner}()"),
            owner => qualify(owner.unwrap_or_default(), name),
        };
        let (mut code, mut skipped) = (Vec::new(), None::<Node<'c>>);
        for inner in node.subtree() {
            if inner != node && !skipped.is_some_and(|it| it.contains(inner)) && stands_alone(inner)
            {
                skipped = Some(inner);
            }
            code.extend((!skipped.is_some_and(|it| it.contains(inner))).then_some(inner));
        }
        Function {
            node,
            label,
            has_name: !name.is_empty(),
            path,
            digest: sum(code.iter().copied()),
            code,
        }
    }

    pub(crate) fn subject(&self) -> Sentence {
        let label = code(&self.label);
        match (self.has_name, self.label.is_empty()) {
            (true, _) => label,
            (false, false) => say!("The function given to {label}", "传给 {label} 的函数"),
            (false, true) => say!("An unnamed function", "一个匿名函数"),
        }
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> impl Iterator<Item = Node<'c>> + Clone {
        self.code.iter().copied().filter(move |it| it.kind() == kind)
    }

    pub(crate) fn calls(&self) -> impl Iterator<Item = Node<'c>> + Clone {
        // A decorator's arguments are made once, and not when the function runs.
        let marks = Vec::from_iter(self.node.children_in(Role::Annotation));
        let is_own = move |call: &Node<'c>| !marks.iter().any(|it| it.contains(*call));
        self.code.iter().copied().filter(|it| it.kind().is_call()).filter(is_own)
    }

    fn body_digest(&self) -> Option<u64> {
        let body =
            self.node.child(Role::Body).filter(|it| it.subtree().len() >= MIN_RENAMED_NODES)?;
        Some(sum(body.descendants()))
    }
}

impl<'c> Edit<'_, 'c> {
    /// As it is now, or as it last was.
    pub(crate) fn function(&self) -> &Function<'c> {
        match &self.sides {
            [_, Some(function)] | [Some(function), None] => function,
            [None, None] => unreachable!("an edit has a side"),
        }
    }

    pub(crate) fn place(&self) -> Place {
        self.place_of(self.function().node)
    }

    /// The place of a node of [`function`](Self::function).
    pub(crate) fn place_of(&self, node: Node<'c>) -> Place {
        let line = if node.text().is_empty() {
            node.tree().lines().line(node.span().start)
        } else {
            line_of(node)
        };
        Place { path: self.function().path.to_owned(), line, is_old: self.sides[NEW].is_none() }
    }
}

type Key = fn(&Function<'_>, usize) -> Option<u64>;

/// What two functions share, in each round of pairing. The number is their file's.
const KEYS: [Key; 6] = [
    |it, file| Some(digest((file, &it.label, it.digest))),
    |it, _| Some(digest((&it.label, it.digest))),
    |it, file| {
        (!it.label.is_empty()).then(|| {
            digest((
                file,
                &it.label,
                Vec::from_iter(it.node.children_in(Role::Parameter).map(fingerprint)),
            ))
        })
    },
    |it, file| Some(digest((file, &it.label))),
    |it, _| Some(digest((it.has_name.then(|| it.body_digest())??, &it.label))),
    |it, file| Some(digest((file, it.has_name.then(|| it.body_digest())??))),
];

impl<'f, 'c> Functions<'f, 'c> {
    pub(crate) fn new(change: &'f Change<'c>) -> Self {
        let files = Vec::from_iter(change.product().filter(|it| !is_migration(it.path())));
        let of_side = |side: usize| {
            let in_file = |(at, file): (usize, &&File<'c>)| {
                let nodes = file.trees[side].into_iter().flat_map(Node::subtree);
                let nodes = nodes.filter(|it| {
                    it.kind() == Kind::Function
                        && stands_alone(*it)
                        && !change.is_test_code(side, *it)
                });
                Vec::from_iter(
                    nodes.map(|it| (at, Function::new(it, file.paths[side].unwrap_or_default()))),
                )
            };
            Vec::from_iter(files.iter().enumerate().flat_map(in_file))
        };
        let mut old = Vec::from_iter(of_side(OLD).into_iter().map(Some));
        let mut pairs =
            Vec::from_iter(of_side(NEW).into_iter().map(|(at, it)| (at, [None, Some(it)])));
        for key in KEYS {
            let mut waiting: FxHashMap<u64, VecDeque<usize>> = FxHashMap::default();
            for (index, (file, function)) in
                old.iter().enumerate().filter_map(|(at, it)| Some((at, it.as_ref()?)))
            {
                key(function, *file)
                    .into_iter()
                    .for_each(|it| waiting.entry(it).or_default().push_back(index));
            }
            for (file, [before, after]) in pairs.iter_mut().filter(|it| it.1[OLD].is_none()) {
                let index =
                    after.as_ref().and_then(|it| waiting.get_mut(&key(it, *file)?)?.pop_front());
                *before = index.and_then(|it| old[it].take()).map(|it| it.1);
            }
        }
        pairs.retain(|(_, [before, after])| {
            before
                .as_ref()
                .zip(after.as_ref())
                .is_none_or(|(a, b)| (a.digest, &a.label) != (b.digest, &b.label))
        });
        pairs.extend(old.into_iter().flatten().map(|(at, it)| (at, [Some(it), None])));
        pairs.sort_by_key(|it| it.0);
        let edits =
            Vec::from_iter(pairs.into_iter().map(|(at, sides)| Edit { file: files[at], sides }));
        let by_node = edits.iter().enumerate().flat_map(|(at, edit)| {
            [OLD, NEW].into_iter().filter_map(move |side| {
                edit.sides[side].as_ref().map(|it| ((side, it.path, it.node.id()), at))
            })
        });
        Functions { by_node: by_node.collect(), edits }
    }

    pub(crate) fn edit_of(
        &self,
        side: usize,
        path: &str,
        function: NodeId,
    ) -> Option<&Edit<'f, 'c>> {
        let by_node: &FxHashMap<(usize, &str, NodeId), usize> = &self.by_node;
        by_node.get(&(side, path, function)).map(|at| &self.edits[*at])
    }

    /// The names of the functions that were there before, and that the change edits or removes.
    pub(crate) fn edited_names(&self) -> FxHashSet<&'c str> {
        self.edits
            .iter()
            .filter_map(|it| it.sides[OLD].as_ref())
            .map(|it| own_name(it.node))
            .collect()
    }
}
