//! Tells a package that others install from an application.

use ocr_uast::{ConstraintFn, Files, paths};

pub(crate) const IS_PUBLISHED: ConstraintFn =
    ConstraintFn::new("in_published_package", &[], |query| {
        let answer = || is_published(query.semantics.files(), query.semantics.path(query.node));
        query.semantics.once_for_file(query.node, "is published", &answer)
    });

/// Applications are on PyPI too, so only its classifiers, or types that it offers, tell that it is
/// meant for other code.
fn is_published(files: &dyn Files, path: &str) -> bool {
    let manifests = paths::folders_above(path).flat_map(|folder| {
        crate::modules::MANIFESTS
            .iter()
            .filter_map(move |name| files.text(&format!("{folder}{name}")))
    });
    let is_for_developers = |text: &str| {
        ["Intended Audience :: Developers", ":: Libraries", "py.typed"]
            .iter()
            .any(|it| text.contains(it))
            && !text.contains("Intended Audience :: End Users")
    };
    manifests.into_iter().any(|it| is_for_developers(&it))
}
