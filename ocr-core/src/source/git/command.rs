//! Runs git so that nothing in the repository or in the user's settings runs with it.

use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use crate::Error;

const SETTINGS: [&str; 5] = [
    "core.quotePath=false",
    "core.fsmonitor=false",
    "core.hooksPath=/dev/null",
    "safe.bareRepository=explicit",
    // Otherwise `git diff` locks and writes the index.
    "diff.autoRefreshIndex=false",
];

#[derive(Debug, Clone)]
pub(super) struct Git {
    pub(super) folder: PathBuf,
}

impl Git {
    pub(super) fn new(folder: &Path) -> Self {
        Git { folder: folder.to_owned() }
    }

    pub(super) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command
            .arg("--no-pager")
            .args(SETTINGS.iter().flat_map(|setting| ["-c", setting]))
            .args(arguments);
        command.current_dir(&self.folder).stdin(Stdio::null()).env_remove("GIT_DIFF_OPTS");
        command.envs([("GIT_NO_LAZY_FETCH", "1"), ("GIT_OPTIONAL_LOCKS", "0"), ("LC_ALL", "C")]);
        command
    }

    pub(super) fn run(&self, arguments: &[&str]) -> Result<String, Error> {
        self.succeed(self.command(arguments))
    }

    /// The first line that git prints, or `None` if it fails.
    pub(super) fn ask(&self, arguments: &[&str]) -> Result<Option<String>, Error> {
        let output = output(self.command(arguments))?;
        Ok(output
            .status
            .success()
            .then(|| String::from_utf8_lossy(&output.stdout).lines().take(1).collect()))
    }

    /// To compare working files, git passes them through the `clean` programs that the settings name.
    pub(super) fn without_filters(&self, arguments: &[&str]) -> Result<String, Error> {
        let listed =
            output(self.command(&["config", "-z", "--name-only", "--get-regexp", r"^filter\."]))?;
        let keys = String::from_utf8_lossy(&listed.stdout);
        let filters =
            keys.split('\0').filter_map(|key| key.rsplit_once('.')).map(|(filter, _)| filter);
        let blanks = filters.flat_map(|filter| {
            [("clean", ""), ("process", ""), ("required", "false")]
                .map(|(key, value)| (format!("{filter}.{key}"), value))
        });
        // Unlike `-c`, the environment can carry a filter's name that holds `=`.
        let mut count: usize =
            std::env::var("GIT_CONFIG_COUNT").ok().and_then(|it| it.parse().ok()).unwrap_or(0);
        let mut command = self.command(arguments);
        for (key, value) in blanks {
            command
                .env(format!("GIT_CONFIG_KEY_{count}"), key)
                .env(format!("GIT_CONFIG_VALUE_{count}"), value);
            count += 1;
        }
        command.env("GIT_CONFIG_COUNT", count.to_string());
        self.succeed(command)
    }

    fn succeed(&self, command: Command) -> Result<String, Error> {
        let output = output(command)?;
        if output.status.success() {
            return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
        }
        let complaint = String::from_utf8_lossy(&output.stderr);
        let filter = self.ask(&["config", "--get-regexp", r"^remote\..*\.partialclonefilter$"])?;
        Err(Error::Git(match filter.as_ref().and_then(|it| it.split_once(' ')) {
            Some((_, filter))
                if complaint.contains("lazy fetching disabled") || filter.starts_with("tree:") =>
            {
                format!(
                    "this partial clone (`--filter={filter}`) lacks a part of the commits, and ocr fetches nothing; run `git fetch --refetch --no-filter`"
                )
            }
            _ => format!("git: {}", complaint.trim().trim_start_matches("fatal: ")),
        }))
    }
}

fn output(mut command: Command) -> Result<Output, Error> {
    command.output().map_err(|error| Error::Git(format!("cannot run git: {error}")))
}
