//! What is asked, and in which order: the rules' questions, and then the units by their risk.

mod precedents;
mod steps;

use ocr_core::{Attention, Checked, Exchange, Precedent, Risk, Status, Unit};
use serde_json::json;

use crate::answers::{Answer, Ruled};
use crate::prompts::{self, Prompt, blocks};
use crate::session::{Reply, Session};
use crate::wire::{Request, estimate};

/// So many units go through all their rounds before less risky ones get any of the budget.
const UNITS_AT_ONCE: usize = 3;
const MAX_FACTS: usize = 5;
const MAX_DESCRIPTION_CHARS: usize = 2_000;
/// The prompt and the schema of a request, at most.
const PROMPT_TOKENS: u64 = 1_200;

/// A unit, with all that is shown of it and all that has been said about it.
struct Case<'u> {
    unit: &'u Unit,
    code: String,
    near: String,
    far: String,
    claims: Vec<Charge>,
}

/// A claim that has passed the guards, on its way through the steps.
struct Charge {
    checked: Checked,
    suggestion: String,
    status: Status,
    grounds: Vec<(Exchange, String)>,
}

/// One case in one round.
struct Hearing<'c, 'u> {
    case: &'c mut Case<'u>,
    data: String,
    claims: Vec<Charge>,
}

pub(crate) fn run(session: &Session<'_, '_>) {
    let earlier = precedents::choose(session.context, &session.advisor.precedents);
    session.put_questions(&earlier);
    let units: Vec<_> = session.context.units().iter().filter(|it| it.risk > Risk::Low).collect();
    let background = if units.is_empty() { String::new() } else { session.background() };
    session.context.record_setup(
        json!({ "settings": session.settings, "background": background, "precedents": earlier }),
    );
    let background = precedents::describe(earlier.iter()) + &background;
    for group in units.chunk_by(|a, b| a.risk == b.risk).flat_map(|it| it.chunks(UNITS_AT_ONCE)) {
        let mut cases: Vec<_> = group.iter().map(|it| session.open(it)).collect();
        let rounds = &session.settings.rounds;
        session.round(
            ("unit", prompts::UNIT),
            rounds.unit.as_ref(),
            cases.iter_mut().collect(),
            &background,
        );
        session.round(
            ("across", prompts::ACROSS),
            rounds.across.as_ref(),
            cases.iter_mut().filter(|it| !it.far.is_empty()).collect(),
            &background,
        );
        for case in &mut cases {
            session.challenge(case);
            for Charge { checked, suggestion, status, grounds } in &case.claims {
                let (message, suggestion) =
                    session.settings.language.word(&checked.claim().problem, suggestion);
                session.context.accept(checked, (&message, &suggestion), *status, grounds);
            }
        }
    }
}

impl Session<'_, '_> {
    fn request<A: Answer>(
        &self,
        step: &str,
        model: &str,
        (prompt, more): (Prompt, &str),
        data: String,
    ) -> Request {
        let task = format!("{more}{}\n{}", prompt.text(), self.settings.language.instruction());
        Request::new::<A>(&prompt.step(step), model, &task, data)
    }

    fn miss<A>(&self, unit: &Unit, step: &str, reply: Reply<A>) -> Option<(A, Exchange)> {
        reply
            .map_err(|it| {
                self.context.note_unseen(
                    (&unit.path, unit.line),
                    &unit.name,
                    &format!("{it} (in {step})"),
                )
            })
            .ok()
    }

    fn put_questions(&self, earlier: &[Precedent]) {
        let mut findings: Vec<_> = self.context.findings().iter().collect();
        findings.sort_by_key(|it| std::cmp::Reverse(it.severity));
        let asked = findings.into_iter().filter_map(|finding| {
            let (question, model) = (
                self.context.question(finding)?,
                self.settings.model_for(self.settings.rules.get(&finding.rule_id))?,
            );
            let about =
                format!("{} at line {}: {}", finding.rule_id, finding.line, finding.message);
            let data = blocks(&[
                ("code", &self.context.code_around(finding)),
                ("finding", &about),
                (
                    "background",
                    &precedents::describe(
                        earlier.iter().filter(|it| it.rule_id == finding.rule_id),
                    ),
                ),
                ("question", &self.context.mask(question)),
            ]);
            Some((finding, self.request::<Ruled>("question", model, (prompts::QUESTION, ""), data)))
        });
        let (findings, requests): (Vec<_>, Vec<_>) = asked.unzip();
        for (finding, reply) in findings.into_iter().zip(self.ask::<Ruled>(&requests)) {
            match reply {
                Ok((it, exchange)) => {
                    self.context.rule_on(finding, it.verdict, (&it.reason, &it.quote), &exchange)
                }
                Err(cause) => self.context.note_unseen(
                    (&finding.path, finding.line),
                    &finding.rule_id,
                    &cause.to_string(),
                ),
            }
        }
    }

