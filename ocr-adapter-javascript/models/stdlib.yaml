language: javascript
concepts:
  - concept: file.mode
    call: ["fs.{chmod,chmodSync,fchmod,fchmodSync}", "{fs/promises,fs.promises}.chmod"]
    position: 1
  - concept: debugger
    call: [debugger]
