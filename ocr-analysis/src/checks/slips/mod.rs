//! Slips of the hand: the wrong one of two names, a copy that was not edited, a test that cannot vary.

pub(super) mod conditions;
pub(super) mod copies;
pub(super) mod swaps;
pub(super) mod symbols;
