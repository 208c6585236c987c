//! Text for those who work on rules: a search's matches, one line's diagnosis, and a replay.

use std::io::{self, Write};

use ocr_core::{Diagnosis, Replay, Report, Score};

use crate::wording::{count, defuse, printable};

fn write_line(out: &mut dyn Write, line: &str) -> io::Result<()> {
    writeln!(out, "{}", defuse(&printable(line)))
}

/// Writes each finding's place and first line, as `grep` does.
pub fn write_matches(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    report.findings.iter().try_for_each(|found| write_line(out, &crate::lookups::match_line(found)))
}

/// Writes a line's nodes as a tree, what each rule makes of it, and its function's graph and summary.
pub fn write_diagnosis(diagnosis: &Diagnosis, out: &mut dyn Write) -> io::Result<()> {
    write_line(out, &format!("{}:{}", diagnosis.path, diagnosis.line))?;
    writeln!(
        out,
        "\n{}",
        if diagnosis.nodes.is_empty() { "No node starts on this line." } else { "Nodes" }
    )?;
    for node in &diagnosis.nodes {
        let indent = "  ".repeat(node.depth + 1);
        write_line(out, &format!("{indent}{}: {} `{}`", node.field, node.node_type, node.code))?;
        let facts = [
            ("name", node.names.join(", ")),
            ("type", node.types.join(", ")),
            ("value", node.constant.clone().unwrap_or_default()),
            ("concept", node.concepts.join(", ")),
        ];
        let taint = node.taint.iter().map(|it| {
            ("taint", format!("from {}:{}, for {}", it.path, it.line, it.rule_ids.join(", ")))
        });
        for (name, fact) in facts.into_iter().chain(taint).filter(|(_, it)| !it.is_empty()) {
            write_line(out, &format!("{indent}  = {name}: {fact}"))?;
        }
    }
    writeln!(
        out,
        "\n{}",
        if diagnosis.rules.is_empty() {
            "No rule looks for any name, node kind or concept on this line."
        } else {
            "Rules"
        }
    )?;
    for rule in &diagnosis.rules {
        writeln!(out, "  {} {}", if rule.fires { "fires " } else { "silent" }, rule.rule_id)?;
        rule.reasons.iter().try_for_each(|it| write_line(out, &format!("    {it}")))?;
    }
    let Some(function) = &diagnosis.function else { return Ok(()) };
    for (title, lines) in [("Graph", &function.graph), ("Summary", &function.summary)] {
        writeln!(out, "\n{title} of the function at line {}", function.line)?;
        lines.iter().try_for_each(|it| write_line(out, &format!("  {it}")))?;
        if lines.is_empty() {
            writeln!(out, "  It passes on no data.")?;
        }
    }
    Ok(())
}

/// Writes the findings that were gained and lost, and both sets' figures.
pub fn write_replay(replay: &Replay, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Replayed {}.", count(replay.commits, "commit"))?;
    for (name, findings) in [("Gained", &replay.gained), ("Lost", &replay.lost)] {
        let fixed = findings.iter().filter(|it| it.fixed_later).count();
        writeln!(out, "\n{name} {}, of which {fixed} fixed later", findings.len())?;
        for past in findings {
            let (it, commit) = (&past.finding, past.commit.get(..10).unwrap_or(&past.commit));
            let fate = if past.fixed_later { " (fixed later)" } else { "" };
            write_line(
                out,
                &format!("  {commit} {}:{} {}: {}{fate}", it.path, it.line, it.rule_id, it.message),
            )?;
        }
    }
    writeln!(out, "\nRules  Findings  Fixed later  Precision  Recall")?;
    for (name, Score { findings, fixed_later, precision, recall, .. }) in
        [("old", &replay.old), ("new", &replay.new)]
    {
        let [precision, recall] = [precision, recall].map(|it| percent(*it));
        writeln!(out, "{name:5}  {findings:8}  {fixed_later:11}  {precision:>9}  {recall:>6}")?;
    }
    if !replay.incomplete.is_empty() {
        writeln!(
            out,
            "\n{} could not be reviewed in full.",
            count(replay.incomplete.len(), "commit")
        )?;
    }
    Ok(())
}

/// A share as `83%`, or `-` if it is not known.
pub fn percent(share: Option<f64>) -> String {
    share.map_or("-".to_owned(), |it| format!("{:.0}%", 100.0 * it))
}
