//! The arguments of `ocr models`.

use std::path::PathBuf;

use clap::Subcommand;

use super::ListFormat;

#[derive(Subcommand)]
pub(crate) enum Models {
    /// Check the names in library models against the library's source or type stubs
    Check {
        /// Model files, or folders of them [default: .ocr/models]
        paths: Vec<PathBuf>,
        /// The folder that the libraries are installed in [default: the project]
        #[arg(long, value_name = "FOLDER")]
        source: Option<PathBuf>,
        /// The output format
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
    /// List the libraries that have no model, although the project registers handlers with them or
    /// passes them request data
    Missing {
        /// The output format
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
}
