id: impact/signature-change
title: Call no longer matches the changed signature
languages: [go, java, javascript, python, rust]
severity: high
precision: low
owner: ocr
message: "{call.breakage}"
suggestion: Update this call, or keep the old signature alongside the new one.
description: |
  The call matched the function's old signature, but matches no overload of the new one. The rule
  checks the number of arguments, their keywords, how the caller uses the result, and whether the
  function became async. It does not report a call whose arguments are hidden by a spread or a
  decorator. In plain JavaScript, a new parameter counts only if the function fails immediately
  without it.
zh:
  title: 调用与被调函数的新签名不再匹配
  suggestion: 更新这处调用，或在新签名之外保留旧签名。
  description: |
    这处调用符合旧签名，却不符合新签名的任何重载。
    本规则检查参数个数、关键字参数、调用方对返回值的用法，以及函数是否改成了异步。
    参数被展开语法或装饰器隐藏时不报告。在纯 JavaScript 中，只有缺少新参数会让函数立即出错时才报告。
match:
  pattern: FunctionCall | New as call where misfits_signature()
tests:
  fires:
    - old/cart.py: "class Cart:\n def __init__(self): pass"
      cart.py: "class Cart:\n def __init__(self, owner): pass"
      main.py: |
        from cart import Cart as C
        C()  # ocr-expect
        C(owner=me)
    - old/cart.py: "@dataclass\nclass Cart:\n size: int"
      cart.py: "@dataclass\nclass Cart:\n count: int"
      main.py: "from cart import Cart\nCart(size=1)"
    - old/tax.py: "def save(): pass"
      tax.py: "async def save(): pass"
      main.py: |
        from tax import save
        async def f():
            save()  # ocr-expect
            await save()
            return gather(save())
    - old/tax.go: "package p\nfunc rate() int { return 1 }"
      tax.go: "package p\nfunc rate() (int, error) { return 1, nil }"
      main.go: "package p\nfunc f() { r := rate() }"
    - old/Cart.java: record Cart(int size) {}
      Cart.java: record Cart(int size, String owner) {}
      Main.java: class Main { Object cart = new Cart(1); }
    - old/tax.js: exports.rate = (cents) => cents;
      tax.js: exports.rate = (cents, country) => country.rate;
      main.js: require('./tax').rate(1);
    - old/tax.ts: export default function rate() { return 1 }
      tax.ts: export default async function rate() { return 1 }
      main.ts: import vat from './tax'; const total = vat() * 2;
    - old/src/cart.rs: |
        pub struct Cart { pub cents: u8 } pub fn load() -> Cart { todo!() }
      src/cart.rs: |
        pub struct Cart { pub cents: u8 } pub fn load() -> Option<Cart> { todo!() }
      src/lib.rs: mod cart; fn f() -> u8 { let cart = cart::load(); cart.cents }
    - old/Cart.java: class Cart {}
      Cart.java: class Cart { Cart(int size) {} }
      Main.java: class Main { Object cart = new Cart(); }
    - old/cart.ts: export default class Cart { constructor() {} }
      cart.ts: "export default class Cart { constructor(size: number) {} }"
      main.ts: import Basket from './cart'; new Basket();
    - old/tax.go: "package p\nfunc rate[T any](a T) {}"
      tax.go: "package p\nfunc rate[T any](a, b T) {}"
      main.go: "package p\nfunc f() { rate[int](1) }"
  silent:
    - old/tax.py: "def rate(): pass"
      tax.py: "@inject\ndef rate(db): pass"
      main.py: "from tax import rate\nrate()"
    - old/tax.py: "def rate(a): pass"
      tax.py: "def rate(a, b): pass"
      main.py: "from tax import rate\nrate(*pair)\nrate(1, 2, 3)"
    - old/tax.go: "package p\nfunc rate(a int) {}"
      tax.go: "package p\nfunc rate(a int, err error) {}"
      main.go: "package p\nfunc f() { rate(lib.Parse()) }"
    - old/Cart.java: class Cart extends Base { void add(int n) {} }
      Cart.java: class Cart extends Base { void add(int n, int m) {} }
      Base.java: class Base { void add(long n) {} }
      Main.java: class Main { void f(Cart cart) { cart.add(1); } }
    - old/tax.js: exports.rate = (cents, unused) => cents;
      tax.js: exports.rate = (cents) => cents;
      main.js: require('./tax').rate(1, 2);
    - old/src/tax.rs: "#[cfg(unix)] pub fn rate() {} #[cfg(windows)] pub fn rate() {}"
      src/tax.rs: "#[cfg(unix)] pub fn rate(a: u8) {} #[cfg(windows)] pub fn rate() {}"
      src/lib.rs: mod tax; fn f() { tax::rate() }
    - old/link.ts: "export function link(a: string) {}"
      link.ts: "export function link(a: string, b: string) {}"
      main.ts: "// @ts-nocheck\nimport { link } from './link';\nlink('a');"
