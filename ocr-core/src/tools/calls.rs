//! Who calls a function, and what it calls.

use std::collections::BTreeMap;

use ocr_analysis::{Callee, Program, Project, Resolver, SourceFile, Tie, display_name};
use ocr_uast::{Files, Kind, Node, Semantics};
use rayon::prelude::*;
use serde::Serialize;

use crate::review::Mask;
use crate::review::mask::secrets_in;
use crate::review::panics::contain;
use crate::{Change, Error, Reviewer, SkipKind, Skipped};

/// If more functions have the name, they are listed without their calls.
const MAX_FUNCTIONS: usize = 8;

/// Which way to follow the call graph.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// To the code that uses the function.
    Callers,
    /// To what the function calls.
    Callees,
}

/// The functions of one name, and their calls.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Calls {
    /// Which calls they are.
    pub direction: Direction,
    /// By path and line.
    pub functions: Vec<FunctionCalls>,
    /// The calls of that name whose callee could not be resolved. Only a list of callers has them.
    pub unresolved: Vec<Call>,
    /// So many functions have the name that their calls were not looked for.
    pub ambiguous: bool,
    /// The files that hold the name and could not be read in full.
    pub skipped: Vec<Skipped>,
}

/// One function, and its calls.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct FunctionCalls {
    /// Its name, behind those of the types around it.
    pub name: String,
    /// Its declaration.
    #[serde(flatten)]
    pub place: CodeLine,
    /// The sure ones first, and among those the product's before the tests'.
    pub calls: Vec<Call>,
}

/// One line of code.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct CodeLine {
    /// The file.
    pub path: String,
    /// The line's number.
    pub line: u32,
    /// Its text, trimmed and with secrets masked.
    pub code: String,
}

/// One call.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Call {
    /// The other end: the caller, which is empty at the top of a file, or the callee.
    pub name: String,
    /// How it is tied to the function.
    pub kind: CallKind,
    /// Where the call stands.
    #[serde(flatten)]
    pub place: CodeLine,
    /// Whether that is test code.
    pub in_test: bool,
    /// Where the project declares the callee. Only a list of callees has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declaration: Option<CodeLine>,
}

/// How a call is tied to a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum CallKind {
    /// Names and types lead from the call to the function.
    Direct,
    /// The call is of a method that the function overrides or implements.
    Dispatched,
    /// The function is named and not called, as a callback is.
    Reference,
    /// The callee is a library's.
    Library,
    /// The callee could not be resolved.
    Unresolved,
}

impl Reviewer {
    /// The calls to or from the functions that `name` stands for, on the new side of `change`.
    /// It is `function`, `Type.method`, `module.function`, `PATH:function` or `PATH:LINE`.
    #[doc(hidden)]
    pub fn calls(&self, change: &Change, name: &str, direction: Direction) -> Result<Calls, Error> {
        self.with_project(change, |project, _| {
            let search = || Query::parse(name, change, project)?.answer(project, direction);
            let failed = |panic| Error::Query(format!("the analysis failed: {panic}"));
            let mut calls =
                contain(search).map_err(|panic| failed(panic.masked(&Mask::default())))??;
            fill_in_code(&mut calls, project, change);
            Ok(calls)
        })?
    }
}

struct Query<'q> {
    text: &'q str,
    /// A path, or the end of one.
    file: Option<String>,
    /// The last is the function's own name, or a line of `file`.
    names: Vec<&'q str>,
}

impl<'q> Query<'q> {
    fn parse(text: &'q str, change: &Change, project: &Project<'_>) -> Result<Self, Error> {
        let text = text.trim().trim_end_matches("()");
        let is_file = |path: &str| project.languages().for_path(path).is_some();
        let (file, name) = match text.rsplit_once(':').filter(|(path, _)| is_file(path)) {
            Some((path, name)) => (Some(change.own_path(path)?), name),
            None => (None, text),
        };
        let names = Vec::from_iter(
            name.split(['.', ':', '#', '/', '(', '*', ')']).filter(|part| !part.is_empty()),
        );
        if names.is_empty() {
            return Err(Error::Query(
                "give a function's name, as `save` or `Order.save`".to_owned(),
            ));
        }
        Ok(Query { text, file, names })
    }

