//! Facts about the routes that a change adds, removes or edits.

use ocr_analysis::RouteState;

use crate::change::{Change, NEW, OLD};
use crate::code::functions::Functions;
use crate::notes::{FactKind, Notes, Place, Weight};
use crate::sentence::{Sentence, clauses, code, names, say};

pub(crate) fn survey<'c>(change: &Change<'c>, functions: &Functions<'_, 'c>, notes: &mut Notes) {
    // A route whose handler is only edited may be found on one side alone, and is not new for that.
    let is_declared_in_change = |side: usize, route: &RouteState| {
        let file = change.files.iter().find(|it| it.paths[side] == Some(&route.place.0));
        file.is_some_and(|it| {
            it.edits.lines(side).any(|line| line.abs_diff(route.place.1) <= MAX_LINES_TO_EDIT)
        })
    };
    let own_handler = |side: usize, route: &RouteState| {
        let edit = route.handler.as_ref().and_then(|(path, id)| functions.edit_of(side, path, *id));
        edit.filter(|it| it.sides[1 - side].is_none()).map(|it| it.place())
    };
    let place_in_change = |side: usize, route: &RouteState| match is_declared_in_change(side, route)
    {
        true => Some(place(route, side)),
        false => own_handler(side, route).filter(|it| it.path == route.place.0),
    };
    for [before, after] in change.routes {
        let fact = match (before, after) {
            (None, Some(route)) if let Some(place) = place_in_change(NEW, route) => {
                let (name, guards) = (name(route), guards(route));
                let weight = if route.guards.is_empty() && !route.is_public {
                    Weight::High
                } else {
                    Weight::Medium
                };
                Some((
                    weight,
                    place,
                    say!("New route {name}, {guards}", "新增路由 {name}，{guards:#}"),
                ))
            }
            (Some(route), None) if let Some(place) = place_in_change(OLD, route) => {
                let name = name(route);
                Some((
                    Weight::Medium,
                    place,
                    say!("The route {name} is no longer declared here", "此处不再声明路由 {name}"),
                ))
            }
            (Some(before), Some(route)) => edited(before, route, functions),
            _ => None,
        };
        if let Some((weight, place, text)) = fact {
            notes.state(FactKind::Route, weight, place, text);
        }
    }
}

/// How far from the line that declares a route an edit may stand, and still make it a new one.
const MAX_LINES_TO_EDIT: u32 = 3;

fn edited(
    before: &RouteState,
    route: &RouteState,
    functions: &Functions<'_, '_>,
) -> Option<(Weight, Place, Sentence)> {
    let (old_name, name, guards) = (name(before), name(route), guards(route));
    let is_lost = before.guards.iter().any(|it| !route.guards.contains(it));
    let is_gained = route.guards.iter().any(|it| !before.guards.contains(it));
    let renamed = (old_name != name).then(|| say!("was {old_name}", "原为 {old_name}"));
    let only = |one: &RouteState, other: &RouteState| {
        names(one.guards.iter().filter(|it| !other.guards.contains(it)))
    };
    let changes = clauses([
        renamed,
        only(before, route)
            .map(|it| say!("is no longer always guarded by {it}", "不再始终由 {it:#} 防护")),
        only(route, before).map(|it| say!("is now guarded by {it}", "现在由 {it:#} 防护")),
    ]);
    let handler = route.handler.as_ref().and_then(|(path, id)| functions.edit_of(NEW, path, *id));
    if let Some(changes) = changes {
        let weight = if is_lost { Weight::High } else { Weight::Medium };
        let text = match is_lost && !is_gained {
            true => say!(
                "The route {name} {changes}; that leaves it {guards}",
                "路由 {name} {changes:#}；现在{guards:#}"
            ),
            false => say!("The route {name} {changes}", "路由 {name} {changes:#}"),
        };
        return Some((weight, handler.map_or(place(route, NEW), |it| it.place()), text));
    }
    let text = say!(
        "The handler of {name} is edited; the route is {guards}, as before",
        "{name} 的处理函数有改动；该路由与之前一样{guards:#}"
    );
    Some((Weight::Low, handler?.place(), text))
}

fn name(route: &RouteState) -> Sentence {
    match route.method.as_str() {
        "ANY" | "RPC" if !route.path.is_empty() => code(&route.path),
        method => code(format!("{method} {}", route.path).trim_end()),
    }
}

fn guards(route: &RouteState) -> Sentence {
    match names(&route.guards) {
        Some(guards) => say!("guarded by {guards}", "由 {guards:#} 防护"),
        None if route.is_public => say!("marked as public", "标记为公开"),
        None => say!("without a guard that ocr can see", "没有 ocr 能识别的防护"),
    }
}

fn place(route: &RouteState, side: usize) -> Place {
    Place { path: route.place.0.clone(), line: route.place.1, is_old: side == OLD }
}
