//! Works out what becomes of each group's ticket, and of the tickets that have no group any more.

use ocr_core::{Ledger, SkipKind};

use super::marker::short_digest;
use super::text::{Markup, Page};
use super::tracker::Ticket;

/// What is done with a ticket, or why nothing is.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum TicketStep {
    /// It is made.
    Create,
    /// Its text is brought up to date.
    Update,
    /// Its debt came back.
    Reopen,
    /// Nothing is left of it, or it doubles an older one.
    Close,
    /// It is as it should be.
    Keep,
    /// A person closed it.
    ClosedByPerson,
    /// Too many are open.
    OverCap,
    /// Everyone could read in it how to attack the product.
    Withheld,
    /// Its rule did not run, or one of its files could not be read.
    NotChecked,
}

/// Which tickets may be made.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) most_open: usize,
    pub(super) hides_security: bool,
}

pub(super) type Step<'t> = (TicketStep, Option<&'t Ticket>, Option<Page>);

/// Closings come first, since they make room.
pub(super) fn plan<'t>(
    ledger: &Ledger,
    tickets: &'t [Ticket],
    markup: Markup,
    bounds: Bounds,
) -> Vec<Step<'t>> {
    let repository = short_digest(&ledger.repository);
    let mut spare =
        Vec::from_iter(tickets.iter().filter(|ticket| ticket.marker.repository == repository));
    spare.sort_by_key(|ticket| !ticket.is_open);
    let paired = Vec::from_iter(ledger.groups.iter().map(|group| {
        let page = markup.page(ledger, group);
        let own = spare.iter().position(|ticket| ticket.marker.is_of_group(&page.marker));
        (group, own.map(|at| spare.remove(at)), page)
    }));
    let searched = Vec::from_iter(ledger.searched.iter().map(|rule_id| short_digest(rule_id)));
    let is_checked = |ticket: &Ticket| {
        let mut failed = ledger.skipped.iter().filter(|file| file.kind == SkipKind::Failed);
        searched.contains(&ticket.marker.rule)
            && !failed.any(|file| ticket.body.contains(&format!("{}:", file.path)))
    };
    let orphans = spare.into_iter().filter(|ticket| ticket.is_open);
    let mut steps = Vec::from_iter(orphans.map(|ticket| {
        (
            if is_checked(ticket) { TicketStep::Close } else { TicketStep::NotChecked },
            Some(ticket),
            None,
        )
    }));
    let staying = steps.iter().filter(|(step, ..)| *step == TicketStep::NotChecked).count();
    let mut open = staying
        + paired
            .iter()
            .filter(|(_, ticket, _)| ticket.is_some_and(|ticket| ticket.is_open))
            .count();
    for (group, ticket, page) in paired {
        let step = match ticket {
            Some(ticket) if !ticket.is_open && ticket.marker.content.is_some() => {
                TicketStep::ClosedByPerson
            }
            Some(ticket) if ticket.is_open && ticket.marker == page.marker => TicketStep::Keep,
            _ if group.is_security && bounds.hides_security => TicketStep::Withheld,
            Some(ticket) if ticket.is_open && !is_checked(ticket) => TicketStep::NotChecked,
            Some(ticket) if ticket.is_open => TicketStep::Update,
            _ if open >= bounds.most_open => TicketStep::OverCap,
            Some(_) => TicketStep::Reopen,
            None => TicketStep::Create,
        };
        open += usize::from(matches!(step, TicketStep::Create | TicketStep::Reopen));
        steps.push((step, ticket, Some(page)));
    }
    steps
}
