//! Summaries of small functions, in print.
