//! The size of a function, in the ways that it can creep up.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Size {
    Branches,
    Parameters,
    LogCalls,
}

impl Size {
    pub(super) const ALL: [Size; 3] = [Size::Branches, Size::Parameters, Size::LogCalls];
}

/// One version of a function. It holds digests and counts, and none of the code.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Measure {
    pub(super) name: u64,
    /// Tells overloads apart.
    pub(super) signature: u64,
    pub(super) code: u64,
    pub(super) sizes: [u32; 3],
}

impl Measure {
    /// The same function in another version of its file.
    pub(super) fn among(&self, others: &[Measure]) -> Option<Measure> {
        let mut namesakes = Vec::from_iter(others.iter().filter(|other| other.name == self.name));
        if namesakes.len() > 1 {
            namesakes.retain(|other| other.signature == self.signature);
        }
        namesakes.pop().filter(|_| namesakes.is_empty()).copied()
    }

    pub(super) fn differs_from(&self, other: &Measure) -> bool {
        self.code != other.code
    }

    pub(super) fn size(&self, size: Size) -> u32 {
        self.sizes[size as usize]
    }
}
