//! Tells a package that others install from an application.

use ocr_uast::{ConstraintFn, Files, paths};

pub(crate) const IS_PUBLISHED: ConstraintFn =
    ConstraintFn::new("in_published_package", &[], |query| {
        let answer = || is_published(query.semantics.files(), query.semantics.path(query.node));
        query.semantics.once_for_file(query.node, "is published", &answer)
    });

const PUBLISHERS: [&str; 4] =
    ["<distributionManagement>", "maven-gpg-plugin", "maven-publish", "maven.publish"];
const APPLICATIONS: [&str; 4] =
    ["<packaging>war<", "spring-boot-maven-plugin", "bootJar", "mainClass"];

/// Its build or a parent's uploads it, and its own makes no program.
fn is_published(files: &dyn Files, path: &str) -> bool {
    let builds = Vec::from_iter(paths::folders_above(path).flat_map(|folder| {
        crate::MANIFESTS.iter().filter_map(move |name| files.text(&format!("{folder}{name}")))
    }));
    builds.iter().any(|text| PUBLISHERS.iter().any(|it| text.contains(it)))
        && builds.first().is_some_and(|text| !APPLICATIONS.iter().any(|it| text.contains(it)))
}
