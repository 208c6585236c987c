//! The `ocr` command.

fn main() -> std::process::ExitCode {
    ocr_cli::run(ocr_cli::builder())
}
