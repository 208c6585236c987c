id: impact/undefined-key
title: Undefined setting or translation key
severity: medium
category: functional-suitability
heuristic: true
precision: low
owner: ocr
message: "{fault}"
suggestion: Define the key alongside the others, or use an existing key.
description: |
  The key is not defined, so the program gets a zero value or displays the raw key. The rule reports
  only if at least three other keys are read the same way and nearly all of them are defined in the
  repository. For settings the finding is heuristic, because a setting may come from outside the
  repository.
zh:
  title: 配置项或翻译键没有定义
  suggestion: 在定义其他键的地方加上这个键，或改用已有的键。
  description: |
    这次读取拿不到值，程序会使用零值，或直接显示键名。报告的前提是至少另有三个键以同样的方式读取，
    且它们几乎都在仓库中有定义。配置项也可能来自外部，所以对配置项的结论基于推测。
match:
  change: undefined-key
tests:
  fires:
    - old/a.js: 't("cart.add"); t("cart.clear"); t("cart.total");'
      a.js: |
        t("cart.add"); t("cart.clear"); t("cart.total");
        t("cart.empty"); // ocr-expect
      locales/en.json: '{ "cart": { "add": "", "clear": "", "total": "", "item_one": "", "item_other": "" } }'
    - old/a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open") }
      a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open")
         take(k.Int("app.limit")) }
      config.toml: |
        [app]
        size = 1
        name = ""
        open = true
    - old/a.py: |
        from django.conf import settings
        show(settings.SHOP_NAME, settings.SHOP_URL, settings.SHOP_MAIL)
      a.py: |
        from django.conf import settings
        show(settings.SHOP_NAME, settings.SHOP_URL, settings.SHOP_MAIL)
        show(settings.SHOP_PHONE)
      settings.py: 'SHOP_NAME = SHOP_URL = SHOP_MAIL = ""'
    - old/A.java: |
        class A {
          @Value("${shop.name}") String a; @Value("${shop.url}") String b; @Value("${shop.mail}") String c;
        }
      A.java: |
        class A {
          @Value("${shop.name}") String a; @Value("${shop.url}") String b; @Value("${shop.mail}") String c;
          @Value("${shop.phone}") String d;
        }
      application.yml: 'shop: { name: a, url: b, mail: c }'
    - old/a.vue: |
        <template>{{ $t("cart.add") }} {{ $t("cart.clear") }} {{ $t("cart.total") }}
        </template>
      a.vue: |
        <template>{{ $t("cart.add") }} {{ $t("cart.clear") }} {{ $t("cart.total") }}
        {{ $t("cart.empty") }}</template>
      locales/en.json: '{ "cart": { "add": "", "clear": "", "total": "", "item_one": "", "item_other": "" } }'
    - old/a.js: 'const { a, b, c } = [process.env.HOST, process.env.PORT, process.env.MAIL];'
      a.js: |
        const { a, b, c } = [process.env.HOST, process.env.PORT, process.env.MAIL];
        connect(process.env.QUEUE_URL);
      .env.example: |
        HOST=
        PORT=
        MAIL=
  silent:
    - old/a.js: 't("cart.add"); t("cart.clear"); t("cart.total");'
      a.js: |
        t("cart.add"); t("cart.clear"); t("cart.total");
        t("cart.item", { count }); t("cart.empty", "Empty");
      locales/en.json: '{ "cart": { "add": "", "clear": "", "total": "", "item_one": "", "item_other": "" } }'
    - old/a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open") }
      a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open")
         take(k.Int("app.limit")) }
      old/config.toml: |
        [app]
        size = 1
        name = ""
        open = true
      config.toml: |
        [app]
        limit = 2
        size = 1
        name = ""
        open = true
    - old/a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open") }
      a.go: |
        package a
        func f() { k.Int("app.size"); k.String("app.name"); k.Bool("app.open")
         take(k.Int("app.limit")) }
    - old/a.py: |
        from django.conf import settings
        show(settings.SHOP_NAME, settings.SHOP_URL, settings.SHOP_MAIL)
      a.py: |
        from django.conf import settings
        show(settings.SHOP_NAME, settings.SHOP_URL, settings.SHOP_MAIL)
        show(settings.TIME_ZONE)
      settings.py: 'SHOP_NAME = SHOP_URL = SHOP_MAIL = ""'
    - old/A.java: |
        class A {
          @Value("${shop.name}") String a; @Value("${shop.url}") String b; @Value("${shop.mail}") String c;
        }
      A.java: |
        class A {
          @Value("${shop.name}") String a; @Value("${shop.url}") String b; @Value("${shop.mail}") String c;
          @Value("${shop.phone:none}") String d;
        }
      application.yml: 'shop: { name: a, url: b, mail: c }'
    - old/a.js: "show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);"
      a.js: |
        show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);
        use(process.env.SHOP_URL || process.env.SHOP_OLD_URL);
      .env.example: "SHOP_NAME=\nSHOP_URL=\nSHOP_MAIL=\n"
    - old/a.js: "show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);"
      a.js: |
        show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);
        const isOn = process.env.SHOP_BETA === "true";
      .env.example: "SHOP_NAME=\nSHOP_URL=\nSHOP_MAIL=\n"
    - old/a.js: "show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);"
      a.js: |
        show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);
        const token = process.env.SHOP_HOOK;
        if (!token) refuse();
      .env.example: "SHOP_NAME=\nSHOP_URL=\nSHOP_MAIL=\n"
    - old/src/lib.rs: |
        fn f() { env::var("SHOP_NAME").ok(); env::var("SHOP_URL").ok(); env::var("SHOP_MAIL").ok(); }
      src/lib.rs: |
        fn f() { env::var("SHOP_NAME").ok(); env::var("SHOP_URL").ok(); env::var("SHOP_MAIL").ok(); }
        fn key() -> Option<String> { env::var("SHOP_KEY").ok() }
      .env.example: "SHOP_NAME=\nSHOP_URL=\nSHOP_MAIL=\n"
    - old/A.java: 'class A { @Value("${app.size}") int a; @Value("${app.name}") int b; @Value("${app.open}") int c; }'
      A.java: |
        class A { @Value("${app.size}") int a; @Value("${app.name}") int b; @Value("${app.open}") int c;
          @Value("${app.host:0.0.0.0}") String d; }
      application.properties: "app.size=1\napp.name=a\napp.open=true\n"
    - old/a.js: "show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);"
      a.js: |
        show(process.env.SHOP_NAME, process.env.SHOP_URL, process.env.SHOP_MAIL);
        const label = process.env.SHOP_LABEL?.trim() || null;
      .env.example: "SHOP_NAME=\nSHOP_URL=\nSHOP_MAIL=\n"
    - old/a.js: "show(t('shop.name'), t('shop.url'), t('shop.mail'));"
      a.js: "show(t('shop.name'), t('shop.url'), t('shop.mail'), t('admin.home.form.title'));"
      locales/en/shop.json: '{ "name": "a", "url": "b", "mail": "c" }'
      locales/en/admin/home.json: '{ "form": { "title": "d" } }'
