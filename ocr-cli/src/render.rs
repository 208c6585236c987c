//! Writes a report in the format that was asked for.

use anyhow::{Result, ensure};
use ocr_core::Report;
use ocr_report::{SigningKey, Style};

use crate::arguments::{BriefExtent, Format, Output};
use crate::{input, output};

pub(crate) struct Renderer<'a> {
    options: &'a Output,
    key: Option<SigningKey>,
}

impl<'a> Renderer<'a> {
    /// Reads the key first, so that a wrong one costs no review.
    pub(crate) fn new(options: &'a Output) -> Result<Self> {
        ensure!(
            options.sign.is_none() || options.format == Format::Json,
            "--sign needs --format json"
        );
        let extension = options.file.as_deref().and_then(|it| it.extension()?.to_str());
        let named = extension.filter(|it| ["html", "json", "sarif"].contains(it));
        if let Some(named) = named.filter(|_| options.format == Format::Text) {
            output::tell(&format!(
                "note: the file gets plain text; did you mean --format {named}?"
            ));
        }
        Ok(Renderer { options, key: options.sign.as_ref().map(input::signing_key).transpose()? })
    }

    pub(crate) fn write(&self, report: &Report) -> Result<()> {
        let is_left_out = self.options.brief == BriefExtent::Off && report.brief.is_some();
        let without_brief = is_left_out.then(|| {
            let mut report = report.clone();
            report.brief = None;
            report
        });
        let report = without_brief.as_ref().unwrap_or(report);
        let mut style = Style::of(report);
        style.language = self.options.language.unwrap_or(style.language);
        style.is_brief_whole = self.options.brief == BriefExtent::Full;
        let shown = || report.in_language(style.language);
        let signed = self.key.as_ref().map(|it| it.sign_report(report)).transpose()?;
        output::write(self.options.file.as_deref(), |out, colour| match self.options.format {
            Format::Text => ocr_report::write_styled_text(report, style, colour, out),
            Format::Compact => ocr_report::write_compact(report, style, out),
            Format::Json => match &signed {
                Some(signed) => writeln!(out, "{}", signed.trim_end()),
                None => ocr_report::write_json(report, out),
            },
            Format::Sarif => ocr_report::write_sarif(&shown(), out),
            Format::Html => ocr_report::write_html(report, style.language, out),
            Format::Markdown => ocr_report::write_styled_markdown(report, style, out),
            Format::Github => ocr_report::write_github_annotations(&shown(), out),
            Format::Gitlab => ocr_report::write_code_quality(&shown(), out),
            Format::Rdjson => ocr_report::write_rdjson(&shown(), out),
        })
    }
}
