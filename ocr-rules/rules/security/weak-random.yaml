id: security/weak-random
title: Predictable random number generator
severity: low
category: security
cwe: [CWE-330]
profile: audit
yields_to: [security/predictable-secret]
asvs: [V11.5]
precision: unmeasured
owner: ocr
message: "`{call}` gives predictable numbers"
suggestion: If the numbers must be unguessable, use the platform's cryptographically secure random generator.
description: |
  The output of a non-cryptographic random generator can be predicted, so it is unsafe for anything
  that must not be guessed. Such generators are fine for jitter and sampling, so only the audit
  profile reports every use.
zh:
  title: 使用了可预测的随机数生成器
  message: "`{call}` 生成的随机数可以预测"
  suggestion: 如果用它生成的内容不能被猜到，请改用平台提供的安全随机数生成器。
  description: |
    非密码学安全的随机数生成器，其输出可以预测，不能用于不应被猜到的值。
    这类生成器用于抖动和采样没有问题，所以只有审计（audit）配置才会列出每一处使用。
match:
  pattern: |
    Concept("random.weak") | (Concept("random.draw") where receiver_is("random.weak-generator")) as call
    where not in_test()
fix:
  - languages: [python]
    when: 'FunctionCall(function: Member("choice", object: VariableRef("random") as module))'
    replace: module
    with: secrets
    imports: import secrets
    safe: true
tests:
  fires:
    - python: "import random\nrandom.randint(1, 6)"
    - java: "class A { int f() { return new java.util.Random().nextInt(); } }"
    - rust: "fn f() { fastrand::u32(..); }"
    - python: |
        """Draws the winner."""
        import random

        # Once a day.
        winner = random.choice(players)
      fixed: |
        """Draws the winner."""
        import random
        import secrets

        # Once a day.
        winner = secrets.choice(players)
  silent:
    - python: "import random\nrandom.SystemRandom().randint(1, 6)"
    - java: "class A { int f() { java.util.Random dice = new java.security.SecureRandom(); return dice.nextInt(); } }"
    - go: "package main\nimport \"crypto/rand\"\nfunc f(b []byte) { rand.Read(b) }"
