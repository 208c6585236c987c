//! The seam through which a second opinion joins a review.

use crate::AdvisorContext;

/// A second opinion on a change, such as a language model's. It can add heuristic findings and
/// evidence, and can take nothing away.
///
/// ```
/// use ocr_core::{Advisor, Change, Claim, AdvisorContext, Reviewer, Status};
///
/// struct Sceptic;
///
/// impl Advisor for Sceptic {
///     fn advise(&self, context: &AdvisorContext<'_>) {
///         let claim = Claim::new("llm/logic", ("a.py", 2), "items[:size - 1]", "One is lost.");
///         if let Some(checked) = context.check(&claim) {
///             context.accept(&checked, ("One is lost.", ""), Status::NeedsHumanReview, &[]);
///         }
///     }
/// }
///
/// let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).advisor(Sceptic).build();
/// let code = "def page(items, size):\n    return items[:size - 1]\n";
/// assert_eq!(reviewer.review(&Change::in_memory([], [("a.py", code)]))?.findings[0].line, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Advisor: Send + Sync {
    /// Reads the change from `context`, and leaves its claims and verdicts there.
    fn advise(&self, context: &AdvisorContext<'_>);
}
