language: python
imports: [pickle, _pickle, cPickle, marshal, shelve]
unchecked:
  # Python 2's name.
  - cPickle.{load,loads}
concepts:
  - concept: serialized.object
    call:
      - pickle.{load,Unpickler}
      - _pickle.load
    position: 0
    keyword: file
  - concept: serialized.object
    call:
      - pickle.loads
      - _pickle.loads
      - cPickle.{load,loads}
      - marshal.{load,loads}
    position: 0
  - { concept: serialized.object, call: [shelve.open], position: 0, keyword: filename }
  - { concept: resource.borrower, call: ["pickle.{load,dump}"] }
