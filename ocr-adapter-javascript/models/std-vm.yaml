language: javascript
imports: [vm, worker_threads]
concepts:
  - concept: code.text
    call: ["vm.{Script,SourceTextModule,runInContext,runInNewContext,runInThisContext,compileFunction}"]
    position: 0
  - { concept: code.module, call: [worker_threads.Worker], position: 0 }
