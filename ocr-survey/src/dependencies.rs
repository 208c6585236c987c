//! Libraries that a change adds, removes or moves to another major version, and imports that no manifest declares.

use std::collections::BTreeMap;

use ocr_analysis::syntax::plain;
use ocr_index::{Language, Resolved, Resolver, is_guarded};
use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::sentence::{code, list, say};
use ocr_uast::{Kind, Modifiers, Node, Role, paths};
use rustc_hash::FxHashSet;

use crate::change::{Change, File, NEW, OLD};
use crate::notes::{FactKind, Flaw, FlawKind, Notes, Weight};

/// With more files that spell a library's name, the project is taken to have used it before.
const MAX_HOLDERS: usize = 12;
const SAMPLE_FOLDERS: [&str; 4] = ["doc", "docs", "examples", "samples"];

pub(crate) fn survey(change: &Change<'_>, notes: &mut Notes) {
    for (language, reader) in
        change.languages.iter().filter_map(|it| Some((it, it.adapter().dependencies()?)))
    {
        let mut added = Vec::new();
        for file in change.files.iter().filter(|it| reader.is_manifest(it.path())) {
            if let Some(sides) = file.read(notes, |text| reader.read(file.path(), text)) {
                added.extend(compare(file, sides.map(Option::unwrap_or_default), notes));
            }
        }
        Imports { change, language, reader, added }.undeclared(notes);
    }
}

/// Gives the names of those that were added.
fn compare(file: &File<'_>, sides: [Vec<Dependency>; 2], notes: &mut Notes) -> Vec<String> {
    let by_name =
        sides.each_ref().map(|all| BTreeMap::from_iter(all.iter().map(|it| (plain(&it.name), it))));
    let only = |side: usize| {
        let own = by_name[side]
            .iter()
            .filter(|(name, it)| it.is_direct && !by_name[1 - side].contains_key(*name));
        Vec::from_iter(own.map(|it| *it.1))
    };
    let mut state = |side,
                     weight,
                     all: &[&Dependency],
                     text: &dyn Fn(_) -> _,
                     item: &dyn Fn(&Dependency) -> _| {
        if let Some((first, items)) = all.first().zip(list(all.iter().map(|it| item(it)))) {
            notes.state(FactKind::Dependency, weight, file.place(side, first.span), text(items));
        }
    };
    let named = |it: &Dependency| code(&it.name);
    state(
        NEW,
        Weight::Medium,
        &only(NEW),
        &|it| say!("The manifest now depends on {it}", "依赖清单新增 {it:#}"),
        &named,
    );
    state(
        OLD,
        Weight::Low,
        &only(OLD),
        &|it| say!("The manifest no longer depends on {it}", "清单不再依赖 {it:#}"),
        &named,
    );
    let earlier = |new: &Dependency| by_name[OLD].get(&plain(&new.name)).map(|it| &it.version);
    let versions = |new: &Dependency| {
        number(earlier(new)?)
            .zip(number(&new.version))
            .filter(|(old, new)| old != new)
            .map(|(old, new)| (old.to_owned(), new.to_owned()))
    };
    let step = |it: &Dependency| {
        let (name, (old, new)) = (code(&it.name), versions(it).unwrap_or_default());
        say!("{name} from {old} to {new}", "{name} 从 {old} 到 {new}")
    };
    let moved = by_name[NEW].values().copied().filter(|it| it.is_direct && versions(it).is_some());
    let (major, minor): (Vec<_>, Vec<_>) = moved.partition(|it| {
        versions(it).is_some_and(|(old, new)| old.split('.').next() != new.split('.').next())
    });
    state(
        NEW,
        Weight::Medium,
        &major,
        &|it| say!("Major version change: {it}", "主版本变更：{it:#}"),
        &step,
    );
    state(
        NEW,
        Weight::Aside,
        &minor,
        &|it| say!("Version change: {it}", "版本变更：{it:#}"),
        &step,
    );

    let is_otherwise_changed = |it: &&Dependency| {
        it.is_direct
            && earlier(it).is_some_and(|old| {
                // One that names no version takes it from elsewhere, such as its workspace.
                !old.is_empty()
                    && !it.version.is_empty()
                    && *old != it.version
                    && number(old).and(number(&it.version)).is_none()
            })
    };
    let requirement = |it: &Dependency| {
        let (name, old) = (code(&it.name), earlier(it).map_or("", String::as_str));
        // An address may hold a password.
        match [old, &it.version].map(|it| (!it.contains("://")).then(|| code(it))) {
            [Some(old), Some(new)] => {
                say!("{name} from {old} to {new}", "{name} 从 {old} 到 {new}")
            }
            [None, Some(new)] => say!("{name} to {new}", "{name} 改为 {new}"),
            _ => name,
        }
    };
    state(
        NEW,
        Weight::Low,
        &Vec::from_iter(by_name[NEW].values().copied().filter(is_otherwise_changed)),
        &|it| say!("The required version changes: {it}", "版本要求有变：{it:#}"),
        &requirement,
    );
    only(NEW).into_iter().map(|it| it.name.clone()).collect()
}

