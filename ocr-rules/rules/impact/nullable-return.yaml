id: impact/nullable-return
title: Caller uses a result that may now be null
languages: [go, java, javascript, python]
severity: high
cwe: [CWE-476]
precision: unmeasured
owner: ocr
message: "{source.breakage}, and this use does not check for it"
suggestion: Handle the null case here, or keep the function from returning null.
description: |
  The function never returned null before this change and now can, so a caller without a null check
  may fail. The rule does not report callers that check the result or only pass it on.
zh:
  title: 调用方使用了现在可能为空的返回值
  message: "{source.breakage}，而此处使用前没有判空"
  suggestion: 在这里处理空值，或让函数不再返回空值。
  description: |
    该函数在变更前从不返回空值，现在则会。调用方检查了返回值，或只是把它传给别处时，不报告。
match:
  detector: nullable-return
tests:
  fires:
    - old/users.py: "def find(key): return USERS[key]"
      users.py: "def find(key):\n if key not in USERS: return None\n return USERS[key]"
      main.py: |
        from users import find
        def f(key):
            user = find(key)
            return user.name  # ocr-expect
    - old/users.js: "export async function find(key) { return all[key]; }"
      users.js: "export async function find(key) { return all[key] ?? null; }"
      main.js: "import { find } from './users.js';\nexport const f = async (key) => (await find(key)).name;"
    - old/Users.java: "class Users { User find(int key) { return all.get(key).orElseThrow(); } }"
      Users.java: "class Users { User find(int key) { return all.get(key).orElse(null); } }"
      Main.java: "class Main { String f(Users users) { return users.find(1).name(); } }"
    - old/users.go: "package main\nfunc find() (*User, error) { return nil, errMissing }"
      users.go: "package main\nfunc find() (*User, error) { return nil, nil }"
      main.go: "package main\nfunc f() string { user, err := find(); if err != nil { return \"\" }; return user.Name }"
  silent:
    - old/users.py: "def find(key):\n if not key: return None\n return USERS[key]"
      users.py: "def find(key):\n if key not in USERS: return None\n return USERS[key]"
      main.py: "from users import find\ndef f(key): return find(key).name"
    - old/users.js: "export function find(key) { return all[key]; }"
      users.js: "export function find(key) { return all[key] ?? null; }"
      main.js: "import { find } from './users.js';\nexport const f = (key) => find(key)?.name;"
    - old/Users.java: "class Users { User find(int key) { return first; } }"
      Users.java: "class Users { User find(int key) { return key < 0 ? null : first; } }"
      Main.java: "class Main { String f(Users users) { var user = users.find(1); return user == null ? \"\" : user.name(); } }"
    - old/users.go: "package main\nfunc find() (*User, error) { return first, nil }"
      users.go: "package main\nfunc find() (*User, error) { return nil, errMissing }"
      main.go: "package main\nfunc f() string { user, _ := find(); return user.Name }"
    - old/main.js: "async function start() { return listen(); }\nstart().catch(fail);"
      main.js: "async function start() { if (off) return; return listen(); }\nstart().catch(fail);"
    - old/users.py: "class User:\n def __init__(self, name): self.name = name"
      users.py: "class User:\n def __init__(self, name):\n  self.name = name\n  if not name: return\n  log(name)"
      main.py: "from users import User\ndef f(name):\n user = User(name)\n return user.name"
