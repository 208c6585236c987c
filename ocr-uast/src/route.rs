//! What the analysis knows about a route.

use crate::Node;
use crate::sentence::{Sentence, say};

/// An entry point of an application.
#[derive(Debug, Clone)]
pub struct RouteFacts<'a> {
    /// Such as `GET`, `GET,POST`, `ANY` or `RPC`.
    pub method: String,
    /// With the prefixes of its routers.
    pub path: String,
    pub declaration: Node<'a>,
    pub handler: Option<Node<'a>>,
    pub handler_name: String,
    /// Those that hold on all its paths, outermost first.
    pub guards: Vec<GuardFacts<'a>>,
    /// Its code or a model says that anyone may use it.
    pub is_public: bool,
}

/// Code that looks at the caller, and may refuse the request.
#[derive(Debug, Clone)]
pub struct GuardFacts<'a> {
    pub node: Node<'a>,
    /// Its name, with the permissions that it is given.
    pub name: String,
    /// The helper that it is a step of, if that does other work too.
    pub helper: Option<&'a str>,
    /// `login`, `permission`, `owner` or `admin`.
    pub asks: &'static str,
    /// `settings`, `router`, `route`, `class`, `handler` or `body`.
    pub place: &'static str,
}

impl GuardFacts<'_> {
    /// What it is listed as, and what rules match.
    pub fn label(&self) -> String {
        let name = &self.name;
        self.helper.map_or_else(|| name.clone(), |helper| format!("{name} in {helper}"))
    }

    /// The same in backticks, for a sentence.
    pub fn quoted(&self) -> Sentence {
        let (label, name) = (self.label(), &self.name);
        match self.helper {
            Some(helper) => say!("`{label}`", "`{helper}` 中的 `{name}`"),
            None => say!("`{label}`", "`{label}`"),
        }
    }
}

/// What a function did before the change under review.
#[derive(Debug, Clone, Default)]
pub struct Past {
    /// What it called or was annotated with, as written.
    pub calls: Vec<String>,
    /// The guards of the routes that it handled.
    pub guards: Vec<String>,
}
