//! Where data is from: an input or a source, and the way from there.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use ocr_index::Site;
use ocr_ir::Key;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

const MAX_PATH: usize = 6;
const MAX_PATH_AFTER_DERIVING: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Root {
    Parameter(u16),
    Receiver,
    Outer,
    Source(Site),
    /// A parameter that is a source only until a call shows what it really gets.
    SourceParameter(Site),
}

/// The engine copies and compares origins more than anything else, so both are cheap.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Origin {
    digest: u64,
    route: Arc<Route>,
}

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Route {
    pub(super) root: Root,
    pub(super) path: SmallVec<[Key; 4]>,
}

impl Deref for Origin {
    type Target = Route;

    fn deref(&self) -> &Route {
        &self.route
    }
}

impl Hash for Origin {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

fn derives(key: &Key) -> bool {
    matches!(key, Key::Derived | Key::Joined | Key::Normalized | Key::Piece(_) | Key::Rest)
}

impl Origin {
    pub(super) fn new(root: Root) -> Self {
        Origin::at(root, [])
    }

    fn at(root: Root, path: impl IntoIterator<Item = Key>) -> Self {
        let route = Route { root, path: path.into_iter().collect() };
        Origin { digest: FxBuildHasher.hash_one(&route), route: Arc::new(route) }
    }

    /// Whether it is the very object that was passed in, so that a write to it is seen outside.
    pub(super) fn is_alias(&self) -> bool {
        !self.path.iter().any(derives)
    }

    pub(super) fn is_source(&self) -> bool {
        self.source().is_some()
    }

    pub(super) fn source(&self) -> Option<Site> {
        match self.root {
            Root::Source(site) | Root::SourceParameter(site) => Some(site),
            _ => None,
        }
    }

    pub(super) fn is_global(&self) -> bool {
        self.root == Root::Outer
    }

    /// A path that grows long, or goes round in a loop, stands for all that lies behind it.
    pub(super) fn child(&self, key: Key) -> Self {
        let since_derived = self.path.iter().skip_while(|it| !derives(it)).count();
        let is_full = self.path.len() >= MAX_PATH
            || since_derived >= MAX_PATH_AFTER_DERIVING
            || self.path.iter().filter(|it| **it == key).count() >= 3;
        let last = self.path.last().filter(|it| derives(it));
        let key = match last {
            Some(Key::Rest) if key != Key::Joined => return self.clone(),
            _ if key == Key::Normalized && !self.path.contains(&key) => key,
            Some(Key::Normalized) if key == Key::Derived => key,
            Some(_) if self.path.contains(&key) && (derives(&key) || is_full) => {
                return self.clone();
            }
            Some(Key::Derived | Key::Piece(_)) if key == Key::Derived => return self.clone(),
            Some(_) if is_full && key != Key::Joined => return self.clone(),
            None if is_full && key != Key::Joined => Key::Derived,
            _ => key,
        };
        Origin::at(self.root, self.path.iter().copied().chain([key]))
    }

    /// Stands for this part of its root and for all the others.
    pub(super) fn widened(&self) -> Self {
        // All variables are parts of one root, and have nothing to do with each other.
        let variable = self.path.first().filter(|it| self.root == Root::Outer && !derives(it));
        let joined = self.path.contains(&Key::Joined).then_some(Key::Joined);
        Origin::at(self.root, variable.copied().into_iter().chain([Key::Rest]).chain(joined))
    }

    /// Whether it is what `other` is [widened](Self::widened) to.
    pub(super) fn stands_for(&self, other: &Origin) -> bool {
        let is_joined =
            match self.path[usize::from(self.root == Root::Outer).min(self.path.len())..] {
                [Key::Rest] => false,
                [Key::Rest, Key::Joined] => true,
                _ => return false,
            };
        self.whole() == other.whole() && is_joined == other.path.contains(&Key::Joined)
    }

    /// The field of its root that it lies in, or the root if it is that.
    pub(super) fn outermost(&self) -> Self {
        Origin::at(self.root, self.path.first().copied())
    }

    /// The root, or the variable, that it is a part of.
    pub(super) fn whole(&self) -> (Root, Option<Key>) {
        (self.root, self.path.first().copied().filter(|_| self.root == Root::Outer))
    }

    /// What a check of this value says something about.
    pub(super) fn checked(&self) -> Self {
        let length = self
            .path
            .iter()
            .rposition(|it| !matches!(it, Key::Derived | Key::Joined | Key::Normalized));
        Origin::at(self.root, self.path[..length.map_or(0, |at| at + 1)].iter().copied())
    }

    /// Whether it lies in a named field of its input, or of its variable.
    pub(super) fn is_field(&self) -> bool {
        self.path.iter().any(|it| matches!(it, Key::Name(_)))
    }

    /// Whether it can be a path with each `..` resolved. An input that is used as it came can.
    pub(super) fn may_be_normalized(&self) -> bool {
        self.path.iter().any(|it| matches!(it, Key::Normalized | Key::Rest))
            || !self.is_source() && !self.path.contains(&Key::Joined)
    }

    /// Whether it was joined to a folder and resolved just now, which leaves no `..` to be found.
    pub(super) fn is_resolved_in_folder(&self) -> bool {
        self.path.ends_with(&[Key::Joined, Key::Normalized])
    }

    pub(super) fn is_piece(&self) -> bool {
        matches!(self.path.last(), Some(Key::Piece(_) | Key::Any | Key::Each | Key::Keys))
    }

    /// What it is a piece of, or else itself.
    pub(super) fn uncut(&self) -> Self {
        match self.path.split_last() {
            Some((Key::Piece(_), whole)) => Origin::at(self.root, whole.iter().copied()),
            _ => self.clone(),
        }
    }

    pub(super) fn covers(&self, other: &Origin) -> bool {
        self.root == other.root && other.path.starts_with(&self.path)
    }
}
