//! Finds the file behind a module specifier: relative, by an alias, or in a workspace.

use ocr_uast::{Files, ModuleResolver, paths};
use serde_json::Value;

use crate::bundlers;

const ENDINGS: &[&str] = &[".d.ts", ".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs"];
/// What bundlers let code import besides.
const FOREIGN_ENDINGS: &[&str] = &[".json", ".vue", ".svelte"];
const MAX_EXTENDS: usize = 8;

/// What one tsconfig, jsconfig or bundler's settings file says about imports.
struct Aliases {
    folder: String,
    base_url: Option<String>,
    /// Each pattern, with its targets from the project's root.
    paths: Vec<(String, Vec<String>)>,
}

struct Package {
    name: Option<String>,
    folder: String,
    manifest: Value,
}

pub(crate) struct ScriptModules {
    /// Deepest folder first.
    aliases: Vec<Aliases>,
    packages: Vec<Package>,
}

fn read_json(files: &dyn Files, path: &str) -> Option<Value> {
    jsonc_parser::parse_to_serde_value(&files.text(path)?, &Default::default()).ok()
}

impl ScriptModules {
    pub(crate) fn new(files: &dyn Files) -> Self {
        let own = || files.paths().iter().filter(|path| !path.contains("node_modules/"));
        let is_config = |path: &&String| {
            ["tsconfig.", "jsconfig."].iter().any(|it| paths::file_name(path).starts_with(it))
                && path.ends_with(".json")
        };
        let mut aliases: Vec<Aliases> =
            own().filter(is_config).map(|path| Aliases::read(files, path)).collect();
        let settings = own().filter(|path| bundlers::is_settings_file(path));
        aliases.extend(settings.filter_map(|path| Aliases::of_bundler(files, path)));
        aliases.extend(own().filter_map(|path| Aliases::of_framework(path)));
        aliases.sort_by_key(|it| std::cmp::Reverse(it.folder.len()));
        let packages =
            own().filter(|path| paths::file_name(path) == "package.json").filter_map(|path| {
                let manifest = read_json(files, path)?;
                Some(Package {
                    name: manifest["name"].as_str().map(str::to_owned),
                    folder: paths::folder(path).to_owned(),
                    manifest,
                })
            });
        ScriptModules { aliases, packages: packages.collect() }
    }
}

impl Aliases {
    fn read(files: &dyn Files, path: &str) -> Self {
        let extended = |(path, config): &(String, Value)| {
            let parent = paths::join(paths::folder(path), config["extends"].as_str()?)?;
            let parent = if parent.ends_with(".json") { parent } else { parent + ".json" };
            read_json(files, &parent).map(|config| (parent, config))
        };
        let first = read_json(files, path).map(|config| (path.to_owned(), config));
        let chain: Vec<(String, Value)> =
            std::iter::successors(first, extended).take(MAX_EXTENDS).collect();
        let option = |name: &str| {
            chain.iter().find_map(|(path, config)| {
                Some((paths::folder(path), config["compilerOptions"].get(name)?))
            })
        };
        let base_url =
            option("baseUrl").and_then(|(folder, url)| paths::join(folder, url.as_str()?));
        let paths = option("paths").into_iter().flat_map(|(folder, patterns)| {
            let base = base_url.as_deref().unwrap_or(folder);
            let targets = move |all: &Value| {
                all.as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(|it| paths::join(base, it.as_str()?))
                    .collect()
            };
            patterns
                .as_object()
                .into_iter()
                .flatten()
                .map(move |(pattern, all)| (pattern.clone(), targets(all)))
        });
        let mut paths: Vec<(String, Vec<String>)> = paths.collect();
        paths.sort_by_key(|(pattern, _)| std::cmp::Reverse(pattern.len()));
        Aliases { folder: paths::folder(path).to_owned(), base_url, paths }
    }

    /// They hold in the whole package, though the file may stand in a folder such as `config`.
    fn of_bundler(files: &dyn Files, path: &str) -> Option<Self> {
        let is_package = |folder: &&str| files.contains(&format!("{folder}package.json"));
        let folder = paths::folders_above(path).find(is_package).unwrap_or(paths::folder(path));
        let mut patterns = Vec::new();
        for (name, target) in bundlers::aliases(&files.text(path)?) {
            let bases = [paths::folder(path), folder];
            let targets: Vec<_> = bases.iter().filter_map(|it| paths::join(it, &target)).collect();
            // A final `$` asks for the very name.
            if !name.ends_with('$') {
                let below = targets.iter().filter_map(|it| paths::join(it, "*")).collect();
                patterns.push((format!("{}/*", name.trim_end_matches('/')), below));
            }
            patterns.push((name.trim_end_matches('$').to_owned(), targets));
        }
        Some(Aliases { folder: folder.to_owned(), base_url: None, paths: patterns })
    }

    /// SvelteKit writes its alias into a generated file, which is in no repository.
    fn of_framework(path: &str) -> Option<Self> {
        let folder =
            paths::file_name(path).starts_with("svelte.config.").then(|| paths::folder(path))?;
        let patterns =
            ["", "/*"].map(|rest| (format!("$lib{rest}"), vec![format!("{folder}src/lib{rest}")]));
        Some(Aliases { folder: folder.to_owned(), base_url: None, paths: patterns.into() })
    }

    fn claims(&self, module: &str) -> bool {
        self.paths.iter().any(|(pattern, _)| pattern != "*" && wildcard(pattern, module).is_some())
    }

