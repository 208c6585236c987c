//! GitHub and GitLab on loopback. They share no code with the client, and refuse what the real
//! hosts refuse.

pub(crate) mod app;
mod diff;
pub(crate) mod github;
pub(crate) mod gitlab;
pub(crate) mod graphql;
pub(crate) mod markdown;
pub(crate) mod pull;
pub(crate) mod server;
