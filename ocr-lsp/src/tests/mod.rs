//! Talks to the server as an editor would.

mod actions;
mod editor;
mod findings;
mod scripts;
mod session;

const TLS: &str = "security/tls-verification-disabled";
/// Settings for samples that call a function which they do not declare.
const NAP_IS_DEFINED: &str = "rules: { disable: [correctness/undefined-name] }";
const CLEAN: &str = "import requests; from app_settings import url\nrequests.get(url, timeout=5)\n";
const UNVERIFIED: &str =
    "import requests; from app_settings import url\nrequests.get(url, timeout=5, verify=False)\n";
