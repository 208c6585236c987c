//! Opening a project must not run its code.

use std::sync::Arc;

use ocr_rules::{Script, ScriptEngine};
use ocr_uast::{Node, Semantics};
use serde_json::json;

use super::editor::{Editor, builder, codes};

const RULE: &str = "id: team/no-nap\nseverity: low\nmessage: a nap\n\
    match: { code: nap(), script: anything }\n";

struct Agreeable;

impl ScriptEngine for Agreeable {
    fn compile(&self, _: &str) -> Result<Arc<dyn Script>, (usize, String)> {
        Ok(Arc::new(Agreeable))
    }
}

impl Script for Agreeable {
    fn check<'a>(&self, _: Node<'a>, _: &dyn Semantics<'a>) -> Result<bool, String> {
        Ok(true)
    }
}

#[test]
fn a_projects_scripts_run_only_if_allowed() {
    for only_new in [false, true] {
        let options = json!({ "initializationOptions": { "onlyNew": only_new } });
        let builder = builder().scripts(Agreeable);
        let [mut wary, mut trusting] =
            [builder.clone(), builder.allow_project_scripts()].map(|builder| {
                let editor = Editor::with(builder, options.clone());
                editor.write(".ocr/rules/nap.yaml", RULE);
                editor.write(".ocr/config.yaml", super::NAP_IS_DEFINED);
                editor.commit();
                editor
            });
        assert!(wary.check("app.py", "nap()\n").is_empty());
        assert!(wary.heard("window/showMessage")[0].to_string().contains("--allow-scripts"));
        assert_eq!(codes(&trusting.check("app.py", "nap()\n")), ["team/no-nap"]);
    }
}
