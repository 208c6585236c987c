language: python
package: fastapi
imports: [fastapi]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
extends:
  fastapi.APIRouter: fastapi.FastAPI
  fastapi.routing.APIRouter: fastapi.FastAPI
  fastapi.Request: starlette.requests.Request
  fastapi.Response: starlette.responses.Response
  fastapi.WebSocket: starlette.websockets.WebSocket
  fastapi.requests: starlette.requests
  fastapi.responses: starlette.responses
  fastapi.templating: starlette.templating
  fastapi.websockets: starlette.websockets
concepts:
  - { concept: remote-input, parameter_of: ["*.{get,post,put,patch,delete}"], placeholders: ["{{}}", "{{}:path}"] }
  - { concept: web.server, call: [fastapi.FastAPI] }
  - { concept: route, call: ["fastapi.FastAPI.{get,post,put,patch,delete,api_route,add_api_route,websocket}"] }
  - concept: remote-input
    parameter:
      - fastapi.{Query,Path,Body,Header,Cookie,Form,File,UploadFile}
      - fastapi.security.{OAuth2PasswordRequestForm,HTTPBasicCredentials,HTTPAuthorizationCredentials}
  - concept: remote-input
    parameter_of: ["fastapi.FastAPI.{get,post,put,patch,delete,head,options,api_route,websocket}"]
  - { concept: remote-input, parameter_of_callback: [fastapi.FastAPI.add_api_route] }
  - { concept: response.body, result_of: ["fastapi.FastAPI.{get,post}"] }
  - { concept: response.body, call: [fastapi.Response], position: 0, keyword: content }
  - { concept: response.type, call: [fastapi.Response], position: 3, keyword: media_type }
  - { concept: response.headers, call: ["fastapi.{Response,HTTPException}"], position: 2, keyword: headers }
