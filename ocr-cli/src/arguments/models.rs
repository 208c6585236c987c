//! The arguments of `ocr models`.

use std::path::PathBuf;

use clap::Subcommand;

use super::ListFormat;

#[derive(Subcommand)]
pub(crate) enum Models {
    /// Hold models against the source or the type stubs of their libraries
    Check {
        /// Model files, or folders of them [default: .ocr/models]
        paths: Vec<PathBuf>,
        /// The folder that the libraries are installed in [default: the project]
        #[arg(long, value_name = "FOLDER")]
        source: Option<PathBuf>,
        /// How to write the results
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
    /// List the libraries without a model that the project gives handlers or request data
    Missing {
        /// How to write the list
        #[arg(long, value_enum, default_value = "text")]
        format: ListFormat,
    },
}
