language: go
imports: [log]
returns:
  log.{New,Default}: log.Logger
  log/slog.{New,Default,With}: log/slog.Logger
  log/slog.Logger.{With,WithGroup}: log/slog.Logger
behaviours:
  exit: ["log.{Fatal,Fatalf,Fatalln,Panic,Panicf,Panicln}"]
concepts:
  - concept: log.message
    call:
      - log.{Print*,Fatal*,Panic*}
      - log.Logger.{Print*,Fatal*,Panic*}
      - log/slog.{Debug*,Info*,Warn*,Error*,With,String,Any}
      - log/slog.Logger.{Debug*,Info*,Warn*,Error*,With}
    position: 0
    onward: true
  - concept: format.percent
    call:
      - log.{Printf,Fatalf,Panicf}
      - log.Logger.{Printf,Fatalf,Panicf}
    position: 0
  - concept: format.none
    call:
      - log.{Print,Println,Fatal,Fatalln,Panic,Panicln}
      - log.Logger.{Print,Println,Fatal,Fatalln,Panic,Panicln}
