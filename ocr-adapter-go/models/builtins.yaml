# What the language's own functions, and methods that are named alike everywhere, do with their data.
language: go
unchecked:
  # Other libraries' methods.
  - "*.{AuthCodeURL,ParseUnverified,Tracef,Debugf,Warnf,Warningf,Msgf,Debugln,Infoln,Warnln,Warningln,Errorln}"
behaviours:
  same: [string]
  derive: ["*.{DecodeString,EncodeToString,Replace,ResolveReference,FindStringSubmatch,FindString,FindAllString}"]
  # AuthCodeURL leads to the provider, whatever the state.
  clean:
    - "{len,cap,int,int8,int16,int32,int64,uint,uint16,uint32,uint64,float32,float64}"
    - "*.{Context,Len,AuthCodeURL,Sum}"
  replace: ["*.{ReplaceAllString,ReplaceAllLiteralString}"]
  append: [append, "*.PushBack"]
  get: ["*.Get"]
  remove: [delete]
  clear: [clear, "*.Reset"]
  merge: [copy]
  absorb: ["*.{Write,WriteString,WriteByte,WriteRune}"]
  fill: ["*.{Decode,Read}"]
  searches: ["*.MatchString"]
  exit:
    - panic
    - "*.{Fatal,Fatalf,Fatalln,Panicf,FailNow}"
concepts:
  - { concept: console.print, call: [println] }
  # These names mean the same in every router, and in every library for tokens.
  - { concept: route, call: ["*.HandleFunc"] }
  - { concept: jwt.unverified, call: ["*.ParseUnverified"] }
  - concept: number.float
    value: [float32, float64]
  - concept: format.percent
    call: ["*.{Printf,Tracef,Debugf,Infof,Warnf,Warningf,Errorf,Fatalf,Panicf,Msgf}"]
    position: 0
  - { concept: format.none, call: ["*.{Debugln,Infoln,Warnln,Warningln,Errorln}"] }