    fn targets(&self, module: &str) -> impl Iterator<Item = String> {
        let mapped = self
            .paths
            .iter()
            .filter_map(move |(pattern, targets)| Some((wildcard(pattern, module)?, targets)));
        let mapped = mapped.flat_map(|(matched, targets)| {
            targets.iter().map(move |target| target.replace('*', matched))
        });
        mapped.chain(self.base_url.as_ref().and_then(|base| paths::join(base, module)))
    }
}

/// What the `*` of a pattern stands for in `text`.
fn wildcard<'t>(pattern: &str, text: &'t str) -> Option<&'t str> {
    match pattern.split_once('*') {
        Some((before, after)) => text.strip_prefix(before)?.strip_suffix(after),
        None => (pattern == text).then_some(""),
    }
}

impl Package {
    /// The entry points that the manifest names.
    fn targets(&self, module: &str) -> Vec<String> {
        let rest = self.name.as_ref().and_then(|name| module.strip_prefix(name));
        let Some(rest) = rest.filter(|it| it.is_empty() || it.starts_with('/')) else {
            return Vec::new();
        };
        let subpath = format!(".{rest}");
        let main = ["main", "module", "source", "exports"].map(|it| ("", &self.manifest[it]));
        let named = main.into_iter().filter(|_| rest.is_empty());
        let mut targets = self.spelled_out(named.chain(self.mapped("exports", &subpath)).collect());
        let usual = [format!("src{rest}"), subpath];
        targets.extend(usual.iter().filter_map(|it| paths::join(&self.folder, it)));
        targets
    }

    /// The entries of `exports` or `imports` that fit, each with what its `*` stands for.
    fn mapped<'m>(
        &'m self,
        table: &str,
        name: &'m str,
    ) -> impl Iterator<Item = (&'m str, &'m Value)> {
        let entries = self.manifest[table].as_object().into_iter().flatten();
        entries.filter_map(move |(pattern, target)| Some((wildcard(pattern, name)?, target)))
    }

    /// The paths under all conditions, last entry first. One in a build folder stands for its source.
    fn spelled_out(&self, mut pending: Vec<(&str, &Value)>) -> Vec<String> {
        let mut named = Vec::new();
        while let Some((matched, target)) = pending.pop() {
            named.extend(target.as_str().map(|it| it.replace('*', matched)));
            let conditions =
                target.as_object().into_iter().flatten().filter(|(key, _)| !key.starts_with('.'));
            pending.extend(conditions.map(|(_, it)| (matched, it)));
        }
        let with_sources = named
            .into_iter()
            .flat_map(|it| [it.replacen("dist/", "src/", 1).replacen("build/", "src/", 1), it]);
        with_sources.filter_map(|it| paths::join(&self.folder, &it)).collect()
    }
}

impl ScriptModules {
    /// The nearest folder that has an alias for the module hides those above it.
    fn aliased(&self, from: &str, module: &str) -> impl Iterator<Item = String> {
        let around = self.aliases.iter().filter(move |it| from.starts_with(&it.folder));
        let nearest = around.clone().find(|it| it.claims(module)).map_or(0, |it| it.folder.len());
        around.filter(move |it| it.folder.len() >= nearest).flat_map(move |it| it.targets(module))
    }

    fn in_packages(&self, from: &str, module: &str) -> Vec<String> {
        if module.starts_with('#') {
            let around = self.packages.iter().filter(|it| from.starts_with(&it.folder));
            let own = around.max_by_key(|it| it.folder.len());
            return own
                .map(|it| it.spelled_out(it.mapped("imports", module).collect()))
                .unwrap_or_default();
        }
        let offers = self.packages.iter().map(|it| (it, it.targets(module)));
        let mut offers: Vec<_> = offers.filter(|(_, targets)| !targets.is_empty()).collect();
        offers.sort_by_key(|(it, _)| std::cmp::Reverse(paths::shared_depth(&it.folder, from)));
        offers.into_iter().flat_map(|(_, targets)| targets).collect()
    }
}

impl ModuleResolver for ScriptModules {
    fn resolve(&self, files: &dyn Files, from: &str, module: &str) -> Vec<String> {
        let found = if module.starts_with('.') {
            // A last slash asks for the folder, though a file beside it may have its name.
            let module = if module.ends_with('/') { &format!("{module}index") } else { module };
            paths::join(paths::folder(from), module).and_then(|target| source_file(files, &target))
        } else {
            let mut targets = self.aliased(from, module).chain(self.in_packages(from, module));
            targets.find_map(|target| source_file(files, &target))
        };
        // TypeScript reads a script's types from the declarations beside it.
        let script = found.as_deref().filter(|it| it.ends_with("js") && !from.ends_with("js"));
        let declarations =
            script.and_then(|it| it.rsplit_once('.')).map(|(stem, _)| format!("{stem}.d.ts"));
        found.into_iter().chain(declarations.filter(|it| files.contains(it))).collect()
    }
}

/// TypeScript imports `./a.js` to mean `./a.ts`.
fn source_file(files: &dyn Files, target: &str) -> Option<String> {
    let stem = ENDINGS.iter().find_map(|ending| target.strip_suffix(ending));
    let index = paths::join(target, "index")?;
    let endings = || ENDINGS[1..].iter().chain(&ENDINGS[..1]).chain(FOREIGN_ENDINGS);
    let guesses = [stem.unwrap_or(target), &index]
        .into_iter()
        .flat_map(|stem| endings().map(move |ending| format!("{stem}{ending}")));
    let is_foreign = FOREIGN_ENDINGS.iter().any(|ending| target.ends_with(ending));
    let [script, foreign] =
        [stem.is_some(), is_foreign].map(|is_named| is_named.then(|| target.to_owned()));
    script.into_iter().chain(guesses).chain(foreign).find(|path| files.contains(path))
}
