//! Tells the files of tests from those of the product.
//!
//! Test code is what the build or the test runner takes for tests, or what only tests import.
//! A folder's name only raises the question.

use ocr_uast::{Kind, Role, paths};

use crate::Language;
use crate::meaning::qualify;
use crate::program::Program;

/// A folder of this name holds tests, unless the product imports from it.
const TEST_FOLDERS: &[&str] = &[
    "test",
    "tests",
    "unittests",
    "__tests__",
    "__mocks__",
    "testdata",
    "testFixtures",
    "integration-tests",
    "integration_tests",
];
/// These do so only at the top of a project. Further down, some test must import from them.
const AMBIGUOUS_FOLDERS: &[&str] = &["fixtures", "spec", "e2e"];
/// At the top of a repository this holds tests. Further down it is as often the product's.
const INTEGRATION: &str = "integration/";
/// These need a test that imports from them, wherever they are.
const HELPER_FOLDERS: &[&str] =
    &["testing", "testutil", "testutils", "test-utils", "test_utils", "mocks"];
const MANIFESTS: &[&str] =
    &["package.json", "pyproject.toml", "setup.py", "go.mod", "Cargo.toml", "pom.xml"];

/// Only so many files are parsed to learn who imports from a folder, the nearest first.
const MAX_IMPORTERS: usize = 48;

/// Whether one of the folders on `path` is named as folders of tests or their data usually are.
pub fn is_in_test_folder(path: &str) -> bool {
    path.starts_with(INTEGRATION)
        || paths::folder(path)
            .split('/')
            .any(|it| TEST_FOLDERS.contains(&it) || AMBIGUOUS_FOLDERS.contains(&it))
}

pub(crate) fn is_test_file(program: &dyn Program, language: &Language, path: &str) -> bool {
    by_tools(program, language, path).unwrap_or_else(|| {
        paths::folders_above(path).any(|folder| holds_tests(program, language, folder))
    })
}

fn by_tools(program: &dyn Program, language: &Language, path: &str) -> Option<bool> {
    let adapter = language.adapter();
    adapter.is_built_as_test(program, path).or_else(|| adapter.is_test_path(path).then_some(true))
}

fn holds_tests(program: &dyn Program, language: &Language, folder: &str) -> bool {
    let bare = folder.trim_end_matches('/');
    let (above, name) = (paths::folder(bare), paths::file_name(bare));
    let is_at_top =
        || above.is_empty() || MANIFESTS.iter().any(|it| program.contains(&format!("{above}{it}")));
    let needs_importer = match name {
        _ if TEST_FOLDERS.contains(&name) && is_at_top() => return true,
        _ if TEST_FOLDERS.contains(&name) => false,
        _ if folder == INTEGRATION => false,
        _ if AMBIGUOUS_FOLDERS.contains(&name) => !is_at_top(),
        _ if HELPER_FOLDERS.contains(&name) => true,
        _ => return false,
    };
    *program.fact(&format!("{} tests in {folder}", language.name())).get_or_init(|| {
        // A file outside the folder has to spell its name, and one inside it is no witness for the product.
        let is_witness = |path: &str| !path.starts_with(folder) && may_reach(program, path, above);
        let mut outside = program.wanted_files_with(language, name, &is_witness);
        outside.sort_by_key(|path| std::cmp::Reverse(paths::shared_depth(path, folder)));
        let is_test = |path: &&str| {
            by_tools(program, language, path).unwrap_or_else(|| is_in_test_folder(path))
        };
        let (tests, product): (Vec<_>, Vec<_>) = outside.into_iter().partition(is_test);
        let imports = |path: &&str| imports_from(program, path, folder);
        let any_imports = |files: &[&str]| files.iter().take(MAX_IMPORTERS).any(imports);
        !any_imports(&product) && (!needs_importer || any_imports(&tests))
    })
}

/// Whether a file stands below the folder `above`, or spells its name.
fn may_reach(program: &dyn Program, path: &str, above: &str) -> bool {
    path.starts_with(above)
        || program.may_mention(path, paths::file_name(above.trim_end_matches('/')))
}

fn imports_from(program: &dyn Program, path: &str, folder: &str) -> bool {
    let Some(file) = program.lowered(path) else { return false };
    let Some(modules) = program.modules(file.language) else { return false };
    file.tree().nodes().filter(|it| it.kind() == Kind::Import).any(|import| {
        let member = import.child(Role::Imported).map(|it| qualify(import.text(), it.text()));
        let mut spellings = [Some(import.text()), member.as_deref()].into_iter().flatten();
        spellings
            .any(|it| modules.resolve(program, path, it).iter().any(|it| it.starts_with(folder)))
    })
}
