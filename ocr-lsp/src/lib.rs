//! A language server that shows ocr's findings as you type.
//!
//! One thread answers the editor and owns the documents. Another reviews copies of them, and what
//! it finds is dropped if they have changed since.

mod actions;
mod client;
mod diagnostics;
mod hover;
mod project;
mod server;
mod suppress;
#[cfg(test)]
mod tests;
mod text;
mod uri;
mod worker;

use std::io;

use lsp_server::Connection;

/// Serves one editor on standard input and output, until it leaves.
pub fn serve(builder: ocr_core::Builder) -> io::Result<()> {
    let (connection, threads) = Connection::stdio();
    server::run(connection, builder.without_brief().keep_warm().build())?;
    threads.join()
}
