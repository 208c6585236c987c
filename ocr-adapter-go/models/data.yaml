# What text, collections and control calls do with their data.
language: go
behaviours:
  same:
    - regexp.{MustCompile,Compile}
    - "{slices,maps}.Clone"
    # What these add is escaped or bound.
    - net/{url,url.URL}.JoinPath
    - github.com/jmoiron/sqlx.{In,Named}
  derive: ["*.{DecodeString,EncodeToString,Replace,ResolveReference,FindStringSubmatch,FindString,FindAllString,Rebind}"]
  concat: ["path{,/filepath}.Join", fmt.Sprint]
  part: ["strings.{Split,SplitN,Fields}", "path{,/filepath}.Ext"]
  host: ["net/url.URL.{Host,Hostname}"]
  clean:
    - "{len,cap,int,int8,int16,int32,int64,uint,uint16,uint32,uint64,float32,float64}"
    - strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}
    # They refuse a name with a separator.
    - os.{CreateTemp,MkdirTemp}
    # It leads to the provider, whatever the state.
    - "*.AuthCodeURL"
    - strings.{Index,LastIndex,Count,HasSuffix}
    - crypto/{md5,sha1,sha256,sha512}.{Sum,Sum256,Sum512}
    # What a signature has vouched for is no longer the sender's to choose.
    - github.com/golang-jwt/jwt.{Parse,ParseWithClaims}
    - os.{Getenv,Stat}
    - encoding/hex.EncodeToString
    - "*.{Context,Len}"
  parse: ["strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}", "github.com/google/uuid.{Parse,MustParse}", "time.{Parse,ParseDuration}", net.ParseIP, net/netip.ParseAddr]
  format: ["fmt.{Sprintf,Errorf}"]
  replace: ["strings.{Replace,ReplaceAll}", "*.{ReplaceAllString,ReplaceAllLiteralString}"]
  append: [append, "*.PushBack"]
  put: ["sync.Map.Store", "net/url.Values.{Set,Add}"]
  get: ["sync.Map.Load", "*.Get"]
  remove: [delete]
  clear: [clear, "*.Reset"]
  merge: [copy, maps.Copy]
  absorb: ["*.{Write,WriteString,WriteByte,WriteRune}", "fmt.{Fprint,Fprintf,Fprintln}", "io.{Copy,WriteString}"]
  fill:
    - "{encoding/json,encoding/xml,gopkg.in/yaml}.Unmarshal"
    - "{fmt.Sscanf,io.ReadFull}"
    - "*.{Decode,Read,ParseForm}"
    - "*.{Bind,ShouldBind}{,JSON,XML,YAML,Query,Uri,Header,With,BodyWith,BodyWithJSON}"
    - github.com/go-chi/render.Decode{JSON,XML,Form}
  contains: ["{strings,slices}.Contains", strings.ContainsAny, golang.org/x/exp/slices.Contains]
  equals: [strings.EqualFold]
  starts-with: [strings.HasPrefix]
  searches: ["*.MatchString", regexp.MatchString]
  exit: [panic, os.Exit, "log.{Fatal,Fatalf,Fatalln,Panic,Panicf}", "*.{Fatal,Fatalf,Fatalln,Panicf,FailNow}"]
