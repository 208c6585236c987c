//! The distributions that a Python project requires.

use ocr_uast::dependencies::{Dependencies, Dependency, Reach};
use ocr_uast::paths;
use toml::Value;

/// The standard library, and what comes with every installation.
const ALWAYS_THERE: &str = "\
    abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop \
    base64 bdb binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code \
    codecs codeop collections colorsys compileall compression concurrent configparser contextlib \
    contextvars copy copyreg crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis \
    distutils doctest email encodings ensurepip enum errno faulthandler fcntl filecmp fileinput \
    fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib grp \
    gzip hashlib heapq hmac html http idlelib imaplib imghdr imp importlib inspect io ipaddress \
    itertools json keyword lib2to3 linecache locale logging lzma mailbox mailcap marshal math \
    mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib nt ntpath \
    nturl2path numbers opcode operator optparse os ossaudiodev pathlib pdb pickle pickletools pip \
    pipes pkg_resources pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty \
    pwd py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib \
    resource rlcompleter runpy sched secrets select selectors setuptools shelve shlex shutil \
    signal site smtpd smtplib sndhdr socket socketserver spwd sqlite3 sre_compile sre_constants \
    sre_parse ssl stat statistics string stringprep struct subprocess sunau symtable sys sysconfig \
    syslog tabnanny tarfile telnetlib tempfile termios textwrap this threading time timeit tkinter \
    token tokenize tomllib trace traceback tracemalloc tty turtle turtledemo types typing \
    unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser winreg winsound \
    wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib zoneinfo";
/// Modules whose name is no part of their distribution's, or that a framework installs for its users.
const BROUGHT: [(&str, &str); 29] = [
    ("attrs", "attr"),
    ("beautifulsoup4", "bs4"),
    ("boto3", "botocore"),
    ("celery", "kombu billiard"),
    ("django", "asgiref sqlparse"),
    ("djangorestframework", "rest_framework"),
    ("dnspython", "dns"),
    ("fastapi", "starlette pydantic anyio typing_extensions"),
    ("flask", "werkzeug jinja2 markupsafe itsdangerous click blinker"),
    ("flaskmigrate", "alembic"),
    ("gevent", "greenlet"),
    ("httpx", "httpcore anyio"),
    ("jinja2", "markupsafe"),
    ("mkdocs", "yaml markdown jinja2 click"),
    ("mkdocsmaterial", "mkdocs pymdownx yaml markdown jinja2 pygments"),
    ("mysqlclient", "MySQLdb"),
    ("opencvpython", "cv2"),
    ("opencvpythonheadless", "cv2"),
    ("pandas", "numpy"),
    ("pillow", "PIL"),
    ("protobuf", "google"),
    ("pycryptodome", "Crypto"),
    ("pydantic", "pydantic_core typing_extensions annotated_types"),
    ("pymongo", "bson gridfs"),
    ("pymupdf", "fitz"),
    ("pywin32", "win32api win32con win32com pywintypes"),
    ("requests", "urllib3 certifi idna"),
    ("scikitlearn", "sklearn"),
    ("sqlmodel", "sqlalchemy pydantic"),
];
/// Django and Flask give these a default. A `*` stands for any ending.
const FRAMEWORK_SETTINGS: &str = "\
    ABSOLUTE_URL_OVERRIDES ADMINS ALLOWED_HOSTS APPEND_SLASH APPLICATION_ROOT \
    AUTHENTICATION_BACKENDS AUTH_* CACHES CACHE_* CSRF_* DATABASES DATABASE_ROUTERS DATA_UPLOAD_* \
    DATETIME_* DATE_* DEBUG DECIMAL_SEPARATOR DEFAULT_AUTO_FIELD DEFAULT_CHARSET \
    DEFAULT_FILE_STORAGE DEFAULT_FROM_EMAIL EMAIL_BACKEND EMAIL_HOST* EMAIL_PORT \
    EMAIL_SUBJECT_PREFIX EMAIL_TIMEOUT EMAIL_USE_* ENV FILE_UPLOAD_* FIRST_DAY_OF_WEEK \
    FORCE_SCRIPT_NAME INSTALLED_APPS INTERNAL_IPS LANGUAGES* LANGUAGE_* LOCALE_PATHS LOGGING* \
    LOGIN_REDIRECT_URL LOGIN_URL LOGOUT_REDIRECT_URL MANAGERS MAX_CONTENT_LENGTH MEDIA_ROOT \
    MEDIA_URL MESSAGE_* MIDDLEWARE PASSWORD_HASHERS PASSWORD_RESET_TIMEOUT \
    PERMANENT_SESSION_LIFETIME PREFERRED_URL_SCHEME ROOT_URLCONF SECRET_KEY* SECURE_* SERVER_EMAIL \
    SERVER_NAME SESSION_* SETTINGS_MODULE SHORT_DATE* SQLALCHEMY_* STATICFILES_* STATIC_ROOT \
    STATIC_URL STORAGES TEMPLATES TESTING THOUSAND_SEPARATOR TIME_FORMAT TIME_ZONE USE_I18N \
    USE_L10N USE_TZ USE_X_FORWARDED_* X_FRAME_OPTIONS";

