//! Brings another analyser's SARIF results through the change filter, into the report.

use ocr_rules::RuleInfo;
use ocr_uast::Lines;
use ocr_uast::sentence::say;
use serde_json::Value;

use super::AdvisorContext;
use crate::report::span_at;
use crate::review::candidate::fact;
use crate::{Category, Error, EvidenceSource, Finding, Origin, Severity, Side, Warning};

/// The results of another analyser's run on the new side of a change.
#[derive(Debug, Clone)]
pub struct Import {
    pub(crate) name: String,
    results: Vec<Imported>,
}

#[derive(Debug, Clone)]
struct Imported {
    rule: RuleInfo,
    path: String,
    start: (u32, u32),
    end: (u32, u32),
    message: String,
}

impl Import {
    /// Reads a SARIF 2.1.0 log. `name` is only used in messages.
    pub fn from_sarif(name: &str, sarif: &[u8]) -> Result<Self, Error> {
        let log: Value = serde_json::from_str(&crate::source::store::decode(sarif))
            .map_err(|it| Error::path(name, format!("it is not SARIF: {it}")))?;
        let runs = log["runs"].as_array().filter(|_| log["version"] == "2.1.0");
        let runs = runs.ok_or_else(|| {
            Error::path(name, "it is not SARIF 2.1.0, which has a `version` and `runs`")
        })?;
        let results = runs
            .iter()
            .flat_map(|run| list(&run["results"]).iter().filter_map(move |it| read(run, it)));
        Ok(Import { name: name.to_owned(), results: results.collect() })
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// `None` if it is no open problem in a file.
fn read(run: &Value, result: &Value) -> Option<Imported> {
    let is_problem = result["kind"].as_str().is_none_or(|it| it == "fail")
        && result["baselineState"] != "absent";
    let (driver, place) = (&run["tool"]["driver"], &result["locations"][0]["physicalLocation"]);
    if !is_problem || list(&result["suppressions"]).iter().any(|it| it["status"] != "rejected") {
        return None;
    }
    let at = |all: &Value, index: &Value| {
        index.as_u64().map_or(Value::Null, |it| all[it as usize].clone())
    };
    let by_id = list(&driver["rules"]).iter().find(|it| it["id"] == result["ruleId"]).cloned();
    let rule = by_id.unwrap_or_else(|| at(&driver["rules"], &result["ruleIndex"]));
    let severity = match result["level"].as_str().or(rule["defaultConfiguration"]["level"].as_str())
    {
        Some("error") => Severity::High,
        Some("warning") | None => Severity::Medium,
        Some(_) => Severity::Low,
    };
    let tags = list(&rule["properties"]["tags"])
        .iter()
        .filter_map(Value::as_str)
        .map(str::to_ascii_uppercase);
    let weakness = |tag: String| {
        tag.split_once("CWE-")?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse::<u32>().ok()
    };
    let cwe: Vec<String> = tags.filter_map(weakness).map(|it| format!("CWE-{it}")).collect();
    let tool = driver["name"]
        .as_str()
        .and_then(|it| it.split_whitespace().next())
        .unwrap_or("imported")
        .to_lowercase();
    let own_id = result["ruleId"].as_str().or(rule["id"].as_str()).unwrap_or("result");
    let id = format!("{tool}/{own_id}")
        .replace(|it: char| !it.is_ascii_alphanumeric() && !"/-_.".contains(it), "-");
    let category = if cwe.is_empty() { Category::default() } else { Category::Security };
    let mut info = RuleInfo::new(&id, &id, severity, category);
    info.cwe = cwe;
    let artifact = at(&run["artifacts"], &place["artifactLocation"]["index"]);
    let uri = place["artifactLocation"]["uri"].as_str().or(artifact["location"]["uri"].as_str())?;
    let number = |key: &str| {
        place["region"][key].as_u64().and_then(|it| u32::try_from(it).ok()).filter(|it| *it > 0)
    };
    let start = (number("startLine").unwrap_or(1), number("startColumn").unwrap_or(1));
    Some(Imported {
        message: result["message"]["text"]
            .as_str()
            .or(rule["shortDescription"]["text"].as_str())
            .unwrap_or(&id)
            .to_owned(),
        rule: info,
        path: percent_encoding::percent_decode_str(uri.trim_start_matches("file://"))
            .decode_utf8_lossy()
            .replace('\\', "/"),
        start,
        end: (number("endLine").unwrap_or(start.0), number("endColumn").unwrap_or(u32::MAX))
            .max(start),
    })
}

impl AdvisorContext<'_> {
    pub(super) fn import(&self, import: &Import) {
        let mut strays = 0;
        for result in &import.results {
            match self.resolve(&result.path) {
                Some(path) => self.add(result, path),
                None => strays += 1,
            }
        }
        if strays > 0 {
            let message = format!(
                "{strays} of its results name files that the project lacks; run the analyser from the project's root"
            );
            self.report.borrow_mut().warnings.push(Warning {
                path: import.name.clone(),
                line: 1,
                message,
            });
        }
    }

    /// An absolute path may be from another machine, so its longest end that is a file counts.
    fn resolve<'p>(&self, path: &'p str) -> Option<&'p str> {
        let path = path.trim_start_matches("./");
        let is_absolute = path.starts_with('/') || path.get(1..3) == Some(":/");
        let ends = path.match_indices('/').filter(|_| is_absolute).map(|(at, _)| &path[at + 1..]);
        std::iter::once(path).chain(ends).find(|it| self.review.change.new.contains(it))
    }

    fn add(&self, result: &Imported, path: &str) {
        let review = &self.review;
        let Some(outcome) = review
            .outcome(path)
            .filter(|it| !it.file.is_dependent && review.change.reports_on(path))
        else {
            return;
        };
        let text = review.new.read(path).unwrap_or_default();
        let last_line = result.end.0.min(text.lines().count() as u32);
        let Some(line) = (result.start.0..=last_line)
            .find(|it| review.change.old.is_none() || outcome.lines.is_added(*it))
        else {
            return;
        };
        if review.focus.exclusion(path, Some(&text)).is_some()
            || review.policy.disables(&result.rule.id)
        {
            return;
        }
        let span = span_at(&Lines::new(&text), result.start, result.end);
        let found = self.heuristic(&result.rule, path, span, &result.message);
        let detail = say!(
            "`{id}` reports: {said}",
            "`{id}` 报告：{said}",
            id = result.rule.id,
            said = found.message
        );
        let finding = Finding {
            introduced_by: found.introduced_by.clone().map(|it| Origin {
                line,
                side: Side::New,
                ..it
            }),
            evidence: vec![fact(EvidenceSource::Imported, detail)],
            ..found
        };
        let is_same = |it: &Finding| {
            it.rule_id == result.rule.id || it.cwe.iter().any(|it| result.rule.cwe.contains(it))
        };
        self.fuse(finding, &result.rule, &is_same);
    }
}
