//! The call graph, read backwards: who may run a function, and how sure that is.

use ocr_uast::{Behaviour, Form, Kind, Modifiers, Node, Role, Semantics, paths};

use crate::Resolver;
use crate::call_table::bare_callee;
use crate::items::{code_around, holder_name};

/// How sure it is that some code runs a function.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// Its names and types lead to the function.
    Exact,
    /// It calls a method that the function overrides or implements.
    Dispatched,
    /// It gives the function to other code, with data to run it on.
    Handed,
    /// Only the method's name ties it to the function.
    Guessed,
}

/// One place from which a function may be run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Edge<'a> {
    /// A call, the read of a property, or the argument that hands the function on.
    pub from: Node<'a>,
    /// What ties it to the function.
    pub certainty: Certainty,
}

enum Visibility<'a> {
    File,
    Folder(&'a str),
    Project,
}

/// What calls write for a function.
pub fn called_name(function: Node<'_>) -> &str {
    match function.parent().filter(|_| function.form() == Form::Constructor) {
        Some(class) => class.text(),
        None => holder_name(function).unwrap_or(function.text()),
    }
}

impl<'a> Resolver<'a> {
    /// The calls of a function, or of one that it overrides.
    pub(crate) fn calls_of(&self, function: Node<'a>) -> Vec<Node<'a>> {
        let edges = self.edges_to(function).into_iter();
        let calls = edges.filter(|it| it.certainty <= Certainty::Dispatched).map(|it| it.from);
        calls.filter(|it| it.kind().is_call()).collect()
    }

    /// All code that may run a function, in the order of its files and nodes.
    pub fn edges_to(&self, function: Node<'a>) -> Vec<Edge<'a>> {
        let (name, stem) = (called_name(function), self.default_export_stem(function));
        let overridden = self.overridden(function);
        let mut edges = Vec::new();
        for root in self.files_that_may_call(function).into_iter().filter_map(|it| self.open(it)) {
            let file = self.file_of(root);
            let calls = file.calls().candidates(file.tree(), name, stem).into_iter();
            let calls = calls.filter_map(|from| {
                Some(Edge { from, certainty: self.certainty(from, function, &overridden)? })
            });
            let others =
                file.scopes().mentions(root, name).filter_map(|it| self.reference(it, function));
            let start = edges.len();
            edges.extend(calls.chain(others));
            edges[start..].sort_by_key(|it: &Edge<'a>| it.from.id());
        }
        edges
    }

    /// The functions, types and files whose own code may run `function`, outside tests.
    pub fn calling_code(&self, function: Node<'a>) -> Vec<Node<'a>> {
        if function.kind() != Kind::Function {
            return Vec::new();
        }
        let calls = self.edges_to(function).into_iter().map(|it| it.from);
        let mut callers: Vec<_> = calls.filter(|it| !self.is_test(*it)).map(code_around).collect();
        // A function without a name is run by the code that it stands in.
        callers.extend(
            function.parent().filter(|_| called_name(function).is_empty()).map(code_around),
        );
        callers.dedup();
        callers
    }

    /// Where a function can be seen from.
    fn visibility(&self, function: Node<'a>) -> Visibility<'a> {
        let (file, name) = (self.file_of(function), called_name(function));
        let profile = file.profile();
        let is_private = function.modifiers().contains(Modifiers::PRIVATE)
            && !profile.dynamic_members
            && !profile.closed_modules;
        let is_local = function.enclosing(Kind::Function).is_some()
            && function.role() != Role::Member
            && function.parent().is_none_or(|it| it.kind() != Kind::Pair);
        if !name.is_empty() && (is_private || is_local) {
            Visibility::File
        } else if profile.capitals_export && name.starts_with(char::is_lowercase) {
            Visibility::Folder(paths::folder(file.path))
        } else {
            Visibility::Project
        }
    }

    /// Whether no other file can name a function.
    pub fn is_file_local(&self, function: Node<'a>) -> bool {
        matches!(self.visibility(function), Visibility::File)
    }

    /// The files that spell a function's name and can see it. None has to be parsed for that.
    pub(crate) fn files_that_may_call(&self, function: Node<'a>) -> Vec<&'a str> {
        let (file, name) = (self.file_of(function), called_name(function));
        let mut holders = match self.visibility(function) {
            Visibility::File => vec![file.path],
            Visibility::Folder(folder) => self.project.mentioning(folder, name),
            Visibility::Project => {
                let words = [Some(name), self.default_export_stem(function)].into_iter().flatten();
                words
                    .filter(|it| !it.is_empty())
                    .flat_map(|it| self.project.files_with(file.language, &[it]))
                    .collect()
            }
        };
        holders.retain(|it| *it == file.path || file.language.claims(it));
        holders.sort_unstable();
        holders.dedup();
        holders
    }

    /// Whether more than so many `files` would be parsed to find a function's callers.
    pub fn has_common_name(&self, function: Node<'a>, files: usize) -> bool {
        let folder = match self.visibility(function) {
            Visibility::File => return false,
            Visibility::Folder(folder) => Some(folder),
            Visibility::Project => None,
        };
        let word = self.default_export_stem(function).unwrap_or(called_name(function));
        !word.is_empty()
            && self.project.is_common(self.file_of(function).language, folder, word, files)
    }

    /// What importers spell, if they can give the function any name.
    fn default_export_stem(&self, function: Node<'a>) -> Option<&'a str> {
        let file = self.file_of(function);
        let profile = file.profile();
        let whole =
            profile.default_exports.then(|| self.offer(file.tree().root(), "default"))??;
        let owner = function.parent().filter(|_| function.form() == Form::Constructor);
        if self.value(whole).declaration() != Some(owner.unwrap_or(function)) {
            return None;
        }
        let stems = file.path.rsplit('/').filter_map(|it| it.split('.').next());
        stems.into_iter().find(|it| !profile.folder_modules.contains(it))
    }

    fn certainty(
        &self,
        call: Node<'a>,
        function: Node<'a>,
        overridden: &[Node<'a>],
    ) -> Option<Certainty> {
        let callee = bare_callee(call)?;
        let Some(called) = self.called_declaration(callee) else {
            let is_open = callee.kind() == Kind::Member
                && function.form() == Form::Method
                && self.referent(callee).known().is_none();
            let is_namesake = is_open && self.namesakes(callee).contains(&self.code_id(function));
            return is_namesake.then_some(Certainty::Guessed);
        };
        let is_overload = || {
            called.kind() == Kind::Function
                && called.text() == function.text()
                && self.overloads_for(called, call, false).contains(&function)
        };
        if called == function || is_overload() {
            return Some(Certainty::Exact);
        }
        (overridden.contains(&called)
            || self.is_abstract(called) && self.implements(function, called))
        .then_some(Certainty::Dispatched)
    }

    /// A mention that is no call, and still runs the function.
    fn reference(&self, mention: Node<'a>, function: Node<'a>) -> Option<Edge<'a>> {
        if function.modifiers().contains(Modifiers::PROPERTY) {
            let is_read = mention.kind() == Kind::Member
                && self.referent(mention).declaration() == Some(function);
            return is_read.then_some(Edge { from: mention, certainty: Certainty::Exact });
        }
        let argument = mention.parent().filter(|it| it.kind() == Kind::Arg).unwrap_or(mention);
        let call = argument.parent().filter(|_| argument.role() == Role::Argument)?;
        let gives_items = || {
            let behaviour = call.callee().and_then(|it| self.behaviour(it));
            behaviour.is_some_and(|it| it != Behaviour::Get)
        };
        let is_data = |it: Node<'a>| {
            it.id() > argument.id()
                && !it.kind().is_literal()
                && self.value(it).declaration().is_none_or(|it| it.kind() != Kind::Function)
        };
        let is_handed = self.value(mention).declaration() == Some(function)
            && (gives_items() || call.children_in(Role::Argument).any(is_data));
        is_handed.then_some(Edge { from: mention, certainty: Certainty::Handed })
    }
}
