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

/// Writes lines of any text to standard output.
pub(crate) fn lines(lines: impl IntoIterator<Item = String>) -> Result<()> {
    write(None, |out, _| {
        lines.into_iter().try_for_each(|it| writeln!(out, "{}", ocr_report::log_line(&it)))
    })
}

/// Rows in columns, under their headings.
pub(crate) fn table<const N: usize>(
    headings: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<String> {
    let rows: Vec<_> = std::iter::once(headings.map(str::to_owned)).chain(rows).collect();
    let widths: [usize; N] =
        std::array::from_fn(|at| rows.iter().map(|it| it[at].chars().count()).max().unwrap_or(0));
    let line = |row: &[String; N]| {
        String::from_iter(row.iter().zip(widths).map(|(it, width)| format!("{it:width$}  ")))
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect()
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
