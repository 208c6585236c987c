id: correctness/missing-member
title: Member does not exist on a project type or module
severity: medium
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Use the intended member, or add this one.
description: |
  Importing or accessing a member that does not exist fails, or yields `undefined`. The rule reports
  only if ocr has read every place that could define the member. It does not report a type with a
  base class from a library or with dynamic members, a mixin, an access after a cast or a type
  check, or a member that any code may set. The finding is heuristic for a name that is never set
  and looks like a typo of one of the class's own members.
zh:
  title: 项目中的类型或模块没有这个成员
  suggestion: 改用本来要用的成员，或添加该成员。
  description: |
    导入或访问会失败，或得到 `undefined`。只有读过所有可能提供该成员的位置，本规则才会报告。
    以下情况不报告：类型继承自库中的基类或有动态成员，类型是 mixin，之前有类型转换或类型判断，
    或有任何代码可能设置该成员。如果某个名称从未赋值，又像是类中某个成员的笔误，则结论基于推测。
match:
  pattern: _ as code where is_missing_member()
tests:
  fires:
    - tax.py: "def rate(): pass"
      main.py: "from tax import rates"
    - python: |
        class Cart:
            def __init__(self): self.items = []
            def size(self): return len(self.item)  # ocr-expect
    - tax.js: "export function rate() {}"
      main.js: |
        import { total } from './tax.js';
        total();
    - go: |
        package main
        type Cart struct{ items []int }
        func f(c Cart) int { return len(c.item) }
    - java: "class Cart { int size() { return 0; } int f(Cart c) { return c.sise(); } }"
    - rust: |
        struct Cart { items: u8 }
        fn f(c: Cart) -> u8 { c.itmes }
    - javascript: |
        class Pool extends Emitter {
          close() { this.destroyed = true; }
          take() { return this.destoyed; } // ocr-expect
        }
    - python: |
        class Session:
            def __enter__(self): return self
            def send_all(self): pass
        def send():
            with Session() as it:
                it.send_al()
  silent:
    - Cargo.toml: '[package]'
      src/lib.rs: |
        mod config;
        use config::{Config, PartialConfig};
        fn load() -> PartialConfig { Config::parse().into() }
      src/config.rs: |
        #[derive(Debug, clap::Parser, Partial)]
        pub struct Config { name: String }
        pub type _PartialConfig = PartialConfig;
    - page.ts: |
        import { Config } from './config';
        export const empty = Config.fromJSON({});
      config.ts: |
        export interface Config { name: string }
        export const Config: Messages<Config> = makeMessages();
    - Details.tsx: |
        import { Header } from './Details/';
        export const Details = () => Header;
      Details/index.ts: export const Header = 1;
    - Cargo.toml: '[package]'
      src/lib.rs: |
        mod se;
        pub use se::Encode;
      src/se.rs: |
        mod derive { #[proc_macro_derive(Encode)] pub fn encode() {} }
        pub use derive::Encode;
        pub trait Encode {}
        pub trait Encoder {}
    - main.py: |
        from shop.system import start
      shop/system/__init__.py: |
        import sys
        if sys.platform == "linux":
            from .linux import *
      shop/system/linux.py: |
        def start(): ...
    - python: |
        class Base:
            def show(self): return self.title
        class Page(Base):
            title = "a"
    - python: |
        from library import Model
        class Cart(Model):
            def size(self): return self.items
    - python: |
        class OwnerMixin:
            def check(self): return self.get_object()
    - tax.js: "export function rate() {}"
      main.js: "import('./tax.js').then(use);"
    - go: |
        package main
        import "crypto/tls"
        type State tls.ConnectionState
        func f(s State) uint16 { return s.Version }
    - java: "class Cart { Object f() { return Cart.class; } }"
    - rust: |
        mod gl { include!("gl.rs"); }
        fn f() { gl::Clear(); }
    - typescript: |
        enum Field { Title = 'title' }
        function f(field: Field) { return field.startsWith('t'); }
    - python: |
        class Locked:
            def __enter__(self): return Connection()
            def sender(self): pass
        def send():
            with Locked() as connection:
                connection.sende()
    - tax.py: "__getattr__ = make_getattr(__name__)"
      main.py: "from tax import rates"
    - java: |
        @lombok.experimental.SuperBuilder
        class Order {
          private String number;
          protected Order(OrderBuilder builder) { this.number = builder.number; }
          static class OrderBuilder { OrderBuilder numbers(int first) { return this; } }
        }
    - src/lib.rs: "mod backend; pub struct Key;"
      src/backend/mod.rs: "mod main; mod read;"
      src/backend/main.rs: "pub fn open() {}"
      src/backend/read.rs: "use crate::Key; pub fn read(key: Key) {}"
      Cargo.toml: "[package]\nname = \"store\""
    - colors.js: "/** @typedef {{ hue: number }} Shade */\nexport const shades = [];"
      story.ts: 'import { Shade, shades } from "./colors"; export const first: Shade = shades[0];'
