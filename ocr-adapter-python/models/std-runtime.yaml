language: python
imports: [sys, pdb, pprint, warnings, importlib, runpy, pkgutil, pydoc, code, timeit]
behaviours:
  exit: [sys.exit]
concepts:
  - concept: code.module
    call:
      - importlib.{import_module,__import__}
      - pkgutil.resolve_name
    position: 0
    keyword: name
  - { concept: code.module, call: [runpy.run_module], position: 0, keyword: mod_name }
  - { concept: code.module, call: [runpy.run_path], position: 0, keyword: path_name }
  - { concept: code.module, call: [pydoc.locate], position: 0, keyword: path }
  - { concept: code.module, call: [importlib.util.spec_from_file_location], position: 1, keyword: location }
  - { concept: code.module, call: [importlib.machinery.SourceFileLoader], position: 1, keyword: path }
  - concept: code.text
    call:
      - code.InteractiveInterpreter.runsource
      - code.InteractiveConsole.runsource
    position: 0
    keyword: source
  - { concept: code.text, call: [code.InteractiveConsole.push], position: 0, keyword: line }
  - { concept: code.text, call: ["timeit.{timeit,repeat}"], position: 0, keyword: stmt }
  - { concept: debugger, call: [pdb.set_trace] }
  - { concept: console.print, call: [pprint.pprint] }
  - { concept: deprecation, call: [warnings.deprecated] }
