//! The seam through which a second opinion joins a review.

use crate::Desk;

/// A second opinion on a change, such as a language model's. It can add heuristic findings and
/// evidence, and can take nothing away.
///
/// ```
/// use ocr_core::{Advisor, Change, Claim, Desk, Reviewer, Status};
///
/// struct Sceptic;
///
/// impl Advisor for Sceptic {
///     fn advise(&self, desk: &Desk<'_>) {
///         let claim = Claim::new("llm/logic", ("a.py", 2), "items[:size - 1]", "One is lost.");
///         if let Some(checked) = desk.check(&claim) {
///             desk.accept(&checked, ("One is lost.", ""), Status::NeedsHumanReview, &[]);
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
    /// Reads the change from `desk`, and leaves its claims and verdicts there.
    fn advise(&self, desk: &Desk<'_>);
}
