//! The packages that `package.json` depends on.

use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::{Files, Kind, Node, paths};
use serde_json::Value;

const TABLES: [&str; 4] =
    ["dependencies", "devDependencies", "peerDependencies", "optionalDependencies"];
/// What Node, or another host, has built in.
const OF_THE_HOST: &str = "\
    assert async_hooks buffer bun child_process cluster console constants crypto dgram \
    diagnostics_channel dns domain events fs http http2 https inspector k6 meteor module net os \
    path perf_hooks process punycode querystring readline repl stream string_decoder sys timers \
    tls trace_events tty url util v8 vm vscode wasi worker_threads zlib";
/// Frameworks, and how the names of the packages start that they install for their users.
const BROUGHT: [(&str, &str); 7] = [
    ("nuxt", "vue h3 nitropack ofetch ufo defu consola nuxt @nuxt/ @unhead/"),
    ("next", "server-only client-only styled-jsx"),
    ("@docusaurus/core", "@docusaurus/ @theme @site/ @generated/"),
    ("ember-source", "@ember/ @glimmer/ rsvp"),
    ("jest", "@jest/"),
    ("@vue/cli-service", "webpack"),
    ("react-scripts", "webpack"),
];

/// The settings with which pnpm installs as npm does, as `.npmrc` and `pnpm-workspace.yaml` write them.
const HOISTING: [&str; 4] =
    ["node-linker=hoisted", "shamefully-hoist=true", "nodeLinker:hoisted", "shamefullyHoist:true"];

fn pnpm_hoists(files: &dyn Files, folder: &str) -> bool {
    let hoists = |line: &str| {
        let setting = line.split('#').next().unwrap_or_default();
        HOISTING.contains(&setting.replace([' ', '\t', '"', '\''], "").as_str())
    };
    let mut settings = [".npmrc", "pnpm-workspace.yaml"]
        .into_iter()
        .filter_map(|name| files.text(&format!("{folder}{name}")));
    settings.any(|text| text.lines().any(hoists))
}

pub(crate) struct NpmPackages;

impl Dependencies for NpmPackages {
    fn is_manifest(&self, path: &str) -> bool {
        paths::file_name(path) == "package.json"
    }

    fn read(&self, _path: &str, text: &str) -> Result<Vec<Dependency>, String> {
        let manifest: Value = serde_json::from_str(text).map_err(|it| it.to_string())?;
        let entries = TABLES.iter().filter_map(|it| manifest[it].as_object()).flatten();
        let declared = entries.map(|(name, version)| {
            Dependency::at(
                text,
                &format!("\"{name}\":"),
                name,
                version.as_str().unwrap_or_default(),
            )
        });
        let own = manifest["name"].as_str();
        let own =
            own.map(|name| Dependency { is_direct: false, ..Dependency::at(text, name, name, "") });
        Ok(declared.chain(own).collect())
    }

    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str> {
        let parts = if module.starts_with('@') { 2 } else { 1 };
        let end = module.match_indices('/').nth(parts - 1).map_or(module.len(), |it| it.0);
        let name = &module[..end];
        // Any other sign makes it a path, an alias or a bundler's own module.
        let is_package =
            name.trim_start_matches('@').starts_with(|it: char| it.is_ascii_alphanumeric())
                && name.chars().all(|it| {
                    it.is_ascii_lowercase() || it.is_ascii_digit() || "@/-_.".contains(it)
                });
        (is_package && !OF_THE_HOST.split(' ').any(|it| it == name)).then_some(name)
    }

    fn supplies(&self, dependency: &str, library: &str) -> bool {
        let brings = |(framework, starts): &(&str, &str)| {
            *framework == dependency && starts.split(' ').any(|it| library.starts_with(it))
        };
        dependency == library
            || dependency.strip_prefix("@types/")
                == Some(&library.trim_start_matches('@').replace('/', "__"))
            || BROUGHT.iter().any(brings)
    }

    /// npm, Yarn and Bun hoist a workspace's dependencies to its root. pnpm keeps them apart, unless told to hoist.
    fn pools_packages(&self, files: &dyn Files, folder: &str) -> bool {
        let text = files.text(&format!("{folder}package.json")).unwrap_or_default();
        let manifest: Value = serde_json::from_str(&text).unwrap_or_default();
        let uses_pnpm =
            manifest["packageManager"].as_str().is_some_and(|name| name.starts_with("pnpm"));
        !manifest["workspaces"].is_null() && !uses_pnpm || pnpm_hoists(files, folder)
    }

    fn lock_files(&self, files: &dyn Files, folder: &str) -> &'static [&'static str] {
        match pnpm_hoists(files, folder) {
            true => &["pnpm-lock.yaml"],
            false => &["package-lock.json", "yarn.lock", "bun.lock"],
        }
    }

    fn is_locked(&self, lock: &str, library: &str) -> bool {
        let starts = ["\"", "'", "\n", "\n  ", "\n  /"];
        lock.contains(&format!("node_modules/{library}\""))
            || starts.iter().any(|start| lock.contains(&format!("{start}{library}@")))
    }

    /// `@eslint/js` belongs to `eslint`, and to the other packages of its scope.
    fn are_related(&self, dependency: &str, library: &str) -> bool {
        let scope = |name: &str| Some(name.strip_prefix('@')?.split_once('/')?.0.to_owned());
        scope(library).is_some_and(|own| own == dependency || Some(own) == scope(dependency))
    }

    /// The compiler drops an import whose name the code never uses as a value.
    fn imports_only_types(&self, import: Node<'_>) -> bool {
        let Some(name) = import.child(ocr_uast::Role::Pattern) else { return false };
        let is_use = |node: &Node<'_>| {
            matches!(node.kind(), Kind::VariableRef | Kind::TypeRef)
                && node.text().split('.').next() == Some(name.text())
        };
        let is_type = |node: Node<'_>| {
            node.kind() == Kind::TypeRef
                && node.role() != ocr_uast::Role::Base
                && node.parent().is_none_or(|user| !matches!(user.kind(), Kind::New | Kind::Is))
        };
        let mut uses = import.tree().nodes().filter(is_use).peekable();
        uses.peek().is_some() && uses.all(is_type)
    }

    fn reach(&self) -> Reach {
        Reach::Above
    }
}
