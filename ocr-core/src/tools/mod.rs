//! What is built on reviews: fixing, debugging, and trying rules out.

pub(crate) mod debug;
pub(crate) mod fix;
pub(crate) mod models;
pub(crate) mod replay;
pub(crate) mod routes;
pub(crate) mod rule_tools;
