//! Who calls a function, and what it calls, in each language.

use expect_test::expect;

use super::{Files, builder, change};
use crate::{Call, Direction};

fn ask(files: Files<'_>, name: &str, direction: Direction) -> String {
    let calls = match builder().build().calls(&change(&[], files), name, direction) {
        Ok(calls) => calls,
        Err(error) => return format!("{error}\n"),
    };
    let line = |call: &Call| {
        let test = if call.in_test { " test" } else { "" };
        format!("  {:?} {}:{} {}{test}\n", call.kind, call.place.path, call.place.line, call.name)
    };
    let functions = calls.functions.iter().map(|function| {
        format!("{} {}:{}\n", function.name, function.place.path, function.place.line)
            + &String::from_iter(function.calls.iter().map(line))
    });
    let gaps = calls.skipped.iter().map(|file| format!("{}: {}\n", file.path, file.reason));
    functions.chain(calls.unresolved.iter().map(line)).chain(gaps).collect()
}

fn callers(files: Files<'_>, name: &str) -> String {
    ask(files, name, Direction::Callers)
}

const PYTHON: Files<'_> = &[
    (
        "shop/orders.py",
        "import json\nclass Order:\n    def __init__(self): pass\n    def save(self):\n        write(json.dumps(self)); self.db.flush(); write(1)\nclass Cart:\n    def save(self): pass\ndef write(text): pass\n",
    ),
    (
        "shop/views.py",
        "from shop.orders import Cart, Order, write as store\ndef buy(item):\n    Order().save()\n    Cart().save()\n    item.save()\n    store('a')\nKINDS = [Order]\nHOOK = Order.save\n",
    ),
    ("tests/test_orders.py", "from shop.orders import Order\ndef test_it():\n    Order().save()\n"),
];

