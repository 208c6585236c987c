//! Prints a summary, one statement to a line.

use ocr_index::Site;
use ocr_ir::{Declaration, Names};

use super::cells::Holder;
use super::origin::{Origin, Root};
use super::summary::Summary;
use super::value::{Data, Value};
use crate::marks::Rules;

/// Gives names to what a summary knows only by numbers.
pub(crate) struct Legend<'l> {
    pub(crate) function: &'l Declaration,
    pub(crate) names: &'l Names,
    pub(crate) site: &'l dyn Fn(Site) -> String,
    pub(crate) rules: &'l dyn Fn(Rules) -> String,
}

impl Legend<'_> {
    pub(crate) fn lines(&self, summary: &Summary) -> Vec<String> {
        let mut lines = Vec::new();
        for arrival in summary.flows.iter().chain(&summary.sinks) {
            lines.push(
                self.statement(&arrival.data, &format!("reaches {}", (self.site)(arrival.sink))),
            );
        }
        let mut tell = |value: &Value, what: &str| {
            lines.extend(
                value.data().filter(|it| it.is_tainted()).map(|it| self.statement(it, what)),
            );
        };
        tell(&summary.returned, "is returned");
        tell(&summary.thrown, "is thrown");
        for (holder, key, value) in &summary.writes {
            let object = match holder {
                Holder::Input(origin) => self.origin(origin),
                Holder::Object(_) => "<new object>".to_owned(),
            };
            tell(value, &format!("is stored in {object}{}", self.names.show(*key)));
        }
        let shown =
            summary.returned.check.iter().flat_map(|it| it.0.iter().zip([" false", " true"]));
        let facts = shown.filter_map(|(facts, result)| Some((facts.as_ref()?, result)));
        for (facts, result) in facts.chain([(&summary.checked, "")]) {
            lines.extend(facts.0.iter().map(|(origin, rules)| {
                format!(
                    "{} is harmless if it returns{result}, for {}",
                    self.origin(origin),
                    (self.rules)(*rules)
                )
            }));
        }
        if summary.returned.is_empty() {
            lines.push("it never returns".to_owned());
        }
        if summary.is_shallow {
            lines.push("its data goes into deeper calls, which are not shown".to_owned());
        }
        if summary.cut.is_some() {
            lines.push("data flow reached a limit in it, or in what it calls".to_owned());
        }
        lines
    }

    fn statement(&self, data: &Data, what: &str) -> String {
        format!("{} {what}, for {}", self.origin(&data.origin), (self.rules)(data.live))
    }

    fn origin(&self, origin: &Origin) -> String {
        let root = match origin.root {
            Root::Parameter(at) => match self.function.parameters.get(usize::from(at)) {
                Some(parameter) if !parameter.name.is_empty() => parameter.name.to_string(),
                _ => format!("<parameter {at}>"),
            },
            Root::Receiver => "<receiver>".to_owned(),
            Root::Outer => "<outer>".to_owned(),
            Root::Source(site) | Root::SourceParameter(site) => {
                format!("<source at {}>", (self.site)(site))
            }
        };
        origin.path.iter().fold(root, |whole, key| whole + &self.names.show(*key))
    }
}
