//! Seeded property tests.

use ocr_uast::conformance;
use ocr_uast::lower::ParseLimits;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

use super::{builder, review};
use crate::Change;
use crate::source::store::decode;

/// Each sample has findings. `~` stands where a formatter may put white space or a line break.
const SAMPLES: &[(&str, &str, &str)] = &[
    (
        "python",
        "a.py",
        "import requests\n@cache(1)\ndef f(u, *a, k=1):\n    try:\n        requests.get(~f'{u}/é',~verify=False~)\n    except Exception as e:\n        pass\n    match u:\n        case [1, *r] | {'k': r}: type(u).y = [x for x in r if 1 < x < 2]\n",
    ),
    (
        "go",
        "a.go",
        "package a\nimport (\"net/http\"; \"os\")\ntype T struct { a, b int `k` }\nfunc (t *T) f(u string) {~\n_ = os.WriteFile(~u,~F[int](t.a), 0o600)\nfor i, v := range []T{{a: 1}} {~http.Get(~\"é\" +~u[i:v]) }\nswitch x := u.(type) { case int: }\n}\n",
    ),
    (
        "java",
        "A.java",
        "package a;~import java.util.*;~class A<T extends B & C> {~int a = 1, b;~@Test2(k = \"é\") void f(int... n) {~try (var r = g()) {~r.save(~x -> x[0]~);~} catch (~Exception e~) {~}~switch (a) { case P(int y) when y > 0 -> a++; }~} }\n",
    ),
    (
        "rust",
        "a.rs",
        "use a::{b::*, C as D};~#[derive(X)] struct S(u8);~impl S {~fn f(&self) {~let _ = std::fs::write(~format!(\"{é} {}\", g(1)),~r#\"x\"#~);~'l: for (a, _) in v { if let Some(S { k, .. }) = a && matches!(k, 1 | 2) { break 'l } }~} }\n",
    ),
    (
        "javascript",
        "a.tsx",
        "import axios, { a as b } from 'axios';~export class A {~@d() async f({ k = 1, ...r }: T[]) {~await axios.get(~`é${k}`~);~const x = !await g<T>(r).y, s = sql<R>`q`;~return <B c={x}>t</B>;~} }~export * as n from './n';\n",
    ),
];
const SCRAPS: &[&str] = &[
    "(", ")", "{", "}", "[", "<", "\"", "'", "`", "\\", "\n", "\r", "é", "\0", ",", ".", "/*", "#",
    "!", " ",
];

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Each edit replaces a few characters by a scrap of syntax.
fn damage(source: &str, edits: &[(Index, usize, &str)]) -> String {
    let mut text = source.replace('~', "");
    for (place, length, scrap) in edits {
        let start = text.floor_char_boundary(place.index(text.len() + 1));
        text.replace_range(start..text.floor_char_boundary(start + length), scrap);
    }
    text
}

fn edits() -> impl Strategy<Value = Vec<(Index, usize, &'static str)>> {
    prop::collection::vec((any::<Index>(), 0..12_usize, select(SCRAPS)), 1..5)
}

fn text_of_lines() -> impl Strategy<Value = String> {
    let line =
        select(&["a", "b", "", " c", "-- d", "++ e", "@@ -1 +1 @@", "diff --git a/x b/x", "é"][..]);
    prop::collection::vec(line, 1..14).prop_map(|lines| lines.join("\n") + "\n")
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn lowering_damaged_source_keeps_spans_nested((language, path, source) in select(SAMPLES), edits in edits()) {
        let reviewer = builder().build();
        let tree = reviewer.adapter(language).unwrap().lower(path, damage(source, &edits).into(), &ParseLimits::default());
        conformance::check_spans(&tree.unwrap());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn reviewing_damaged_source_fails_no_file((_, path, source) in select(SAMPLES), edits in edits()) {
        let report = review(&[], &[(path, &damage(source, &edits))]);
        prop_assert!(report.skipped.iter().all(|it| it.kind != crate::SkipKind::Failed));
    }

    #[test]
    fn reformatting_changes_no_fingerprint(
        (_, path, source) in select(SAMPLES),
        gaps in prop::collection::vec(select(&["", " ", "\n", "\n\n\t", "\r\n    "][..]), 16),
        margin in 0..4_usize,
    ) {
        let plain = source.replace('~', "");
        let spaced: String = source.split('~').zip(gaps.iter().cycle()).flat_map(|(code, gap)| [code, *gap]).collect();
        let spaced = "\n".repeat(margin) + &spaced;
        let fingerprints = |text: &str| review(&[], &[(path, text)]).findings.into_iter().map(|it| it.fingerprint).collect::<Vec<_>>();
        prop_assert!(!fingerprints(&plain).is_empty());
        prop_assert_eq!(fingerprints(&plain), fingerprints(&spaced));
        prop_assert_eq!(review(&[(path, &plain)], &[(path, &spaced)]).findings, []);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_generated_diff_reads_back_as_written(old in text_of_lines(), new in text_of_lines(), context in 0..4_usize, is_applied: bool) {
        prop_assume!(old != new);
        let id = |text: &str| sha1_smol::Sha1::from(format!("blob {}\0{text}", text.len())).digest();
        let mut options = diffy::DiffOptions::new();
        let patch = options.set_context_len(context).set_original_filename("a/f").set_modified_filename("b/f").create_patch(&old, &new);
        let diff = format!("diff --git a/f b/f\nindex {}..{} 100644\n{patch}", id(&old), id(&new));
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("f"), if is_applied { &new } else { &old }).unwrap();

        let change = Change::from_diff(folder.path(), diff.as_bytes()).unwrap();
        let sides = [change.old.unwrap(), change.new].map(|side| decode(&side.bytes("f", u64::MAX).unwrap()).into_owned());
        prop_assert_eq!(sides, [old, new]);
    }
}
