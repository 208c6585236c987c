//! Places and words the finding for a lost guard.

use ocr_index::called_name;
use ocr_uast::fault::Fault;
use ocr_uast::sentence::say;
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
        let code_of = |name: &str| say!("`{name}`", "`{name}` 中的代码");
        // In Chinese each ends in a noun, so no space follows it.
        let subject = match &loss.routes[..] {
            [] if matches!(guard.seat, Seat::Router | Seat::Settings) => {
                let mut given = [guard.node.parent(), guard.node.receiver()]
                    .into_iter()
                    .flatten()
                    .flat_map(arguments);
                let path =
                    given.find(|it| it.kind() == Kind::StringLiteral && it.text().starts_with('/'));
                match path.map(Node::text) {
                    Some(path) => say!("`{path}`", "`{path}` 下的路由"),
                    None => say!("these routes", "这些路由"),
                }
            }
            [] if name_in_use(loss.host).is_empty() && called_name(loss.host).is_empty() => {
                say!("this code", "这段代码")
            }
            [] if called_name(loss.host).is_empty() => code_of(name_in_use(loss.host)),
            [] => code_of(called_name(loss.host)),
            [route] => say!("`{title}`", "`{title}` 路由", title = self.new.title(route)),
            [route, others @ ..] => {
                say!(
                    "`{title}` and {more} more",
                    "`{title}` 及另外 {more} 个路由",
                    title = self.new.title(route),
                    more = others.len()
                )
            }
        };
        let explanation = match &loss.harm {
            Harm::Removed => say!(
                "the guard `{label}` no longer protects {subject}",
                "{subject:#}不再由 `{label}` 防护"
            ),
            Harm::Replaced(other) => {
                say!(
                    "the guard `{label}` of {subject} became `{other}`, which is weaker",
                    "{subject:#}改由 `{other}` 防护，其要求低于原来的 `{label}`"
                )
            }
            Harm::Loosened(why) => {
                say!(
                    "the guard `{label}` of {subject} refuses fewer callers: {why}",
                    "{subject:#}仍由 `{label}` 防护，但会放行更多请求方：{why:#}"
                )
            }
        };
        let fault = Fault::new(
            node.or(loss.routes.first().map(|it| it.declaration)).unwrap_or(loss.host),
            explanation,
        );
        let mut fault =
            loss.routes.iter().take(1).fold(fault, |fault, it| self.new.through(it, fault));
        for route in loss.routes.iter().skip(1).take(5) {
            let title = self.new.title(route);
            fault = fault.citing(
                [route.declaration],
                say!("`{title}` loses it too", "`{title}` 也失去了该防护"),
            );
        }
        let is_deleted = edit.is_some() && loss.remnant.is_none() && guard.seat != Seat::Router;
        fault.removed = is_deleted
            .then(|| (self.old.resolver.path(guard.node).to_owned(), line_of(guard.node)));
        fault
    }
}