/// The version that a requirement names. A range, an address or a variable has none.
fn number(requirement: &str) -> Option<&str> {
    let is_range = requirement.contains(['<', '>', '|']);
    let start =
        (!is_range).then(|| requirement.trim_start_matches(['^', '~', '=', 'v', ' ', '(']))?;
    let version = start.split([',', ' ', ')']).next()?;
    version.starts_with(|it: char| it.is_ascii_digit()).then_some(version)
}

struct Imports<'i, 'c> {
    change: &'i Change<'c>,
    language: &'c Language,
    reader: &'c dyn Dependencies,
    /// The dependencies that the change adds.
    added: Vec<String>,
}

impl<'c> Imports<'_, 'c> {
    /// Each import of a file, and each path that needs none, with its library.
    fn libraries(&self, root: Node<'c>) -> impl Iterator<Item = (Node<'c>, &'c str)> {
        let starts_path = |it: Node<'c>| {
            self.language.profile().paths_need_no_import
                && self.language.profile().paths_differ_from_members
                && it.kind() == Kind::VariableRef
                && it.parent().is_some_and(|it| {
                    it.kind() == Kind::Member && it.modifiers().contains(Modifiers::STATIC)
                })
                && it.enclosing(Kind::Annotation).is_none()
        };
        let modules =
            root.subtree().filter(move |it| it.kind() == Kind::Import || starts_path(*it));
        modules.filter_map(|it| Some((it, self.reader.library_of(it.text())?)))
    }

    fn undeclared(&self, notes: &mut Notes) {
        let Some(resolver) = self.change.resolver(NEW) else { return };
        let files = || self.change.files.iter().filter(|it| self.language.claims(it.path()));
        let of_side = |side: usize| {
            files().flat_map(move |file| {
                file.trees[side]
                    .into_iter()
                    .flat_map(|it| self.libraries(it))
                    .map(move |it| (file, it))
            })
        };
        let mut seen = FxHashSet::from_iter(of_side(OLD).map(|(_, (_, library))| library));
        let fresh = Vec::from_iter(of_side(NEW).filter(|(_, (_, library))| seen.insert(library)));
        // Where names differ, a new dependency that explains no import may be the one for any.
        let is_explained = |name: &String| {
            fresh.iter().any(|(_, (_, library))| self.reader.supplies(name, library))
        };
        if self.reader.reach() == Reach::Any && !self.added.iter().all(is_explained) {
            return;
        }
        for (file, (import, library)) in fresh {
            let is_optional = import.enclosing(Kind::Try).is_some()
                || is_guarded(import, library, self.language.profile());
            if is_optional
                || self.is_for_readers(file.path())
                || !self.is_foreign(resolver, import, library)
                || self.is_in_use(file, library)
            {
                continue;
            }
            let manifest = self.lacking_manifest(file.path(), library);
            if let Some(manifest) =
                manifest.filter(|_| !self.comes_with_another(file, import, library))
            {
                let explanation = say!(
                    "{library} is imported, and no manifest declares it",
                    "导入了 {library}，但没有清单声明该依赖",
                    library = code(library)
                );
                let flaw = Flaw::new(
                    FlawKind::UndeclaredDependency,
                    file.path(),
                    import.span(),
                    explanation,
                );
                let flaw = flaw.citing(
                    self.change.place(manifest, 0),
                    say!("the nearest manifest", "最近的清单"),
                );
                notes.flaws.push(flaw.guessed(self.reader.reach() == Reach::Any));
            }
        }
    }

    /// A sample runs where its reader has installed what it needs, unless it has a manifest of its own
    /// or is built with the project.
    fn is_for_readers(&self, path: &str) -> bool {
        let package = self.manifests_above(path).next().map_or("", paths::folder);
        let mut folders = paths::folder(path)[package.len()..].split('/');
        self.reader.reach() == Reach::Any
            && folders.next().is_some_and(|folder| SAMPLE_FOLDERS.contains(&folder))
    }

    /// Nothing in the project has its name: no file, no folder, and no declaration in scope.
    fn is_foreign(&self, resolver: &Resolver<'c>, import: Node<'c>, library: &str) -> bool {
        let profile = self.language.profile();
        let is_in_scope = profile.scoped_import_paths
            && resolver
                .file_of(import)
                .scopes()
                .lookup(import, library, profile)
                .is_some_and(|it| !import.contains(it));
        // An inner module may get it from the file's own imports, through `use super::*`.
        let is_bound = || {
            let imports =
                import.tree().nodes().filter(|it| it.kind() == Kind::Import && *it != import);
            imports.filter_map(|it| it.child(Role::Pattern)).any(|it| it.text() == library)
        };
        // `use name;` gives a path to a macro that is declared above it.
        let is_macro = || {
            let before = &import.tree().source()[..import.span().start as usize];
            import.text() == library && before.contains(&format!("! {library} "))
        };
        let folder = format!("/{}/", library.trim_start_matches('@').replace('.', "/"));
        let is_named_so = |path: &String| {
            format!("/{}/", path.split('.').next().unwrap_or_default()).contains(&folder)
        };
        let is_in_scope = is_in_scope
            || profile.scoped_import_paths
                && if import.kind() == Kind::Import { is_macro() } else { is_bound() };
        !is_in_scope
            && !matches!(resolver.resolve(import), Resolved::Project(_))
            && (import.kind() != Kind::Import
                || resolver.files_of(import, import.text()).is_empty())
            && !self.change.project.paths().iter().any(is_named_so)
    }

    /// Whether an unchanged file of the same package imports it, which shows that it is there.
    fn is_in_use(&self, file: &File<'c>, library: &str) -> bool {
        let package = self.manifests_above(file.path()).next().map_or("", paths::folder);
        let mut holders = self.change.project.files_with(self.language, &[library]);
        holders.retain(|it| {
            !self.change.is_changed(it)
                && (it.starts_with(package) || self.reader.reach() == Reach::Any)
        });
        let imports = |path: &&str| {
            self.change.tree(path).is_none_or(|root| self.libraries(root).any(|it| it.1 == library))
        };
        holders.len() > MAX_HOLDERS && !library.chars().all(char::is_alphabetic)
            || holders.iter().take(MAX_HOLDERS).any(imports)
    }

    /// Whether a declared library installs it for its users: the lock file has it, and it is of that
    /// library's family or only gives a type.
    fn comes_with_another(&self, file: &File<'c>, import: Node<'c>, library: &str) -> bool {
        let project = self.change.project;
        let declares_relative = |manifest: &str| {
            let declared =
                project.text(manifest).and_then(|text| self.reader.read(manifest, &text).ok());
            declared
                .iter()
                .flatten()
                .any(|it| it.is_direct && self.reader.are_related(&it.name, library))
        };
        let mut locks = paths::folders_above(file.path()).flat_map(|folder| {
            self.reader
                .lock_files(project, folder)
                .iter()
                .filter_map(move |name| project.text(&format!("{folder}{name}")))
        });
        (self.reader.imports_only_types(import)
            || self.manifests_above(file.path()).any(declares_relative))
            && locks.any(|text| self.reader.is_locked(&text, library))
    }

    /// The nearest first.
    fn manifests_above<'p>(&self, path: &'p str) -> impl Iterator<Item = &'c str> + use<'p, 'c> {
        let (project, reader) = (self.change.project, self.reader);
        paths::folders_above(path).flat_map(move |folder| {
            let beside = project.starting_with(folder).iter().map(String::as_str);
            beside.filter(move |it| paths::folder(it) == folder && reader.is_manifest(it))
        })
    }

    /// The nearest manifest, if all that count could be read and none declares the library.
    fn lacking_manifest(&self, path: &str, library: &str) -> Option<&'c str> {
        let mut manifests = Vec::from_iter(self.manifests_above(path));
        let is_exact = self.reader.reach() != Reach::Any;
        let above = if self.reader.reach() == Reach::Nearest {
            manifests.len().min(1)
        } else {
            manifests.len()
        };
        let is_pooled = manifests.iter().any(|manifest| {
            self.reader.pools_packages(self.change.project, paths::folder(manifest))
        });
        manifests.extend(self.change.own_paths(|it| self.reader.is_manifest(it)));
        let mut declares_any = false;
        for (at, manifest) in manifests.iter().enumerate() {
            let declared = self.reader.read(manifest, &self.change.project.text(manifest)?);
            let counts = at < above || !is_exact;
            let declared = if counts { declared.ok()? } else { declared.unwrap_or_default() };
            // Elsewhere in a workspace, only a package's own name counts.
            let is_own_name = |it: &Dependency| {
                !it.is_direct && it.version.is_empty() && !self.language.profile().closed_modules
            };
            if declared.iter().any(|it| {
                (counts || is_pooled || is_own_name(it)) && self.reader.supplies(&it.name, library)
            }) {
                return None;
            }
            declares_any |= counts
                && (is_exact || declared.iter().any(|it| it.is_direct || !it.version.is_empty()));
        }
        manifests.first().copied().filter(|_| declares_any)
    }
}
