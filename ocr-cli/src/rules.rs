//! `ocr rules list` and `ocr rules test`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, ensure};
use ocr_core::{Builder, RuleListing, RuleTest, read_rules};

use crate::arguments::{ListFormat, RuleChoice, Rules};
use crate::{Exit, output};

pub(crate) fn choose(mut builder: Builder, choice: &RuleChoice) -> Result<Builder> {
    for path in &choice.files {
        builder = builder.rules(read_rules(path)?);
    }
    if choice.no_builtin_rules {
        builder = builder.without_built_in_rules();
    }
    builder = choice.profile.into_iter().fold(builder, Builder::profile);
    Ok(choice.min_severity.into_iter().fold(builder, Builder::min_severity))
}

pub(crate) fn run(builder: Builder, command: &Rules) -> Result<Exit> {
    let here = Path::new(".");
    match command {
        Rules::List { format, rules } => {
            let listings = choose(builder, rules)?.build().list_rules(here)?;
            output::write(None, |out, _| match format {
                ListFormat::Text => write_table(&listings, out),
                ListFormat::Json => writeln!(out, "{}", serde_json::to_string_pretty(&listings)?),
            })?;
            Ok(Exit::Clean)
        }
        Rules::Test { paths, rules } => {
            let mut builder = choose(builder, rules)?;
            for path in paths {
                builder = builder
                    .rules(read_rules(path)?)
                    .without_built_in_rules()
                    .without_project_rules();
            }
            let tests = builder.build().test_rules(here)?;
            ensure!(
                !tests.is_empty(),
                "there is no rule to test in a language that this program reads"
            );
            output::write(None, |out, _| write_tests(&tests, out))?;
            Ok(if tests.iter().all(|it| it.failures.is_empty()) {
                Exit::Clean
            } else {
                Exit::Findings
            })
        }
    }
}

fn write_table(listings: &[RuleListing], out: &mut dyn Write) -> io::Result<()> {
    let width = listings.iter().map(|it| it.info.id.len()).max().unwrap_or(0);
    for RuleListing { info, enabled, languages, .. } in listings {
        let (state, severity) = (if *enabled { "on" } else { "off" }, info.severity.to_string());
        writeln!(
            out,
            "{:width$}  {state:3}  {severity:8}  {} ({})",
            info.id,
            info.title,
            languages.join(", ")
        )?;
    }
    Ok(())
}

fn write_tests(tests: &[RuleTest], out: &mut dyn Write) -> io::Result<()> {
    for test in tests {
        let verdict = if test.failures.is_empty() { "ok  " } else { "FAIL" };
        writeln!(out, "{verdict} {} ({} passed)", test.rule_id, test.passed)?;
        test.failures.iter().try_for_each(|failure| writeln!(out, "     {failure}"))?;
    }
    let failed = tests.iter().filter(|it| !it.failures.is_empty()).count();
    writeln!(out, "\n{} of {} rules pass their tests.", tests.len() - failed, tests.len())
}
