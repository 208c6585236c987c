//! The words that code uses for callers, their rights, and refusals.
//!
//! They say what a value or an error is about. Whether a function of the project is a guard is
//! decided by its code.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub(super) struct Words {
    list: &'static str,
    set: OnceLock<FxHashSet<&'static str>>,
}

impl Words {
    pub(super) const fn new(list: &'static str) -> Self {
        Words { list, set: OnceLock::new() }
    }

    /// Whether `word` is one of them, in any case.
    pub(super) fn has(&self, word: &str) -> bool {
        let set = self.set.get_or_init(|| self.list.split_whitespace().collect());
        match word.bytes().any(|it| it.is_ascii_uppercase()) {
            true => set.contains(word.to_ascii_lowercase().as_str()),
            false => set.contains(word),
        }
    }

    pub(super) fn are_in(&self, name: &str) -> bool {
        words(name).any(|it| self.has(it))
    }

    pub(super) fn start(&self, name: &str) -> bool {
        words(name).next().is_some_and(|it| self.has(it))
    }

    pub(super) fn end(&self, name: &str) -> bool {
        words(name).last().is_some_and(|it| self.has(it))
    }
}

/// What proves who the caller is, and the state of having proved it.
pub(super) static CREDENTIAL: Words = Words::new(
    "auth authn authed authenticate authenticated authentication authenticator authorization
     authorisation session jwt bearer claims principal logged loggedin signedin anonymous identity
     credential credentials apikey oauth oidc",
);
/// These are as often a resource of the application.
pub(super) static TOKEN: Words = Words::new("token login signin signed secret signature hmac");
pub(super) static PERSON: Words =
    Words::new("user account actor person viewer caller me subject uid userid username doer");
pub(super) static ADMIN: Words =
    Words::new("admin admins administrator administrators superuser superadmin sysadmin staff");
pub(super) static PRIVILEGE: Words = Words::new(
    "role roles perm perms permission permissions permitted privilege privileges privileged scope
     scopes can cannot allowed access acl policy policies rights moderator owner ownership owns
     ability abilities authority authorities authorize authorise authorized authorised authz granted
     restriction manager rbac capability capabilities membership",
);
pub(super) static REFUSAL: Words =
    Words::new("unauthorized unauthorised unauthenticated forbidden forbid denied deny 401 403");
pub(super) static FAILURE: Words = Words::new(
    "err error errorf exception fail failed failure abort redirect reject bail invalid bad halt panic",
);
/// The verbs of a function that insists on something.
pub(super) static DEMAND: Words = Words::new(
    "require requires required req ensure check assert verify must enforce validate valid only need
     needs demand restrict",
);
pub(super) static MUTATION: Words = Words::new(
    "update edit modify patch put delete destroy remove del set change reset revoke clear disable
     enable move rename toggle save insert",
);
pub(super) static CREATION: Words =
    Words::new("create add new post import upload clone copy duplicate generate make build");
static GUARDING: Words = Words::new("guard guards secured protect protected restricted");
static OPENNESS: Words =
    Words::new("public anyone anonymous anon unauthenticated unprotected noauth");
static WAIVER: Words =
    Words::new("skip no not without exempt optional maybe try ign ignore disable");
/// Middleware about these is named like a guard, and lets anyone in.
static BYSTANDER: Words = Words::new(
    "csrf xsrf cors limit limiter ratelimit throttle throttler log logger logging audit cache doc docs
     swagger openapi operation response responses schema inject injectable form dto input body router routes whitelist",
);

pub(super) fn is_about_rights(name: &str) -> bool {
    // An access token says who calls, and not what they may do.
    ADMIN.are_in(name)
        || PRIVILEGE.are_in(name) && !is_about_a_key(name)
        || ["enforce", "isMod", "is_mod"].iter().any(|it| name.eq_ignore_ascii_case(it))
}

pub(super) fn is_about_a_key(name: &str) -> bool {
    let has = |wanted: &str| words(name).any(|it| it.eq_ignore_ascii_case(wanted));
    TOKEN.are_in(name) || has("sign") && has("in") || has("key") && (has("api") || has("access"))
}

