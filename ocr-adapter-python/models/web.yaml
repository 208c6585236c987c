language: python
concepts:
  - concept: credential
    call: ["{jwt,jose.jwt}.{encode,decode}"]
    position: 1
    keyword: key
  - concept: credential
    field: [flask.Flask.secret_key]
