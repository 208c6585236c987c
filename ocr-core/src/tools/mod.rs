//! What is built on reviews: fixing, searching, debugging, and trying rules out.

pub(crate) mod calls;
pub(crate) mod debt;
pub(crate) mod debug;
pub(crate) mod drafts;
pub(crate) mod fix;
pub(crate) mod models;
pub(crate) mod replay;
pub(crate) mod routes;
pub(crate) mod rule_tools;
mod search;
pub(crate) mod trends;
mod warm_up;
