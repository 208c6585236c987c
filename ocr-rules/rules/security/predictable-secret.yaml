id: security/predictable-secret
title: Secret generated from predictable random numbers
severity: medium
category: security
cwe: [CWE-338]
asvs: [V11.5]
precision: low
heuristic: true
owner: ocr
message: "`{source}` is predictable, and its result is used as a secret"
suggestion: Use the platform's cryptographically secure random generator.
description: |
  An attacker who sees a few outputs of a non-cryptographic random generator can predict all later
  ones. The rule reports a random value that is stored under a name such as `token`, `password` or
  `otp`, or returned by a function with such a name.
zh:
  title: 用可预测的随机数生成密钥
  message: "`{source}` 可以预测，其结果却被用作密钥"
  suggestion: 改用平台提供的安全随机数生成器。
  description: |
    只要拿到这类生成器的少量输出，就能推算出之后的全部输出。本规则追踪随机数，
    直到它被存入 `token`、`password`、`otp` 之类的名称，或由这样命名的函数返回。
match:
  taint:
    sources:
      - Concept("random.weak") | (Concept("random.draw") where receiver_is("random.weak-generator")) where not runs_in_browser()
    sinks:
      - |
        VarDecl(pattern: _ as name, value: _ as sink) | Assign(target: _ as name, value: _ as sink)
          | ((Arg(value: _ as sink) | Pair(value: _ as sink)) as name)
          | (Return(value: _ as sink) where inside (Function(/./) as name))
          | (Function(body: Block(tail: _ as sink)) as name)
        where name.name_matches(/(^|_)(token|secret|password|passwd|passcode|otp|salt|session_(id|key)|(api|secret|encryption)_key|(verification|verify|reset|auth|login|sms|confirmation|invite|activation)_code)$/)
          and not name.name_matches(/_(for|from|of|by|with|without|after|before)_/)
    options: [any-value, nearby-only, fieldless, report-at-source]
fix:
  - languages: [python]
    when: 'FunctionCall(function: Member("choice", object: VariableRef("random") as module))'
    replace: module
    with: secrets
    imports: import secrets
    safe: true
tests:
  fires:
    - python: |
        import random, string
        def letters(n): return "".join(random.choice(string.ascii_letters) for _ in range(n))  # ocr-expect
        def invite(user): user.reset_token = letters(32)
    - java: |
        class A { static final java.util.Random DICE = new java.util.Random(); String newOtp() { return "" + DICE.nextInt(999999); } }
    - go: |
        package main
        import "math/rand"
        func newToken() string {
          out := make([]byte, 16)
          for i := range out { out[i] = "abcdef"[rand.Intn(6)] }
          return string(out)
        }
    - javascript: |
        const sessionId = Math.random().toString(36).slice(2);
  silent:
    - javascript: |
        async function signUp(db) {
          const user = await db.user.create({ data: { username: "user" + Math.random() } });
          const token = user.id;
        }
    - python: |
        import random
        def f(): delay = random.random()
    - java: |
        class A { final java.util.Random dice = new java.security.SecureRandom(); String newOtp() { return "" + dice.nextInt(999999); } }
    - rust: |
        fn f() { let token: u64 = rand::rng().random(); }
    - javascript: "function idForToken(token) { return `item-${Math.random()}`; }"
