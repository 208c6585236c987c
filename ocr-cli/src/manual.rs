//! The command line's own manual: examples in its help, completions, and man pages.

use std::path::Path;

use anyhow::{Context, Result};
use clap::{Command, CommandFactory};
use clap_complete::Shell;

use crate::arguments::Arguments;
use crate::{Exit, output};

/// Tests run them from top to bottom, but for those that need a server or a stored id.
const EXAMPLES: &str = include_str!("examples.txt");

pub(crate) fn command() -> Command {
    with_examples(Arguments::command(), "ocr")
}

fn with_examples(command: Command, path: &str) -> Command {
    if command.has_subcommands() {
        return command.mut_subcommands(|it| {
            let path = format!("{path} {}", it.get_name());
            with_examples(it, &path)
        });
    }
    let is_own = |line: &&str| {
        line.strip_prefix(path).is_some_and(|it| it.is_empty() || it.starts_with(' '))
    };
    let examples: String = EXAMPLES.lines().filter(is_own).map(|it| format!("  {it}\n")).collect();
    let rest = command.get_after_help().map(|it| format!("\n{it}")).unwrap_or_default();
    command.after_help(format!("Examples:\n{examples}{rest}"))
}

pub(crate) fn completions(shell: Shell) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "ocr", &mut script);
    output::write(None, |out, _| out.write_all(&script)).map(|()| Exit::Clean)
}

pub(crate) fn man_pages(folder: &Path) -> Result<Exit> {
    let written =
        std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(command(), folder));
    written.with_context(|| format!("cannot write to {}", folder.display())).map(|()| Exit::Clean)
}

#[cfg(all(test, feature = "server", feature = "llm", feature = "lsp"))]
mod tests {
    use super::*;

    fn check_covered(command: &Command) {
        for flag in
            command.get_arguments().filter(|it| !it.is_hide_set()).filter_map(|it| it.get_long())
        {
            assert!(
                EXAMPLES.split_whitespace().any(|it| it.strip_prefix("--") == Some(flag)),
                "no example has --{flag}"
            );
        }
        assert!(
            command.get_after_help().is_none_or(|it| it.to_string().contains("  ocr ")),
            "{command} has no example"
        );
        command.get_subcommands().filter(|it| !it.is_hide_set()).for_each(check_covered);
    }

    #[test]
    fn every_command_and_flag_has_an_example_that_parses() {
        check_covered(&command());
        for line in EXAMPLES.lines() {
            command()
                .try_get_matches_from(shlex::split(line).unwrap())
                .unwrap_or_else(|it| panic!("{line}: {it}"));
        }
    }
}
