//! The files in the `models` folder.

use ocr_uast::{ModelSource, embed_models};

#[rustfmt::skip]
pub(crate) fn all() -> Vec<ModelSource> {
    embed_models![
        "actix-cors", "actix-files", "actix-multipart", "actix-session", "actix-web", "ammonia",
        "anyhow", "askama", "async-graphql", "async-std", "async-zip", "awc", "axum", "axum-extra",
        "camino", "chrono", "clickhouse", "cookie", "curl", "deadpool-postgres", "diesel", "duckdb",
        "duct", "dunce", "fancy-regex", "fastrand", "form-urlencoded", "fs-err", "fs-extra",
        "futures", "glob", "handlebars", "headers", "hex", "hmac", "horrorshow", "html-escape",
        "http", "hyper", "isahc", "jsonrpsee", "jsonwebtoken", "juniper", "lambda-http", "ldap3",
        "lettre", "libxml", "liquid", "log", "macro-use", "maud", "md5", "minijinja", "mlua",
        "mongodb", "multer", "mysql", "native-tls", "normpath", "ntex", "old-ciphers", "onig",
        "openssl", "path-absolutize", "path-clean", "pcre2", "percent-encoding", "poem",
        "poem-openapi", "postgres", "prelude", "rand", "redis", "regex", "reqwest",
        "reqwest-middleware", "rhai", "ring", "rocket", "rocket-dyn-templates", "rouille", "rsa",
        "rusqlite", "salvo", "sanitize-filename", "scraper", "scylla", "sea-orm", "sea-query",
        "sevenz", "sha1", "shell-escape", "shell-words", "shlex", "sqlx", "std-fs", "std-net",
        "std-process", "std-time", "subprocess", "sxd-xpath", "tar", "tera", "tiberius", "tide",
        "tiny-http", "tokio", "tokio-tar", "tonic", "tower-cookies", "tower-http", "tracing",
        "unrar", "ureq", "url", "urlencoding", "uuid", "walkdir", "warp", "xshell", "yew", "zip",
    ]
}
