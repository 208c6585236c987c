//! Tells front-end code from a server's.

use ocr_uast::{ConstraintFn, Node, Query, Role, paths};

const FRONT_END_PACKAGES: &[&str] =
    &["react", "vue", "svelte", "preact", "solid-js", "@angular/core"];
const SERVER_PACKAGES: &[&str] =
    &["express", "fastify", "koa", "next", "nuxt", "@nestjs/core", "hono"];
const FRONT_END_FOLDERS: &[&str] =
    &["components", "frontend", "client", "ui", "static", "public", "hooks"];

pub(crate) const RUNS_IN_BROWSER: ConstraintFn =
    ConstraintFn::new("runs_in_browser", &[], runs_in_browser);

/// Goes by the nearest `package.json`. Where that has both kinds of package, by the file's path.
fn runs_in_browser(query: &Query<'_, '_>) -> bool {
    let (path, files) = (query.semantics.path(query.node), query.semantics.files());
    let manifest =
        paths::folders_above(path).find_map(|folder| files.text(&format!("{folder}package.json")));
    let has_any = |packages: &[&str]| {
        manifest
            .as_ref()
            .is_some_and(|text| packages.iter().any(|name| text.contains(&format!("\"{name}\""))))
    };
    let looks_so =
        path.ends_with('x') || path.split('/').any(|folder| FRONT_END_FOLDERS.contains(&folder));
    // A hook or a component runs in the page, whatever else its package holds.
    let is_component = || {
        let root = query.node.tree().root();
        let is_hook = |it: Node<'_>| {
            it.text().strip_prefix("use").is_some_and(|it| it.starts_with(char::is_uppercase))
        };
        let imports_hook = |import: Node<'_>| {
            import.child(Role::Imported).is_some_and(is_hook) && !import.text().starts_with('.')
        };
        crate::components::is_component(path) || root.children().any(imports_hook)
    };
    has_any(FRONT_END_PACKAGES) && (looks_so || !has_any(SERVER_PACKAGES)) || is_component()
}
