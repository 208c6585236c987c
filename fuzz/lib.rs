//! What the fuzz targets share.

use std::sync::{Arc, LazyLock};

use ocr_analysis::Languages;
use ocr_rules::{Host, RuleSet, RuleSource};
use ocr_uast::Adapter;

static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
    let adapters: [Arc<dyn Adapter>; 3] = [
        Arc::new(ocr_adapter_go::Go),
        Arc::new(ocr_adapter_javascript::JavaScript),
        Arc::new(ocr_adapter_python::Python),
    ];
    Languages::new(&adapters, &[]).expect("there are no models to be wrong")
});

/// Loads a rule file, and runs its examples and fixes if it loads.
pub fn load_and_test(text: &str) {
    let Ok(rules) = RuleSet::load(&[RuleSource::new("r.yaml", text)], Host::new(&LANGUAGES)) else {
        return;
    };
    rules.rules().iter().for_each(|rule| _ = rules.lint(rule, &LANGUAGES, &[]));
}
