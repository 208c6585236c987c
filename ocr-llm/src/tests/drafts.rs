//! The guards on drafted tests, and where the drafts go.

use ocr_core::{Change, Coverage, Reviewer};
use serde_json::{Value, json};

use super::{Model, says};
use crate::Drafting;

const PRODUCT: &str = "class Cart:\n    def total(self, count):\n        if count < 0:\n            return None # UNRUN\n        return count\n";
const TESTS: &str = concat!(
    "import unittest\n\nfrom shop import Cart\n\nKEY = 'ghp_",
    "Hr4kq9Zt2wLm81xVb7Nc3Ys6Pd0Qf5Ga2Ue9'\n\n\nclass CartTest(unittest.TestCase):\n    def test_total(self):\n        self.assertEqual(Cart().total(1), 1)\n\n    def helper(self):\n        pass\n"
);
const PYTHON: [(&str, &str); 3] = [
    ("shop.py", PRODUCT),
    ("tests/test_shop.py", TESTS),
    ("tests/test_aside.py", "def test_other():\n    assert 1\n"),
];
const GOOD: &str = "def test_negative(self):\n    self.assertIsNone(Cart().total(-1))";

fn test(code: &str) -> Value {
    json!({ "imports": "", "new_file": "", "test": code })
}

/// The first file is the changed one, and no test ran its lines that say `UNRUN`. Gives the outcomes and the patch.
fn draft(model: &Model, settings: &str, files: &[(&str, &str)]) -> (Vec<String>, String) {
    let (path, code) = files[0];
    let lines = (1..)
        .zip(code.lines())
        .map(|(number, line)| format!("DA:{number},{}\n", u8::from(!line.contains("UNRUN"))));
    let coverage = Coverage::read(
        "lcov.info",
        format!("SF:{path}\n{}end_of_record\n", String::from_iter(lines)).as_bytes(),
    )
    .unwrap();
    let reviewer = Reviewer::builder()
        .adapter(ocr_adapter_go::Go)
        .adapter(ocr_adapter_java::Java)
        .adapter(ocr_adapter_javascript::JavaScript)
        .adapter(ocr_adapter_python::Python)
        .adapter(ocr_adapter_rust::Rust);
    let change = Change::in_memory(files[1..].iter().copied(), files.iter().copied());
    let mut drafts = reviewer.coverage(&coverage).jobs(1).build().test_drafts(&change).unwrap();
    let outcomes = model.advisor(settings).draft_tests(&mut drafts, 9).unwrap().into_iter().map(
        |(_, outcome)| match outcome {
            Drafting::Taken(path, names) => format!("{path} {}", names.join(" ")),
            Drafting::Refused(why) | Drafting::Unanswered(why) => why,
            Drafting::Planned(_) => unreachable!("it is no dry run"),
        },
    );
    (outcomes.collect(), drafts.patch().unwrap())
}

fn answered(answer: Value, files: &[(&str, &str)]) -> (String, String) {
    let (outcomes, patch) = draft(&Model::new(move |_| says(&answer)), "", files);
    (outcomes.join("; "), patch)
}

#[test]
fn a_draft_goes_beside_the_nearest_test_which_the_model_is_shown_without_its_secret() {
    let model = Model::new(|_| {
        says(&json!({ "imports": "import math\nimport unittest", "new_file": "", "test": GOOD }))
    });
    let (outcomes, patch) = draft(&model, "provider: ollama", &PYTHON);
    assert_eq!(outcomes, ["tests/test_shop.py CartTest.test_negative"]);
    let added = Vec::from_iter(patch.lines().filter(|line| line.starts_with('+') && *line != "+"));
    assert_eq!(
        added,
        [
            "+++ b/tests/test_shop.py",
            "+import math",
            "+    def test_negative(self):",
            "+        self.assertIsNone(Cart().total(-1))"
        ]
    );
    let asked = &model.asked()[0];
    assert!(
        asked.data().contains("where `count < 0` holds")
            && asked.data().contains("9 |    def test_total(self):"),
        "{}",
        asked.data()
    );
    assert!(
        !format!("{}{patch}", asked.body).contains("Hr4kq9Zt2w")
            && !asked.body.to_string().contains("maxLength")
    );
}

