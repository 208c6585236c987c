//! Where a change comes from: git, a diff, a folder, an editor or memory.

mod again;
mod buffers;
pub(crate) mod change;
pub(crate) mod coverage;
mod diff;
pub(crate) mod disk;
pub(crate) mod git;
pub(crate) mod proposal;
pub(crate) mod scan;
pub(crate) mod store;
pub(crate) mod workspace;
