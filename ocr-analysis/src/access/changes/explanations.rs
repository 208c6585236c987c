//! Places and words the finding for a lost guard.

use ocr_index::called_name;
use ocr_uast::fault::Fault;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::Comparison;
use super::edits::Edit;
use super::losses::{Harm, Loss, MANY_PLACES};
use super::sides::name_in_use;
use crate::access::guards::Seat;
use crate::access::habits::place_of;
use crate::access::syntax::{arguments, line_of};

impl<'a> Comparison<'_, 'a> {
    pub(super) fn faults_of(&self, losses: Vec<Loss<'a>>) -> Vec<Fault<'a>> {
        let mut faults: Vec<(&Loss<'a>, Fault<'a>)> = Vec::new();
        for loss in &losses {
            let is_alike = |it: &Loss<'a>| {
                it.guard.name == loss.guard.name
                    || it.host == loss.host && it.guard.seat == loss.guard.seat
            };
            let is_wholesale = losses.iter().filter(|it| is_alike(it)).count() >= MANY_PLACES;
            let fault = self.fault_of(loss);
            match faults
                .iter_mut()
                .find(|it| is_wholesale && is_alike(it.0) || it.1.node == fault.node)
            {
                Some((_, first)) => first.evidence.push((fault.node, fault.explanation)),
                None => faults.push((loss, fault)),
            }
        }
        faults.into_iter().map(|it| it.1).collect()
    }

    fn fault_of(&self, loss: &Loss<'a>) -> Fault<'a> {
        let (guard, label) = (&loss.guard, loss.guard.label());
        let edit =
            self.edits.iter().find(|it| it.roots[0].is_some_and(|it| it.contains(guard.node)));
        let in_its_place = |edit: &Edit<'a>| {
            Some(
                edit.after(
                    guard.node,
                    Some(loss.host)
                        .filter(|it| {
                            guard.seat == Seat::Body
                                && edit.roots[1].is_some_and(|root| root.contains(*it))
                        })
                        .or(edit.roots[1])?,
                ),
            )
        };
        let short = |node: Node<'a>| node.child(Role::Condition).unwrap_or(node);
        let node = loss.remnant.map(short).or(match (guard.seat, &loss.routes[..]) {
            (Seat::Route | Seat::Handler | Seat::Router, [route]) => {
                Some(place_of(route, guard.seat))
            }
            (Seat::Handler | Seat::Class, routes) => {
                routes.first().and_then(|it| it.class).or(Some(loss.host))
            }
            _ => edit.and_then(in_its_place),
        });
        let subject = match &loss.routes[..] {
            [] if matches!(guard.seat, Seat::Router | Seat::Settings) => {
                let mut given = [guard.node.parent(), guard.node.receiver()]
                    .into_iter()
                    .flatten()
                    .flat_map(arguments);
                let path =
                    given.find(|it| it.kind() == Kind::StringLiteral && it.text().starts_with('/'));
                path.map_or("these routes".to_owned(), |it| format!("`{}`", it.text()))
            }
            [] if name_in_use(loss.host).is_empty() && called_name(loss.host).is_empty() => {
                "this code".to_owned()
            }
            [] if called_name(loss.host).is_empty() => format!("`{}`", name_in_use(loss.host)),
            [] => format!("`{}`", called_name(loss.host)),
            [route] => format!("`{}`", self.new.title(route)),
            [route, others @ ..] => {
                format!("`{}` and {} more", self.new.title(route), others.len())
            }
        };
        let explanation = match &loss.harm {
            Harm::Removed => format!("the guard `{label}` no longer protects {subject}"),
            Harm::Replaced(other) => {
                format!("the guard `{label}` of {subject} became `{other}`, which asks less")
            }
            Harm::Loosened(why) => {
                format!("the guard `{label}` of {subject} refuses fewer callers: {why}")
            }
        };
        let fault = Fault::new(
            node.or(loss.routes.first().map(|it| it.declaration)).unwrap_or(loss.host),
            explanation,
        );
        let mut fault =
            loss.routes.iter().take(1).fold(fault, |fault, it| self.new.through(it, fault));
        for route in loss.routes.iter().skip(1).take(5) {
            fault = fault
                .citing([route.declaration], &format!("`{}` loses it too", self.new.title(route)));
        }
        let is_deleted = edit.is_some() && loss.remnant.is_none() && guard.seat != Seat::Router;
        fault.removed = is_deleted
            .then(|| (self.old.resolver.path(guard.node).to_owned(), line_of(guard.node)));
        fault
    }
}
