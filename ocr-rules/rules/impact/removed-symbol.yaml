id: impact/removed-symbol
title: Removed symbol is still used
languages: [go, java, javascript, python, rust]
severity: high
precision: low
owner: ocr
message: "{use.breakage}, but is still used here"
suggestion: Update this use, or keep the old name.
description: |
  The name resolved before this change and no longer does, so this code fails to compile or fails at
  run time. The rule covers functions, methods, types, fields, exports and files, including uses in
  tests. It does not report a name that could come from somewhere ocr cannot see: a library's base
  class, a macro, or `__getattr__`.
zh:
  title: 变更删除的符号仍在被使用
  message: "{use.breakage}，但此处仍在使用"
  suggestion: 更新这处使用，或保留旧名称。
  description: |
    该名称在变更前能够解析，现在不能，因此会导致编译失败或运行出错。
    本规则检查函数、方法、类型、字段、导出项和文件，测试代码也包括在内。
    如果名称可能来自看不到的地方，如库中的基类、宏或 `__getattr__`，则不报告。
match:
  pattern: Import | VariableRef | Member | TypeRef | Arg | Pair as use where uses_removed_symbol()
tests:
  fires:
    - old/tax.py: "def rate(): pass"
      tax.py: "def vat(): pass"
      main.py: |
        from tax import rate as r  # ocr-expect
        r()  # ocr-expect
    - old/tax.py: ""
      main.py: import tax
    - old/cart.go: "package p\ntype Cart struct{ Size int }"
      cart.go: "package p\ntype Cart struct{}"
      main.go: |
        package p
        var empty = Cart{Size: 0} // ocr-expect
        func f(all []*Cart) { for _, cart := range all { use(cart.Size) } } // ocr-expect
    - old/Cart.java: "@Data class Cart { int size; }"
      Cart.java: "@Data class Cart { int count; }"
      Main.java: class Main { int f(Cart cart) { return cart.getSize(); } }
    - old/src/tax.ts: export function rate() {}
      src/tax.ts: function rate() {}
      tsconfig.json: '{ "compilerOptions": { "paths": { "@/*": ["./src/*"], } } } // aliases'
      main.ts: import { rate } from '@/tax';
    - old/tax/src/index.ts: export const rate = 1;
      tax/src/index.ts: export {};
      tax/package.json: '{ "name": "@shop/tax", "exports": { ".": { "import": "./dist/index.js" } } }'
      main.ts: import { rate } from '@shop/tax';
    - old/cart.js: module.exports = class Cart { add() {} };
      cart.js: module.exports = class Cart {};
      main.js: |
        /** @param {import("./cart")} cart */
        function f(cart) { cart.add(); }
    - old/src/more.rs: impl crate::Cart { pub fn add(&self) {} }
      src/more.rs: impl crate::Cart {}
      src/lib.rs: |
        mod more;
        pub struct Cart;
        fn f(cart: &Cart) { cart.add() }
    - old/main.py: "def helper(): pass\nhelper()"
      main.py: helper()
    - old/tax.js: export default function rate() {}
      tax.js: export function rate() {}
      main.js: import vat from './tax.js';
    - old/Cart.java: class Cart { void add() {} }
      Cart.java: class Cart {}
      Main.java: class Main { void f(Map<String, Cart> carts) { carts.get(id).add(); } }
  silent:
    - old/A.java: "class A { int f(long n) { return toIntExact(n); } static int toIntExact(long n) { return 0; } }"
      A.java: "import static java.lang.Math.toIntExact;\nclass A { int f(long n) { return toIntExact(n); } }"
    - old/point.py: "class Point:\n def __init__(self): self.x = 1"
      point.py: "class Point:\n def __init__(self): self.x, self.y = 1, 2"
      main.py: "from point import Point\nPoint().x"
    - old/main.js: class Point { constructor(o) { this.x = o.x; } }
      main.js: "class Point { constructor(o) { ({ x: this.x } = o); } } new Point(o).x;"
    - old/main.ts: class Cart { static make() {} }
      main.ts: class Cart {} namespace Cart { export function make() {} } Cart.make();
    - old/main.js: const EventSource = native || polyfill;
      main.js: new EventSource(url);
    - old/tax.py: "def rate(): pass"
      tax.py: from taxlib import rate
      main.py: from tax import rate
    - old/tax.py: "def rate(): pass"
      tax.py: "def __getattr__(name): pass"
      main.py: from tax import rate
    - old/tax.py: "def rate(): pass"
      tax.py: ""
      main.py: "try: from tax import rate\nexcept ImportError: rate = None"
    - old/cart.py: "class Cart(lib.Base):\n def save(self): pass"
      cart.py: "class Cart(lib.Base): pass"
      main.py: "from cart import Cart\nCart().save()"
    - old/math.go: "package p\nfunc min(a, b int) int { return a }"
      main.go: "package p\nvar n = min(1, 2)"
    - old/os_linux.go: "package p\nfunc open() {}"
      os_unix.go: "package p\nfunc open() {}"
      main.go: "package p\nfunc f() { open() }"
    - old/Cart.java: "@Getter class Cart { int size; int getSize() { return size; } }"
      Cart.java: "@Getter class Cart { int size; }"
      Main.java: class Main { int f(Cart cart) { return cart.getSize(); } }
    - old/tax.js: exports.rate = 1;
      tax.js: module.exports = { ...require('taxlib') };
      main.js: const { rate } = require('./tax');
    - old/src/tax.rs: pub fn rate() {}
      src/tax.rs: rates!(standard);
      src/lib.rs: mod tax; fn f() { tax::rate() }
    - old/src/cart.rs: pub struct Cart; impl Cart { pub fn take(&self) {} }
      src/cart.rs: pub struct Cart;
      src/lib.rs: "mod cart; fn f(mut cart: Option<cart::Cart>) { cart.take(); }"
    - old/cart.js: module.exports = class Cart { size() {} };
      cart.js: class Cart {} Object.defineProperty(Cart.prototype, 'size', shim); module.exports = Cart;
      main.js: const Cart = require('./cart'); new Cart().size();
    - old/src/lib.rs: "mod admin; mod buffer; mod messages;"
      src/lib.rs: "mod admin; mod messages;"
      old/src/buffer.rs: "use crate::messages::Message;"
      src/messages/mod.rs: "pub mod prelude; pub struct Message;"
      src/messages/prelude.rs: ""
      old/src/admin/mod.rs: "mod ban; mod prelude; pub use ban::*;"
      src/admin/mod.rs: "mod ban; mod prelude; pub use ban::*; pub use crate::messages::*;"
      src/admin/prelude.rs: "pub use crate::messages::Message;"
      src/admin/ban.rs: "use super::prelude::*; fn f() -> Message { Message }"
    - old/argparse.py: "class ArgumentParser: pass"
      main.py: "import argparse\nfrom argparse import ArgumentParser\nargparse.ArgumentParser()\nArgumentParser()"
