language: go
returns:
  log.{New,Default}: log.Logger
  log/slog.{New,Default,With,Logger.With,Logger.WithGroup}: log/slog.Logger
  go.uber.org/zap.{L,New,NewProduction,NewDevelopment,Must,Logger.With,Logger.Named}: go.uber.org/zap.Logger
  go.uber.org/zap.{S,Logger.Sugar,SugaredLogger.With,SugaredLogger.Named}: go.uber.org/zap.SugaredLogger
  github.com/sirupsen/logrus.{New,StandardLogger}: github.com/sirupsen/logrus.Logger
  github.com/sirupsen/{logrus,logrus.Logger,logrus.Entry}.With{Field,Fields,Error,Context}: github.com/sirupsen/logrus.Entry
  github.com/rs/zerolog.{New,Ctx}: github.com/rs/zerolog.Logger
  github.com/rs/{zerolog/log,zerolog.Logger}.{Trace,Debug,Info,Warn,Error,Err}: github.com/rs/zerolog.Event
extends:
  github.com/sirupsen/logrus.FieldLogger: github.com/sirupsen/logrus.Entry
builders: [github.com/rs/zerolog.Event]
concepts:
  - concept: log.message
    call:
      - "{log,log.Logger}.{Print*,Fatal*,Panic*}"
      - "{log/slog,log/slog.Logger,go.uber.org/zap.Logger,go.uber.org/zap.SugaredLogger}.{Debug*,Info*,Warn*,Error*,With}"
      - github.com/sirupsen/{logrus,logrus.Logger,logrus.Entry}.{Debug*,Info*,Warn*,Error*,Print*,WithField,WithFields}
      - github.com/rs/zerolog.Event.{Str,Bytes,Interface,Any,Msg,Msgf}
      - github.com/{astaxie/beego,beego/beego/v2/core}/logs.{Debug,Info,Warn,Warning,Error}
      - "{log/slog,go.uber.org/zap}.{String,Any}"
    position: 0
    onward: true
  - concept: format.percent
    call:
      - "{fmt,log,log.Logger}.{Printf,Sprintf,Errorf,Fatalf,Panicf}"
      - "*.{Printf,Tracef,Debugf,Infof,Warnf,Warningf,Errorf,Fatalf,Panicf,Msgf}"
      - "{github.com/pkg/errors,golang.org/x/xerrors}.Errorf"
    position: 0
  - { concept: format.percent, call: [fmt.Fprintf, "github.com/pkg/errors.{Wrapf,WithMessagef}", google.golang.org/grpc/status.Errorf], position: 1 }
  - concept: format.none
    call:
      - "{fmt,log,log.Logger}.{Print,Println,Sprint,Sprintln,Fprint,Fprintln,Fatal,Fatalln,Panic,Panicln}"
      - github.com/sirupsen/{logrus,logrus.Logger,logrus.Entry}.{Debug,Info,Warn,Warning,Error,Fatal}
      - "{github.com/golang/glog,k8s.io/klog}.{Info,Warning,Error,Fatal}"
      - "*.{Debugln,Infoln,Warnln,Warningln,Errorln}"
