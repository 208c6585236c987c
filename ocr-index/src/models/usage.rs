//! Which libraries a file uses: those that it imports, and those that a manifest above it declares.

use ocr_uast::{Kind, Node, Role, paths};

use super::Table;
use super::library::Library;
use crate::meaning::qualify;
use crate::{Resolver, SourceFile, words};

impl<'a> Resolver<'a> {
    /// The tables whose rows apply in a file without a name that leads to them, such as `*.name`.
    pub(crate) fn tables_in_use(
        &self,
        node: Node<'a>,
    ) -> impl Iterator<Item = &'a Table> + use<'a> {
        let file = self.file_of(node);
        let models = file.language.models();
        let used = file.libraries.get_or_init(|| self.libraries_in_use(file));
        let libraries = used.iter().map(|at| models.libraries[*at].table());
        [&models.users].into_iter().chain(libraries).chain([&models.common])
    }

    fn libraries_in_use(&self, file: &SourceFile<'_>) -> Vec<usize> {
        let (models, adapter) = (file.language.models(), file.language.adapter());
        let mut imported = Vec::new();
        for import in file.tree.nodes().filter(|it| it.kind() == Kind::Import) {
            let module = adapter.canonical_module(import.text());
            let name = import.child(Role::Imported).map(|it| qualify(module, it.text()));
            imported.extend(models.libraries_of(name.as_deref().unwrap_or(module)));
        }
        let manifests = paths::folders_above(file.path).flat_map(|folder| {
            adapter.manifests().iter().map(move |name| format!("{folder}{name}"))
        });
        let manifests = Vec::from_iter(manifests.filter(|it| self.project.contains(it)));
        let is_used = |(at, library): &(usize, &Library)| {
            library.has_unnamed_rows
                && (imported.contains(at) || manifests.iter().any(|it| self.declares(it, library)))
        };
        models.libraries.iter().enumerate().filter(is_used).map(|it| it.0).collect()
    }

    fn declares(&self, manifest: &str, library: &Library) -> bool {
        let search = || {
            let text = self.project.text(manifest).unwrap_or_default().to_ascii_lowercase();
            library.packages.iter().any(|it| words::holds(&text, it))
        };
        !library.packages.is_empty()
            && *self
                .project
                .fact(&format!("{manifest} has {}", library.source.path))
                .get_or_init(search)
    }
}
