//! Any text in the pattern language, which holds snippets too.

#![no_main]

libfuzzer_sys::fuzz_target!(|pattern: &str| {
    let rule = serde_json::json!({
        "id": "r", "severity": "low", "message": "m", "match": pattern,
        "tests": { "fires": [{ "python": "for a in b:\n    if a.c == 1: f(a, 'é', x=[2])" }] },
    });
    ocr_fuzz::load_and_test(&rule.to_string());
});
