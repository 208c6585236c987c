//! What depends on the code around a node. Hooks run from the leaves up, so it waits for the file's.
//!
//! Both walks keep their own stack: real code nests deeper than the call stack allows.

use std::collections::HashSet;
use std::iter::successors;

use ocr_uast::lower::{Draft, DraftId};
use ocr_uast::{Form, Kind, Role};

use crate::hooks;

/// A file, class, method or block, and the variables that it has so far.
struct Scope {
    owner: DraftId,
    /// Only a block sees the variables around it.
    outer: Option<usize>,
    variables: HashSet<String>,
}

/// Where a node stands.
#[derive(Clone, Copy, Default)]
struct Place {
    scope: usize,
    in_loop: bool,
    is_assigned: bool,
    is_value: bool,
}

pub(crate) fn file(draft: &mut Draft<'_>, file: DraftId) {
    attach_heredocs(draft, file);
    let mut scopes = vec![Scope { owner: file, outer: None, variables: HashSet::new() }];
    let mut pending = vec![(file, Place::default())];
    while let Some((id, mut place)) = pending.pop() {
        let owner = scopes[place.scope].owner;
        match draft.kind(id) {
            Kind::VariableRef if draft.native_kind(id) == "yield" => {
                block_parameter(draft, id, visible(&scopes, place.scope).last());
            }
            Kind::VariableRef | Kind::Bind => name(draft, id, place, &mut scopes),
            Kind::SelfRef if draft.text(id) == "super" => {
                super_call(draft, id, place, &scopes);
                continue;
            }
            // In `user.name = …`, the writer stands for a field.
            Kind::FunctionCall if place.is_assigned => {
                draft.child(id, Role::Callee).into_iter().for_each(|it| draft.replace(id, it));
            }
            Kind::Break | Kind::Continue if !place.in_loop => draft.set_kind(id, Kind::Return),
            Kind::Continue => drop(draft.take(id, Role::Value)),
            Kind::Block if place.is_value => {
                let last = draft.children(id).last().filter(|&it| draft.kind(it) != Kind::Return);
                last.into_iter().for_each(|last| draft.set_role(last, Role::Tail));
            }
            Kind::Loop | Kind::ForEach => place.in_loop = true,
            Kind::Function | Kind::TypeDecl => {
                if draft.form(id) == Form::Plain && draft.kind(owner) == Kind::TypeDecl {
                    let is_constructor = draft.text(id) == "initialize";
                    draft.set_form(
                        id,
                        if is_constructor { Form::Constructor } else { Form::Method },
                    );
                }
                let outer = (draft.form(id) == Form::Lambda).then_some(place.scope);
                place = Place { scope: scopes.len(), ..Place::default() };
                scopes.push(Scope { owner: id, outer, variables: HashSet::new() });
            }
            _ => {}
        }
        pending.extend(draft.children(id).rev().map(|it| (it, place.of_child(draft, id, it))));
    }
}

impl Place {
    fn of_child(self, draft: &Draft<'_>, parent: DraftId, child: DraftId) -> Place {
        let is_value = match (draft.kind(parent), draft.role(child)) {
            (_, Role::Item | Role::Member | Role::Finally) => false,
            (Kind::Loop | Kind::ForEach, Role::Body) => false,
            (Kind::Function, _) => true,
            (_, Role::Body | Role::Then | Role::Else | Role::Case | Role::Catch) => self.is_value,
            _ => true,
        };
        let is_assigned = draft.role(child) == Role::Target
            || self.is_assigned && matches!(draft.kind(parent), Kind::Collection | Kind::Spread);
        Place { is_value, is_assigned, ..self }
    }
}

/// The scopes whose variables are in reach, from the nearest.
fn visible(scopes: &[Scope], from: usize) -> impl Iterator<Item = &Scope> {
    successors(Some(&scopes[from]), |scope| Some(&scopes[scope.outer?]))
}

/// A bare name is a variable once it has been assigned, and a call until then.
fn name(draft: &mut Draft<'_>, id: DraftId, place: Place, scopes: &mut [Scope]) {
    let name = draft.text(id).to_owned();
    if draft.role(id) == Role::Callee || name.starts_with(|it: char| it.is_uppercase() || it == '$')
    {
        return;
    }
    let is_variable = visible(scopes, place.scope).any(|scope| scope.variables.contains(&name));
    let scope = &mut scopes[place.scope];
    if draft.kind(id) == Kind::Bind {
        scope.variables.insert(name);
    } else if place.is_assigned {
        // Without this mark, assigning in a block would declare a second variable.
        if scope.variables.insert(name)
            && is_variable
            && let Some(body) = draft.child(scope.owner, Role::Body)
        {
            let variable = draft.duplicate(id);
            let mark = draft.create_around(Kind::Outer, Role::Element, variable);
            draft.add_first(body, Role::Item, mark);
        }
    } else if !is_variable {
        draft.wrap(id, Kind::FunctionCall, Role::Callee);
        hooks::keyword_call(draft, id);
    }
}

/// A method that yields takes its block as one more parameter, which is called `yield`.
fn block_parameter(draft: &mut Draft<'_>, keyword: DraftId, scope: Option<&Scope>) {
    let method = scope.map(|it| it.owner).filter(|&it| draft.kind(it) == Kind::Function);
    let Some(method) = method else { return };
    if draft.children(method).all(|it| draft.kind(it) != Kind::Param || draft.source(it) != "yield")
    {
        let name = draft.duplicate(keyword);
        let parameter = draft.create_around(Kind::Param, Role::Pattern, name);
        draft.add(method, Role::Parameter, parameter);
    }
}

/// In the method `save`, `super` is `super.save()`.
fn super_call(draft: &mut Draft<'_>, id: DraftId, place: Place, scopes: &[Scope]) {
    let Some(method) = visible(scopes, place.scope).last() else { return };
    draft.wrap(id, Kind::Member, Role::Object);
    draft.copy_text(id, method.owner);
    if draft.role(id) != Role::Callee {
        draft.wrap(id, Kind::FunctionCall, Role::Callee);
    }
}

/// The grammar leaves a heredoc's text wherever its line ends. This moves it to its `<<~NAME`.
fn attach_heredocs(draft: &mut Draft<'_>, file: DraftId) {
    let (mut markers, mut texts) = (Vec::new(), Vec::new());
    let mut pending = vec![file];
    while let Some(id) = pending.pop() {
        for child in draft.take_children(id) {
            pending.push(child);
            match draft.native_kind(child) {
                "heredoc_body" => {
                    texts.push(child);
                    continue;
                }
                "heredoc_beginning" => markers.push(child),
                _ => {}
            }
            draft.add(id, draft.role(child), child);
        }
    }
    markers.sort_by_key(|&it| draft.span(it).start);
    texts.sort_by_key(|&it| draft.span(it).start);
    for (marker, text) in markers.into_iter().zip(texts) {
        draft.set_span(text, draft.span(marker).cover(draft.span(text)));
        draft.replace(marker, text);
    }
}
