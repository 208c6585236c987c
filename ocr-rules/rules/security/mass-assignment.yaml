id: security/mass-assignment
title: Mass assignment
languages: [javascript, python]
severity: medium
category: security
cwe: [CWE-915]
asvs: [V15.3]
precision: unmeasured
heuristic: true
owner: ocr
message: "`{sink}` writes every field that `{source}` contains"
suggestion: Copy only the fields that the user may set.
description: |
  An attacker can set a field such as `role` or `ownerId` just by adding it to the request. The rule
  does not report code that picks the fields one by one, or a file that uses a validation library.
zh:
  title: 批量赋值：请求决定了写入记录的哪些字段
  message: "`{sink}` 会写入 `{source}` 中的所有字段"
  suggestion: 只复制允许用户设置的字段。
  description: |
    请求方可以额外加上 `role` 或 `ownerId` 之类的字段。字段是逐个选取的，或文件使用了校验库时，
    不报告。
match:
  taint:
    sources: ['Concept("request.structured") where not inside (File where has Import(/joi|zod|yup|ajv|validator|celebrate|sanitize|marshmallow|pydantic/))']
    sinks:
      - Concept("record.fields") where not is FunctionCall
      - 'Concept("record.fields") where is FunctionCall(arguments: Spread(value: _ as sink))'
    options: [objects-only]
tests:
  fires:
    - javascript: |
        const User = require('mongoose').model('User');
        exports.post = (req, res) => User.create(req.body);
    - javascript: |
        const User = require('mongoose').model('User');
        exports.post = (req, res) => User.create({ ...req.body, joined: Date.now() });
    - python: |
        from django.db.models import QuerySet
        from rest_framework.request import Request
        def f(request: Request, users: QuerySet): users.update(**request.data)
  silent:
    - javascript: |
        const User = require('mongoose').model('User');
        exports.post = (req, res) => User.create({ name: req.body.name });
    - javascript: |
        const User = require('mongoose').model('User');
        const { z } = require('zod');
        exports.post = (req, res) => User.create(z.object({ name: z.string() }).parse(req.body));
    - python: |
        from django.db.models import QuerySet
        from rest_framework.request import Request
        def f(request: Request, users: QuerySet): users.update(name=request.data["name"])