#[test]
fn a_draft_that_fails_a_guard_is_left_out_with_the_reason() {
    let in_file = |path: &str| json!({ "imports": "", "new_file": path, "test": "def test_new():\n    assert 1" });
    for (answer, reason) in [
        (test("def test_negative(self:\n    pass"), "it does not parse"),
        (test(&GOOD.replace("\n", "\n    with self.subTest():\n")), "it does not parse, at `with"),
        (test(&format!("{GOOD}\n      Cart()")), "it does not parse, at `Cart()`"),
        (test(&format!("__test__ = False\n{GOOD}")), "`__test__ = False` is outside its test"),
        (
            json!({ "imports": "import shop", "new_file": "", "test": GOOD.replace("Cart", "shop.Basket") }),
            "`Basket`",
        ),
        (test(&GOOD.replace("Cart()", "Basket()")), "`Basket` is not defined"),
        (test(&GOOD.replace("total", "totals")), "`totals`"),
        (test(&GOOD.replace("-1", "-1, 2")), "argument"),
        (json!({ "imports": "from shop import Basket", "new_file": "", "test": GOOD }), "`Basket`"),
        (
            test(&GOOD.replace("test_negative", "test_total")),
            "has a test `CartTest.test_total` already",
        ),
        (test(&GOOD.replace("test_negative", "check")), "it contains no test"),
        (test(&format!("@unittest.skip('later')\n{GOOD}")), "it is skipped"),
        (test(&GOOD.replace("-1", "'********'")), "the asterisks that mask one"),
        (test(&GOOD.replace("-1", "'\u{202e}'")), "invisible characters"),
        (in_file("../test_new.py"), "no plain path"),
        (in_file(".git/hooks/test_new.py"), "no plain path"),
        (in_file("shop.py"), "exists already"),
        (in_file("settings.py"), "not a valid path for a test"),
        (in_file("tests/new_test.go"), "not a valid path for a test"),
        (json!({ "test": GOOD }), "does not fit its schema"),
    ] {
        let (outcome, patch) = answered(answer, &PYTHON);
        assert!(outcome.contains(reason) && patch.is_empty(), "{reason}: {outcome}\n{patch}");
    }
    let (_, patch) = answered(in_file("tests/test_new.py"), &PYTHON);
    assert!(
        patch.starts_with("--- /dev/null\n+++ b/tests/test_new.py\n@@ -0,0 +1,2 @@"),
        "{patch}"
    );
    let spread = "@unittest.mock.patch('shop.Cart')\ndef test_spread(self, _):\n    a = 1; b = (\n  2)\n    if a:\n      pass\n    elif b: pass\n    else:\n        # Why.\n        assert shop.Cart()";
    let answer = json!({ "imports": "import shop", "new_file": "", "test": spread });
    assert_eq!(answered(answer, &PYTHON).0, "tests/test_shop.py CartTest.test_spread");
    assert!(answered(test(GOOD), &PYTHON[..1]).0.contains("no test in this language"));
}

#[test]
fn a_refused_draft_is_sent_back_once_and_later_ones_see_the_earlier() {
    let product = PRODUCT.replace(
        "        return count",
        "        if count > 9:\n            return 9 # UNRUN\n        return count",
    );
    let files = [("shop.py", &*product), PYTHON[1]];
    let model = Model::new(|asked| match asked.number {
        0 => says(&test(&GOOD.replace("Cart()", "Basket()"))),
        _ => says(&test(&GOOD.replace("negative", &format!("case_{}", asked.number)))),
    });
    assert_eq!(
        draft(&model, "", &files).0,
        ["tests/test_shop.py CartTest.test_case_1", "tests/test_shop.py CartTest.test_case_2"]
    );
    let asked = model.asked();
    assert!(
        asked[1].data().contains("`Basket` is not defined")
            && asked[2].data().contains("def test_case_1")
    );
    let model = Model::new(|_| says(&test(GOOD)));
    assert_eq!(
        draft(&model, "{ budget: 2000, max_output_tokens: 500 }", &files).0[1],
        "the token budget was spent"
    );
}

