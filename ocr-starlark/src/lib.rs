//! Runs the `check(node)` function of a rule's `script`, in Starlark.
//!
//! A script has no I/O, and is stopped after so many steps or so much memory. That is no sandbox:
//! one expression, such as `[0] * 1000000000`, gets its memory before the limit is looked at.
//!
//! ```
//! use ocr_core::{Change, Reviewer, RuleSource};
//!
//! let rule = "
//! id: team/few-parameters
//! severity: low
//! message: This function takes too many parameters
//! match:
//!   pattern: Function
//!   script: |
//!     def check(node):
//!         return len(node.children('parameters')) > 2
//! ";
//! let reviewer = Reviewer::builder()
//!     .adapter(ocr_adapter_python::Python)
//!     .scripts(ocr_starlark::Starlark)
//!     .rules([RuleSource::new("rule.yaml", rule)])
//!     .build();
//! let report = reviewer.review(&Change::in_memory([], [("a.py", "def f(a, b, c): pass")]))?;
//! assert_eq!(report.findings[0].rule_id, "team/few-parameters");
//! # Ok::<(), ocr_core::Error>(())
//! ```

#[expect(unsafe_code, reason = "it derives `ProvidesStaticType`")]
mod node;
#[expect(unsafe_code, reason = "it derives `ProvidesStaticType`")]
mod project;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ocr_rules::{Script, ScriptEngine};
use ocr_uast::{Node, Semantics};
use starlark::environment::{FrozenModule, Globals, Module};
use starlark::eval::Evaluator;
use starlark::syntax::{AstModule, Dialect};

use self::project::{Context, Nodes};

const ENTRY: &str = "check";
/// Calls and turns of loops, for one node.
const MAX_STEPS: u64 = 1_000_000;
const MAX_HEAP_BYTES: usize = 64 << 20;
const MAX_SOURCE_BYTES: usize = 64 << 10;

/// The engine, for `Builder::scripts` of `ocr-core`.
#[derive(Debug, Clone, Copy, Default)]
pub struct Starlark;

struct Compiled(FrozenModule);

impl ScriptEngine for Starlark {
    fn compile(&self, source: &str) -> Result<Arc<dyn Script>, (usize, String)> {
        if source.len() > MAX_SOURCE_BYTES {
            return Err((0, format!("a script may have at most {MAX_SOURCE_BYTES} bytes")));
        }
        let placed = |error: starlark::Error| {
            let offset = error.span().map_or(0, |it| it.span.begin().get() as usize);
            (offset, error.without_diagnostic().to_string())
        };
        let dialect = Dialect { enable_load: false, ..Dialect::Standard };
        let ast = AstModule::parse("script", source.to_owned(), &dialect).map_err(placed)?;
        let module = Module::with_temp_heap(|module| {
            limited(&module)
                .and_then(|mut it| it.eval_module(ast, &Globals::standard()))
                .map_err(placed)?;
            if module.get(ENTRY).is_none_or(|it| it.get_type() != "function") {
                return Err((0, format!("a script must define `def {ENTRY}(node):`")));
            }
            module.freeze().map_err(|it| placed(it.into()))
        })?;
        Ok(Arc::new(Compiled(module)))
    }
}

impl Script for Compiled {
    fn check<'a>(&self, node: Node<'a>, semantics: &dyn Semantics<'a>) -> Result<bool, String> {
        let nodes = Nodes::new(semantics);
        let (first, context) = (nodes.add(node), Context(&nodes));
        let verdict = Module::with_temp_heap(|module| {
            module.import_public_symbols(&self.0);
            let check = module.heap().access_owned_frozen_value(&self.0.get(ENTRY)?);
            let mut evaluator = limited(&module)?;
            evaluator.extra = Some(&context);
            evaluator
                .eval_function(check, &[module.heap().alloc(first)], &[])
                .map(|it| it.to_bool())
        });
        verdict.map_err(|error: starlark::Error| {
            let line = error
                .span()
                .map(|it| format!("line {} of its script: ", it.resolve_span().begin.line + 1));
            format!("{}{}", line.unwrap_or_default(), error.without_diagnostic())
        })
    }
}

fn limited<'v, 'm, 'e>(module: &'m Module<'v>) -> starlark::Result<Evaluator<'v, 'm, 'e>> {
    let mut evaluator = Evaluator::new(module);
    evaluator.set_max_tick_count(MAX_STEPS)?;
    evaluator.set_max_heap_size(MAX_HEAP_BYTES)?;
    Ok(evaluator)
}
