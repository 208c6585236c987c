language: go
package: go.uber.org/zap
imports: [go.uber.org/zap]
returns:
  go.uber.org/zap.{L,New,NewProduction,NewDevelopment,Must}: go.uber.org/zap.Logger
  go.uber.org/zap.Logger.{With,Named}: go.uber.org/zap.Logger
  go.uber.org/zap.S: go.uber.org/zap.SugaredLogger
  go.uber.org/zap.Logger.Sugar: go.uber.org/zap.SugaredLogger
  go.uber.org/zap.SugaredLogger.{With,Named}: go.uber.org/zap.SugaredLogger
concepts:
  - concept: log.message
    call:
      - go.uber.org/zap.{String,Any}
      - go.uber.org/zap.Logger.{Debug*,Info*,Warn*,Error*,With}
      - go.uber.org/zap.SugaredLogger.{Debug*,Info*,Warn*,Error*,With}
    position: 0
    onward: true
