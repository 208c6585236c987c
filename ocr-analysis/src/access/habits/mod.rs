//! Holds a route against its siblings: what do they ask of a caller that it does not?

mod owners;
mod public;
mod siblings;
mod traits;
mod twins;
mod unguarded;

use std::rc::Rc;

use ocr_uast::fault::Fault;
use ocr_uast::sentence::{Sentence, say};
use ocr_uast::{Kind, Node};

pub(super) use self::public::is_said_to_be_open;
pub(super) use self::traits::Traits;
use super::guards::{Guard, Seat};
use super::routes::Route;
use super::{Access, Lapse};

/// A sibling, and the guard that it has.
type Example<'a> = (Rc<Route<'a>>, Guard<'a>);

impl<'a> Access<'_, 'a> {
    /// The habit of its siblings that a route breaks.
    pub(super) fn broken_habit(&self, route: &Route<'a>) -> Option<(Lapse, Fault<'a>)> {
        let protection = self.protection(route);
        let unguarded = || self.missing_guard(route).map(|it| (Lapse::Guard, it));
        match protection.guards.is_empty() || protection.is_open {
            true => unguarded(),
            false => {
                self.missing_owner_check(route).map(|it| (Lapse::Owner, it)).or_else(unguarded)
            }
        }
    }

    /// A fault that stands where the siblings have their guard, and leads through the route.
    fn fault_of(
        &self,
        route: &Route<'a>,
        seat: Seat,
        explanation: Sentence,
        examples: &[Example<'a>],
    ) -> Fault<'a> {
        let mut fault = self.through(route, Fault::new(place_of(route, seat), explanation));
        for (sibling, guard) in examples.iter().take(3) {
            let (title, label) = (self.title(sibling), guard.label());
            fault = fault.citing(
                [guard.node],
                say!("`{title}` has `{label}`", "`{title}` 由 `{label}` 防护"),
            );
        }
        fault
    }

    pub(super) fn through(&self, route: &Route<'a>, fault: Fault<'a>) -> Fault<'a> {
        let head = route.declaration.callee().unwrap_or(route.declaration);
        let declared = route.handler != Some(route.declaration);
        let fault = if declared {
            fault.step(
                head,
                say!("`{title}` is declared", "声明路由 `{title}`", title = self.title(route)),
            )
        } else {
            fault
        };
        route
            .handler
            .into_iter()
            .filter(|it| !declared || !route.declaration.contains(*it))
            .fold(fault, |fault, it| fault.step(it, say!("it is handled here", "请求在此处处理")))
    }
}

pub(super) fn place_of<'a>(route: &Route<'a>, seat: Seat) -> Node<'a> {
    let is_own = |handler: &Node<'a>| {
        route.declaration.contains(*handler) || route.declaration.parent() == Some(*handler)
    };
    let is_on_class = route.declaration.kind() == Kind::Annotation;
    let is_at_handler = is_on_class || matches!(seat, Seat::Class | Seat::Handler | Seat::Body);
    route.handler.filter(|it| is_at_handler && !is_own(it)).unwrap_or(route.declaration)
}
