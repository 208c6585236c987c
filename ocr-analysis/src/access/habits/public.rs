//! Signs that a route is open on purpose.

use ocr_uast::Node;

use crate::access::Access;
use crate::access::routes::{Route, is_placeholder, segments};
use crate::access::syntax::{annotations, links, name_of};
use crate::access::vocabulary::{Words, is_about_a_key, names_opening, words};
use crate::checks::syntax::comments_above;

/// What is open on purpose in most applications.
static PUBLIC: Words = Words::new(
    "login logout signin signup signout sign logon register registration auth authenticate authorize
     health healthz healthcheck ping ready readyz live livez alive status version public callback
     webhook webhooks hook forgot forgotten lost report support contact reset recover recovery verify verification confirm activate
     activation robots favicon static assets captcha oauth oauth2 sso saml oidc openid token refresh
     setup install onboarding invite invitation confirmation resend session discovery subscribe subscription unsubscribe offline picture rss atom sitemap manifest known metrics
     docs openapi swagger embed error about privacy terms anonymous guest jwks locale locales i18n
     translations logo avatar theme css js",
);

impl<'a> Access<'_, 'a> {
    /// Whether its router is called public, it has a limit or a captcha of its own, or the mount
    /// that must have found the caller whom it uses is out of sight.
    pub(super) fn is_set_up_for_strangers(&self, route: &Route<'a>) -> bool {
        static THROTTLE: Words = Words::new("limiter ratelimit throttle captcha");
        let router = links(route.declaration).last().and_then(Node::receiver);
        let marks = route.function().into_iter().flat_map(annotations);
        let is_throttled =
            route.layers().iter().copied().chain(marks).any(|it| THROTTLE.are_in(name_of(it)));
        let is_adrift = router.is_some_and(|it| name_of(it) == "router")
            && !self.scope(route).is_mounted
            && self.traits(route).uses_caller;
        router.is_some_and(|it| names_opening(name_of(it))) || is_throttled || is_adrift
    }

    pub(in crate::access) fn ends_like_a_public_route(&self, route: &Route<'a>) -> bool {
        static OPEN: Words = Words::new(
            "login logout signin signup register health healthz ping version public callback",
        );
        self.steps_of(route).last().is_some_and(|it| OPEN.has(it))
    }

    /// Whether the steps that set a route apart from its siblings are those of a public one.
    pub(super) fn looks_public(&self, route: &Route<'a>, shared_steps: usize) -> bool {
        let steps = self.steps_of(route);
        let (shared, own) = steps.split_at(shared_steps.min(steps.len()));
        let is_new = |word: &&str| {
            !shared.iter().any(|it| it.contains(word.to_ascii_lowercase().trim_end_matches('s')))
        };
        let name = route.handler_name();
        let path = self.full_path(route);
        // Whoever knows a secret link may use it.
        let has_secret = segments(&path)
            .any(|it| is_placeholder(it) && (is_about_a_key(it) || it.contains("hash")));
        steps.iter().all(|it| it == "*")
            || has_secret
            || path.ends_with('*')
            || route.method == "OPTIONS"
            || own.iter().any(|it| PUBLIC.are_in(it) || it.contains("login"))
            || words(&name).filter(is_new).any(|it| PUBLIC.has(it))
    }
}

pub(in crate::access) fn is_said_to_be_open(route: &Route<'_>) -> bool {
    let says_so = |comment: &str| {
        let comment = comment.to_ascii_lowercase();
        [
            "public",
            "anonymous",
            "unauthenticated",
            "no auth",
            "without auth",
            "open to",
            "not require auth",
        ]
        .iter()
        .any(|it| comment.contains(it))
    };
    [route.declaration.statement()]
        .into_iter()
        .chain(route.handler)
        .any(|it| comments_above(it).any(says_so))
}
