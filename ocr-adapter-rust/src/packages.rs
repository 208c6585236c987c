//! Tells a package that others install from an application.

use ocr_uast::{ConstraintFn, Files, paths};

pub(crate) const IS_PUBLISHED: ConstraintFn =
    ConstraintFn::new("in_published_package", &[], |query| {
        let answer = || is_published(query.semantics.files(), query.semantics.path(query.node));
        query.semantics.once_for_file(query.node, "is published", &answer)
    });

/// A library crate with the description that crates.io asks for, and with no program of its own.
fn is_published(files: &dyn Files, path: &str) -> bool {
    let nearest = paths::folders_above(path).find_map(|folder| {
        Some((folder, crate::manifest::parse(files, &format!("{folder}Cargo.toml"))?))
    });
    nearest.is_some_and(|(folder, manifest)| {
        let package = |key: &str| manifest.0.as_ref()?.get("package")?.get(key);
        package("description").is_some()
            && package("publish").and_then(toml::Value::as_bool) != Some(false)
            && files.contains(&format!("{folder}src/lib.rs"))
            && !files.contains(&format!("{folder}src/main.rs"))
    })
}
