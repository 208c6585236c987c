//! Readers for the files around the code. None knows of trees, or of the change.

pub(crate) mod coverage;
pub(crate) mod dockerfile;
pub(crate) mod keys;
pub(crate) mod liquibase;
pub(crate) mod lock;
pub(crate) mod operation;
pub(crate) mod sql;
pub(crate) mod workflow;
pub(crate) mod yaml;
