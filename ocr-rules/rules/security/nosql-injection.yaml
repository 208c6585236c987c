id: security/nosql-injection
title: NoSQL injection
languages: [javascript, python]
severity: high
category: security
cwe: [CWE-943]
asvs: [V1.2]
precision: unmeasured
heuristic: true
owner: ocr
message: "`{source}` may be an object, and `{sink}` would then run the query operators in it"
suggestion: Convert the value to a string first, or wrap it in `$eq`.
description: |
  An attacker who sends `{"$ne": null}` instead of a password makes the query match every user. The
  rule does not report a value that is converted to a string or wrapped in `$eq`, a function that
  checks types, or a file that uses a validation library.
zh:
  title: NoSQL 注入：请求数据可以向查询带入操作符
  message: "`{source}` 可能是对象，`{sink}` 会执行其中的操作符"
  suggestion: 先把该值转为字符串，或用 `$eq` 比较。
  description: |
    把密码换成 `{"$ne": null}`，查询就会匹配所有用户。以下情况不报告：
    该值已转为字符串或位于 `$eq` 之下，函数做了类型检查，或文件使用了校验库。
match:
  taint:
    sources:
      - |
        Concept("request.structured") where not inside (Function where has (Unary("typeof") | FunctionCall(callee: "isinstance")))
          and not inside (File where has Import(/joi|zod|yup|ajv|validator|celebrate|sanitize|marshmallow|pydantic/))
    sinks: ['Concept("nosql.filter")']
    sanitizers:
      - Concept("nosql.escaped")
      - 'Collection(elements: (Pair where name_matches(/^\$?(eq|in|nin|ne|gte?|lte?|regex|search)$/)))'
    options: [whole-objects, objects-only]
tests:
  fires:
    - javascript: |
        const User = require('mongoose').model('User');
        exports.post = (req, res) => User.findOne({ name: req.body.name, password: req.body.password });
    - javascript: |
        const { MongoClient } = require('mongodb');
        const notes = new MongoClient().db().collection('notes');
        exports.get = (req, res) => notes.deleteMany(req.query.filter);
    - python: |
        from flask import request
        from pymongo.collection import Collection
        def f(users: Collection): return users.find_one({"token": request.json["token"]})
  silent:
    - javascript: |
        const User = require('mongoose').model('User');
        exports.post = (req, res) => User.findOne({ name: String(req.body.name), mail: { $eq: req.body.mail } });
    - javascript: |
        const User = require('mongoose').model('User');
        exports.get = (req, res) => User.findOne({ name: req.params.name });
    - python: |
        from flask import request
        from pymongo.collection import Collection
        def f(users: Collection): return users.find_one({"token": request.args["token"]})
