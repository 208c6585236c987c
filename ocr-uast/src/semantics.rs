//! What the analysis knows about a node, and the functions that rules call to ask.

use std::fmt;
use std::rc::Rc;

use crate::fault::Fault;
use crate::paste::Paste;
use crate::route::{Past, RouteFacts};
use crate::{Breakage, ControlFlowContext, Files, Node, Profile};

/// A value that is known without running the program.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Constant {
    /// A string.
    Text(String),
    /// A number.
    Number(f64),
    /// A truth value.
    Boolean(bool),
    /// The absent value.
    Null,
}

impl Constant {
    /// The string, if this is one.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Constant::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The number, if this is one.
    pub fn as_number(&self) -> Option<f64> {
        match self {
            Constant::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl fmt::Display for Constant {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Constant::Text(text) => write!(out, "{text:?}"),
            Constant::Number(number) => write!(out, "{number}"),
            Constant::Boolean(truth) => write!(out, "{truth}"),
            Constant::Null => out.write_str("null"),
        }
    }
}

/// A read-only view of a project's names, types and constants. An empty answer means "not known".
///
/// Nodes that it returns may lie in other files, and may be asked about in turn.
pub trait Semantics<'a> {
    /// The path of the file that holds `node`.
    fn path(&self, node: Node<'a>) -> &'a str;

    /// The profile of the language that `node` is written in.
    fn profile(&self, node: Node<'a>) -> &'a Profile;

    /// The qualified names of what `node` refers to, or calls, with imports and aliases resolved.
    /// A method has one name for its receiver's type and one for each base type.
    fn names(&self, node: Node<'a>) -> Vec<String>;

    /// The qualified names of the type of `node`'s value, and of that type's bases.
    fn types(&self, node: Node<'a>) -> Vec<String>;

    /// The value of `node`, if it is always the same.
    fn constant(&self, node: Node<'a>) -> Option<Constant>;

    /// Where the variable, field, function or type that `node` refers to is declared.
    fn declaration(&self, node: Node<'a>) -> Option<Node<'a>>;

    /// The expression that `node` gets its value from, through variables that are set only once.
    fn origin(&self, node: Node<'a>) -> Node<'a>;

    /// Every mention of the variable or field that `node` refers to, in the file that declares it.
    fn uses(&self, node: Node<'a>) -> Vec<Node<'a>>;

    /// Whether a library model says that `node` is `concept`.
    fn is_concept(&self, node: Node<'a>, concept: &str) -> bool;

    /// The concepts that `node` is.
    fn concepts(&self, node: Node<'a>) -> Vec<&'a str>;

    /// The nodes at or below `node` that are concepts, each with its concept.
    fn concepts_within(&self, node: Node<'a>) -> Vec<(Node<'a>, &'a str)>;

    /// Whether `call` is `concept`, is given it, or has arguments that could hide it.
    fn may_involve(&self, call: Node<'a>, concept: &str) -> bool;

    /// The nodes that are `concept` in the file that holds `node`.
    fn concept_nodes(&self, node: Node<'a>, concept: &str) -> Vec<Node<'a>>;

    /// Whether any file in `node`'s language holds `concept`.
    fn project_has(&self, node: Node<'a>, concept: &str) -> bool;

    /// The project's files, such as its manifests.
    fn files(&self) -> &'a dyn Files;

    /// Whether `node` refers to, or calls, something called `name`.
    ///
    /// That holds if one of its [`names`](Self::names) ends in `name`. It also holds if the source
    /// spells it so, unless `name` starts with a library and `node` with a variable of that name.
    fn is_named(&self, node: Node<'a>, name: &str) -> bool;

    /// The function of the project that a call runs, or the type if it has no constructor.
    fn target(&self, call: Node<'a>) -> Option<Node<'a>>;

    /// The same with each overload that the call's arguments fit best.
    #[doc(hidden)]
    fn targets(&self, call: Node<'a>) -> Vec<Node<'a>> {
        self.target(call).into_iter().collect()
    }

    /// The calls of a function, or of one that it overrides, in the whole project.
    fn callers(&self, function: Node<'a>) -> Vec<Node<'a>>;

    /// The project's methods that `method` overrides.
    fn overridden(&self, method: Node<'a>) -> Vec<Node<'a>>;

    /// The qualified names that `method` has in its type's bases. A library's base is taken to have it.
    fn inherited_names(&self, method: Node<'a>) -> Vec<String>;

    /// How the change under review broke `node`, if it did.
    fn breakage(&self, node: Node<'a>) -> Option<&'a Breakage>;

    /// What surrounds `node` when it runs.
    fn context(&self, node: Node<'a>) -> ControlFlowContext;

    /// Whether `node` is test code.
    fn is_test(&self, node: Node<'a>) -> bool;

    /// What the check with that number finds in the file that holds `node`, in the order of the nodes.
    #[doc(hidden)]
    fn faults(&self, _node: Node<'a>, _check: usize) -> Rc<[Fault<'a>]> {
        Rc::default()
    }

    /// The `answer` to a question about the whole file that holds `node`. It may be remembered.
    #[doc(hidden)]
    fn once_for_file(&self, _node: Node<'a>, _question: &str, answer: &dyn Fn() -> bool) -> bool {
        answer()
    }

    /// The routes that `node` declares, or whose handler is or holds it.
    #[doc(hidden)]
    fn routes(&self, _node: Node<'a>) -> Vec<RouteFacts<'a>> {
        Vec::new()
    }

    /// The routes that share a class, a path or a router with the one at `node`.
    #[doc(hidden)]
    fn sibling_routes(&self, _node: Node<'a>) -> Vec<RouteFacts<'a>> {
        Vec::new()
    }

    /// What the function around `node` did before the change under review, if the change edits it.
    #[doc(hidden)]
    fn past(&self, _node: Node<'a>) -> Option<Past> {
        None
    }

    /// The files that the change under review adds, edits or deletes.
    #[doc(hidden)]
    fn changed_files(&self) -> &'a [crate::touched::TouchedFile] {
        &[]
    }

    /// Where a template writes the value of `node` into a page with no escaping.
    #[doc(hidden)]
    fn pasted_into_page(&self, _node: Node<'a>) -> Option<Paste> {
        None
    }

    /// Where a file of statements pastes the value of `node` into SQL.
    #[doc(hidden)]
    fn pasted_into_sql(&self, _node: Node<'a>) -> Option<Paste> {
        None
    }
}

/// What a constraint function takes in one place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parameter {
    /// A string.
    Text,
    /// A number.
    Number,
    /// A string that is the name of a concept.
    Concept,
    /// A string that is a regular expression.
    Regex,
    /// A string, a number, `true`, `false` or `null`.
    Constant,
    /// The name of a capture.
    Capture,
}

/// An argument of a constraint function. It has been checked against its [`Parameter`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum Argument<'r, 'a> {
    /// A literal, or a concept's name.
    Constant(&'r Constant),
    /// A compiled regular expression.
    Regex(&'r regex::Regex),
    /// A captured node.
    Node(Node<'a>),
}

/// One call of a constraint function.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Query<'r, 'a> {
    /// The node that is asked about.
    pub node: Node<'a>,
    /// The arguments that the rule gave.
    pub arguments: &'r [Argument<'r, 'a>],
    /// What is known about the project.
    pub semantics: &'r dyn Semantics<'a>,
}

impl<'r, 'a> Query<'r, 'a> {
    /// A question about `node`.
    pub fn new(
        node: Node<'a>,
        arguments: &'r [Argument<'r, 'a>],
        semantics: &'r dyn Semantics<'a>,
    ) -> Self {
        Query { node, arguments, semantics }
    }

    /// The arguments that are literals.
    pub fn constants(&self) -> impl Iterator<Item = &'r Constant> + use<'r, 'a> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Constant(constant) => Some(*constant),
            _ => None,
        })
    }

    /// The arguments that are strings or concepts.
    pub fn texts(&self) -> impl Iterator<Item = &'r str> + use<'r, 'a> {
        self.constants().filter_map(Constant::as_text)
    }

    /// Whether one of the arguments is a regular expression that matches `text`.
    pub fn matches(&self, text: &str) -> bool {
        self.arguments.iter().any(|it| matches!(it, Argument::Regex(regex) if regex.is_match(text)))
    }

    /// The first argument that is a capture.
    pub fn capture(&self) -> Option<Node<'a>> {
        self.arguments.iter().find_map(|argument| match argument {
            Argument::Node(node) => Some(*node),
            _ => None,
        })
    }
}

/// A named test that a pattern's `where` clause can call.
pub trait Constraint: Send + Sync {
    /// The name that rules call it by.
    fn name(&self) -> &str;

    /// What it takes. Rules are checked against this when they load.
    fn parameters(&self) -> &[Parameter] {
        &[]
    }

    /// Whether the last parameter may be given several times.
    fn is_variadic(&self) -> bool {
        false
    }

    /// Whether it asks about the change. A rule that calls it runs once, on the new side, and not
    /// in a scan.
    fn is_about_the_change(&self) -> bool {
        false
    }

    /// Whether the test holds.
    fn holds(&self, query: &Query<'_, '_>) -> bool;
}

/// A [`Constraint`] made from a plain function.
#[derive(Debug, Clone, Copy)]
pub struct ConstraintFn {
    name: &'static str,
    parameters: &'static [Parameter],
    variadic: bool,
    about_the_change: bool,
    test: fn(&Query<'_, '_>) -> bool,
}

impl ConstraintFn {
    /// A constraint called `name` that takes exactly `parameters`.
    pub const fn new(
        name: &'static str,
        parameters: &'static [Parameter],
        test: fn(&Query<'_, '_>) -> bool,
    ) -> Self {
        ConstraintFn { name, parameters, variadic: false, about_the_change: false, test }
    }

    /// See [`Constraint::is_about_the_change`].
    pub const fn about_the_change(mut self) -> Self {
        self.about_the_change = true;
        self
    }

    /// Lets the last parameter be given several times.
    pub const fn variadic(mut self) -> Self {
        self.variadic = true;
        self
    }
}

impl Constraint for ConstraintFn {
    fn is_about_the_change(&self) -> bool {
        self.about_the_change
    }

    fn name(&self) -> &str {
        self.name
    }

    fn parameters(&self) -> &[Parameter] {
        self.parameters
    }

    fn is_variadic(&self) -> bool {
        self.variadic
    }

    fn holds(&self, query: &Query<'_, '_>) -> bool {
        (self.test)(query)
    }
}
