//! The files in the `models` folder.

use ocr_uast::{ModelSource, embed_models};

#[rustfmt::skip]
pub(crate) fn all() -> Vec<ModelSource> {
    embed_models![
        "ant", "async-http-client", "aws-sdk", "beanshell", "builtins", "cassandra",
        "commons-beanutils", "commons-codec", "commons-compress", "commons-dbutils",
        "commons-digester", "commons-exec", "commons-fileupload", "commons-httpclient",
        "commons-io", "commons-jexl", "commons-jxpath", "commons-lang", "commons-logging",
        "commons-text", "dgs", "dom4j", "dubbo", "el", "esapi", "faces", "freemarker",
        "graphql-java", "groovy", "grpc", "gson", "guava", "handlebars", "hessian", "hibernate",
        "httpclient4", "httpclient5", "hutool", "jackson", "java-jwt", "javalin", "jax-rs",
        "jax-ws", "jaxb", "jdbi", "jdom", "jenkins", "jersey", "jetty", "jinjava", "jjwt", "jooq",
        "jose4j", "jpa", "jsch", "jsoup", "jsp", "jta", "junit", "junrar", "kryo", "log4j",
        "lombok", "mail", "micronaut", "mongodb", "mvel", "mybatis", "mybatis-plus", "neo4j",
        "netty", "ognl", "okhttp", "owasp-encoder", "owasp-html-sanitizer", "pagehelper", "panache",
        "pebble", "play", "quarkus-rest", "querydsl", "reactor", "retrofit", "rhino", "servlet",
        "slf4j", "snakeyaml", "spark", "spring-boot", "spring-context", "spring-core",
        "spring-data", "spring-data-mongodb", "spring-expression", "spring-graphql", "spring-jdbc",
        "spring-ldap", "spring-security", "spring-tx", "spring-web", "spring-web-client",
        "spring-webflux", "spring-webmvc", "spring-websocket", "stapler", "std-concurrent",
        "std-crypto", "std-httpserver", "std-io", "std-lang", "std-logging", "std-naming",
        "std-net", "std-nio", "std-regex", "std-script", "std-sql", "std-time", "std-util",
        "std-xml", "std-zip", "struts", "thrift", "thymeleaf", "undertow", "validation", "velocity",
        "vertx-core", "vertx-sql", "vertx-web", "websocket", "xstream", "zip4j",
    ]
}
