//! Standard output, standard error and the progress bar.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use ocr_report::Colour;

/// A run that ends sooner shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(700);

/// Writes to a file, or to standard output. A reader that stops early, as `head` does, is no error.
pub(crate) fn write(
    file: Option<&Path>,
    content: impl FnOnce(&mut dyn Write, Colour) -> io::Result<()>,
) -> Result<()> {
    let finish = |out: &mut dyn Write, colour| {
        let mut out = BufWriter::new(out);
        content(&mut out, colour).and_then(|()| out.flush())
    };
    let written = match file.filter(|&path| path != "-") {
        Some(path) => {
            std::fs::File::create(path).and_then(|mut file| finish(&mut file, Colour::Off))
        }
        None if AutoStream::choice(&io::stdout()) == ColorChoice::Never => {
            finish(&mut io::stdout().lock(), Colour::Off)
        }
        None => finish(&mut anstream::stdout().lock(), Colour::On),
    };
    match written {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        _ => written.with_context(|| {
            format!("cannot write {}", file.map_or("the output".into(), Path::to_string_lossy))
        }),
    }
}

pub(crate) fn json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, value)?;
    writeln!(out)
}

/// A patch must keep every byte, unless a terminal reads it.
pub(crate) fn write_exactly(text: &str) -> Result<()> {
    let shown = io::stdout().is_terminal().then(|| harmless(&text.replace("\r\n", "\n")));
    write(None, |out, _| out.write_all(shown.as_deref().unwrap_or(text).as_bytes()))
}

/// Without the characters that steer a terminal.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n' && it != '\t', "\u{fffd}")
}

/// Writes one line of any text to standard output.
pub(crate) fn say(line: &str) -> Result<()> {
    write(None, |out, _| writeln!(out, "{}", ocr_report::log_line(line)))
}

/// Writes a line to standard error.
pub(crate) fn tell(message: &str) {
    // With standard error gone, there is nowhere left to say so.
    let _ = writeln!(io::stderr(), "{}", harmless(message));
}

/// A bar on standard error, if that is a terminal, and the function that moves it.
pub(crate) fn progress_bar(
    unit: &str,
) -> (ProgressBar, impl Fn(usize, usize) + Send + Sync + 'static) {
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {{pos}}/{{len}} {unit}"))
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::hidden().with_style(style);
    let (moved, shown) = (bar.clone(), std::sync::Once::new());
    let advance = move |_done: usize, total: usize| {
        if moved.elapsed() > BAR_DELAY {
            shown.call_once(|| {
                moved.set_length(total as u64);
                moved.set_draw_target(ProgressDrawTarget::stderr());
            });
        }
        moved.inc(1);
    };
    (bar, advance)
}
