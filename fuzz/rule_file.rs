//! Any text as a rule file.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| ocr_fuzz::load_and_test(text));
