//! Tells the request, and the data that it names, from other values.

use ocr_index::owner;
use ocr_uast::{Kind, Node, Role, Semantics};

use super::identity::{CLAIMED, MAX_STEPS, REQUEST, REQUEST_PART};
use crate::access::Access;
use crate::access::syntax::{bare, name_of, spellings, value_of};
use crate::access::vocabulary::{CREDENTIAL, Words, words};

impl<'a> Access<'_, 'a> {
    /// Whether a value is the request, its context, or a part of those that a client does not fill freely.
    pub(in crate::access) fn is_request(&self, value: Node<'a>) -> bool {
        let mut value = bare(value_of(value));
        for _ in 0..MAX_STEPS {
            let (name, object) = (name_of(value), value.receiver().or(value.child(Role::Object)));
            value = match (value.kind(), object) {
                (Kind::VariableRef, _) => match (self.local(value), self.last_value(value)) {
                    (Some(_), Some(given)) if !REQUEST.has(name) || name.len() == 1 => bare(given),
                    (Some(declared), None) => return self.is_request_parameter(declared),
                    _ => {
                        return REQUEST.has(name)
                            || name == "session"
                                && self.resolver.is_concept(value, "session.store");
                    }
                },
                (Kind::Member | Kind::FunctionCall, Some(object))
                    if REQUEST_PART.has(name) || CREDENTIAL.end(name) =>
                {
                    if self.is_own_object(object) {
                        return REQUEST.has(name)
                            || matches!(name, "session" | "headers" | "scope");
                    }
                    if name == "data" {
                        return false;
                    }
                    bare(object)
                }
                (Kind::FunctionCall, None) => return matches!(name, "headers" | "cookies"),
                _ => return false,
            };
        }
        false
    }

    fn is_request_parameter(&self, name: Node<'a>) -> bool {
        static PLAIN: Words = Words::new(
            "request context ctx http servlet service next api fastify container web server execution routing parts header headers metadata map cookie jar session req app echo",
        );
        let Some(parameter) = owner(name).filter(|it| it.kind() == Kind::Param) else {
            return false;
        };
        let written =
            parameter.child(Role::Type).and_then(|it| spellings(it).find(|it| !it.is_empty()));
        let written = written.and_then(|it| it.rsplit('.').next()).unwrap_or_default();
        let is_plain_type = !written.is_empty() && words(written).all(|it| PLAIN.has(it));
        // In an RPC, `request` is the message.
        let is_message = written.ends_with("Request")
            && !is_plain_type
            && self.resolver.is_concept(parameter, "remote-input");
        is_plain_type
            && written != "App"
            && written != "Map"
            && written != "Server"
            && written != "Service"
            || REQUEST.has(name.text().trim_start_matches('_')) && !is_message
    }

    fn is_own_object(&self, value: Node<'a>) -> bool {
        let is_receiver = |it: Node<'a>| it.parent().is_some_and(|it| it.role() == Role::Receiver);
        value.kind() == Kind::SelfRef
            || value.kind() == Kind::VariableRef && self.local(value).is_some_and(is_receiver)
    }

    /// Whether a value differs from one request to the next, and is not the request or the caller itself.
    pub(in crate::access) fn is_data(&self, value: Node<'a>) -> bool {
        static PLUMBING: Words = Words::new(
            "db conn connection pool tx transaction store state app config cfg w rw writer next reply service env",
        );
        let is_variable = |it: Node<'a>| {
            it.kind() == Kind::VariableRef
                && self.local(it).is_some_and(|declared| !self.configures_a_layer(declared, it))
                && !self.is_own_object(it)
                && !PLUMBING.end(it.text())
        };
        let is_claimed = |it: Node<'a>| {
            it.ancestors()
                .take_while(|above| value.contains(*above))
                .any(|above| above.kind() == Kind::Member && CLAIMED.are_in(above.text()))
        };
        let is_other = |it: Node<'a>| {
            if self.is_request(it) { is_claimed(it) } else { self.caller_in(it).is_none() }
        };
        value.own_code().any(|it| is_variable(it) && is_other(it))
    }

    /// Whether a variable is a parameter of a function that makes middleware, as seen from that middleware.
    fn configures_a_layer(&self, declared: Node<'a>, used: Node<'a>) -> bool {
        let maker = owner(declared).filter(|it| it.kind() == Kind::Param).and_then(Node::parent);
        maker.is_some_and(|maker| {
            used.enclosing(Kind::Function).is_some_and(|inner| {
                inner != maker
                    && (inner.role() != Role::Argument
                        || inner.statement().kind() == Kind::Return && self.takes_request(inner))
            })
        })
    }

    /// Whether a value is something that any client can put into a request.
    pub(in crate::access) fn is_claimed_by_client(&self, value: Node<'a>) -> bool {
        let with_origins = || {
            value.own_code().flat_map(|it| {
                std::iter::successors(Some(it), |it| {
                    self.last_value(*it).filter(|_| it.kind() == Kind::VariableRef)
                })
                .take(3)
                .flat_map(Node::own_code)
            })
        };
        let is_input = |it: Node<'a>| {
            self.resolver.is_concept(it, "remote-input")
                || it.kind() == Kind::VariableRef
                    && self
                        .local(it)
                        .and_then(owner)
                        .is_some_and(|it| self.resolver.is_concept(it, "remote-input"))
        };
        with_origins().any(is_input) && !with_origins().any(|it| self.caller_in(it).is_some())
    }
}