#[test]
fn drafts_are_placed_and_checked_in_every_language() {
    let go = [
        (
            "pay.go",
            "package shop\n\nfunc Pay(count int) int {\n\tif count < 0 {\n\t\treturn 0 // UNRUN\n\t}\n\treturn count\n}\n",
        ),
        (
            "pay_test.go",
            "package shop\n\nimport (\n\t\"testing\"\n)\n\nfunc TestPay(t *testing.T) {\n\tPay(1)\n}\n",
        ),
        ("go.mod", "module example.com/shop\n"),
    ];
    let java = [
        (
            "src/main/java/shop/Cart.java",
            "package shop;\n\nclass Cart {\n  int pay(int count) {\n    if (count < 0) {\n      return 0; // UNRUN\n    }\n    return count;\n  }\n}\n",
        ),
        (
            "src/test/java/shop/CartTest.java",
            "package shop;\n\nimport org.junit.Test;\n\nclass CartTest {\n  @Test\n  void pays() {\n    new Cart().pay(1);\n  }\n}\n",
        ),
    ];
    let script = [
        (
            "pay.ts",
            "export function pay(count: number) {\n  if (count < 0) {\n    return 0; // UNRUN\n  }\n  return count;\n}\n",
        ),
        (
            "pay.test.ts",
            "import {\n  pay,\n} from './pay';\n\ndescribe('pay', () => {\n  it('pays', () => {\n    pay(1);\n  });\n});\n",
        ),
    ];
    let rust = [
        (
            "src/lib.rs",
            "pub fn pay(count: i8) -> i8 {\n    if count < 0 {\n        return 0; // UNRUN\n    }\n    count\n}\n\n#[cfg(test)]\nmod tests {\n    use super::pay;\n\n    #[test]\n    fn pays() {\n        pay(1);\n    }\n}\n",
        ),
        ("Cargo.toml", "[package]\nname = \"shop\"\n"),
    ];
    for (files, imports, code, placed) in [
        (
            &go[..],
            "import \"testing\"\nimport \"fmt\"",
            "func TestNegative(t *testing.T) {\n\tfmt.Println(Pay(-1))\n}",
            [" )\n+import \"fmt\"\n", " }\n+\n+func TestNegative"],
        ),
        (
            &java,
            "import java.util.List;",
            "@Test\nvoid negative() {\n  List.of(new Cart().pay(-1));\n}",
            ["Test;\n+import java.util.List;\n", "   }\n+\n+  @Test\n+  void negative"],
        ),
        (
            &script,
            "import assert from 'node:assert';",
            "it('is zero', () => {\n  assert(pay(-1));\n});",
            ["'./pay';\n+import assert", "   });\n+\n+  it('is zero'"],
        ),
        (
            &rust,
            "use std::cmp::max;",
            "#[test]\nfn negative() {\n    assert_eq!(max(pay(-1), 0), 0);\n}",
            ["pay;\n+    use std::cmp::max;\n", "     }\n+\n+    #[test]\n+    fn negative"],
        ),
    ] {
        let answer = |code: &str| {
            answered(json!({ "imports": imports, "new_file": "", "test": code }), files)
        };
        let (outcome, patch) = answer(code);
        assert!(placed.iter().all(|part| patch.contains(part)), "{outcome}\n{patch}");
        for wrong in [code.replace("-1", "-1, 2"), code.replace("ay(-1", "ayy(-1")] {
            let (outcome, patch) = answer(&wrong);
            assert!(
                outcome.starts_with("its draft was refused") && patch.is_empty(),
                "{wrong}: {outcome}"
            );
        }
    }
}
