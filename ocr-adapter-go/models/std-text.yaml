language: go
imports: [strings, bytes, strconv, regexp, html]
returns:
  regexp.{Compile,MustCompile}: regexp.Regexp
behaviours:
  position: [strings.Index]
  same: ["regexp.{MustCompile,Compile}"]
  part: ["strings.{Split,SplitN,Fields}"]
  clean:
    - strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}
    - strings.{LastIndex,Count,HasSuffix}
  parse: ["strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}"]
  replace:
    - strings.{Replace,ReplaceAll}
    - bytes.{Replace,ReplaceAll}
  contains: ["strings.{Contains,ContainsAny}"]
  equals: [strings.EqualFold]
  starts-with: [strings.HasPrefix]
  searches: [regexp.MatchString]
concepts:
  - { concept: html.escaped, call: [html.EscapeString] }
  - { concept: costly.object, call: ["regexp.{Compile,MustCompile}"] }
  - { concept: number.float, call: [strconv.ParseFloat] }
