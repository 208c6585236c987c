//! What a model saw, what it did not, and what it would be sent.

use std::io::{self, Write};

use ocr_core::{Advice, Exchange, Report, Risk};
use serde_json::Value;

use crate::wording::{count, defuse, printable};

/// More units than this that were missed for one reason are counted, not named.
const MAX_NAMED_UNITS: usize = 20;

fn focus(advice: &Advice) -> String {
    let due = || advice.units.iter().filter(|it| it.risk > Risk::Low);
    let lines: usize = due().map(|it| it.changed_lines).sum();
    format!(
        "{} of {} are selected for the model, covering {lines} of {}",
        due().count(),
        count(advice.units.len(), "unit"),
        count(advice.changed_lines, "changed line")
    )
}

pub(crate) fn notes(advice: &Advice) -> Vec<String> {
    let tokens = advice.input_tokens.saturating_add(advice.output_tokens);
    let mut notes = vec![format!(
        "model: {}; {tokens} tokens; {} rejected",
        focus(advice),
        count(advice.rejected.len(), "claim")
    )];
    let unseen = advice.unseen.iter().take(MAX_NAMED_UNITS);
    notes.extend(unseen.map(|it| {
        format!("not seen by the model: {}:{} {}: {}", it.path, it.line, it.name, it.reason)
    }));
    let more = advice.unseen.len().saturating_sub(MAX_NAMED_UNITS);
    notes.extend(
        (more > 0)
            .then(|| format!("not seen by the model: {more} more, which the JSON report lists")),
    );
    notes
}

/// Writes the requests in a report's transcript, with their sizes. Each body's texts are shown
/// line by line, below its other fields.
pub fn write_requests(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let Some(advice) = &report.advice else { return Ok(()) };
    write_all(&advice.transcript.exchanges, &format!("{}.\n", focus(advice)), out)
}

/// The same for requests that belong to no review.
pub fn write_exchanges(exchanges: &[Exchange], out: &mut dyn Write) -> io::Result<()> {
    write_all(exchanges, "", out)
}

fn write_all(exchanges: &[Exchange], remark: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut text = String::new();
    for (number, it) in (1..).zip(exchanges) {
        let mut body: serde_json::Map<String, Value> = serde_json::from_str(&it.request)?;
        let system = body.remove("system").map(|it| ("system".to_owned(), it));
        let messages =
            body.remove("messages").and_then(|it| it.as_array().cloned()).unwrap_or_default();
        let messages = messages
            .into_iter()
            .map(|it| (it["role"].as_str().unwrap_or_default().to_owned(), it["content"].clone()));
        text += &format!(
            "=== Request {number}: {}, {} bytes, about {} tokens\n{}\n",
            it.step,
            it.request.len(),
            it.input_tokens,
            Value::Object(body)
        );
        text.extend(
            system
                .into_iter()
                .chain(messages)
                .map(|(role, it)| format!("--- {role}\n{}\n", it.as_str().unwrap_or_default())),
        );
    }
    text += &format!(
        "{remark}{}, about {} tokens. Nothing was sent.",
        count(exchanges.len(), "request"),
        exchanges.iter().map(|exchange| exchange.input_tokens).sum::<u64>()
    );
    text.lines().try_for_each(|line| {
        writeln!(out, "{}", defuse(&line.split('\t').map(printable).collect::<Vec<_>>().join("\t")))
    })
}
