//! The modules that `go.mod` requires.

use gomod_parser::GoMod;
use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::paths;

pub(crate) struct GoModules;

impl Dependencies for GoModules {
    fn is_manifest(&self, path: &str) -> bool {
        paths::file_name(path) == "go.mod"
    }

    fn read(&self, _path: &str, text: &str) -> Result<Vec<Dependency>, String> {
        let manifest: GoMod = text.parse().map_err(|_| "it is no valid go.mod".to_owned())?;
        let required = manifest.require.iter().map(|it| {
            let path = &it.module.module_path;
            // Another major version is another path, and still the same dependency.
            let name = crate::modules::without_version(path);
            Dependency {
                is_direct: !it.indirect,
                ..Dependency::at(text, path, name, &it.module.version)
            }
        });
        let own = crate::modules::without_version(&manifest.module);
        let own =
            Dependency { is_direct: false, ..Dependency::at(text, &manifest.module, own, "") };
        Ok(required.chain([own]).collect())
    }

    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str> {
        let host = module.split('/').next()?;
        (host.contains('.') && !host.starts_with('.')).then_some(module)
    }

    fn supplies(&self, dependency: &str, library: &str) -> bool {
        library
            .strip_prefix(dependency)
            .is_some_and(|it| it.is_empty() || it.starts_with(['/', '.']))
    }

    fn reach(&self) -> Reach {
        Reach::Nearest
    }
}
