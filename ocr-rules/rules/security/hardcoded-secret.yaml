id: security/hardcoded-secret
title: Hardcoded secret
severity: high
category: security
cwe: [CWE-798]
asvs: [V13.3]
precision: low
owner: ocr
message: "a secret is written into this file: {secret}"
suggestion: Revoke the secret, since it stays in the git history. Read the new one from the environment or a secret store.
description: |
  Everyone who can read the repository, now or later, can use the secret. The rule checks every text
  file. It recognizes the token formats of common services, private keys, passwords in URLs, strings
  passed to a library as a credential, and secret-looking values under names such as `db_password`.
  It does not report placeholders, or throwaway keys in a test job or in development settings. In
  tests, samples, translations and docs, it reports only the services' own token formats. Only a
  private key or a service's secret token fails a run, and not in a test, a sample, docs or a
  comment's example, where it may be made up. Any other value, such as a password, a test key,
  a Google API key or a JWT, is often a throwaway or meant to be public, so its finding is heuristic.
zh:
  title: 源码中硬编码了密钥
  message: "此文件中硬编码了密钥：{secret}"
  suggestion: 吊销该密钥，因为它会留在提交历史中。新密钥从环境变量或密钥管理服务读取。
  description: |
    现在或将来能读取仓库的任何人，都能使用该密钥。本规则检查所有文本文件，
    能识别常见服务的令牌格式、私钥、URL 中的密码、作为凭据传给库的字符串，
    以及 `db_password` 等名称下疑似密钥的值。不报告占位符，也不报告测试作业或开发配置中的一次性密钥。
    在测试、示例、翻译和文档中，只报告符合各服务专有格式的密钥。
    只有私钥和服务签发的机密令牌会使运行失败；它们在测试、示例、文档或注释的举例中可能是虚构的，此时不会。密码、测试密钥、Google API 密钥和 JWT 等常是一次性的或本就公开，因此只作为启发式问题报告。
match:
  detector: secrets
tests:
  fires:
    - python: DB_PASSWORD = "maple-Otter-41-kiln"
    - python: key = os.environ.get("API_KEY", "9f2c71d0b8a64e35a1c7")
    - go: |
        package main
        import "net/smtp"
        var auth = smtp.PlainAuth("", "mailer", "tangerine", "mail.internal")
    - java: class A { void f() { config.setPassword("Vq7!rrT0pz"); } }
    - typescript: "const client = connect({ accessToken: 'Zk81mQw7Lp0aXr52Tn9v' });"
    - rust: |
        const URL: &str = "postgres://app:Hr4kq9Zt2w@db.internal/app";
    - .env: |
        PORT=8080
        STRIPE_SECRET=Qm4x8Lr2Vt7Hn1Ks # ocr-expect
    - python: "headers = {'Authorization': 'Bearer Zk81mQw7Lp0aXr52Tn9vB3cYe6Uf'}"
    - python: |
        import requests
        requests.get(url, auth=("shop", "Hr4kq9Zt2w"))
    - config/app.yaml: "db: { password: 'Hr4kq9Zt2w' }"
    - .github/workflows/deploy.yml: "REGISTRY_PASSWORD: Hr4kq9Zt2w"
    - app/integration/bank.py: 'DB_PASSWORD = "Hr4kq9Zt2w"'
  silent:
    - i18n/Texts_es.properties: |
        login.password=Contrase&ntilde;a
    - lang_es.properties: |
        password = Contrase\u00f1a
    - .github/workflows/check.yml: "POSTGRES_PASSWORD: Hr4kq9Zt2w"
    - shop-e2e/compose.yml: "DB_PASSWORD: Hr4kq9Zt2w"
    - python: |
        PASSWORD_FIELD = "Hr4kq9Zt2w"
        password = "Enter your password: "
        API_KEY = "PAYMENTS_API_KEY"
        token = "X-Auth-Token-V2-Header"
    - go: |
        package main
        const resetPassword = "/v2/reset"
    - java: class A { static final String SECRET = "${app.secret}"; }
    - typescript: "const apiKey = '<your-api-key-1234>', token = 'oauth2_refresh_grant_v1';"
    - rust: |
        #[test]
        fn logs_in() { let password = "Hr4kq9Zt2w"; }
    - clients.json: '{ "bearer_token": "SuperSafeBearer4821" }'
    - .env.development: JWT_SECRET=Hr4kq9Zt2w
    - .env.example: DB_PASSWORD=Hr4kq9Zt2w
    - compose.yaml: "POSTGRES_PASSWORD: ${DB_PASSWORD}"
    - page.html: '<script>log("Bad token:",e1);n2.value=Zk81(q7,"div")</script>'
    - typescript: 'const schema = { example: { password: "Hr4kq9Zt2w" } };'
    - javascript: 'const shown = { token: "Zk81mQw7Lp0aXr52Tn9vB3c..." };'
    - api/openapi.json: '{ "password": "Hr4kq9Zt2w" }'
    - integration/run.py: 'DB_PASSWORD = "Hr4kq9Zt2w"'
    - .yarn/releases/yarn.cjs: 'const search = { apiKey: "Zk81mQw7Lp0aXr52Tn9vB3cYe6Uf" };'