pub(super) fn is_about_access(name: &str) -> bool {
    CREDENTIAL.are_in(name) || is_about_rights(name) || is_about_a_key(name)
}

/// Whether a middleware, annotation or type is named like a guard. `AuthResource` is not.
pub(super) fn names_guard(name: &str) -> bool {
    static STATE: Words =
        Words::new("session claims identity principal credentials oauth oidc scope policy manager");
    static LEADING: Words = Words::new("is has can with");
    static TRAILING: Words = Words::new(
        "middleware mw mixin layer filter interceptor handler classes plugin hook user in only read write",
    );
    let is_topic = |word: &str| {
        !STATE.has(word)
            && (CREDENTIAL.has(word)
                || ADMIN.has(word)
                || PRIVILEGE.has(word)
                || GUARDING.has(word))
    };
    let head = words(name).filter(|it| !TRAILING.has(it)).last();
    let is_named = head.is_some_and(is_topic)
        && !matches!(name, "Guard" | "AccessMixin" | "AuthenticationMiddleware")
        || LEADING.start(name) && words(name).any(|it| is_topic(it) || it == "Member")
        || names_demand(name);
    // `ApiBearerAuth` describes a route, and `ApiKeyAuth` guards one.
    let describes = name.starts_with("Api") && !is_about_a_key(name);
    is_named && !(is_bystander(name) || describes || MUTATION.start(name) || names_opening(name))
}

pub(super) fn is_bystander(name: &str) -> bool {
    BYSTANDER.are_in(name) && !(name.ends_with("Limit") && is_about_rights(name))
}

/// Whether a function is named like one that insists on a caller or a right.
pub(super) fn names_demand(name: &str) -> bool {
    static BELONGING: Words = Words::new("member visible visibility");
    static ALONE: Words = Words::new("authorize authorise authenticate");
    static THROWING: Words = Words::new("throw raise");
    static CONDITION: Words = Words::new("if unless");
    let is_conditional_error =
        THROWING.start(name) && CONDITION.are_in(name) && is_about_rights(name);
    let has_object = is_about_access(name) || PERSON.end(name) || BELONGING.are_in(name);
    ((DEMAND.are_in(name) || is_conditional_error) && has_object
        || ALONE.start(name)
        || REFUSAL.are_in(name) && has_object && !FAILURE.are_in(name))
        && !BYSTANDER.are_in(name)
        && !names_opening(name)
}

/// Whether a name says that anyone is let in: `AllowAny`, `login_not_required`, `optionalAuth`.
pub(super) fn names_opening(name: &str) -> bool {
    static PERMIT: Words = Words::new("allow permit");
    static ALL: Words = Words::new("any all");
    OPENNESS.are_in(name) && !REFUSAL.start(name)
        || PERMIT.start(name) && ALL.end(name)
        || WAIVER.are_in(name)
            && (is_about_access(name) || PERSON.are_in(name) || GUARDING.are_in(name))
}

/// The words of a name or a text. `JWTAuth_v2` has `JWT`, `Auth` and `v2`.
pub(super) fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|it: char| !it.is_ascii_alphanumeric()).flat_map(|part| {
        let mut rest = part;
        std::iter::from_fn(move || {
            let bytes = rest.as_bytes();
            let starts_word = |at: &usize| {
                let ends_capitals = || {
                    bytes[at + 1..].iter().take(2).filter(|it| it.is_ascii_lowercase()).count() == 2
                };
                bytes[*at].is_ascii_uppercase()
                    && (!bytes[at - 1].is_ascii_uppercase() || *at > 1 && ends_capitals())
            };
            let (word, after) =
                rest.split_at((1..bytes.len()).find(starts_word).unwrap_or(rest.len()));
            rest = after;
            Some(word).filter(|it| !it.is_empty())
        })
    })
}

/// Whether a function is named like one that finds a single object.
pub(super) fn is_lookup(name: &str) -> bool {
    static FINDING: Words =
        Words::new("get find load fetch read first one select lookup filter query retrieve");
    static PLURAL: Words = Words::new("all list many count page create");
    FINDING.start(name) && !PLURAL.are_in(name) && !name.ends_with('s') || name == "exists"
}
