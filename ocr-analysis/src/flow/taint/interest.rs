//! Decides which calls are worth following: those that tainted data goes into, and a few more.

use ocr_uast::{Kind, Node};

use super::calls::Arguments;
use super::heap::Holder;
use super::origin::{Origin, Root};
use super::run::Run;
use super::trace::Trace;
use super::value::{Atom, Value};
use crate::flow::Key;
use crate::flow::entries::IDLE_DEPTH;

/// How many calls the taint of a `nearby-only` rule is followed into, or out of.
pub(crate) const NEARBY_CALLS: usize = 3;

/// The inputs of a function that may hold taint in this call, and how far to look without any.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Interest {
    /// One bit for each parameter. The last stands for all later ones.
    parameters: u32,
    receiver: bool,
    captured: bool,
    globals: bool,
    /// How many calls they have passed, if all their taint is followed only nearby. Else 0.
    distance: usize,
    /// Calls that get no taint still give constants, objects and sources of their own.
    pub(crate) idle_depth: u8,
}

impl Interest {
    pub(crate) fn idle(idle_depth: u8) -> Self {
        Interest { idle_depth, ..Interest::default() }
    }

    pub(crate) fn in_parameters() -> Self {
        Interest { parameters: u32::MAX, idle_depth: 1, ..Interest::default() }
    }

    pub(super) fn has_taint(&self) -> bool {
        self.parameters != 0 || self.receiver || self.captured || self.globals
    }

    fn bit(position: usize) -> u32 {
        1 << position.min(31)
    }

    pub(super) fn covers(&self, origin: &Origin) -> bool {
        match (origin.root, origin.path.first()) {
            (Root::Source(_), _) => true,
            (Root::Parameter(position), _) => self.parameters & Interest::bit(position.into()) != 0,
            (Root::Receiver, _) => self.receiver,
            (Root::Outer, Some(Key::Captured(_))) => self.captured,
            (Root::Outer, Some(_)) => self.globals,
            (Root::Outer, None) => self.globals || self.captured,
        }
    }
}

impl<'a> Run<'_, '_, 'a> {
    pub(super) fn may_be_tainted(&self, value: &Value) -> bool {
        let mut is_tainted = false;
        self.walk(value, &|_| true, &mut |_| is_tainted = true);
        is_tainted
    }

    fn goes_far(&self, value: &Value) -> bool {
        let mut goes_far = false;
        self.walk(value, &|_| true, &mut |it| {
            goes_far |= it.live & !self.engine.options.nearby_only != 0
                && (it.origin.is_source() || self.context.interest.distance == 0);
        });
        goes_far
    }

    /// Whether some captured variable, and some global one, may hold taint.
    fn outer_taint(&self) -> (bool, bool) {
        let own = self.context.interest;
        let (mut captured, mut globals) = (own.captured, own.globals);
        for (holder, key) in &self.cells.places {
            let path = match holder {
                Holder::Input(origin) if origin.root == Root::Outer => &origin.path,
                _ => continue,
            };
            let is_tainted = if matches!(path.first().unwrap_or(key), Key::Captured(_)) {
                &mut captured
            } else {
                &mut globals
            };
            *is_tainted =
                *is_tainted || self.field(holder, *key).is_some_and(|it| self.may_be_tainted(it));
        }
        (captured, globals)
    }

    /// Whether a call could lead anywhere, before its target is looked for.
    pub(super) fn is_worth_a_look(&self, this: &Value, arguments: &Arguments<'a>) -> bool {
        self.context.interest.idle_depth > IDLE_DEPTH
            || self.engine.has_yielding()
            || arguments.iter().map(|it| &it.1).chain([this]).any(|it| self.may_be_tainted(it))
            || self.outer_taint() != (false, false)
    }

    /// Leaves out the functions of other files that a library is only handed, as in a table of
    /// routes. No taint goes into them here, and their own is followed from where they stand.
    pub(super) fn drop_registered(
        &self,
        callbacks: &mut Vec<Node<'a>>,
        receiver: Option<&Value>,
        arguments: &Arguments<'a>,
    ) {
        let stands_alone = |it: &Node<'a>| {
            it.tree().root() != self.node.tree().root()
                && it.enclosing(Kind::Function).is_none()
                && !self.engine.yields_source(*it)
        };
        let mut operands = arguments.iter().map(|it| &it.1).chain(receiver);
        if callbacks.iter().any(stands_alone)
            && !operands.any(|it| self.may_be_tainted(it))
            && !self.outer_taint().1
        {
            callbacks.retain(|it| !stands_alone(it));
        }
    }

    /// `None` if the call is not worth following.
    pub(super) fn interest_in(
        &self,
        function: Node<'a>,
        receiver: &Value,
        parameters: &[Value],
    ) -> Option<Interest> {
        let (captured, globals) = self.outer_taint();
        let is_closure =
            |value: &Value| value.atoms.iter().any(|it| matches!(it, Atom::Declaration(_)));
        let sees_captured =
            || function.enclosing(Kind::Function).is_some() || parameters.iter().any(is_closure);
        let tainted = parameters.iter().enumerate().filter(|(_, it)| self.may_be_tainted(it));
        let interest = Interest {
            parameters: tainted.fold(0, |all, (position, _)| all | Interest::bit(position)),
            receiver: self.may_be_tainted(receiver),
            captured: captured && sees_captured(),
            globals,
            ..Interest::default()
        };
        let own = self.context.interest;
        if !interest.has_taint() {
            let depth = if self.engine.yields_source(function) {
                own.idle_depth.saturating_sub(1)
            } else if function.enclosing(Kind::Function).is_some() {
                // A closure is part of the function that holds it.
                own.idle_depth
            } else {
                own.idle_depth.checked_sub(1)?
            };
            return Some(Interest::idle(depth));
        }
        let outer =
            (globals || interest.captured).then(|| self.root(Root::Outer, Trace::default()));
        if parameters.iter().chain([receiver]).chain(&outer).any(|it| self.goes_far(it)) {
            return Some(Interest { idle_depth: own.idle_depth.min(1), ..interest });
        }
        let distance = own.distance + 1;
        (distance <= NEARBY_CALLS).then_some(Interest { distance, ..interest })
    }
}
