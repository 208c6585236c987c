language: java
imports: [javax.script]
returns:
  javax.script.ScriptEngineManager.{getEngineByName,getEngineByExtension,getEngineByMimeType}: javax.script.ScriptEngine
  javax.script.ScriptEngineFactory.getScriptEngine: javax.script.ScriptEngine
concepts:
  - concept: code.text
    call:
      - javax.script.ScriptEngine.eval
      - javax.script.Compilable.compile
    position: 0