    fn answer(&self, project: &Project<'_>, direction: Direction) -> Result<Calls, Error> {
        let files = self.files(project);
        let found = files.par_iter().filter_map(|path| project.unit(path).ok());
        let found: Vec<_> = found
            .flat_map_iter(|file| {
                self.functions_in(project, file)
                    .into_iter()
                    .map(move |function| (file, function.id()))
            })
            .collect();
        if found.is_empty() {
            return Err(self.nothing_found(project, &files));
        }
        let ambiguous = found.len() > MAX_FUNCTIONS;
        let mut functions: Vec<_> = found
            .par_iter()
            .map(|&(file, id)| {
                let (resolver, function) = (Resolver::new(project, file), file.tree().node(id));
                let mut calls = match direction {
                    _ if ambiguous => Vec::new(),
                    Direction::Callers => callers(&resolver, function),
                    Direction::Callees => callees(&resolver, function),
                };
                calls.sort_by_key(|call| (call.kind, call.in_test));
                FunctionCalls {
                    name: display_name(function),
                    place: place(&resolver, function),
                    calls,
                }
            })
            .collect();
        let is_loose =
            |call: &mut Call| direction == Direction::Callers && call.kind == CallKind::Unresolved;
        let mut unresolved = Vec::from_iter(
            functions.iter_mut().flat_map(|function| function.calls.extract_if(.., is_loose)),
        );
        unresolved
            .sort_by_cached_key(|call| (call.in_test, call.place.path.clone(), call.place.line));
        unresolved.dedup();
        let damaged = files.iter().filter_map(|path| {
            let tree = project.unit(path).ok()?.tree();
            let reason = format!(
                "the parser could not read line {}",
                tree.lines().line(tree.syntax_error()?.start)
            );
            Some(Skipped { path: (*path).to_owned(), kind: SkipKind::Partial, reason })
        });
        let unread = project.unread().into_iter();
        let unread = unread.map(|(path, reason)| Skipped {
            path: path.to_owned(),
            kind: SkipKind::Failed,
            reason,
        });
        Ok(Calls {
            direction,
            functions,
            unresolved,
            ambiguous,
            skipped: damaged.chain(unread).collect(),
        })
    }

    fn files<'p>(&'p self, project: &'p Project<'_>) -> Vec<&'p str> {
        let holders = |language| project.files_with(language, &self.names[self.names.len() - 1..]);
        let mut files = match &self.file {
            Some(path) if project.contains(path) => vec![path.as_str()],
            Some(ending) => {
                let paths = project.paths().iter().map(String::as_str);
                paths
                    .filter(|path| {
                        path.strip_suffix(ending).is_some_and(|start| start.ends_with('/'))
                    })
                    .collect()
            }
            None => project.languages().iter().flat_map(holders).collect(),
        };
        files.sort_unstable();
        files.dedup();
        files
    }

    fn functions_in<'a>(
        &self,
        project: &'a Project<'_>,
        file: &'a SourceFile<'a>,
    ) -> Vec<Node<'a>> {
        let (tree, [around @ .., name]) = (file.tree(), &self.names[..]) else { return Vec::new() };
        if let Ok(line) = name.parse::<u32>() {
            let lines = tree.lines();
            let holds_line = |code: &Node<'_>| {
                (lines.line(code.span().start)..=lines.line(code.span().end)).contains(&line)
            };
            let functions = file
                .items()
                .nodes(tree)
                .filter(|code| code.kind() == Kind::Function)
                .filter(holds_line);
            // A closure counts as a part of the function that it is named after.
            let is_named = |code: &Node<'_>| {
                code.parent().is_none_or(|outer| display_name(outer) != display_name(*code))
            };
            let (named, nameless): (Vec<_>, Vec<_>) = functions.partition(is_named);
            return Vec::from_iter(named.last().or(nameless.first()).copied());
        }
        let mut functions = Resolver::new(project, file).functions_called(tree.root(), name);
        let wanted = Vec::from_iter(
            around.iter().rev().filter(|part| !["crate", "self", "super"].contains(part)),
        );
        functions.retain(|function| {
            let label = display_name(*function);
            let types = Vec::from_iter(
                label
                    .rsplit('.')
                    .take_while(|_| !wanted.is_empty())
                    .skip_while(|own| own == name || *own == function.text()),
            );
            let mut outwards = types.iter().copied().chain(file.path().rsplit(['/', '.']).skip(1));
            // `fs.read` is no method of a type in `fs`. Folders may be left out.
            types.first().is_none_or(|owner| Some(&owner) == wanted.first())
                && wanted.iter().all(|part| outwards.any(|own| own == **part))
        });
        functions
    }

    fn nothing_found(&self, project: &Project<'_>, files: &[&str]) -> Error {
        let Query { text, file, names } = self;
        let namesakes = files.iter().filter_map(|path| project.unit(path).ok()).flat_map(|file| {
            let functions = Resolver::new(project, file)
                .functions_called(file.tree().root(), names[names.len() - 1]);
            functions
                .into_iter()
                .map(|function| format!("`{}:{}`", file.path(), display_name(function)))
        });
        let namesakes = Vec::from_iter(namesakes.take(MAX_FUNCTIONS)).join(", ");
        Error::Query(match files.iter().find_map(|path| Some((path, project.unit(path).err()?))) {
            Some((path, cause)) => {
                format!("no function `{text}` was found, but {path} was not read: {cause}")
            }
            None if file.is_some() && files.is_empty() => {
                format!("the project has no file for `{text}`")
            }
            None if !namesakes.is_empty() => {
                format!("no function `{text}` was found; did you mean one of {namesakes}?")
            }
            None => format!(
                "the project's own code declares no function `{text}`; for one in a library or in generated code, search for the pattern `{text}(...)` with `ocr grep` or the tool `search`"
            ),
        })
    }
}

