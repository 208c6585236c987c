//! `ocr debt --tracker`.

use anyhow::{Context, Result, bail};
use ocr_core::Ledger;
use ocr_forge::{HostKind, Patience, TicketOptions, TicketOutcome, TicketStep, Tickets};
use ocr_report::count;

use crate::arguments::{Account, Tracker, Tracking};
use crate::input::variable;
use crate::{Exit, output};

impl Tracking {
    pub(crate) fn connect(&self, account: &Account) -> Result<Option<Tickets>> {
        let Some((tracker, page)) = self.tracker.zip(self.project.as_deref()) else {
            return Ok(None);
        };
        let kind = match tracker {
            Tracker::Github => HostKind::GitHub,
            Tracker::Gitlab => HostKind::GitLab,
            Tracker::Gitea => HostKind::Gitea,
            // The code host's token never goes there.
            Tracker::Jira => {
                let filed = account
                    .token_file
                    .as_ref()
                    .map(|file| file.read("--token-file"))
                    .transpose()?;
                let token = filed
                    .or_else(|| variable("OCR_JIRA_TOKEN"))
                    .context("there is no token; set OCR_JIRA_TOKEN")?;
                let user = variable("OCR_JIRA_USER");
                return Ok(Some(Tickets::on_jira(
                    page,
                    &self.issue_type,
                    (user.as_deref(), &token),
                    Patience::default(),
                )?));
            }
        };
        let (server, repository) = Tickets::locate(kind, page, self.server.as_deref())?;
        Ok(Some(Tickets::on_host(
            kind,
            (&server, &repository),
            account.credentials(kind, &server)?,
            Patience::default(),
        )?))
    }

    pub(crate) fn keep(&self, tickets: &Tickets, ledger: &Ledger) -> Result<Exit> {
        let options = TicketOptions {
            dry_run: self.dry_run,
            most_open: self.max_tickets,
            discloses: self.disclose,
        };
        let outcomes = tickets.keep(ledger, &options)?;
        let done = |step| {
            outcomes
                .iter()
                .filter(|outcome| outcome.step == step && outcome.failure.is_none())
                .count()
        };
        let [made, updated, reopened, closed, kept, waiting] = [
            TicketStep::Create,
            TicketStep::Update,
            TicketStep::Reopen,
            TicketStep::Close,
            TicketStep::Keep,
            TicketStep::OverCap,
        ]
        .map(done);
        let mut lines = Vec::from_iter(outcomes.iter().flat_map(|outcome| self.describe(outcome)));
        lines.extend((waiting > 0).then(|| {
            format!(
                "{} must wait, since --max-tickets is {}.",
                count(waiting, "group"),
                self.max_tickets
            )
        }));
        let dry = if self.dry_run { " Nothing was written." } else { "" };
        lines.push(format!("Tickets: {made} new, {updated} updated, {reopened} reopened, {closed} closed, {kept} unchanged.{dry}"));
        output::lines(lines)?;
        match outcomes.iter().find_map(|outcome| outcome.failure.as_ref()) {
            Some(failure) => bail!("not all tickets could be written: {failure}"),
            None => Ok(Exit::Clean),
        }
    }

    fn describe(
        &self,
        TicketOutcome { step, name, title, body, failure }: &TicketOutcome,
    ) -> Vec<String> {
        let ticket = name.as_ref().map_or(title.clone(), |name| format!("{name} {title}"));
        let (verb, past) = match step {
            TicketStep::Create => ("make", "Made"),
            TicketStep::Update => ("update", "Updated"),
            TicketStep::Reopen => ("reopen", "Reopened"),
            TicketStep::Close => ("close", "Closed"),
            TicketStep::ClosedByPerson => {
                return vec![format!("Left closed, as a person closed it: {ticket}")];
            }
            TicketStep::Withheld => {
                return vec![format!(
                    "Withheld, as the repository is public (see --disclose): {ticket}"
                )];
            }
            TicketStep::NotChecked => {
                return vec![format!(
                    "Left as it is, as its rule or its files were not checked: {ticket}"
                )];
            }
            _ => return Vec::new(),
        };
        match failure {
            Some(failure) => vec![format!("Could not {verb} {ticket}: {failure}")],
            None if self.dry_run => std::iter::once(format!("Would {verb} {ticket}"))
                .chain(body.lines().skip(2).map(|line| format!("  | {line}")))
                .collect(),
            None => vec![format!("{past} {ticket}")],
        }
    }
}
