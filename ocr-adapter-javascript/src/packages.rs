//! Tells a package that others install from an application.

use ocr_uast::{ConstraintFn, Files, paths};

pub(crate) const IS_PUBLISHED: ConstraintFn =
    ConstraintFn::new("in_published_package", &[], |query| {
        let answer = || is_published(query.semantics.files(), query.semantics.path(query.node));
        query.semantics.once_for_file(query.node, "is published", &answer)
    });

/// It has a name, is not private, and offers code without starting a server or a page of its own.
fn is_published(files: &dyn Files, path: &str) -> bool {
    let nearest = paths::folders_above(path)
        .find_map(|folder| Some((folder, files.text(&format!("{folder}package.json"))?)));
    nearest.is_some_and(|(folder, text)| {
        let manifest: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        let offers_code = ["main", "exports", "module"].iter().any(|it| manifest.get(it).is_some())
            || files.contains(&format!("{folder}index.js"));
        offers_code
            && manifest["name"].is_string()
            && manifest["private"] != true
            && manifest["scripts"]["start"].is_null()
    })
}
