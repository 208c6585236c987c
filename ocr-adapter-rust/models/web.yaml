language: rust
concepts:
  - concept: credential
    call: ["jsonwebtoken.{EncodingKey,DecodingKey}.from_secret"]
    position: 0

  - concept: remote-input
    parameter:
      - axum_extra.extract.{Query,Form}
      - axum.{extract.Query,extract.Path,extract.Json,extract.Form,extract.RawQuery,extract.Multipart,Json,Form,http.HeaderMap}
      - actix_web.web.{Query,Path,Json,Form}
      - rocket.{form.Form,serde.json.Json}
    call: ["actix_web.HttpRequest.{query_string,match_info,headers,cookie}"]
  # Rocket refuses `..` in a `<path..>`, so that form is not listed.
  - concept: remote-input
    parameter_of: ["{rocket.,}{get,post,put,patch,delete}"]
    placeholders: ["<{}>"]
  - { concept: html.content, call: [axum.response.Html, rocket.response.content.RawHtml, actix_web.web.Html.new, maud.PreEscaped], position: 0 }
  - { concept: response.body, call: ["*.body"], position: 0 }
  - { concept: html.escaped, call: ["html_escape.encode*", "ammonia.{clean,clean_text}", "{maud,horrorshow,yew}.html", "{v_htmlescape.escape,htmlescape.encode_minimal,tera.escape_html}", "*.render"] }
  - { concept: redirect.url, call: ["{axum,rocket}.response.Redirect.{to,temporary,permanent,found,moved}", actix_web.web.Redirect.to], position: 0 }
  - { concept: file.path, call: ["{actix_files,rocket.fs}.NamedFile.{open,open_async}"], position: 0 }
  - { concept: cookie.secure, call: ["*.{secure,set_secure}"], position: 0 }

  - { concept: route, call: ["{rocket.,actix_web.,}{get,post,put,patch,delete}"] }
  - { concept: web.server, call: [axum.serve, actix_web.HttpServer.new, "rocket.{build,custom}"] }
  - { concept: html.page, call: [axum.response.Html, rocket.response.content.RawHtml, actix_web.web.Html.new] }
  - { concept: cors.open, call: [tower_http.cors.CorsLayer.very_permissive, actix_cors.Cors.permissive] }
  - { concept: jwt.unverified, call: ["*.insecure_disable_signature_validation", jsonwebtoken.dangerous.insecure_decode] }
