id: security/unsafe-reflection
title: Unsafe reflection with request data
severity: high
category: security
cwe: [CWE-470]
asvs: [V1.3]
precision: unmeasured
heuristic_beyond: 1
owner: ocr
message: "`{source}` names the class or module that `{sink}` loads"
suggestion: Look the name up in a fixed table.
description: |
  An attacker who chooses the class or module gets its initializers run, and many classes on the
  class path do harm when they are instantiated. The rule does not report a name with a fixed
  package prefix, or a function that checks the class's base type.
zh:
  title: 请求数据决定了加载什么代码
  message: "`{source}` 指定了 `{sink}` 加载的类或模块"
  suggestion: 在固定的映射表中查找该名称。
  description: |
    加载时会执行代码的初始化逻辑，而类路径中有许多类一旦实例化就会造成危害。名称前有固定的包名，
    或所在函数检查了该类的基类型时，不报告。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks: ['Concept("code.module") where not inside (Function where has Member("isAssignableFrom" | "asSubclass"))']
    options: [start-only]
tests:
  fires:
    - java: 'class A { Object f(jakarta.servlet.http.HttpServletRequest r) throws Exception { return Class.forName(r.getParameter("type")); } }'
    - python: |
        import importlib
        from flask import request
        def f(): return importlib.import_module(request.args["plugin"])
    - python: |
        from flask import request
        def f(): return __import__(request.form["name"])
  silent:
    - java: 'class A { Object f(jakarta.servlet.http.HttpServletRequest r) throws Exception { return Class.forName("shop.reports." + r.getParameter("type")); } }'
    - python: |
        import importlib
        from flask import request
        PLUGINS = {"csv": "shop.csv"}
        def f(): return importlib.import_module(PLUGINS[request.args["plugin"]])
    - python: |
        import importlib
        def f(name): return importlib.import_module(name)