#[test]
fn python_tells_sure_calls_from_references_and_namesakes() {
    let answers = ["Order.save", "write", "Order", "orders.py:7"].map(|name| callers(PYTHON, name));
    expect![[r#"
        Order.save shop/orders.py:4
          Direct shop/views.py:3 buy
          Direct tests/test_orders.py:3 test_it test
          Reference shop/views.py:8 
          Unresolved shop/views.py:5 buy
        write shop/orders.py:8
          Direct shop/orders.py:5 Order.save
          Direct shop/views.py:6 buy
        Order.__init__ shop/orders.py:3
          Direct shop/views.py:3 buy
          Direct tests/test_orders.py:3 test_it test
          Reference shop/views.py:7 
          Reference shop/views.py:8 
        Cart.save shop/orders.py:7
          Direct shop/views.py:4 buy
          Unresolved shop/views.py:5 buy
    "#]]
    .assert_eq(&answers.concat());
    expect![[r#"
        Order.save shop/orders.py:4
          Direct shop/orders.py:5 write
          Library shop/orders.py:5 json.dumps
          Unresolved shop/orders.py:5 self.db.flush
    "#]]
    .assert_eq(&ask(PYTHON, "shop/orders.py:5", Direction::Callees));
}

#[test]
fn every_spelling_of_a_name_finds_the_same_function() {
    let names = [
        "Order::save",
        "Order#save()",
        "orders.Order.save",
        "shop.orders.Order.save",
        "./shop/orders.py:Order.save",
        "orders.py:4",
    ];
    for name in names {
        assert_eq!(callers(PYTHON, name), callers(PYTHON, "Order.save"), "{name}");
    }
    let wrong = ["views.Order.save", "dumps", "gone.py:save", "../a.py:1", " "]
        .map(|name| callers(PYTHON, name));
    expect![[r#"
        no function `views.Order.save` was found; did you mean one of `shop/orders.py:Order.save`, `shop/orders.py:Cart.save`?
        the project's own code declares no function `dumps`; for one in a library or in generated code, search for the pattern `dumps(...)` with `ocr grep` or the tool `search`
        the project has no file for `gone.py:save`
        ../a.py: it is outside the project
        give a function's name, as `save` or `Order.save`
    "#]].assert_eq(&wrong.concat());
}

#[test]
fn calls_through_an_interface_reach_its_implementations() {
    let java: Files<'_> = &[
        ("Store.java", "interface Store { void put(String key); }"),
        (
            "Disk.java",
            "class Disk implements Store {\n  @Override\n  public void put(String key) { write(key); }\n}",
        ),
        ("App.java", "class App {\n  void run(Store store) { store.put(\"a\"); }\n}"),
    ];
    let go: Files<'_> = &[(
        "app.go",
        "package app\ntype Store interface{ Put() }\ntype Disk struct{}\nfunc (d *Disk) Put() { write() }\nfunc Run(s Store, d *Disk) {\n\ts.Put()\n\tgo func() { d.Put() }()\n}\ntype Sink struct{}\nfunc (s Sink) Put() {}\n",
    )];
    let answers = [
        callers(java, "Disk.put"),
        ask(java, "run", Direction::Callees),
        callers(go, "(*Disk).Put"),
        callers(go, "Sink.Put"),
    ];
    expect![[r#"
        Disk.put Disk.java:3
          Dispatched App.java:2 App.run
        App.run App.java:2
          Direct App.java:2 Store.put
          Dispatched App.java:2 Disk.put
        Disk.Put app.go:4
          Direct app.go:7 Run
          Dispatched app.go:6 Run
        Sink.Put app.go:10
          Unresolved app.go:6 Run
    "#]]
    .assert_eq(&answers.concat());
}

#[test]
fn methods_of_an_impl_and_arrow_functions_have_their_names() {
    let rust: Files<'_> = &[
        ("Cargo.toml", "[package]\nname = \"shop\"\n"),
        ("src/lib.rs", "mod cart;\nuse cart::Cart;\nfn buy(cart: &Cart) { cart.total(); }\n"),
        ("src/cart.rs", "pub struct Cart;\nimpl Cart {\n    pub fn total(&self) {}\n}\n"),
    ];
    let script: Files<'_> = &[
        ("price.ts", "export const price = (n: number) => n * 2;\n"),
        (
            "cart.ts",
            "import { price as p } from './price';\nconst total = () => [1].map(n => p(n));\np(2);\n",
        ),
    ];
    expect![[r#"
        Cart.total src/cart.rs:3
          Direct src/lib.rs:3 buy
        price price.ts:1
          Direct cart.ts:2 total
          Direct cart.ts:3 
    "#]]
    .assert_eq(&(callers(rust, "crate::cart::Cart::total") + &callers(script, "price")));
}

#[test]
fn elements_bases_and_functions_from_hooks_are_uses() {
    let files: Files<'_> = &[
        (
            "Button.tsx",
            "export default function Button() { return <div /> }\nexport class Shape {}\n",
        ),
        (
            "toast.ts",
            "export function useToast() {\n  const toast = () => 1;\n  return wrap({ toast });\n}\n",
        ),
        (
            "Page.tsx",
            "import Knob, { Shape } from './Button';\nimport { useToast } from './toast';\nclass Box extends Shape {}\nfunction Page() {\n  const { toast } = useToast();\n  toast();\n  return <p><Knob /></p>;\n}\n",
        ),
    ];
    let answers = ["Button", "Shape", "toast"].map(|name| callers(files, name));
    expect![[r#"
        Button Button.tsx:1
          Direct Page.tsx:7 Page
        Shape Button.tsx:2
          Reference Page.tsx:3 Box
        toast toast.ts:2
          Reference toast.ts:3 useToast
        Page Page.tsx:4
          Direct Page.tsx:5 useToast
          Direct Page.tsx:7 Button
          Unresolved Page.tsx:6 toast
    "#]]
    .assert_eq(&(answers.concat() + &ask(files, "Page", Direction::Callees)));
}

#[test]
fn a_call_belongs_to_the_overload_that_fits_it() {
    let code = "class Owner {\n  void pet(String name) { use(); }\n  void pet(Integer id) { use(); }\n  void pet(String name, boolean all) { use(); }\n  void run() {\n    pet(\"a\");\n    pet(7);\n    pet(\"a\", true);\n    pet(Other.value());\n  }\n}\n";
    expect![[r#"
        Owner.pet Owner.java:2
          Direct Owner.java:6 Owner.run
        Owner.pet Owner.java:3
          Direct Owner.java:7 Owner.run
        Owner.pet Owner.java:4
          Direct Owner.java:8 Owner.run
          Unresolved Owner.java:9 Owner.run
    "#]]
    .assert_eq(&callers(&[("Owner.java", code)], "Owner.pet"));
}

#[test]
fn a_damaged_file_is_named_and_a_common_name_is_only_listed() {
    let files: Files<'_> =
        &[("a.py", "def pay(): pass\n"), ("b.py", "from a import pay\npay()\ndef broken(:\n")];
    expect![[r#"
        pay a.py:1
          Direct b.py:2 
        b.py: the parser could not read line 3
    "#]]
    .assert_eq(&callers(files, "pay"));
    let many = String::from_iter(
        (0..9).map(|number| format!("class A{number}:\n    def go(self): self.go()\n")),
    );
    let calls = builder()
        .build()
        .calls(&change(&[], &[("a.py", &many)]), "go", Direction::Callers)
        .unwrap();
    assert!(calls.ambiguous && calls.functions.len() == 9 && calls.functions[0].calls.is_empty());
}
