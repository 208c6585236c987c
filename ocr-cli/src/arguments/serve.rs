//! The options of the service.

use std::ffi::OsString;
use std::net::SocketAddr;
use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};

use super::history::Judging;
use super::report::{Threshold, threshold};
use super::{Account, Database, Manner};

#[derive(Args)]
pub(crate) struct Serve {
    /// The kind of code host
    #[arg(long, env = "OCR_HOST")]
    pub(crate) host: Host,
    /// The code host's base URL; repositories are cloned only from there
    /// [default: github.com or gitlab.com]
    #[arg(long, env = "OCR_SERVER", value_name = "URL", hide_env_values = true)]
    pub(crate) server: Option<String>,
    /// The address to listen on [default: 127.0.0.1:8440; none with --worker]
    #[arg(long, value_name = "IP:PORT")]
    pub(crate) listen: Option<SocketAddr>,
    /// Only run queued jobs, with no webhook or dashboard. With --listen, also serve the health and
    /// metrics endpoints
    #[arg(long)]
    pub(crate) worker: bool,
    #[command(flatten)]
    pub(crate) database: Database,
    /// Where clones are kept [default: clones in ocr's cache folder]
    #[arg(long, value_name = "FOLDER")]
    pub(crate) clones: Option<PathBuf>,
    /// Review pushes to branches too
    #[arg(long)]
    pub(crate) pushes: bool,
    /// Fail the commit status if a finding is at least this severe [default: high]
    #[arg(long, value_name = "SEVERITY", value_parser = threshold())]
    pub(crate) fail_on: Option<Threshold>,
    #[command(flatten)]
    pub(crate) judging: Judging,
    /// Options to pass to each `ocr review`, such as --llm. Paths must be absolute
    #[arg(last = true, value_name = "REVIEW OPTIONS")]
    pub(crate) review: Vec<OsString>,
    #[command(flatten)]
    pub(crate) limits: ServiceLimits,
    #[command(flatten)]
    pub(crate) account: Account,
    #[command(flatten)]
    pub(crate) manner: Manner,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct ServiceLimits {
    /// How many jobs this process runs at once; with 0, it leaves them all to workers
    #[arg(long, value_name = "N", default_value_t = 2)]
    pub(crate) concurrency: u8,
    /// How long to wait after a push before reviewing it, in case a newer push follows
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub(crate) debounce: u16,
    /// The maximum number of reviews of one pull request in 24 hours
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = value_parser!(u32).range(1..))]
    pub(crate) daily_cap: u32,
    /// The maximum number of attempts for a job
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u32).range(1..=20))]
    pub(crate) attempts: u32,
    /// The delay before a failed job is retried; it doubles with each further failure
    #[arg(long, value_name = "SECONDS", default_value_t = 30)]
    pub(crate) backoff: u16,
    /// The interval between worker heartbeats; a worker that misses three is considered dead. Use
    /// the same value for every process
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = value_parser!(u16).range(1..))]
    pub(crate) heartbeat: u16,
    /// The time limit for each review, and for each git fetch
    #[arg(long, value_name = "SECONDS", default_value_t = 600)]
    pub(crate) time_limit: u16,
    /// The memory limit for each review (enforced on Linux)
    #[arg(long, value_name = "MIB", default_value_t = 4096)]
    pub(crate) memory_limit: u32,
    /// The maximum size of a webhook request's body
    #[arg(long, value_name = "MIB", default_value_t = 5)]
    pub(crate) body_limit: u8,
}

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Host {
    Github,
    Gitlab,
    #[value(alias = "forgejo")]
    Gitea,
}
