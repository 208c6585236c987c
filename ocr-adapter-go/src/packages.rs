//! Tells a package that others install from an application.

use ocr_uast::{ConstraintFn, Files, paths};

pub(crate) const IS_PUBLISHED: ConstraintFn =
    ConstraintFn::new("in_published_package", &[], |query| {
        let answer = || is_published(query.semantics.files(), query.semantics.path(query.node));
        query.semantics.once_for_file(query.node, "is published", &answer)
    });

/// Any module can be imported. One that is meant to be has no program in the usual places.
fn is_published(files: &dyn Files, path: &str) -> bool {
    let module = paths::folders_above(path).find(|it| files.contains(&format!("{it}go.mod")));
    module.is_some_and(|module| {
        !path.split('/').any(|it| it == "internal")
            && !files.contains(&format!("{module}main.go"))
            && files.starting_with(&format!("{module}cmd/")).is_empty()
    })
}
