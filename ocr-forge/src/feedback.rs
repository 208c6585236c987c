//! Reads what people with write access think of findings, from their reactions and replies.

use std::collections::BTreeMap;

use jiff::Timestamp;
use ocr_core::{Feedback, Opinion};

use crate::command::Command;
use crate::host::{self, Host, Person, Remark, Talk};
use crate::marker::Marker;
use crate::{Error, Forge};

const MAX_REASON_CHARS: usize = 2000;

impl Forge {
    /// All feedback on the pull request, oldest first, and warnings about what does not count.
    /// If any part cannot be read, that is an error.
    pub fn feedback(&self) -> Result<(Vec<Feedback>, Vec<String>), Error> {
        let host = host::connect(self, None)?;
        let talks = host.talks()?;
        let mut said: Vec<_> = talks.iter().flat_map(statements).collect();
        said.sort_by_key(|it| (it.time, it.id));
        let (mut feedback, mut warnings, mut writers) = (Vec::new(), Vec::new(), BTreeMap::new());
        for Statement { by, meaning, .. } in said {
            if !writers.contains_key(by) {
                writers.insert(by, may_write(&*host, by, &mut warnings)?);
            }
            match meaning {
                _ if !writers[by] => {}
                Ok(it) => feedback.push(it),
                Err(why) => warnings.push(format!("a command of {} is ignored: {why}", by.name)),
            }
        }
        Ok((feedback, warnings))
    }
}

struct Statement<'s> {
    by: &'s Person,
    time: Timestamp,
    /// Orders the comments of one second. A reaction has none.
    id: Option<u64>,
    /// Or what is wrong with the command.
    meaning: Result<Feedback, &'static str>,
}

fn may_write(host: &dyn Host, person: &Person, warnings: &mut Vec<String>) -> Result<bool, Error> {
    match host.may_write(person) {
        Err(Error::Refused(404, _)) => Ok(false),
        Err(Error::Refused(403, why)) => {
            warnings.push(format!(
                "the feedback of {} does not count, since this account cannot see who has write \
                 access: {why}",
                person.name
            ));
            Ok(false)
        }
        other => other,
    }
}

fn statements(talk: &Talk) -> Vec<Statement<'_>> {
    let remarks = talk.remarks.iter().filter(|it| Marker::read(&it.body).is_none());
    let (commands, plain): (Vec<_>, Vec<_>) = remarks.partition(|it| Command::is_meant(&it.body));
    let reactions = talk.reactions.iter().filter_map(|reaction| {
        let opinion = match reaction.emoji.split("_tone").next()? {
            "+1" | "thumbsup" => Opinion::Accept,
            "-1" | "thumbsdown" => Opinion::Reject,
            "confused" => Opinion::Unclear,
            _ => return None,
        };
        // The reply that is nearest in time is likeliest to be about the reaction.
        let own = plain.iter().filter(|it| it.by == reaction.by);
        let reply = own.min_by_key(|it| it.time.duration_since(reaction.time).abs());
        let reason = shortened(reply.map_or("", |it| &it.body));
        let mut feedback = Feedback::new(talk.subject()?, opinion, &reaction.by.name, &reason);
        feedback.is_verified = talk.is_sure && reply.is_none_or(|it| it.is_verified);
        Some(Statement { by: &reaction.by, time: reaction.time, id: None, meaning: Ok(feedback) })
    });
    let commands = commands.into_iter().map(|it| Statement {
        by: &it.by,
        time: it.time,
        id: it.id,
        meaning: commanded(talk, it),
    });
    reactions.chain(commands).collect()
}

fn commanded(talk: &Talk, remark: &Remark) -> Result<Feedback, &'static str> {
    let Command { opinion, fingerprint, reason } = Command::read(&remark.body, talk.subject())?;
    let named = fingerprint.as_deref();
    let subject = named.or(talk.subject()).ok_or(
        "it needs the finding's fingerprint, of 6 or more digits, outside that finding's own thread",
    )?;
    let mut feedback = Feedback::new(subject, opinion, &remark.by.name, &shortened(reason));
    feedback.is_verified = remark.is_verified && (named.is_some() || talk.is_sure);
    Ok(feedback)
}

fn shortened(reason: &str) -> String {
    reason.trim().replace("\r\n", "\n").chars().take(MAX_REASON_CHARS).collect()
}
