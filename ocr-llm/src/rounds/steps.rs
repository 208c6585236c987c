//! The steps that a claim goes through: find, suggest, rank, and for a severe one the challenge.

use ocr_core::{Exchange, Risk, Severity, Status};

use super::{Case, Charge, Hearing};
use crate::answers::{Answer, Challenged, Found, Outcome, Ranked, Suggested};
use crate::failure::Failure;
use crate::prompts::{self, Prompt, blocks};
use crate::session::Session;

/// How often the model may look things up before it has to answer.
const MAX_LOOKUP_TURNS: usize = 2;
const MAX_CLAIMS_PER_ANSWER: usize = 3;

impl Session<'_, '_> {
    pub(super) fn find(
        &self,
        (step, round): (&str, Prompt),
        model: &str,
        hearings: &mut [Hearing<'_, '_>],
    ) {
        let rules: String =
            self.context.rules().iter().map(|it| format!("- {}: {}\n", it.id, it.title)).collect();
        let mut open: Vec<_> = hearings.iter_mut().filter(|_| !rules.is_empty()).collect();
        for turn in 0..=MAX_LOOKUP_TURNS {
            let request = |it: &&mut Hearing<'_, '_>| {
                let checklists: String = it
                    .case
                    .unit
                    .kinds
                    .iter()
                    .filter_map(|it| Prompt::checklist(*it))
                    .map(|it| it.text() + "\n")
                    .collect();
                let last =
                    if turn == MAX_LOOKUP_TURNS { "You can look up nothing more.\n" } else { "" };
                let more =
                    format!("{}\n{checklists}`rule` is one of:\n{rules}{last}", round.text());
                self.request::<Found>(step, model, (prompts::FIND, &more), it.data.clone())
            };
            let mut replies =
                self.ask::<Found>(&open.iter().map(request).collect::<Vec<_>>()).into_iter();
            open.retain_mut(|hearing| {
                let Some((found, exchange)) =
                    replies.next().and_then(|it| self.miss(hearing.case.unit, step, it))
                else {
                    return false;
                };
                if found.findings.is_empty() && !found.lookups.is_empty() {
                    let results = exchange
                        .lookups
                        .iter()
                        .map(|(tool, argument, result)| format!("{tool} {argument}:\n{result}\n"));
                    hearing.data += &blocks(&[("looked-up", &results.collect::<String>())]);
                    return true;
                }
                self.admit(hearing, &found, &exchange);
                false
            });
        }
        for hearing in open {
            self.miss::<Found>(hearing.case.unit, step, Err(Failure::TooManyLookups));
        }
    }

    fn admit(&self, hearing: &mut Hearing<'_, '_>, found: &Found, exchange: &Exchange) {
        for (at, claim) in found.findings.iter().map(|it| it.claim()).enumerate() {
            if at >= MAX_CLAIMS_PER_ANSWER {
                self.context.reject(
                    (&claim.path, claim.line),
                    &claim.problem,
                    "it exceeds the limit of claims per answer",
                );
            } else if let Some(checked) = self.context.check(&claim) {
                let grounds = vec![(exchange.clone(), checked.claim().problem.clone())];
                hearing.claims.push(Charge {
                    checked,
                    suggestion: String::new(),
                    status: Status::NeedsHumanReview,
                    grounds,
                });
            }
        }
    }

    fn ask_about<A: Answer>(
        &self,
        (step, prompt): (&str, Prompt),
        model: &str,
        hearings: &[Hearing<'_, '_>],
    ) -> Vec<Option<(A, Exchange)>> {
        let request = |it: &Hearing<'_, '_>| {
            self.request::<A>(step, model, (prompt, ""), it.data.clone() + &listed(&it.claims))
        };
        let replies = self.ask(&hearings.iter().map(request).collect::<Vec<_>>());
        hearings
            .iter()
            .zip(replies)
            .map(|(it, reply)| self.miss(it.case.unit, step, reply))
            .collect()
    }

    pub(super) fn suggest(&self, step: &str, model: &str, hearings: &mut [Hearing<'_, '_>]) {
        let replies = self.ask_about::<Suggested>((step, prompts::SUGGEST), model, hearings);
        for (hearing, reply) in hearings.iter_mut().zip(replies) {
            for (number, charge) in (1..).zip(&mut hearing.claims) {
                let own =
                    reply.iter().flat_map(|(it, _)| &it.suggestions).find(|it| it.claim == number);
                charge.suggestion = own.map(|it| it.text.clone()).unwrap_or_default();
            }
        }
    }

    /// A claim that was not ranked is not shown, since the first step is meant to err towards too many.
    pub(super) fn rank(&self, step: &str, model: &str, hearings: &mut [Hearing<'_, '_>]) {
        let replies = self.ask_about::<Ranked>((step, prompts::RANK), model, hearings);
        for (hearing, reply) in hearings.iter_mut().zip(replies) {
            let mut numbers = 1..;
            hearing.claims.retain_mut(|charge| {
                let number = numbers.next();
                match reply.iter().flat_map(|(it, _)| &it.ranks).find(|it| Some(it.claim) == number)
                {
                    Some(rank) if rank.keep => charge.checked.set_severity(rank.severity),
                    Some(_) => {
                        return self.dismiss(charge, "the model ranked it as not worth a comment");
                    }
                    None => return self.dismiss(charge, "it was not ranked"),
                }
                true
            });
        }
    }

    pub(super) fn challenge(&self, case: &mut Case<'_>) {
        let Some(model) = self.settings.model_for(self.settings.rounds.challenge.as_ref()) else {
            return;
        };
        let is_due = |it: &Charge| {
            case.unit.risk == Risk::High && it.checked.claim().severity >= Severity::High
        };
        let data = self.pack(case, &format!("{}{}", case.near, case.far), "");
        let request = |it: &Charge| {
            self.request::<Challenged>(
                "challenge",
                model,
                (prompts::CHALLENGE, ""),
                data.clone() + &listed(std::slice::from_ref(it)),
            )
        };
        let requests: Vec<_> = case.claims.iter().filter(|it| is_due(it)).map(request).collect();
        let mut replies = self.ask::<Challenged>(&requests).into_iter();
        case.claims.retain_mut(|charge| {
            let reply = is_due(charge).then(|| replies.next()).flatten();
            let Some((Challenged { verdict, reason }, exchange)) =
                reply.and_then(|it| self.miss(case.unit, "challenge", it))
            else {
                return true;
            };
            if verdict == Outcome::Refuted {
                return self.dismiss(charge, &format!("the challenge refuted it: {reason}"));
            }
            charge.status = if verdict == Outcome::Upheld {
                Status::Confirmed
            } else {
                Status::NeedsHumanReview
            };
            charge.grounds.push((exchange, format!("{verdict}: {reason}")));
            true
        });
    }

    /// Gives `false`, for `retain`.
    fn dismiss(&self, charge: &Charge, reason: &str) -> bool {
        let claim = charge.checked.claim();
        self.context.reject((&claim.path, claim.line), &claim.problem, reason);
        false
    }
}

fn listed(charges: &[Charge]) -> String {
    let lines = (1..).zip(charges).map(|(number, charge)| {
        let it = charge.checked.claim();
        format!("{number}. {}:{} `{}`: {}\n", it.path, it.line, it.quote, it.problem)
    });
    blocks(&[("claims", &lines.collect::<String>())])
}
