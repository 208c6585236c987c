//! The table of a project's entry points.

use ocr_analysis::{Analyzer, Project};
use ocr_uast::route::RouteFacts;
use ocr_uast::{Kind, Node, Semantics};
use rayon::prelude::*;
use serde::Serialize;

use crate::policy::focus::Focus;
use crate::review::panics::contain;

use crate::without_secrets;
use crate::{Change, Error, Reviewer, SkipKind, Skipped};

/// The entry points of some files.
#[derive(Debug, Clone, Default, Serialize)]
#[non_exhaustive]
pub struct RouteTable {
    /// By file, in the order of their declarations.
    pub routes: Vec<Route>,
    /// The source files that could not be read in full, and may declare more.
    pub skipped: Vec<Skipped>,
}

/// An HTTP route, or a method of an RPC service.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Route {
    /// Such as `GET` or `GET,POST`. `ANY` if the declaration names none, and `RPC` for a procedure.
    pub method: String,
    /// Its path, with the prefixes of the routers above it.
    pub route: String,
    /// The file that declares it.
    pub path: String,
    /// The declaration's line.
    pub line: u32,
    /// `None` if ocr could not find it.
    pub handler: Option<Handler>,
    /// Those that hold on all its paths, outermost first.
    pub guards: Vec<Guard>,
    /// Whether its code or a model says that anyone may use it.
    pub public: bool,
}

/// The function or class that answers a route.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Handler {
    /// Empty for a function that is written in place.
    pub name: String,
    /// Its file.
    pub path: String,
    /// Its line.
    pub line: u32,
}

/// Code that looks at the caller, and may refuse the request.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Guard {
    /// What it calls or tests, with the permissions that it is given.
    pub name: String,
    /// `login`, `permission`, `owner` or `admin`.
    pub asks: &'static str,
    /// `settings`, `router`, `route`, `class`, `handler` or `body`.
    pub place: &'static str,
    /// The file that applies it.
    pub path: String,
    /// The line that does.
    pub line: u32,
}

impl Reviewer {
    /// The routes that a change's files declare on its new side, with their guards. For those of a
    /// whole project, pass [`Change::everything`].
    pub fn routes(&self, change: &Change) -> Result<RouteTable, Error> {
        self.with_project(change, |project, focus| routes_in(change, project, focus))
    }
}

fn routes_in(change: &Change, project: &Project<'_>, focus: &Focus<'_>) -> RouteTable {
    let is_read = |path: &&str| focus.is_own_code(project, path);
    let of_file = |path: &str| {
        let skipped =
            |kind, reason: String| vec![Skipped { path: change.shown(path), kind, reason }];
        let failed =
            |reason| RouteTable { routes: Vec::new(), skipped: skipped(SkipKind::Failed, reason) };
        let unit = match project.unit(path) {
            Ok(unit) => unit,
            Err(reason) => return failed(reason.to_owned()),
        };
        let (analyzer, tree) = (Analyzer::new(project, unit), unit.tree());
        let list = || {
            analyzer
                .routes_declared_in(tree.root())
                .iter()
                .map(|it| describe(it, &analyzer, change))
                .collect()
        };
        let damage = tree
            .syntax_error()
            .map(|it| format!("the parser could not read line {}", tree.lines().line(it.start)));
        match contain(list) {
            Ok(routes) => RouteTable {
                routes,
                skipped: damage.map(|it| skipped(SkipKind::Partial, it)).unwrap_or_default(),
            },
            Err(_) => failed("the analysis failed on it".to_owned()),
        }
    };
    let files = Vec::from_iter(change.files.iter().filter_map(|it| it.new.as_deref()));
    let parts: Vec<_> = files.into_par_iter().filter(is_read).map(of_file).collect();
    let (routes, skipped): (Vec<_>, Vec<_>) =
        parts.into_iter().map(|it| (it.routes, it.skipped)).unzip();
    RouteTable { routes: routes.concat(), skipped: skipped.concat() }
}

fn describe<'a>(route: &RouteFacts<'a>, analyzer: &Analyzer<'a>, change: &Change) -> Route {
    let path = |node| change.shown(analyzer.path(node));
    let line = |node: Node<'a>| {
        let head = node.callee().filter(|it| it.kind() == Kind::Member).unwrap_or(node);
        node.tree().lines().line(head.text_span().start)
    };
    let guards = route.guards.iter().map(|it| Guard {
        name: without_secrets(&it.label()),
        asks: it.asks,
        place: it.place,
        path: path(it.node),
        line: line(it.node),
    });
    Route {
        method: route.method.clone(),
        route: without_secrets(&route.path),
        path: path(route.declaration),
        line: line(route.declaration),
        handler: route.handler.map(|it| Handler {
            name: route.handler_name.clone(),
            path: path(it),
            line: line(it),
        }),
        guards: guards.collect(),
        public: route.is_public,
    }
}
