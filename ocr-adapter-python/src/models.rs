//! The files in the `models` folder.

use ocr_uast::{ModelSource, embed_models};

#[rustfmt::skip]
pub(crate) fn all() -> Vec<ModelSource> {
    embed_models![
        "aiofiles", "aiohttp", "aiohttp-jinja2", "aiomysql", "aiosqlite", "anyio", "ariadne",
        "async-timeout", "asyncpg", "aws-lambda-powertools", "azure-functions", "bcrypt", "bleach",
        "boto3", "bottle", "builtins", "cassandra-driver", "celery", "chameleon", "channels",
        "cherrypy", "clickhouse-connect", "clickhouse-driver", "cloudpickle", "cryptography",
        "databases", "dbapi", "debuggers", "deprecations", "dill", "django", "django-ninja",
        "django-orm", "djangorestframework", "duckdb", "elasticsearch", "elementpath", "fabric",
        "falcon", "fastapi", "flask", "flask-cors", "flask-restful", "flask-restx",
        "flask-socketio", "flask-sqlalchemy", "flask-talisman", "fsspec", "gitpython",
        "google-cloud-bigquery", "graphene", "grpc", "httplib2", "httpx", "itsdangerous", "jinja2",
        "joblib", "jsonpickle", "jupyter-server", "ldap3", "libarchive-c", "litestar", "loguru",
        "lxml", "mako", "markupsafe", "mcp", "mongoengine", "mysql-connector-python", "mysqlclient",
        "neo4j", "nh3", "numpy", "oracledb", "pandas", "paramiko", "parsel", "pathvalidate",
        "peewee", "pexpect", "psycopg", "psycopg2", "py7zr", "pycryptodome", "pycurl", "pyjwt",
        "pymongo", "pymssql", "pymysql", "pyodbc", "pyopenssl", "pyramid", "python-jose",
        "python-ldap", "python-slugify", "python-socketio", "pyyaml", "quart", "rarfile", "redis",
        "regex", "requests", "rsa", "sanic", "snowflake-connector-python", "sqlalchemy", "sqlmodel",
        "starlette", "std-asyncio", "std-files", "std-hashlib", "std-html", "std-http",
        "std-logging", "std-mail", "std-os", "std-pathlib", "std-pickle", "std-random", "std-re",
        "std-runtime", "std-shutil", "std-socket", "std-sqlite3", "std-ssl", "std-subprocess",
        "std-tarfile", "std-threading", "std-time", "std-urllib", "std-values", "std-xml",
        "std-zipfile", "strawberry", "streamlit", "structlog", "sympy", "tornado", "tortoise-orm",
        "trio", "twisted", "urllib3", "web", "webob", "websocket-client", "websockets", "werkzeug",
        "wtforms",
    ]
}
