//! A Model Context Protocol server that lets a coding agent review its work and ask about the code.
//!
//! The protocol runs on one thread. Another answers the calls one by one, with a reviewer that is
//! kept warm. No tool writes anything, or reads outside the project.

mod arguments;
mod page;
mod server;
mod session;
mod tools;
mod worker;

use std::io;
use std::path::Path;

use ocr_core::{Builder, Workspace};
use rmcp::ServiceExt;
use rmcp::service::ServerInitializeError;

use crate::server::Server;
use crate::session::Session;
use crate::worker::Worker;

/// Serves one agent on standard input and output until it leaves, for the project that holds `folder`.
pub fn serve(builder: Builder, folder: &Path) -> io::Result<()> {
    let workspace = Workspace::open(folder).map_err(io::Error::other)?;
    let root = workspace.root().display().to_string();
    let worker = Worker::start(Session::new(builder.keep_warm().build(), workspace))?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let served = runtime.block_on(async {
        match (Server { root, worker }).serve(rmcp::transport::stdio()).await {
            Ok(running) => running.waiting().await.map(drop).map_err(io::Error::other),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(io::Error::other(error)),
        }
    });
    // A read of standard input cannot be cancelled.
    runtime.shutdown_background();
    served
}
