id: security/unsafe-deserialization
title: Unsafe deserialization of request data
severity: critical
category: security
cwe: [CWE-502]
asvs: [V1.5]
precision: unmeasured
heuristic_when: 'FunctionCall(function: Member(object: (_ where has_type("org.yaml.snakeyaml.Yaml"))))'
owner: ocr
message: "`{sink}` builds objects from `{source}`"
suggestion: Use a data-only format, such as JSON.
description: |
  This format lets the data name the classes to instantiate, so an attacker who controls it can run
  code. The rule does not report a safe YAML loader, or a stream with a class filter. SnakeYAML is
  safe by default since its version 2, so a finding on it is heuristic.
zh:
  title: 请求数据被反序列化为任意类型的对象
  message: "`{sink}` 把 `{source}` 反序列化为对象"
  suggestion: 改用只包含数据的格式，如 JSON。
  description: |
    这类格式可以指定要实例化的类，所以请求方能够执行代码。不报告安全的 YAML 加载器，
    以及设置了类过滤器的流。SnakeYAML 自第 2 版起默认是安全的，因此对它只作为启发式问题报告。
match:
  taint:
    sources: ['Concept("remote-input")']
    sinks:
      - |
        Concept("serialized.object") where not inside (Function where has Concept("serialized.filter"))
          and not inside TypeDecl(members: (VarDecl where has Concept("serialized.filter")))
      - Concept("serialized.yaml") where not parent (FunctionCall where source_matches(/(Safe|Base|Full)Loader/))
fix:
  - languages: [python]
    when: 'FunctionCall(function: Member("load" | "unsafe_load", object: VariableRef("yaml")), arguments: [_ as document, ...])'
    with: yaml.safe_load($document)
tests:
  fires:
    - python: |
        import base64, pickle
        def f(request): return pickle.loads(base64.b64decode(request.COOKIES["cart"]))
    - python: |
        import yaml
        def f(request): return yaml.load(request.body, Loader=yaml.Loader)
    - java: |
        import java.io.*;
        class A {
          Object f(javax.servlet.ServletRequest r) throws Exception {
            var in = new ObjectInputStream(r.getInputStream());
            return in.readObject(); // ocr-expect
          }
        }
  silent:
    - python: |
        import yaml
        def f(request): return yaml.load(request.body, Loader=yaml.SafeLoader)
    - python: |
        import pickle
        def f(request, cache): return pickle.loads(cache.get(request.GET["key"]))
    - java: |
        import java.io.*;
        class A {
          Object f(javax.servlet.ServletRequest r, ObjectInputFilter only) throws Exception {
            var in = new ObjectInputStream(r.getInputStream());
            in.setObjectInputFilter(only);
            return in.readObject();
          }
        }