    fn background(&self) -> String {
        if let Some(recorded) = &self.advisor.recorded_background {
            return recorded.clone();
        }
        let description: String = self
            .context
            .mask(&self.settings.description)
            .chars()
            .take(MAX_DESCRIPTION_CHARS)
            .collect();
        let parts = [
            ("", self.context.background()),
            ("The author's description:\n", description),
            ("The team's guidelines:\n", self.context.guidelines()),
        ];
        parts
            .iter()
            .filter(|(_, it)| !it.trim().is_empty())
            .map(|(heading, text)| format!("{heading}{text}\n"))
            .collect()
    }

    fn open<'u>(&self, unit: &'u Unit) -> Case<'u> {
        let [near, far] = self.context.neighbours(unit);
        Case { unit, code: self.context.code(unit), near, far, claims: Vec::new() }
    }

    /// The brief's first facts, those in the unit's own file before the others.
    fn brief_for(&self, unit: &Unit) -> String {
        let mut facts = self.context.brief().facts;
        facts.retain(|it| {
            it.attention > Attention::Low
                || it.path == unit.path && (unit.line..=unit.end_line).contains(&it.line)
        });
        facts.sort_by_key(|it| it.path != unit.path);
        facts
            .iter()
            .take(MAX_FACTS)
            .map(|it| format!("{}:{}: {}\n", it.path, it.line, it.text))
            .collect()
    }

    /// The parts that come last are cut first, at a line's end, if the request would be too large.
    fn pack(&self, case: &Case<'_>, neighbours: &str, background: &str) -> String {
        let unit = case.unit;
        let found =
            self.context.findings().iter().filter(|it| {
                it.path == unit.path && (unit.line..=unit.end_line).contains(&it.line)
            });
        let found: String =
            found.map(|it| format!("line {}: {}: {}\n", it.line, it.rule_id, it.message)).collect();
        let mut room =
            self.settings.input_limit().saturating_sub(PROMPT_TOKENS + estimate(&case.code));
        let brief = self.brief_for(unit);
        let [found, brief, neighbours, background] =
            [&*found, &brief, neighbours, background].map(|text| {
                let fits = |line: &&str| {
                    room.checked_sub(estimate(line)).inspect(|rest| room = *rest).is_some()
                };
                text.split_inclusive('\n').take_while(fits).collect::<String>()
            });
        blocks(&[
            ("background", &background),
            ("facts-about-the-whole-change", &brief),
            ("unit", &case.code),
            ("callers-and-callees", &neighbours),
            ("found-by-rules", &found),
        ])
    }

    fn round(
        &self,
        (name, prompt): (&str, Prompt),
        model: Option<&String>,
        cases: Vec<&mut Case<'_>>,
        background: &str,
    ) {
        let Some(model) = self.settings.model_for(model) else { return };
        let hear = |case: &Case<'_>| {
            self.pack(case, if name == "unit" { &case.near } else { &case.far }, background)
        };
        let mut hearings: Vec<_> = cases
            .into_iter()
            .map(|case| Hearing { data: hear(case), case, claims: Vec::new() })
            .collect();
        self.find((&format!("{name}/find"), prompt), model, &mut hearings);
        hearings.retain(|it| !it.claims.is_empty());
        self.suggest(&format!("{name}/suggest"), model, &mut hearings);
        self.rank(&format!("{name}/rank"), model, &mut hearings);
        hearings.into_iter().for_each(|it| it.case.claims.extend(it.claims));
    }
}
