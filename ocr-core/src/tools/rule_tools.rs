//! Lists, tests and lints the rules of a project.

use std::path::Path;

use ocr_analysis::FileError;
use ocr_rules::{Rule, RuleExample, RuleInfo, TestOutcome};

use crate::policy::Policy;
use crate::source::disk;
use crate::{Error, Reviewer, Workspace};

/// A rule, and how it stands under the settings.
#[derive(Debug, Clone, serde::Serialize)]
#[non_exhaustive]
pub struct RuleListing {
    /// What the rule says about itself, with the severity that the settings give it.
    #[serde(flatten)]
    pub info: RuleInfo,
    /// Whether it runs.
    pub enabled: bool,
    /// The languages that it applies to.
    pub languages: Vec<&'static str>,
    /// Whether it also reads files that are in no language.
    pub reads_any_text: bool,
    /// Whether it has a fix for some of its findings.
    pub has_fix: bool,
    /// The code in its tests.
    pub examples: Vec<RuleExample>,
}

/// How the tests inside one rule went.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct RuleTest {
    /// The rule, or the file of one that was left out.
    pub rule_id: String,
    /// How many examples behaved as they should.
    pub passed: usize,
    /// Those that did not, and what the rule lacks.
    pub failures: Vec<FileError>,
}

impl Reviewer {
    /// Every rule that the project at `folder` knows and that can report, in the order of their ids.
    #[doc(hidden)]
    pub fn list_rules(&self, folder: &Path) -> Result<Vec<RuleListing>, Error> {
        let policy = self.policy_at(folder)?;
        let listings = policy.rules.rules().iter().filter(|it| !it.is_fact()).map(|rule| {
            let setting = &policy.settings[&rule.info().id];
            RuleListing {
                info: setting.info.clone(),
                enabled: setting.enabled,
                languages: policy
                    .languages
                    .iter()
                    .filter(|it| rule.applies_to(it))
                    .map(|it| it.name())
                    .collect(),
                reads_any_text: rule.reads_any_text(),
                has_fix: rule.has_fix(),
                examples: rule.examples(),
            }
        });
        Ok(listings.collect())
    }

    /// Runs the tests inside every rule that the project at `folder` knows.
    #[doc(hidden)]
    pub fn test_rules(&self, folder: &Path) -> Result<Vec<RuleTest>, Error> {
        let policy = self.policy_at(folder)?;
        Ok(outcomes(&policy, |rule| policy.rules.test(rule, &policy.languages)))
    }

    /// Runs the tests, and also asks of each rule an owner, a test of each fix, and that the rules
    /// it names exist.
    #[doc(hidden)]
    pub fn lint_rules(&self, folder: &Path) -> Result<Vec<RuleTest>, Error> {
        let policy = self.policy_at(folder)?;
        let spare = ocr_rules::ids_in(&policy.spare_rules);
        let ids = policy.rules.rules().iter().map(|it| &it.info().id).chain(&spare);
        let ids: Vec<&str> = ids.map(String::as_str).collect();
        Ok(outcomes(&policy, |rule| policy.rules.lint(rule, &policy.languages, &ids)))
    }

    fn policy_at(&self, folder: &Path) -> Result<Policy, Error> {
        Policy::load(&self.options.choices, &disk::policy_folder(&project_root(folder)?)?, false)
    }
}

/// The folder whose `.ocr` counts for `folder`: the repository's root, or else the nearest one that has it.
pub fn project_root(folder: &Path) -> Result<std::path::PathBuf, Error> {
    Ok(Workspace::open(folder)?.root().to_owned())
}

fn outcomes(policy: &Policy, run: impl Fn(&Rule) -> TestOutcome) -> Vec<RuleTest> {
    let tested = policy.rules.rules().iter().map(|rule| {
        let TestOutcome { passed, failures, .. } = run(rule);
        RuleTest { rule_id: rule.info().id.clone(), passed, failures }
    });
    let left_out = policy.rules.left_out().iter();
    tested
        .chain(left_out.map(|it| RuleTest {
            rule_id: it.path.clone(),
            passed: 0,
            failures: vec![it.clone()],
        }))
        .collect()
}
