//! Posts the reports of real repositories to strict stand-ins for GitHub and GitLab.

#![expect(clippy::unwrap_used, reason = "the helpers of tests may panic too")]

/// Makes two tests of each function that takes a host.
macro_rules! on_both_hosts {
    ($($test:ident),+ $(,)?) => {
        on_both_hosts!(github GitHub $($test)+);
        on_both_hosts!(gitlab GitLab $($test)+);
    };
    ($module:ident $host:ident $($test:ident)+) => {
        mod $module {
            $(#[test]
            fn $test() {
                super::$test(crate::scene::Host::$host);
            })+
        }
    };
}

mod access;
mod chat;
mod dismissing;
mod faults;
mod feedback;
mod following;
mod limits;
mod posting;
mod referring;
mod remote;
mod repo;
mod scene;
mod stand_in;
mod statuses;
mod text;
mod tickets;
mod trackers;
