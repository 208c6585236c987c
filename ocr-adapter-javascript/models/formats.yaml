# Code, templates, XML and serialised objects.
language: javascript
concepts:
  - concept: code.text
    call:
      - "{eval,vm.Script}"
      - vm.{runInContext,runInNewContext,runInThisContext,compileFunction}
      - "{ejs,pug,handlebars}.{compile,render}"
      - "{nunjucks.renderString,lodash.template}"
    position: 0
  - { concept: code.text, call: [Function], position: 0, onward: true }
  - { concept: serialized.object, call: [node-serialize.unserialize, funcster.deepDeserialize], position: 0 }
  - { concept: xml.document, call: ["{libxmljs,libxmljs2}.{parseXml,parseXmlString}"], position: 0 }
  - { concept: xml.resolve-entities, call: ["{libxmljs,libxmljs2}.{parseXml,parseXmlString}"], option: noent }
  - { concept: xpath.query, call: ["xpath.{select,select1,evaluate}"], position: 0 }
  - { concept: ldap.filter, call: ["{ldapjs,ldapts}.Client.search"], position: 1, option: filter }
returns:
  ldapjs.createClient: ldapjs.Client
