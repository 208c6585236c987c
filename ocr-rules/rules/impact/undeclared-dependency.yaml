id: impact/undeclared-dependency
title: Import of an undeclared dependency
severity: medium
category: functional-suitability
heuristic: true
precision: low
owner: ocr
message: "{fault}"
suggestion: Add the dependency to the project's manifest, or use one that is already declared.
description: |
  No manifest declares this library, so the code fails on a clean install, or works only while
  another dependency happens to pull the library in. The rule checks only libraries that the project
  did not import before. In Python and Java the import name can differ from the package name, so ocr
  matches them by similarity, and leaves out the samples in a `docs` or `examples` folder.
zh:
  title: 导入的库未在任何清单中声明
  suggestion: 把该库加入项目的依赖清单，或改用清单中已有的库。
  description: |
    代码在全新安装后会出错，或者只是因为其他依赖恰好带入了该库才能运行。
    本规则只检查项目此前没有导入过的库。在 Python 和 Java 中，导入名不等于依赖的包名，
    所以 ocr 按相似程度判断，并且不检查 `docs` 或 `examples` 文件夹中的示例。
match:
  change: undeclared-dependency
tests:
  fires:
    - old/a.ts: ""
      a.ts: 'import dayjs from "dayjs/esm";'
      package.json: '{ "name": "shop", "dependencies": { "express": "4", "@types/estree": "1" } }'
    - old/a.go: ""
      a.go: |
        package a
        import "github.com/google/uuid"
      go.mod: |
        module example.com/shop

        require github.com/a/b/v2 v2.0.0
    - old/src/lib.rs: ""
      src/lib.rs: 'fn now() -> i64 { chrono::Utc::now().timestamp() }'
      Cargo.toml: |
        [package]
        name = "shop"
        [dependencies]
        serde-json = "1"
        md-5 = "1"
    - old/a.py: ""
      a.py: 'import arrow'
      requirements.txt: |
        Flask>=3
        PyYAML==6.0  # settings
        pillow
    - old/A.java: ""
      A.java: |
        import com.opencsv.CSVWriter;
        class A {}
      build.gradle: |
        dependencies {
          implementation "org.apache.commons:commons-csv:1.10"
        }
    - old/a.ts: ""
      a.ts: 'import { Glyph } from "symbols"; export const first = new Glyph();'
      package-lock.json: '{ "packages": { "node_modules/@eslint/js": {}, "node_modules/symbols": {} } }'
      package.json: '{ "name": "shop", "dependencies": { "eslint": "9" } }'
    - old/packages/mail/a.ts: ""
      packages/mail/a.ts: 'import qs from "qs";'
      package.json: '{ "packageManager": "pnpm@10", "dependencies": { "zod": "3" } }'
      .npmrc: "# node-linker=hoisted"
      packages/web/package.json: '{ "dependencies": { "qs": "6" } }'
    - old/a.ts: ""
      a.ts: 'import { Failure } from "symbols"; export const failed = (error) => error instanceof Failure;'
      package-lock.json: '{ "packages": { "node_modules/symbols": {} } }'
      package.json: '{ "name": "shop", "dependencies": { "eslint": "9" } }'
  silent:
    - old/packages/mail/a.ts: ""
      packages/mail/a.ts: |
        import qs from "qs";
        import type { Glyph } from "@fonts/types";
        export const draw = (glyph: Glyph) => qs.parse(glyph);
      package.json: '{ "packageManager": "pnpm@10", "dependencies": { "zod": "3" } }'
      .npmrc: "node-linker = hoisted
"
      pnpm-lock.yaml: "packages:
  '@fonts/types@1.0.0': {}
"
      packages/web/package.json: '{ "dependencies": { "qs": "6" } }'
    - old/a.ts: ""
      a.ts: 'import people from "@credits/people.json";'
      data/people.json: "[]"
      tsconfig.json: '{ "compilerOptions": { "paths": { "@credits/*": ["./data/*"] } } }'
      package.json: '{ "dependencies": { "zod": "3" } }'
    - old/docs/recipes/a.py: ""
      docs/recipes/a.py: import arrow
      requirements.txt: Flask>=3
    - old/a.ts: ""
      a.ts: |
        import e from "express";
        import fs from "node:fs";
        import type { N } from "estree";
        import x from "@/x";
      package.json: '{ "name": "shop", "dependencies": { "express": "4", "@types/estree": "1" } }'
    - old/a.ts: ""
      a.ts: 'import qs from "qs";'
      package.json: '{ "name": "shop", "dependencies": { "express": "4", "@types/estree": "1" } }'
      b.ts: 'import qs from "qs";'
    - old/a.go: ""
      a.go: |
        package a
        import ("fmt"; "github.com/a/b/v2/c"; "example.com/shop/gen")
      go.mod: |
        module example.com/shop

        require github.com/a/b/v2 v2.0.0
    - old/src/lib.rs: ""
      src/lib.rs: |
        use md5::Md5;
        use std::fmt;
        mod own {}
        fn f() { serde_json::to_string(&u8::MAX); fmt::format(own::A); }
      Cargo.toml: |
        [package]
        name = "shop"
        [dependencies]
        serde-json = "1"
        md-5 = "1"
    - old/src/lib.rs: ""
      src/lib.rs: |
        use std::sync::mpsc;
        mod inner {
            use super::*;
            fn f() { mpsc::channel(); }
        }
      Cargo.toml: |
        [package]
        name = "shop"
        [dependencies]
        serde-json = "1"
        md-5 = "1"
    - old/src/lib.rs: ""
      src/lib.rs: |
        macro_rules! say { () => {} }
        pub(crate) use say;
      Cargo.toml: |
        [package]
        name = "shop"
        [dependencies]
        serde-json = "1"
        md-5 = "1"
    - old/a.py: ""
      a.py: |
        import json, yaml, werkzeug
        from PIL import Image
        try:
            import uvloop
        except ImportError:
            pass
      requirements.txt: |
        Flask>=3
        PyYAML==6.0  # settings
        pillow
    - old/A.java: ""
      A.java: |
        import org.apache.commons.csv.CSVFormat;
        import java.util.List;
        class A {}
      build.gradle: |
        dependencies {
          implementation "org.apache.commons:commons-csv:1.10"
        }
    - old/packages/mail/a.ts: ""
      packages/mail/a.ts: 'import qs from "qs";'
      package.json: '{ "workspaces": ["packages/*"], "dependencies": { "zod": "3" } }'
      packages/web/package.json: '{ "dependencies": { "qs": "6" } }'
    - old/a.ts: ""
      a.ts: |
        import js from "@eslint/js";
        import { Glyph } from "symbols";
        export const use = (glyph: Glyph) => js.configs[glyph];
      package-lock.json: '{ "packages": { "node_modules/@eslint/js": {}, "node_modules/symbols": {} } }'
      package.json: '{ "name": "shop", "dependencies": { "eslint": "9" } }'
    - old/a.py: ""
      a.py: import arrow
      pyproject.toml: |
        [tool.poetry.dependencies]
        arrow = "^1"
        numpy = [{ version = "^1", python = "<3.9" }, { version = "^2", python = ">=3.9" }]
        [tool.poetry.group.dev.dependencies]
        pytest = "^8"
