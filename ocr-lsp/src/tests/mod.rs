//! Talks to the server as an editor would.

mod actions;
mod editor;
mod findings;
mod scripts;
mod session;

const TLS: &str = "security/tls-verification-disabled";
const CLEAN: &str = "import requests\nrequests.get(url, timeout=5)\n";
const UNVERIFIED: &str = "import requests\nrequests.get(url, timeout=5, verify=False)\n";
