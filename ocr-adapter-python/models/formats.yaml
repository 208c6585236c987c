# XML, LDAP, serialised objects, code and templates.
language: python
returns:
  xml.sax.make_parser: xml.sax.XMLReader
  ldap.initialize: ldap.LDAPObject
concepts:
  - concept: xml.document
    call:
      - xml.{sax,dom.minidom,dom.pulldom}.{parse,parseString}
      - xml.sax.XMLReader.parse
      - lxml.etree.{parse,fromstring,XML}
    position: 0
  - { concept: xml.external-entities, value: ["xml.sax.handler.feature_external_{ges,pes}"] }
  - { concept: xml.resolve-entities, call: [lxml.etree.XMLParser], keyword: resolve_entities }
  - { concept: xpath.query, call: ["*.xpath", "lxml.etree.{XPath,ETXPath}"], position: 0 }
  - { concept: xpath.query, call: ["elementpath.{select,iter_select}"], position: 1 }
  - { concept: ldap.filter, call: [ldap3.Connection.search], position: 1, keyword: search_filter }
  - { concept: ldap.filter, call: ["*.{search_s,search_st,search_ext_s}"], position: 2, keyword: filterstr }
  - { concept: ldap.escaped, call: ["{ldap.filter,ldap3.utils.conv}.escape_filter_chars", ldap.filter.filter_format] }
  - concept: serialized.object
    call: ["{pickle,cPickle,_pickle,dill,cloudpickle,marshal}.{load,loads}", jsonpickle.decode, "yaml.unsafe_{load,load_all}", pandas.read_pickle, joblib.load]
    position: 0
  - { concept: serialized.yaml, call: ["yaml.{load,load_all}"], position: 0 }
  - concept: code.text
    call: [eval, exec, flask.render_template_string, "{jinja2,mako.template,django.template}.Template", jinja2.Environment.from_string]
    position: 0
