# Rails, Sinatra and Rack. `params` and `request` count wherever the project does not declare them.
language: ruby
returns:
  request: Rack.Request
extends:
  "{ActionDispatch,Sinatra}.Request": Rack.Request
parameters:
  - { named: ["{request,req}"], types: [Rack.Request] }
behaviours:
  exit: [halt]
concepts:
  - concept: remote-input
    call:
      - params
      - cookies
      - Rack.Request.{params,GET,POST,cookies,body,query_string,path,path_info,fullpath,url,referer,referrer,user_agent,get_header}
      - Rack.Request.{parameters,query_parameters,request_parameters,path_parameters,headers,raw_post}
