language: java
package: io.vertx:vertx-core
imports: [io.vertx.core]
returns:
  io.vertx.core.Vertx.vertx: io.vertx.core.Vertx
  io.vertx.core.AbstractVerticle.{vertx,getVertx}: io.vertx.core.Vertx
  io.vertx.core.VerticleBase.vertx: io.vertx.core.Vertx
  io.vertx.core.Vertx.fileSystem: io.vertx.core.file.FileSystem
  io.vertx.core.Vertx.createHttpServer: io.vertx.core.http.HttpServer
  io.vertx.core.http.HttpServerRequest.response: io.vertx.core.http.HttpServerResponse
builders:
  - io.vertx.core.http.HttpServerResponse
parameters:
  - callback_of: [io.vertx.core.http.HttpServer.requestHandler]
    types: [io.vertx.core.http.HttpServerRequest]
behaviours:
  get: ["io.vertx.core.json.JsonObject.{getString,getValue,getJsonObject,getJsonArray}"]
concepts:
  - concept: remote-input
    call:
      - io.vertx.core.http.HttpServerRequest.{getParam,params,getHeader,headers,getFormAttribute,formAttributes}
      - io.vertx.core.http.HttpServerRequest.{getCookie,cookies,body,query,path,uri,absoluteURI,authority}
  - { concept: request.path, call: ["io.vertx.core.http.HttpServerRequest.{path,uri,absoluteURI}"] }
  - { concept: request.host, call: [io.vertx.core.http.HttpServerRequest.authority] }
  - { concept: response.body, call: ["io.vertx.core.http.HttpServerResponse.{end,write,send}"], position: 0 }
  - { concept: response.header, call: [io.vertx.core.http.HttpServerResponse.putHeader], position: 1 }
  - concept: file.path
    call:
      - io.vertx.core.http.HttpServerResponse.sendFile
      - io.vertx.core.file.FileSystem.{readFile,writeFile,open,createFile,delete,deleteRecursive,mkdir}
      - io.vertx.core.file.FileSystem.{mkdirs,readDir,copy,move,readFileBlocking,writeFileBlocking}
      - io.vertx.core.file.FileSystem.{openBlocking,deleteBlocking,mkdirsBlocking,copyBlocking,moveBlocking}
    position: 0
  - { concept: file.path, call: ["io.vertx.core.file.FileSystem.{copy,move,copyBlocking,moveBlocking}"], position: 1 }
  - { concept: tls.skip-verify, call: ["*.setTrustAll"], position: 0 }
  - { concept: tls.verify, call: ["*.setVerifyHost"], position: 0 }
