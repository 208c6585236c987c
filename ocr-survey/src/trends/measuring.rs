//! Measures functions by their own trees, so that an old version needs no project around it.

use ocr_analysis::syntax::{has_word, is_decision};
use ocr_index::digest;
use ocr_uast::{Adapter, Kind, Node, Role};

use super::measure::Measure;
use crate::code::functions::{Function, fingerprint, stands_alone};

const LOGGERS: [&str; 9] =
    ["log", "logger", "logging", "logrus", "slog", "glog", "klog", "console", "tracing"];
const LEVELS: [&str; 5] = ["trace", "debug", "info", "warn", "error"];

impl Measure {
    /// The functions of a file that can be told by a name, tests aside.
    pub fn all(root: Node<'_>, adapter: &dyn Adapter) -> Vec<Measure> {
        let is_test = |node: Node<'_>| {
            std::iter::once(node)
                .chain(node.ancestors())
                .any(|around| adapter.is_test_declaration(around))
        };
        let functions = root.subtree().filter(|node| stands_alone(*node) && !is_test(*node));
        functions.filter_map(|node| Measure::of(&Function::new(node, ""))).collect()
    }

    pub(super) fn of(function: &Function<'_>) -> Option<Measure> {
        let parameters = || function.node.children_in(Role::Parameter);
        let branches = function.code.iter().filter(|node| is_decision(**node)).count();
        let log_calls = function.calls().filter(|call| writes_to_log(*call)).count();
        (!function.label.is_empty()).then(|| Measure {
            name: digest(&function.label),
            signature: digest(Vec::from_iter(parameters().map(fingerprint))),
            code: function.digest,
            sizes: [branches, parameters().count(), log_calls].map(|size| size as u32),
        })
    }
}

/// A statement that calls a logger, or one of the macros that are named after a level.
fn writes_to_log(call: Node<'_>) -> bool {
    let links =
        std::iter::successors(call.callee(), |link| link.child(Role::Object).or(link.callee()));
    let names = Vec::from_iter(links.map(Node::text));
    let is_logger = |name: &&str| has_word(name, &LOGGERS);
    call.statement() == call
        && match names[..] {
            [] => false,
            [name] => {
                LOGGERS.contains(&name) || call.kind() == Kind::MacroCall && LEVELS.contains(&name)
            }
            [_, ref objects @ ..] => objects.iter().any(is_logger),
        }
}
