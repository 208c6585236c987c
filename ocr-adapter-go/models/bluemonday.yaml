language: go
package: github.com/microcosm-cc/bluemonday
imports: [github.com/microcosm-cc/bluemonday]
returns:
  github.com/microcosm-cc/bluemonday.{NewPolicy,StrictPolicy}: github.com/microcosm-cc/bluemonday.Policy
  github.com/microcosm-cc/bluemonday.{StripTagsPolicy,UGCPolicy}: github.com/microcosm-cc/bluemonday.Policy
builders: [github.com/microcosm-cc/bluemonday.Policy]
behaviours:
  derive: ["github.com/microcosm-cc/bluemonday.Policy.{Sanitize,SanitizeBytes,SanitizeReader}"]
concepts:
  - concept: html.escaped
    call: ["github.com/microcosm-cc/bluemonday.Policy.{Sanitize,SanitizeBytes,SanitizeReader}"]
