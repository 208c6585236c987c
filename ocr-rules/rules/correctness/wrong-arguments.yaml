id: correctness/wrong-arguments
title: Arguments do not match the function's signature
severity: medium
cwe: [CWE-628]
precision: low
heuristic: true
owner: ocr
message: "{code.fault}"
suggestion: Pass the arguments that the function expects.
description: |
  A call that does not match the function's signature fails at run time or does not compile. For
  calls to the project's own functions, the rule checks the number of arguments and their keywords
  against every overload. In plain JavaScript, an argument counts as required only if the function
  fails immediately without it. The rule also reports a function that uses `this` but is called
  without an object, and a Java map lookup with a key of the wrong type. If the called method was
  identified by its name alone, the finding is heuristic.
zh:
  title: 调用与项目中函数的签名不符
  suggestion: 按函数的签名传参。
  description: |
    调用会失败，或无法通过编译。本规则对照每个重载，检查参数的个数和关键字。在纯 JavaScript 中，
    只有缺少某个参数会让函数立即出错时，才认为它是必需的。函数需要 `this` 而调用时没有提供，
    或用错误类型的键查询 Java map，也会报告。如果只是凭方法名找到被调用的方法，则结论基于推测。
match:
  pattern: _ as code where misfits_callee()
tests:
  fires:
    - python: |
        class Wallet:
            def gain(self, tx, rate, currency): return tx * rate
            def show(self, tx): return self.gain(tx, 1)  # ocr-expect
    - python: |
        def send(to, *, copy=None): pass
        send("a", cc="b")
    - javascript: |
        function submit(event) { event.preventDefault(); }
        submit();
    - javascript: |
        function write(text) { return this.log.add(text); }
        write("a");
    - go: |
        package main
        func add(a, b int) int { return a + b }
        var n = add(1)
    - java: |
        import java.util.Map;
        class A { Object f(Map<ObjectId, Ref> refs, String name) { return refs.get(name); } }
    - rust: |
        fn add(a: u8, b: u8) -> u8 { a + b }
        fn f() -> u8 { add(1) }
    - java: |
        record Query(String name, int limit) { Query { check(name); } }
        class A { Query f() { return new Query(); } }
    - python: |
        class Lexer:
            def rules(kind): return [kind]
            tokens = rules("text", "code")
  silent:
    - rust: |
        struct Book;
        impl Book { fn get(&self, a: u8, b: u8) { <Self as Synced>::get(self, a); } }
    - python: |
        import sys
        class Client:
            if sys.platform == "linux":
                def get(self, url): ...
        Client().get("x")
    - java: |
        enum Host {
          CLOUD { String url(String region) { return url(region, "URL"); } };
          static String url(String region, String key) { return region + key; }
        }
    - python: |
        from library import inject
        @inject
        def send(to, mailer): pass
        send("a")
    - python: |
        class Errors:
            class Missing:
                def __init__(self, key): pass
        Errors.Missing(1)
    - javascript: |
        function greet(name, title) { return title ? title + name : name; }
        greet("a");
    - typescript: |
        // @ts-nocheck
        function f(a, b) {}
        f(1);
    - go: |
        package main
        func pair() (int, int) { return 1, 2 }
        func add(a, b int) int { return a + b }
        var n = add(pair())
    - java: "class A { void f(int a) {} void f(int a, int b) { f(a); } }"
    - rust: |
        fn make(a: u8, #[cfg(unix)] b: u8) {}
        fn f() { make(1); }
    - rust: |
        enum Codec { Gzip }
        impl Codec { fn parse(&self, text: &str) {} }
        fn f(codec: Codec) { codec.to_string().parse(); }
    - rust: |
        struct Plain;
        impl Plain { fn lower(&self, text: &str) {} }
        fn f() { Plain.lower("a"); }
    - java: |
        class Build { @Getter String version; String getVersion(Object raw) { return null; } }
        class A { String f(Build build) { return build.getVersion(); } }
    - java: |
        record Query(String name, int limit) { Query() { this(null, 10); } }
        class A { Query f() { return new Query(); } }
    - java: |
        import org.springframework.data.repository.CrudRepository;
        interface Guarded { void save(String who, Object row); }
        interface Rows extends CrudRepository<Object, Long>, Guarded {}
        class A { void f(Rows rows, Object row) { rows.save(row); } }
    - java: |
        interface Guarded { void save(String who, Object row); }
        interface Plain { void save(Object row); }
        interface Rows extends Guarded, Plain {}
        class A { void f(Rows rows, Object row) { rows.save(row); } }
    - python: |
        class Lexer:
            def rules(kind): return [kind]
            tokens = rules("text")
    - python: |
        class Base:
            def __init__(self, name): pass
        class Alter(Base):
            def __init__(self, name, column): pass
        class Change(Alter):
            def __init__(self, name):
                super(Alter, self).__init__(name)
    - rust: |
        #[bon::builder]
        fn connect(host: &str, port: u16) {}
        fn main() { connect().host("a").port(1).call(); }
    - typescript: |
        const load: (url: string, retries?: number) => void = (url, retries) => {};
        load("a");