/// Its code is filled in later, once all the files that are shown are known.
fn place<'a>(resolver: &Resolver<'a>, node: Node<'a>) -> CodeLine {
    let name = node.callee().filter(|callee| callee.kind() == Kind::Member).unwrap_or(node);
    let line = node.tree().lines().line(name.text_span().start);
    CodeLine { path: resolver.path(node).to_owned(), line, code: String::new() }
}

fn call<'a>(resolver: &Resolver<'a>, node: Node<'a>, name: String, kind: CallKind) -> Call {
    Call {
        name,
        kind,
        place: place(resolver, node),
        in_test: resolver.is_test(node),
        declaration: None,
    }
}

fn callers<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Vec<Call> {
    let kind = |tie| match tie {
        Tie::Direct => CallKind::Direct,
        Tie::Dispatched => CallKind::Dispatched,
        Tie::Reference => CallKind::Reference,
        Tie::Possible => CallKind::Unresolved,
    };
    let uses = resolver.uses_of(function).into_iter();
    let mut calls =
        Vec::from_iter(uses.map(|(node, tie)| call(resolver, node, display_name(node), kind(tie))));
    calls.dedup();
    calls
}

/// Each callee once, at its first call.
fn callees<'a>(resolver: &Resolver<'a>, function: Node<'a>) -> Vec<Call> {
    let describe = |(node, callee): (Node<'a>, Callee<'a>)| {
        let own = |target, kind| Call {
            declaration: Some(place(resolver, target)),
            ..call(resolver, node, display_name(target), kind)
        };
        match callee {
            Callee::Project(target) => own(target, CallKind::Direct),
            Callee::Implementation(target) => own(target, CallKind::Dispatched),
            Callee::Library(name) => call(resolver, node, name, CallKind::Library),
            Callee::Unknown => {
                call(resolver, node, node.callee().unwrap_or(node).spelling(), CallKind::Unresolved)
            }
        }
    };
    let mut seen = rustc_hash::FxHashSet::default();
    let is_first = |call: &Call| {
        let declaration = call.declaration.as_ref().map(|place| (place.path.clone(), place.line));
        seen.insert((call.name.clone(), declaration))
    };
    resolver.calls_in(function).into_iter().map(describe).filter(is_first).collect()
}

/// Also gives each path the form in which reports show it.
fn fill_in_code(calls: &mut Calls, project: &Project<'_>, change: &Change) {
    let mut by_file: BTreeMap<String, Vec<&mut CodeLine>> = BTreeMap::new();
    let (mut places, mut all_calls) = (Vec::new(), Vec::from_iter(&mut calls.unresolved));
    for function in &mut calls.functions {
        places.push(&mut function.place);
        all_calls.extend(&mut function.calls);
    }
    let mut names = Vec::new();
    for call in all_calls {
        places.extend([&mut call.place].into_iter().chain(&mut call.declaration));
        names.push(&mut call.name);
    }
    places.into_iter().for_each(|place| by_file.entry(place.path.clone()).or_default().push(place));
    let files: Vec<_> = by_file
        .par_iter()
        .map(|(path, _)| {
            let text = project.read(path).unwrap_or_default();
            (path.clone(), secrets_in(project, path, &text), text)
        })
        .collect();
    let mask =
        Mask::of(files.iter().map(|(path, secrets, text)| (path.as_str(), &**text, &secrets[..])));
    for ((path, secrets, text), places) in files.iter().zip(by_file.into_values()) {
        let file = mask.file(text, secrets);
        for place in places {
            place.code = file.line(place.line, &[]).0.trim().to_owned();
            place.path = change.shown(path);
        }
    }
    names.into_iter().for_each(|name| *name = mask.text(name));
    calls.skipped.iter_mut().for_each(|file| file.path = change.shown(&file.path));
}
