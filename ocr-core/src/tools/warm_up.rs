//! Reads a project ahead of its first review.

use rayon::prelude::*;

use crate::{Change, Error, Reviewer};

/// The trees of about so much code fit what a reviewer keeps.
const MAX_PARSED_BYTES: usize = 32 << 20;

impl Reviewer {
    /// Parses the project's own code for a reviewer that is [kept warm](crate::Builder::keep_warm).
    /// It stops early once `is_wanted` says no, and parses nothing in a project too large to keep.
    #[doc(hidden)]
    pub fn warm_up(
        &self,
        change: &Change,
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<(), Error> {
        self.with_project(change, |project, focus| {
            let mut room = Some(MAX_PARSED_BYTES);
            let own = change
                .paths()
                .take_while(|_| is_wanted())
                .filter(|path| focus.is_own_code(project, path));
            let paths = Vec::from_iter(own.take_while(|path| {
                room = room.and_then(|room| {
                    room.checked_sub(project.read(path).map_or(0, |text| text.len()))
                });
                room.is_some()
            }));
            if room.is_some() {
                paths
                    .into_par_iter()
                    .filter(|_| is_wanted())
                    .for_each(|path| project.prepare(path));
            }
        })
    }
}
