//! The files in the `models` folder.

use ocr_uast::{ModelSource, embed_models};

#[rustfmt::skip]
pub(crate) fn all() -> Vec<ModelSource> {
    embed_models![
        "adm-zip", "adonisjs", "ajv", "angular", "archiver", "argon2", "aws-lambda", "axios",
        "bcrypt", "better-sqlite3", "bluebird", "builtins", "bunyan", "busboy", "cors",
        "cross-spawn", "crypto-js", "dompurify", "dot", "drizzle", "ejs", "elasticsearch", "elysia",
        "eta", "execa", "express", "express-fileupload", "express-session", "express-validator",
        "fastify", "firebase-functions", "formidable", "fs-extra", "google-cloud-storage", "got",
        "graphql", "graphql-servers", "grpc", "h3", "handlebars", "handlers", "hapi", "helmet",
        "hono", "html-escapers", "ioredis", "jose", "jquery", "jsonwebtoken", "jszip", "kafkajs",
        "knex", "koa", "ky", "kysely", "ldap", "libsql", "libxmljs", "liquidjs", "lodash",
        "lodash-setwith", "log4js", "md5", "mikro-orm", "mongo-sanitize", "mongodb", "mongoose",
        "mssql", "multer", "mustache", "mysql", "needle", "nestjs", "nestjs-axios",
        "nestjs-graphql", "nestjs-messages", "next", "node-fetch", "node-serialize",
        "node-unrar-js", "nodemailer", "nunjucks", "nuxt", "objection", "ofetch", "oracledb", "pg",
        "pg-promise", "pino", "playwright", "postgres", "prisma", "pug", "puppeteer", "qs", "react",
        "react-router", "request", "restify", "rimraf", "routing-controllers", "sanitize-filename",
        "send", "sequelize", "sharp", "shell-quote", "shelljs", "simple-git", "socket-io",
        "sql-escapers", "sqlite3", "std-assert", "std-child-process", "std-crypto", "std-dom",
        "std-fs", "std-http", "std-intl", "std-net", "std-path", "std-sqlite", "std-url",
        "std-util", "std-vm", "superagent", "sveltekit", "tar", "tar-stream", "tiny-invariant",
        "trpc", "type-graphql", "typeorm", "undici", "unzipper", "uuid", "validator", "vm2",
        "vue-router", "winston", "ws", "xpath",
    ]
}
