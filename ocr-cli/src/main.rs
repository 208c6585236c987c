//! The `ocr` command.

/// It takes over tree-sitter's allocations too.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ocr_cli::run(ocr_cli::builder())
}
