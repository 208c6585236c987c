language: python
package: werkzeug
imports: [werkzeug]
unchecked:
  # An upload stands for the map of uploads too, which has these methods.
  - werkzeug.datastructures.FileStorage.{get,getlist,values}
returns:
  werkzeug.datastructures.FileStorage.{get,getlist,values}: werkzeug.datastructures.FileStorage
  werkzeug.wrappers.Response.headers: werkzeug.datastructures.Headers
extends:
  werkzeug.Request: web.Request
  werkzeug.wrappers.Request: web.Request
  werkzeug.Response: werkzeug.wrappers.Response
behaviours:
  exit: [werkzeug.exceptions.abort]
concepts:
  - { concept: redirect.url, call: [werkzeug.utils.redirect], position: 0, keyword: location }
  - concept: response.body
    call:
      - werkzeug.Response
      - werkzeug.wrappers.Response
    position: 0
    keyword: response
  - { concept: response.header, call: ["werkzeug.datastructures.Headers.{set,add}"], position: 1 }
  - { concept: response.headers, value: [werkzeug.wrappers.Response.headers] }
  - { concept: file.path, call: [werkzeug.datastructures.FileStorage.save], position: 0, keyword: dst }
  - { concept: file.path, call: [werkzeug.utils.send_file], position: 0, keyword: path_or_file }
  - { concept: file.path, call: [werkzeug.utils.send_from_directory], position: 0, keyword: directory }
  - concept: file.name-only
    call:
      - werkzeug.utils.{secure_filename,safe_join}
      - werkzeug.security.safe_join
  - { concept: code.module, call: [werkzeug.utils.import_string], position: 0, keyword: import_name }