pub(crate) struct PythonPackages;

impl Dependencies for PythonPackages {
    fn is_manifest(&self, path: &str) -> bool {
        let is_list = matches!(paths::extension(path), Some("txt" | "in" | "pip"))
            && path.contains("requirements");
        is_list
            || ["pyproject.toml", "Pipfile", "setup.py", "setup.cfg"]
                .contains(&paths::file_name(path))
    }

    fn read(&self, path: &str, text: &str) -> Result<Vec<Dependency>, String> {
        let requirement = |line| requirement(text, line);
        Ok(match paths::file_name(path) {
            "pyproject.toml" | "Pipfile" => {
                let table = text.parse().map_err(|it: toml::de::Error| it.message().to_owned())?;
                in_tables(text, &Value::Table(table))
            }
            // Any text in these may be a requirement, or may be something else.
            "setup.py" | "setup.cfg" => {
                let pieces = text.split(['\n', '"', '\'']).filter_map(requirement);
                pieces.map(|it| Dependency { is_direct: false, ..it }).collect()
            }
            _ => {
                let is_compiled = text.contains("# via") || text.contains("--hash=");
                let lines = text.lines().filter_map(requirement);
                lines.map(|it| Dependency { is_direct: !is_compiled, ..it }).collect()
            }
        })
    }

    fn library_of<'m>(&self, module: &'m str) -> Option<&'m str> {
        let top = module.split('.').next().filter(|it| it.starts_with(char::is_alphabetic))?;
        (!self.is_built_in(top)).then_some(top)
    }

    fn is_built_in(&self, module: &str) -> bool {
        ALWAYS_THERE.split(' ').any(|known| module.split('.').next() == Some(known))
    }

    /// A distribution's name mostly holds its module's, as `PyYAML` and `python-dateutil` do.
    fn supplies(&self, dependency: &str, library: &str) -> bool {
        let plain = |name: &str| name.to_lowercase().replace(['-', '_', '.'], "");
        let name = plain(dependency);
        let brings = |(known, modules): &(&str, &str)| {
            *known == name && modules.split(' ').any(|it| it == library)
        };
        let mut words = library.split('_').map(|it| it.trim_end_matches('s').to_lowercase());
        words.all(|it| name.contains(&it)) || BROUGHT.iter().any(brings)
    }

    fn reach(&self) -> Reach {
        Reach::Any
    }

    fn knows_setting(&self, key: &str) -> bool {
        FRAMEWORK_SETTINGS
            .split(' ')
            .any(|it| it.strip_suffix('*').map_or(it == key, |start| key.starts_with(start)))
    }
}

/// `name[extra] >= 1.2 ; marker`, or an address that ends in `#egg=name`.
fn requirement(text: &str, line: &str) -> Option<Dependency> {
    let line = line.split_once("#egg=").map_or(line, |it| it.1).trim();
    let end =
        line.find(|it: char| !it.is_alphanumeric() && !"-_.".contains(it)).unwrap_or(line.len());
    let (name, rest) = line.split_at(end);
    let version =
        rest.rsplit_once(']').map_or(rest, |it| it.1).split([';', '#', '\\', '@']).next()?.trim();
    let is_requirement = name.starts_with(char::is_alphanumeric)
        && (version.is_empty() || version.starts_with(['=', '<', '>', '~', '!', '(']));
    is_requirement.then(|| Dependency::at(text, name, name, version))
}

/// Poetry also takes a list for one dependency, but of tables, each with its own constraint.
fn is_list_of_texts(value: &Value) -> bool {
    value.as_array().is_some_and(|items| items.iter().all(Value::is_str))
}

/// The standard tables, and those of Poetry, Pipenv and other tools, which all have such names.
fn in_tables(text: &str, manifest: &Value) -> Vec<Dependency> {
    let (mut found, mut pending) = (Vec::new(), vec![("", manifest, false)]);
    while let Some((key, value, is_in_list)) = pending.pop() {
        let holds_versions =
            ["dependencies", "dev-dependencies", "packages", "dev-packages"].contains(&key);
        let is_list = is_in_list || key.ends_with("dependencies") || key == "dependency-groups";
        match value {
            Value::Array(items) if is_list => {
                found.extend(items.iter().filter_map(|it| requirement(text, it.as_str()?)));
            }
            Value::Table(table)
                if holds_versions
                    && !table.values().any(is_list_of_texts)
                    && !table.contains_key("find") =>
            {
                found.extend(table.iter().filter(|it| it.0 != "python").map(|(name, source)| {
                    let version = source.get("version").unwrap_or(source).as_str();
                    Dependency::at(text, name, name, version.unwrap_or_default())
                }));
            }
            Value::Table(table) => {
                pending.extend(table.iter().map(|(key, it)| (key.as_str(), it, is_list)))
            }
            _ => {}
        }
    }
    found
}
