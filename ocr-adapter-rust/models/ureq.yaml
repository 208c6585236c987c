language: rust
package: ureq
imports: [ureq]
returns:
  ureq.agent: ureq.Agent
  ureq.builder: ureq.AgentBuilder
  ureq.AgentBuilder.build: ureq.Agent
  ureq.Agent.{new_with_defaults,new_with_config}: ureq.Agent
  ureq.Agent.config_builder: ureq.config.ConfigBuilder
  ureq.config.Config.builder: ureq.config.ConfigBuilder
  # Code turns the settings into an agent with `into`.
  ureq.config.ConfigBuilder.build: ureq.Agent
  ureq.tls.TlsConfig.builder: ureq.tls.TlsConfigBuilder
builders: [ureq.AgentBuilder, ureq.config.ConfigBuilder, ureq.tls.TlsConfigBuilder]
behaviours:
  # This `get` sends a request. It is no look-up in a map.
  clean: [ureq.get, ureq.Agent.get]
concepts:
  - concept: http.url
    call: ["ureq.{get,post,put,patch,delete,head}", "ureq.Agent.{get,post,put,patch,delete,head}"]
    position: 0
  - { concept: http.url, call: ["ureq.{request,request_url}", "ureq.Agent.{request,request_url}"], position: 1 }
  - { concept: network.call, call: ["ureq.{get,post,put,patch,delete}", "ureq.Agent.{get,post,put,patch,delete}"] }
  - { concept: blocking.call, call: ["ureq.{get,post,put,patch,delete}", "ureq.Agent.{get,post,put,patch,delete}"] }
  - { concept: tls.skip-verify, call: [ureq.tls.TlsConfigBuilder.disable_verification], position: 0 }
