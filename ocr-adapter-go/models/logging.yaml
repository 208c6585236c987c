language: go
returns:
  log.{New,Default}: log.Logger
  log/slog.{New,Default,With}: log/slog.Logger
concepts:
  - concept: log.message
    call:
      - "{log,log.Logger}.{Print*,Fatal*,Panic*}"
      - "{log/slog,log/slog.Logger,go.uber.org/zap.Logger,go.uber.org/zap.SugaredLogger}.{Debug*,Info*,Warn*,Error*}"
      - github.com/sirupsen/{logrus,logrus.Logger,logrus.Entry}.{Debug*,Info*,Warn*,Error*,Print*,WithField}
      - "{log/slog,go.uber.org/zap}.{String,Any}"
    position: 0
    onward: true
