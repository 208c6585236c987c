language: rust
package: rouille
imports: [rouille]
builders: [rouille.Response]
parameters:
  - { callback_of: ["rouille.{start_server,start_server_with_pool}", rouille.Server.new], types: [rouille.Request] }
concepts:
  - concept: remote-input
    call:
      - rouille.Request.{url,raw_url,raw_query_string,get_param,header,headers,data}
      - rouille.input.{json_input,plain_text_body,cookies}
      - rouille.post_input
  - { concept: request.path, call: ["rouille.Request.{url,raw_url}"] }
  - { concept: html.content, call: ["rouille.Response.{html,svg}"], position: 0 }
  - { concept: html.page, call: [rouille.Response.html] }
  - { concept: response.header, call: ["rouille.Response.{with_additional_header,with_unique_header}"], position: 1 }
  - { concept: redirect.url, call: ["rouille.Response.redirect_*"], position: 0 }
  - { concept: route, call: [rouille.router] }
  - { concept: web.server, call: ["rouille.{start_server,start_server_with_pool}", rouille.Server.new] }
