language: go
package: github.com/rs/zerolog
imports: [github.com/rs/zerolog]
returns:
  github.com/rs/zerolog.{New,Ctx}: github.com/rs/zerolog.Logger
  github.com/rs/zerolog/log.{Trace,Debug,Info,Warn,Error,Err}: github.com/rs/zerolog.Event
  github.com/rs/zerolog.Logger.{Trace,Debug,Info,Warn,Error,Err}: github.com/rs/zerolog.Event
builders: [github.com/rs/zerolog.Event]
concepts:
  - concept: log.message
    call: ["github.com/rs/zerolog.Event.{Str,Bytes,Interface,Any,Msg,Msgf}"]
    position: 0
    onward: true
