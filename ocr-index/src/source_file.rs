//! One lowered file, and the tables that depend on it alone.

use std::sync::{Arc, OnceLock};

use ocr_uast::{Profile, Tree};

use crate::Language;
use crate::call_table::CallTable;
use crate::concepts::Modelled;
use crate::items::ItemTable;
use crate::member_table::MemberTable;
use crate::scopes::Scopes;
use crate::test_declarations::TestDeclarations;

/// A tree and the tables that no other file bears on, which projects can therefore share.
pub(crate) struct Syntax {
    pub(crate) tree: Arc<Tree>,
    scopes: OnceLock<Scopes>,
    items: OnceLock<ItemTable>,
    calls: OnceLock<CallTable>,
    members: OnceLock<MemberTable>,
    tests: OnceLock<TestDeclarations>,
}

impl Syntax {
    pub(crate) fn new(tree: Arc<Tree>) -> Arc<Self> {
        let (scopes, items, calls, members, tests) = Default::default();
        Arc::new(Syntax { tree, scopes, items, calls, members, tests })
    }
}

/// One lowered file, and the tables that have been asked of it so far.
pub struct SourceFile<'s> {
    pub(crate) path: &'s str,
    /// What the ids of its code start with.
    pub(crate) id: u32,
    pub(crate) language: &'s Language,
    pub(crate) tree: Arc<Tree>,
    syntax: Arc<Syntax>,
    pub(crate) libraries: OnceLock<Vec<usize>>,
    /// What models say of the file's names, and that with what other files store in a request.
    pub(crate) named: OnceLock<Vec<Modelled>>,
    pub(crate) modelled: OnceLock<Option<Vec<Modelled>>>,
}

impl<'s> SourceFile<'s> {
    pub(crate) fn new(path: &'s str, id: u32, language: &'s Language, syntax: Arc<Syntax>) -> Self {
        let (libraries, named, modelled) = Default::default();
        SourceFile {
            path,
            id,
            language,
            tree: Arc::clone(&syntax.tree),
            syntax,
            libraries,
            named,
            modelled,
        }
    }

    /// The file's path.
    pub fn path(&self) -> &'s str {
        self.path
    }

    /// The file's language.
    pub fn language(&self) -> &'s Language {
        self.language
    }

    /// The file's tree.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The file's functions and types.
    #[doc(hidden)]
    pub fn items(&self) -> &ItemTable {
        self.syntax.items.get_or_init(|| ItemTable::new(&self.tree))
    }

    pub(crate) fn calls(&self) -> &CallTable {
        self.syntax.calls.get_or_init(|| CallTable::new(&self.tree, self.scopes(), self.profile()))
    }

    pub(crate) fn members(&self) -> &MemberTable {
        self.syntax.members.get_or_init(|| MemberTable::new(&self.tree, self.language.adapter()))
    }

    pub(crate) fn test_declarations(&self) -> &TestDeclarations {
        self.syntax.tests.get_or_init(|| TestDeclarations::new(&self.tree, self.language.adapter()))
    }

    /// The profile of the file's language.
    #[doc(hidden)]
    pub fn profile(&self) -> &'s Profile {
        self.language.profile()
    }

    /// What the file's names refer to within it.
    #[doc(hidden)]
    pub fn scopes(&self) -> &Scopes {
        self.syntax.scopes.get_or_init(|| Scopes::new(&self.tree, self.profile()))
    }
}
