//! Ed25519 signatures on reports and comments.

use std::collections::BTreeSet;
use std::fmt;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ed25519_dalek::pkcs8::spki::der::pem::LineEnding;
use ed25519_dalek::pkcs8::{
    DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey, KeypairBytes,
};
use ed25519_dalek::{Signature, Signer};
use ocr_core::Report;
use serde::de::{Deserialize, Deserializer, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

const ALGORITHM: &str = "Ed25519";
/// A report's canonical form starts with `{`, so no comment's signature is also a report's.
const COMMENT_PREFIX: &str = "ocr comment 1\n";
const TRAILER: &str = "<!-- ocr-signature ";

/// Why a key cannot be used, or a signature does not hold. It never quotes a key.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SignatureError {
    /// The key cannot be read or made.
    #[error("{0}")]
    Key(&'static str),
    /// The text is not what this key signed.
    #[error("{0}")]
    Invalid(String),
}

/// A private key.
#[derive(Clone)]
pub struct SigningKey(ed25519_dalek::SigningKey);

/// A public key.
#[derive(Debug, Clone)]
pub struct VerifyingKey(ed25519_dalek::VerifyingKey);

/// What a signature that holds was on.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Signed {
    /// A JSON report.
    Report,
    /// A comment, or a report in Markdown.
    Comment,
}

impl fmt::Debug for SigningKey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "SigningKey({})", self.verifying_key().id())
    }
}

impl SigningKey {
    /// A new key, from the system's randomness.
    pub fn generate() -> Result<Self, SignatureError> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed)
            .map_err(|_| SignatureError::Key("cannot get random numbers from the system"))?;
        Ok(SigningKey(ed25519_dalek::SigningKey::from_bytes(&seed)))
    }

    /// Reads PKCS #8.
    pub fn from_pem(text: &str) -> Result<Self, SignatureError> {
        ed25519_dalek::SigningKey::from_pkcs8_pem(&tidy_key(text)).map(SigningKey).map_err(|_| {
            SignatureError::Key(match text.contains("PUBLIC KEY") {
                true => "it is a public key, and signing takes the private one",
                false => "it is not an Ed25519 private key in PEM, as `ocr keygen` writes",
            })
        })
    }

    /// As PKCS #8, in the version that OpenSSL reads too.
    pub fn to_pem(&self) -> String {
        let key = KeypairBytes { secret_key: self.0.to_bytes(), public_key: None };
        key.to_pkcs8_pem(LineEnding::LF).map(|it| it.to_string()).unwrap_or_default()
    }

    /// Its public half.
    pub fn verifying_key(&self) -> VerifyingKey {
        VerifyingKey(self.0.verifying_key())
    }

    /// The report as JSON, with a `signature` over the canonical form (RFC 8785) of the rest.
    pub fn sign_report(&self, report: &Report) -> serde_json::Result<String> {
        #[derive(serde::Serialize)]
        struct SignedReport<'r> {
            #[serde(flatten)]
            report: &'r Report,
            signature: Value,
        }
        let value = self.sign(&serde_json_canonicalizer::to_vec(report)?);
        let signature =
            json!({ "algorithm": ALGORITHM, "key": self.verifying_key().id(), "value": value });
        serde_json::to_string_pretty(&SignedReport { report, signature })
    }

    /// The Markdown with a last, hidden line that signs all before it.
    pub fn sign_comment(&self, text: &str) -> String {
        let text = format!("{}\n\n", tidy(text));
        let value = self.sign(format!("{COMMENT_PREFIX}{text}").as_bytes());
        format!("{text}{TRAILER}{} {value} -->", self.verifying_key().id())
    }

    fn sign(&self, message: &[u8]) -> String {
        BASE64_STANDARD.encode(self.0.sign(message).to_bytes())
    }
}

impl VerifyingKey {
    /// Reads a `PUBLIC KEY` in PEM.
    pub fn from_pem(text: &str) -> Result<Self, SignatureError> {
        ed25519_dalek::VerifyingKey::from_public_key_pem(&tidy_key(text)).map(VerifyingKey).map_err(
            |_| {
                SignatureError::Key(match text.contains("PRIVATE KEY") {
                    true => "it is a private key, and verifying takes the public one",
                    false => "it is not an Ed25519 public key in PEM, as `ocr keygen` writes",
                })
            },
        )
    }

    /// As a `PUBLIC KEY` in PEM.
    pub fn to_pem(&self) -> String {
        self.0.to_public_key_pem(LineEnding::LF).unwrap_or_default()
    }

    /// The first 16 hex digits of the SHA-256 of its 32 bytes.
    pub fn id(&self) -> String {
        Sha256::digest(self.0.as_bytes())[..8].iter().map(|it| format!("{it:02x}")).collect()
    }

    /// Checks a signed report or comment. Line ends, and white space around it, do not count.
    pub fn verify(&self, text: &str) -> Result<Signed, SignatureError> {
        let text = tidy(text);
        match text.starts_with('{') {
            true => self.verify_report(&text).map(|()| Signed::Report),
            false => self.verify_comment(&text).map(|()| Signed::Comment),
        }
        .map_err(SignatureError::Invalid)
    }

