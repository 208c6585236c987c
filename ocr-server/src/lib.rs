//! The service behind `ocr serve`: webhooks in, reviews out, a dashboard, and JSON for
//! the browser extension.
//!
//! The `ocr` command is its interface. This crate's items serve that command, and may change.

#![doc(hidden)]

mod access;
mod api;
mod clone;
mod dashboard;
mod event;
mod feedback;
mod jobs;
mod lease;
mod metrics;
mod process;
mod queue;
#[cfg(test)]
#[path = "../../ocr-forge/tests/hosts/repo.rs"]
mod repo;
mod review;
mod settings;
mod signature;
#[cfg(test)]
#[expect(dead_code, reason = "the tests of posting use the rest")]
#[path = "../../ocr-forge/tests/hosts/stand_in/mod.rs"]
mod stand_in;
#[cfg(test)]
mod tests;
mod web;
mod work;
mod worker;

use std::sync::Arc;

use anyhow::{Context, Result};
use ocr_history::History;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use self::jobs::Jobs;
use self::metrics::Metrics;
pub use self::settings::{Reviewer, Settings};

/// What the routes and the workers share.
struct Service {
    settings: Settings,
    history: History,
    jobs: Jobs,
    metrics: Metrics,
    started_at: i64,
    stopping: CancellationToken,
}

/// Serves until the process is told to stop, and then finishes the jobs in hand.
pub fn serve(settings: Settings) -> Result<()> {
    tokio::runtime::Runtime::new()?.block_on(async {
        let service = Service::open(settings).await?;
        let listener = match service.settings.listen {
            Some(address) => Some(
                TcpListener::bind(address)
                    .await
                    .with_context(|| format!("cannot listen on {address}"))?,
            ),
            None => None,
        };
        let signalled = async {
            ocr_platform::stop_signal().await?;
            tracing::info!("stopping after the running jobs finish");
            service.stopping.cancel();
            anyhow::Ok(())
        };
        let web = async {
            let Some(listener) = listener else { return Ok(()) };
            web::serve(listener, &service).await
        };
        tokio::try_join!(signalled, web, worker::run(&service))?;
        tracing::info!("stopped");
        Ok(())
    })
}

impl Service {
    async fn open(settings: Settings) -> Result<Arc<Self>> {
        settings.check()?;
        let history = History::open(&settings.database).await?;
        let jobs = Jobs::open(&history, &settings).await?;
        Ok(Arc::new(Service {
            settings,
            history,
            jobs,
            metrics: Metrics::new(),
            started_at: ocr_history::now(),
            stopping: CancellationToken::new(),
        }))
    }
}
