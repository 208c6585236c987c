//! The host's part of a policy, which wins over the reviewed project's.

use std::sync::Arc;

use ocr_rules::{RuleProfile, RuleSource, ScriptEngine, Severity};
use ocr_uast::{Adapter, Constraint, ModelSource};

use crate::{Inputs, Limits};

#[derive(Clone, Default)]
pub(crate) struct Choices {
    pub(crate) adapters: Vec<Arc<dyn Adapter>>,
    pub(crate) constraints: Vec<Arc<dyn Constraint>>,
    pub(crate) scripts: Option<Arc<dyn ScriptEngine>>,
    pub(crate) allows_scripts: bool,
    pub(crate) rules: Vec<RuleSource>,
    pub(crate) models: Vec<ModelSource>,
    pub(crate) without_built_in_rules: bool,
    pub(crate) without_project_rules: bool,
    pub(crate) profile: Option<RuleProfile>,
    pub(crate) min_severity: Option<Severity>,
    pub(crate) trends: bool,
    pub(crate) limits: Option<Limits>,
    pub(crate) date: Option<jiff::civil::Date>,
    /// The names of the imported SARIF files.
    pub(crate) imports: Vec<String>,
    /// Those of the coverage reports.
    pub(crate) coverage: Vec<String>,
}

impl Choices {
    pub(super) fn inputs(&self) -> Inputs {
        Inputs {
            profile: self.profile,
            min_severity: self.min_severity,
            without_built_in_rules: self.without_built_in_rules,
            rules: self.rules.iter().map(|it| it.path().to_owned()).collect(),
            imports: self.imports.clone(),
            coverage: self.coverage.clone(),
            ..Inputs::default()
        }
    }
}
