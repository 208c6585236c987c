//! What is found in files that have no tree. The core's tests cover code, and the mask.

use super::find_secrets;

const VALUE: &str = "Hr4kq9Zt2w";
const LONG: &str = "Zk81mQw7Lp0aXr52Tn9vB3cYe6Uf";

/// Each secret's text, with a `!` before it if it is reported.
#[track_caller]
fn check(path: &str, text: &str, expected: &[&str]) {
    let fill = |it: &str| it.replace("VALUE", VALUE).replace("LONG", LONG);
    let text = fill(text);
    let mut secrets = find_secrets(path, &text, None);
    secrets.sort_by_key(|it| (it.span.start, !it.is_reportable));
    secrets.dedup_by_key(|it| it.span.start);
    let shown = secrets
        .iter()
        .map(|it| format!("{}{}", if it.is_reportable { "!" } else { "" }, &text[it.span.range()]));
    assert_eq!(Vec::from_iter(shown), Vec::from_iter(expected.iter().map(|it| fill(it))), "{text}");
}

#[test]
fn settings_hold_secrets_in_many_layouts() {
    check(
        "a.yaml",
        "env:\n  - name: DB_PASSWORD\n    value: VALUE\n  - name: PORT\n    value: a1B2c3D4e5",
        &["!VALUE"],
    );
    check("a.yaml", "- name: DB_PASSWORD # ours\n  value: VALUE # for now\n", &["!VALUE"]);
    check("a.yaml", "password: >- # folded\n  VALUE\n", &["!VALUE"]);
    check("a.json", r#"{ "name": "DB_PASSWORD", "value": "VALUE" }"#, &["!VALUE"]);
    check("a.xml", r#"<property name="password" value="VALUE"/>"#, &["!VALUE"]);
    check("a.yaml", "db:\r\n  password: >-\r\n    VALUE\r\n  user: shop\r\n", &["!VALUE"]);
    check("a.yaml", "password:\n  VALUE\nsecret:\n  name: shop\n", &["!VALUE"]);
    check("a.yaml", "- name: DB_PASSWORD\n  value: |\n    VALUE\n", &["!VALUE"]);
    check("a.yaml", "password: &shared VALUE\nsecret: *shared\ntoken: !vault a", &["!VALUE"]);
    check(".env", "DB_PASSWORD=!VALUE\n", &["!!VALUE"]);
    check("Dockerfile", "ENV DB_PASSWORD swordfish\n", &["swordfish"]);
    check(".env", "URL=postgres://shop:Hr4k/q9Zt2w@db/shop", &["!Hr4k/q9Zt2w"]);
    check(
        ".env",
        "A=http://cdn:8080/npm/vue@3 B=https://host:443/@scope/a C=http://a:${PORT}/b@c",
        &[],
    );
}

#[test]
fn a_mention_is_masked_and_not_reported() {
    for text in [
        "get https://host/v1?page=2&token=VALUE&a=1",
        "run --password=VALUE now",
        "run --api-key VALUE",
        "# password: VALUE",
        "the password is VALUE.",
        "curl -u shop:VALUE host",
        "Server=db;Pwd=VALUE;",
        "测试环境的密码：VALUE",
    ] {
        check("", text, &["VALUE"]);
    }
    check("", "https://maps/api?key=LONG, not ?key=name", &["LONG"]);
    check("", "run --password=swordfish", &["swordfish"]);
    check("", "# password: swordfish\n# password: str\n", &["swordfish"]);
}

#[test]
fn code_and_prose_behind_a_secrets_name_stay() {
    for text in [
        "password = sha256_digest(u)",
        r#"// the token OAuth2AuthenticationToken, sent by body("password": "Password is not valid.")"#,
        r#"fetch(url, { credentials: "same-origin" }); rpassword = "7.5.4"; psql -u postgresql://db/shop"#,
        "Your password: $webUrl/reset2/myPage",
        "//   - secret *model.Secret, if the token **isExpired**",
        "token = tokens2024[0]; secret = base64_value; f(password=pw, token=user.token)",
        "the token is missing, and Bearer authentication needs a password reset",
        r#"log("token: " + token + " for " + user)"#,
        r#""?token=%s&password={password}&secret=" + secret"#,
        "password: ${{ secrets.DB }}\ntoken: ${TOKEN}\nsecret: $SECRET\npassword: true",
    ] {
        check("", text, &[]);
    }
    check("a.yaml", "password: ${{ secrets.DB }}\ntoken: ${TOKEN}\npassword: false\n", &[]);
    check("a.yaml", "id-token: write # To sign.\nrun: echo \"PASSWORD=$PASSWORD\" >> $ENV\n", &[]);
}

#[test]
fn a_key_for_a_test_job_or_for_development_is_not_reported() {
    let job = |name: &str, step: &str| {
        format!(
            "jobs:\n  lint:\n    run: test\n  {name}:\n    env:\n      SECRET_KEY: LONG\n    steps:\n    - run: {step}\n"
        )
    };
    let workflow = ".github/workflows/ci.yml";
    check(workflow, &job("unit", "npm test"), &["LONG"]);
    check(workflow, &job("site", "./upload"), &["!LONG"]);
    check(workflow, &job("deploy", "npm test"), &["!LONG"]);
    check(workflow, &job("unit", "npm test").replace("SECRET_KEY", "CODECOV_TOKEN"), &["!LONG"]);
    check(".env.development", "JWT_SECRET=VALUE\nMAPS_API_KEY=LONG\n", &["VALUE", "!LONG"]);
    check(
        "a.yml",
        "development:\n  secret: VALUE\nproduction:\n  secret: LONG\n",
        &["VALUE", "!LONG"],
    );
    check("app-dev.yml", "recaptcha:\n  secret: LONG\n", &["!LONG"]);
    check("app-dev.yml", "host: localhost\npassword: VALUE\n", &["VALUE"]);
    check("app-dev.yml", "host: db.shop.net\npassword: VALUE\n", &["!VALUE"]);
}

#[test]
fn a_password_of_several_words_is_masked_whole() {
    let longest = |path, text: &'static str| {
        let secrets = find_secrets(path, text, None).into_iter();
        secrets.map(|it| &text[it.span.range()]).max_by_key(|it| it.len()).unwrap()
    };
    assert_eq!(
        longest(".env", "A=1\r\nDB_PASSWORD=maple otter kiln # ours\r\n"),
        "maple otter kiln"
    );
    assert_eq!(longest("a.yaml", "db:\n  password: maple otter kiln\n"), "maple otter kiln");
    assert_eq!(longest("a.sh", "DB_PASSWORD=maple make check\n"), "maple");
}

#[test]
fn an_odd_value_is_masked_however_its_line_passes_it() {
    for text in [
        r#"let password = String::from("VALUE");"#,
        r#""VALUE".equals(login.getPassword())"#,
        r#"run(["tool", "--token", "VALUE"])"#,
        "<password><![CDATA[VALUE]]></password>",
        "CREATE USER shop IDENTIFIED BY 'VALUE';",
        "root:VALUE@tcp(db:3306)/shop",
        "jdbc:oracle:thin:scott/VALUE@db",
        "mysql -u shop -pVALUE shop",
        "sshpass -p VALUE ssh host",
    ] {
        check("", text, &["VALUE"]);
    }
    check("", "/gettoken?corpid=shop&corpsecret=LONG", &["LONG"]);
    check(".env", "DB_PW=VALUE\nX_PASSWORD=$LONG\n", &["!VALUE", "!$LONG"]);
    for text in [
        r#"SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")"#,
        r#"author = "VALUE""#,
        r##"{ "$ref": "#/components/schemas/v1.ChangePassword" }"##,
        r#"@GVK(version = "v1alpha1", kind = Secret.KIND, since = "2030-01-31T12:00:00Z")"#,
        "the key is JwkKeyPairAlg::RS256RS384, and the token is JwkKeyPairAlg::RS256",
        "mysql --port 3306 -p shop; docker run mysql -p 3306:3306",
        "此文件中硬编码了密钥：`DB_PASSWORD` 的值",
    ] {
        check("", text, &[]);
    }
}

#[test]
fn a_token_is_a_guess_only_where_it_may_be_an_example() {
    let token = format!("glpat-{LONG}");
    let is_guess = |path: &str, before: &str| {
        let secrets = find_secrets(path, &format!("{before}{token}\n"), None);
        secrets.iter().find(|secret| secret.is_reportable).map(|secret| secret.is_guess)
    };
    assert_eq!(is_guess("deploy.yaml", "runner: "), Some(false));
    assert_eq!(is_guess("deploy.yaml", "# runner: "), Some(false));
    assert_eq!(is_guess("deploy.yaml", "# For example: "), Some(true));
    assert_eq!(is_guess("docs/setup.md", "Use "), Some(true));
}

#[test]
fn a_key_that_is_published_on_purpose_is_not_reported() {
    let is_reported =
        |text: &str| find_secrets("a.env", text, None).iter().any(|secret| secret.is_reportable);
    let storage = |start: &str| {
        format!("STORAGE=AccountName=shop;AccountKey={start}{}==", &LONG.repeat(3)[..74])
    };
    assert!(is_reported(&storage("Qw7Lp0aXr52T")) && is_reported(&format!("API_KEY=phx_{LONG}")));
    assert!(!is_reported(&storage("Eby8vdM02xNO")));
    assert!(!is_reported(&format!("API_KEY=phc_{LONG}")));
}

#[test]
fn a_private_key_that_is_cut_short_is_a_guess() {
    let is_guess = |body: &str| {
        let text = format!("-----BEGIN PRIVATE KEY-----\n{body}\n-----END PRIVATE KEY-----\n");
        find_secrets("server.key", &text, None)
            .iter()
            .find(|secret| secret.is_reportable)
            .map(|secret| secret.is_guess)
    };
    assert_eq!(is_guess(&format!("MIIE{}", LONG.repeat(2))), Some(true));
    assert_eq!(is_guess(&format!("MIIE{}", LONG.repeat(50))), Some(false));
    assert_eq!(is_guess(&format!("MC4C{}", LONG.repeat(2))), Some(false));
}
