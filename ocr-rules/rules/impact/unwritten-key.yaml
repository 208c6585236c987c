id: impact/unwritten-key
title: Key is still read but no longer written
severity: medium
category: functional-suitability
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Read the new key, or write this one again.
description: |
  The change removes the last write of this key, so reading it now yields nothing. The rule checks
  only keys made of several words, and reports only if every remaining mention in the project,
  outside Markdown and tests, is a read. The finding is heuristic, because the key may be set
  outside the project.
zh:
  title: 键的最后一处写入已删除，却仍在被读取
  suggestion: 改读新的键，或恢复对这个键的写入。
  description: |
    这次读取现在拿不到值了。本规则只检查由多个单词组成的键，并要求它在项目中的其他出现之处都是读取，
    Markdown 和测试除外。该键可能来自外部，所以此结论基于推测。
match:
  pattern: _ as code where reads_unwritten_key()
tests:
  fires:
    - old/conf.py: 'DEFAULTS = {"renew_time": 1}'
      conf.py: 'DEFAULTS = {"refresh_interval": 1}'
      use.py: 'wait(settings["renew_time"])'
    - old/conf.js: "module.exports = { renewTime: 1 };"
      conf.js: "module.exports = { refreshInterval: 1 };"
      use.js: "wait(settings.renewTime);"
    - old/A.java: 'class A { void f() { map.put("renew_time", 1); } }'
      A.java: "class A { void f() {} }"
      B.java: 'class B { Object f() { return map.get("renew_time"); } }'
  silent:
    - old/conf.py: 'DEFAULTS = {"renew_time": 1}'
      conf.py: "DEFAULTS = {}"
      use.py: 'wait(settings["renew_time"])'
      site.yaml: "renew_time: 2"
    - old/conf.py: 'DEFAULTS = {"time": 1}'
      conf.py: "DEFAULTS = {}"
      use.py: 'wait(settings["time"])'
    - old/conf.py: 'DEFAULTS = {"renew_time": 1}'
      conf.py: 'DEFAULTS = {"interval": old.get("renew_time")}'
