//! Answers to questions about a project: its calls, its routes, and the matches of a search.

use ocr_core::{
    Call, CallKind, Calls, CodeLine, Direction, Finding, Report, Route, RouteTable, Skipped,
};

use crate::listing::Listing;
use crate::wording::count;

/// Each function, with its callers or callees below it.
pub fn list_calls(calls: &Calls) -> Listing {
    let functions = count(calls.functions.len(), "function");
    let total = calls.functions.iter().map(|function| function.calls.len()).sum();
    let heading = match calls.direction {
        _ if calls.ambiguous => format!(
            "{functions} have that name. Choose one as `Type.name`, `PATH:name` or `PATH:LINE`."
        ),
        Direction::Callers if calls.unresolved.is_empty() => {
            format!("Found {} of {functions}.", count(total, "use"))
        }
        Direction::Callers => format!(
            "Found {} of {functions}, and {} of that name.",
            count(total, "use"),
            count(calls.unresolved.len(), "unresolved call")
        ),
        Direction::Callees => format!("Found {} in {functions}.", count(total, "callee")),
    };
    let mut listing = with_gaps(heading, &calls.skipped);
    for function in &calls.functions {
        listing.push([format!("{} at {}", function.name, code_line(&function.place))]);
        listing.extend(function.calls.iter().map(|call| match calls.direction {
            Direction::Callers => caller(call),
            Direction::Callees => callee(call),
        }));
    }
    let label = calls
        .unresolved
        .first()
        .map(|_| "Unresolved calls, which may refer to another function:".to_owned());
    listing.extend(label.into_iter().chain(calls.unresolved.iter().map(caller)));
    listing.extend(gaps(&calls.skipped));
    listing
}

fn code_line(CodeLine { path, line, code, .. }: &CodeLine) -> String {
    format!("{path}:{line}: {code}")
}

fn caller(call: &Call) -> String {
    let kind = match call.kind {
        CallKind::Dispatched => Some("through a base type"),
        CallKind::Reference => Some("named, not called"),

        _ => None,
    };
    let within = (!call.name.is_empty()).then(|| format!("in {}", call.name));
    let notes = [within.as_deref(), kind, call.in_test.then_some("test")];
    let notes = Vec::from_iter(notes.into_iter().flatten()).join("; ");
    let CodeLine { path, line, code, .. } = &call.place;
    format!(
        "  {path}:{line}{}: {code}",
        if notes.is_empty() { notes } else { format!(" ({notes})") }
    )
}

fn callee(call: &Call) -> String {
    let target = match (&call.declaration, call.kind) {
        (Some(place), CallKind::Dispatched) => {
            format!("(an implementation) at {}", code_line(place))
        }
        (Some(place), _) => format!("at {}", code_line(place)),
        (None, CallKind::Library) => "(library)".to_owned(),
        (None, _) => "(not resolved)".to_owned(),
    };
    format!(
        "  line {}: {} {target}",
        call.place.line,
        if call.name.is_empty() { "a function value" } else { &call.name }
    )
}

/// A route's method, path, handler, place and guards.
pub fn route_cells(route: &Route) -> [String; 5] {
    let handler = match &route.handler {
        Some(handler) if handler.name.is_empty() => "(inline)",
        Some(handler) => &handler.name,
        None => "(not found)",
    };
    let guards = match Vec::from_iter(route.guards.iter().map(|it| it.name.as_str())).join(", ") {
        none if none.is_empty() && route.public => "none, on purpose".to_owned(),
        none if none.is_empty() => "none".to_owned(),
        guards => guards,
    };
    [
        route.method.clone(),
        route.route.clone(),
        handler.to_owned(),
        format!("{}:{}", route.path, route.line),
        guards,
    ]
}

/// One line for each route.
pub fn list_routes(table: &RouteTable) -> Listing {
    let mut listing =
        with_gaps(format!("Found {}.", count(table.routes.len(), "route")), &table.skipped);
    let cells = table.routes.iter().map(route_cells);
    listing.extend(cells.map(|[method, route, handler, place, guards]| {
        format!("{method} {route} -> {handler} at {place}; guards: {guards}")
    }));
    listing.extend(gaps(&table.skipped));
    listing
}

/// A match's place and first line, as `grep` writes them.
pub(crate) fn match_line(found: &Finding) -> String {
    let code = found.snippet.text.lines().next().unwrap_or_default().trim().replace('\t', " ");
    format!("{}:{}:{}: {code}", found.path, found.line, found.column)
}

/// One line for each match of a search.
pub fn list_matches(report: &Report) -> Listing {
    let mut missed = report.skipped.clone();
    missed.retain(|file| file.kind.is_missed());
    let total = report.findings.len();
    let mut listing = with_gaps(
        format!("Found {total} {}.", if total == 1 { "match" } else { "matches" }),
        &missed,
    );
    listing.extend(report.findings.iter().map(match_line).chain(gaps(&missed)));
    listing
}

/// The heading tells of them, since their list may be on a page that nobody asks for.
fn with_gaps(heading: String, skipped: &[Skipped]) -> Listing {
    Listing::new(&match skipped.len() {
        0 => heading,
        files => format!("{heading} Not read in full: {}.", count(files, "file")),
    })
}

fn gaps(skipped: &[Skipped]) -> impl Iterator<Item = String> {
    skipped.iter().map(|file| format!("Not read in full: {}: {}", file.path, file.reason))
}
