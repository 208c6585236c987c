//! Facts about the routes that a change adds, removes or edits.

use ocr_analysis::RouteState;
use ocr_uast::sentence::{Sentence, code, list, names, say};

use crate::change::{Change, NEW, OLD};
use crate::code::functions::Functions;
use crate::notes::{FactKind, Notes, Place, Weight};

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
    let mut regarded: Vec<(Regard, Vec<&RouteState>)> = Vec::new();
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
            (Some(before), Some(route)) => {
                let regard = Regard::new(before, route, functions);
                let is_same = |it: &&mut (Regard, _)| {
                    regard.as_ref().is_some_and(|own| own.text == it.0.text)
                };
                match (regarded.iter_mut().find(is_same), regard) {
                    (Some((_, routes)), _) => routes.push(route),
                    (None, regard) => regarded.extend(regard.map(|it| (it, vec![route]))),
                }
                edited(before, route, functions)
            }
            _ => None,
        };
        if let Some((weight, place, text)) = fact {
            notes.state(FactKind::Route, weight, place, text);
        }
    }
    for (Regard { weight, place, text }, routes) in regarded {
        let named = list(routes.iter().map(|it| name(it))).unwrap_or_default();
        let text = match routes.len() {
            1 => say!("The route {named} is {text}", "路由 {named:#} {text:#}"),
            _ => say!("The routes {named} are {text}", "路由 {named:#} {text:#}"),
        };
        notes.state(FactKind::Route, weight, place, text);
    }
}

/// How far from the line that declares a route an edit may stand, and still make it a new one.
const MAX_LINES_TO_EDIT: u32 = 3;

/// How the guards of a route changed. Routes that share a middleware share this too, and get one line.
struct Regard {
    weight: Weight,
    place: Place,
    text: Sentence,
}

impl Regard {
    fn new(before: &RouteState, route: &RouteState, functions: &Functions<'_, '_>) -> Option<Self> {
        // A guard is the same in another helper.
        let only = |one: &RouteState, other: &RouteState| {
            let is_in_other = |label: &str| {
                other
                    .guards
                    .iter()
                    .any(|it| it.0.split(" in ").next() == label.split(" in ").next())
            };
            names(one.guards.iter().map(|it| &it.0).filter(|it| !is_in_other(it)))
        };
        let (weight, text) = match (only(before, route), only(route, before)) {
            (None, None) => return None,
            (Some(lost), None) => (
                Weight::High,
                say!("no longer always guarded by {lost}", "不再始终由 {lost:#} 防护"),
            ),
            (None, Some(gained)) => {
                (Weight::Medium, say!("now guarded by {gained}", "现在由 {gained:#} 防护"))
            }
            (Some(lost), Some(gained)) => (
                Weight::High,
                say!(
                    "guarded by {gained} in place of {lost}",
                    "改由 {gained:#} 防护，原为 {lost:#}"
                ),
            ),
        };
        Some(Regard {
            weight,
            place: handler_place(route, functions).unwrap_or_else(|| place(route, NEW)),
            text,
        })
    }
}

fn handler_place(route: &RouteState, functions: &Functions<'_, '_>) -> Option<Place> {
    let (path, id) = route.handler.as_ref()?;
    Some(functions.edit_of(NEW, path, *id)?.place())
}

fn edited(
    before: &RouteState,
    route: &RouteState,
    functions: &Functions<'_, '_>,
) -> Option<(Weight, Place, Sentence)> {
    let (old_name, name) = (name(before), name(route));
    if old_name != name {
        let text =
            say!("The route {name} takes the place of {old_name}", "路由 {name} 取代了 {old_name}");
        return Some((Weight::Medium, place(route, NEW), text));
    }
    let outer = names(route.guards.iter().filter(|it| it.1).map(|it| &it.0));
    let behind = outer.map(|it| say!(", behind {it},", "（受 {it:#} 保护）")).unwrap_or_default();
    let text = say!("The handler of {name}{behind} is edited", "{name} 的处理函数{behind:#}有改动");
    Some((
        Weight::Low,
        handler_place(route, functions).filter(|_| before.guards == route.guards)?,
        text,
    ))
}

fn name(route: &RouteState) -> Sentence {
    match route.method.as_str() {
        "ANY" | "RPC" if !route.path.is_empty() => code(&route.path),
        method => code(format!("{method} {}", route.path).trim_end()),
    }
}

fn guards(route: &RouteState) -> Sentence {
    match names(route.guards.iter().map(|it| &it.0)) {
        Some(guards) => say!("guarded by {guards}", "由 {guards:#} 防护"),
        None if route.is_public => say!("marked as public", "标记为公开"),
        None => say!("without a guard that ocr can see", "没有 ocr 能识别的防护"),
    }
}

fn place(route: &RouteState, side: usize) -> Place {
    Place { path: route.place.0.clone(), line: route.place.1, is_old: side == OLD }
}
