//! Finds the file behind a relative module specifier.

use ocr_uast::{Files, ModuleResolver, paths};

const ENDINGS: &[&str] = &[".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts"];

pub(crate) struct ScriptModules;

impl ModuleResolver for ScriptModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let target = module.starts_with('.').then(|| paths::join(paths::folder(from), module));
        target.flatten().and_then(|target| source_file(files, &target)).into_iter().collect()
    }
}

/// TypeScript imports `./a.js` to mean `./a.ts`.
fn source_file(files: &dyn Files, target: &str) -> Option<String> {
    let stem = ENDINGS.iter().find_map(|ending| target.strip_suffix(ending));
    let exact = stem.map(|_| target.to_owned());
    let index = paths::join(target, "index")?;
    let guesses = [stem.unwrap_or(target), &index]
        .into_iter()
        .flat_map(|stem| ENDINGS.iter().map(move |ending| format!("{stem}{ending}")));
    exact.into_iter().chain(guesses).find(|path| files.contains(path))
}
