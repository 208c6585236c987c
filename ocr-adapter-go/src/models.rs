//! The files in the `models` folder.

use ocr_uast::{ModelSource, embed_models};

#[rustfmt::skip]
pub(crate) fn all() -> Vec<ModelSource> {
    embed_models![
        "afero", "antchfx", "archiver", "aws-lambda", "beego", "beego-orm", "bluemonday", "buffalo",
        "builtins", "bun", "cast", "chi", "compress", "connect", "echo", "ent", "fasthttp", "fiber",
        "gin", "gin-cors", "gjson", "glog", "go-git", "go-pg", "go-redis", "go-restful", "go-zero",
        "gocql", "goframe", "goja", "gopher-lua", "goqu", "gorilla-mux", "gorilla-schema",
        "gorilla-sessions", "gorilla-websocket", "gorm", "gqlgen", "graphql-go", "grpc", "hertz",
        "httprouter", "iris", "jsoniter", "jwt", "klog", "kratos", "ldap", "libxml2", "logrus",
        "macaron", "mapstructure", "mgo", "minio", "mongo-driver", "oapi-codegen", "otto", "pgx",
        "pkg-errors", "pongo2", "pq", "protobuf", "rardecode", "raymond", "regexp2", "resty",
        "retryablehttp", "revel", "rs-cors", "securejoin", "sevenzip", "sftp", "shellescape",
        "shellquote", "spew", "sqlx", "squirrel", "std-archive", "std-collections", "std-context",
        "std-crypto", "std-encoding", "std-fmt", "std-http-client", "std-http-server", "std-image",
        "std-io", "std-log", "std-net", "std-os", "std-path", "std-rand", "std-sql", "std-sync",
        "std-template", "std-text", "std-time", "templ", "uuid", "x-crypto", "x-exp", "x-oauth2",
        "x-xerrors", "xorm", "yaml", "zap", "zerolog",
    ]
}
