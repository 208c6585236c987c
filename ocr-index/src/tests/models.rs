use std::collections::BTreeSet;
use std::path::Path;

use super::{adapters, ask};

#[test]
fn an_adapter_ships_every_file_in_its_models_folder() {
    let stem = |path: &Path| path.file_stem().unwrap().to_string_lossy().into_owned();
    for adapter in adapters() {
        let folder = format!("../ocr-adapter-{}/models", adapter.languages()[0]);
        let files = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder).read_dir().unwrap();
        let on_disk = BTreeSet::from_iter(files.map(|it| stem(&it.unwrap().path())));
        let shipped = adapter.models().iter().map(|it| stem(Path::new(&*it.path))).collect();
        assert_eq!(on_disk, shipped);
    }
}

fn is_loaded(files: super::Files<'_>, library: &str) -> bool {
    ask(files, |resolver, node| {
        resolver.modelled_at(node);
        let loaded = resolver.file_of(node).language.models().loaded();
        loaded.iter().any(|it| it.ends_with(&format!("{library}.yaml")))
    })
}

#[test]
fn a_model_is_loaded_only_for_a_library_that_is_imported_or_declared() {
    let imports = [("a.py", "import requests\nprobe(requests.get(url).insert_one(x))")];
    assert!(is_loaded(&imports, "requests"));
    assert!(!is_loaded(&imports, "pymongo"));
    assert!(is_loaded(&[imports[0], ("requirements.txt", "pymongo==4.8\n")], "pymongo"));
}
