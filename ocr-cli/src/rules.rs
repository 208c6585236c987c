//! `ocr rules`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ocr_core::{Builder, Error, Reviewer, RuleListing, RuleTest, read_rules};

use crate::arguments::{ListFormat, Rules};
use crate::{Exit, output, replay, rule_docs, scaffold, setup};

pub(crate) fn run(builder: Builder, command: &Rules) -> Result<Exit> {
    let here = Path::new(".");
    match command {
        Rules::List { format, rules } => {
            let listings = setup::choose_rules(builder, rules)?.build().list_rules(here)?;
            output::write(None, |out, _| match format {
                ListFormat::Text => write_table(&listings, out),
                ListFormat::Json => output::json(&listings, out),
            })?;
            Ok(Exit::Clean)
        }
        Rules::Test { paths, rules } => finish(
            &only(setup::choose_rules(builder, rules)?, paths)?.test_rules(here)?,
            "their tests",
        ),
        Rules::Lint { paths, rules } => {
            match only(setup::choose_rules(builder, rules)?, paths)?.lint_rules(here) {
                Err(Error::File(mistake)) => {
                    output::write(None, |out, _| {
                        writeln!(out, "FAIL {}", output::harmless(&mistake.to_string()))
                    })?;
                    Ok(Exit::Findings)
                }
                outcomes => finish(&outcomes?, "the lint"),
            }
        }
        Rules::New { id } => scaffold::new_rule(builder, id),
        Rules::Docs { folder, check, rules } => {
            rule_docs::write(setup::choose_rules(builder, rules)?, folder, *check)
        }
        Rules::Schema => output::write(None, |out, _| output::json(&ocr_core::rule_schema(), out))
            .map(|()| Exit::Clean),
        Rules::Replay(arguments) => replay::run(builder, arguments),
    }
}

fn only(mut builder: Builder, paths: &[PathBuf]) -> Result<Reviewer> {
    for path in paths {
        ensure!(
            !matches!(path.try_exists(), Ok(false)),
            "{} does not exist; give rule files or folders, such as `.ocr/rules`, not rule ids",
            path.display()
        );
        builder = builder.rules(read_rules(path)?).without_built_in_rules().without_project_rules();
    }
    Ok(builder.build())
}

fn finish(tests: &[RuleTest], what: &str) -> Result<Exit> {
    ensure!(!tests.is_empty(), "there is no rule to test in a language that this program reads");
    output::write(None, |out, _| write_tests(tests, what, out))?;
    Ok(if tests.iter().all(|it| it.failures.is_empty()) { Exit::Clean } else { Exit::Findings })
}

fn write_table(listings: &[RuleListing], out: &mut dyn Write) -> io::Result<()> {
    let width = listings.iter().map(|it| it.info.id.len()).max().unwrap_or(0);
    for RuleListing { info, enabled, languages, .. } in listings {
        let (state, severity) = (if *enabled { "on" } else { "off" }, info.severity.to_string());
        let mark = if info.heuristic { " [heuristic]" } else { "" };
        writeln!(
            out,
            "{:width$}  {state:3}  {severity:8}  {} ({}){mark}",
            info.id,
            info.title,
            languages.join(", ")
        )?;
    }
    Ok(())
}

fn write_tests(tests: &[RuleTest], what: &str, out: &mut dyn Write) -> io::Result<()> {
    for test in tests {
        let verdict = if test.failures.is_empty() { "ok  " } else { "FAIL" };
        writeln!(out, "{verdict} {} ({} passed)", test.rule_id, test.passed)?;
        test.failures.iter().try_for_each(|failure| {
            writeln!(
                out,
                "     {}",
                output::harmless(&failure.to_string()).replace('\n', "\n       ")
            )
        })?;
    }
    let failed = tests.iter().filter(|it| !it.failures.is_empty()).count();
    writeln!(out, "\n{} of {} rules pass {what}.", tests.len() - failed, tests.len())
}