    fn verify_report(&self, text: &str) -> Result<(), String> {
        let read = serde_json::from_str(text).and_then(|Unambiguous| serde_json::from_str(text));
        let mut report: serde_json::Map<String, Value> =
            read.map_err(|it| format!("it is not valid JSON: {it}"))?;
        let signature = report.remove("signature").ok_or("the report is not signed")?;
        let field = |name: &str| signature[name].as_str().unwrap_or_default();
        if signature
            != json!({ "algorithm": ALGORITHM, "key": field("key"), "value": field("value") })
        {
            return Err("its signature is damaged".to_owned());
        }
        let message = serde_json_canonicalizer::to_vec(&report).map_err(|it| it.to_string())?;
        self.check(&message, field("key"), field("value"))
    }

    fn verify_comment(&self, text: &str) -> Result<(), String> {
        let (signed, trailer) = text.rsplit_once(TRAILER).ok_or(
            "it contains no signature; copy a comment's Markdown source, not the rendered page",
        )?;
        let parts = trailer.strip_suffix(" -->").and_then(|it| it.split_once(' '));
        let (key, value) = parts.ok_or("its signature is damaged, or text was added after it")?;
        self.check(format!("{COMMENT_PREFIX}{signed}").as_bytes(), key, value)
    }

    fn check(&self, message: &[u8], key: &str, value: &str) -> Result<(), String> {
        if key != self.id() {
            return Err(format!(
                "it was signed with a different key; the given key is {}",
                self.id()
            ));
        }
        let signature =
            BASE64_STANDARD.decode(value).ok().and_then(|it| Signature::from_slice(&it).ok());
        let signature = signature.ok_or("its signature is damaged")?;
        self.0
            .verify_strict(message, &signature)
            .map_err(|_| "it was changed after it was signed".to_owned())
    }
}

/// Undoes what editors and clipboards do.
fn tidy(text: &str) -> String {
    text.trim_start_matches('\u{feff}').trim().replace("\r\n", "\n")
}

fn tidy_key(text: &str) -> String {
    Vec::from_iter(tidy(text).lines().map(str::trim)).join("\n")
}

/// JSON in which no object has a name twice. Readers differ on which of the two counts, so one
/// could be added to a signed report.
struct Unambiguous;

impl<'de> Deserialize<'de> for Unambiguous {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Unambiguous)
    }
}

macro_rules! accept {
    ($($method:ident($($kind:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $kind)?) -> Result<Self, E> { Ok(self) })*
    };
}

impl<'de> Visitor<'de> for Unambiguous {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("JSON")
    }

    accept!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        while items.next_element::<Self>()?.is_some() {}
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self, A::Error> {
        let mut names = BTreeSet::new();
        while let Some((name, Unambiguous)) = fields.next_entry::<String, Self>()? {
            if !names.insert(name) {
                return Err(A::Error::custom("an object has a duplicate key"));
            }
        }
        Ok(self)
    }
}

#[cfg(test)]
mod tests {
    use ocr_core::{Change, Reviewer};

    use super::*;

    fn signed_report(key: &SigningKey) -> String {
        let code = "import requests\nrequests.get('é', timeout=5, verify=False)\n";
        let reviewer = Reviewer::builder().adapter(ocr_adapter_python::Python).build();
        let mut report = reviewer.review(&Change::in_memory([], [("a.py", code)])).unwrap();
        report.rules.clear();
        key.sign_report(&report).unwrap()
    }

    #[test]
    fn any_changed_byte_fails() {
        let key = SigningKey::generate().unwrap();
        let report = signed_report(&key).parse::<Value>().unwrap().to_string();
        for text in [report, key.sign_comment("**high** at `a.py:2`\n\nmore")] {
            assert!(key.verifying_key().verify(&text).is_ok());
            for at in 0..text.len() {
                let mut bytes = text.clone().into_bytes();
                bytes[at] ^= 1;
                assert!(
                    key.verifying_key().verify(&String::from_utf8_lossy(&bytes)).is_err(),
                    "{at}"
                );
            }
        }
    }

    #[test]
    fn layout_does_not_count_and_additions_do() {
        let key =
            SigningKey::from_pem(&SigningKey::generate().unwrap().to_pem().replace('\n', " \r\n"))
                .unwrap();
        let public = VerifyingKey::from_pem(&key.verifying_key().to_pem()).unwrap();
        let (report, comment) = (signed_report(&key), key.sign_comment("one\ntwo"));
        let pasted = |text: &str| format!("\u{feff}\n{}\n", text.replace('\n', "\r\n"));
        assert_eq!(public.verify(&pasted(&report).replace('é', "\\u00e9")), Ok(Signed::Report));
        assert_eq!(public.verify(&pasted(&comment)), Ok(Signed::Comment));
        let doubled = report.replacen('{', "{\"findings\": [],", 1);
        for text in [doubled, format!("{comment} more"), format!("more {comment}")] {
            assert!(public.verify(&text).is_err(), "{text}");
        }
        assert!(SigningKey::generate().unwrap().verifying_key().verify(&report).is_err());
    }
}
