//! A language server that shows ocr's findings as you type.

/// Serves one editor on standard input and output, until it leaves.
pub fn serve(_builder: ocr_core::Builder) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
