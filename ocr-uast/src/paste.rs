//! A place outside the code, such as a template, that takes a value as it is.

use crate::Span;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Paste {
    pub path: String,
    pub span: Span,
}
