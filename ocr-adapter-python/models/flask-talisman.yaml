language: python
package: flask-talisman
imports: [flask_talisman]
concepts:
  - { concept: csp.policy, call: [flask_talisman.Talisman], keyword: content_security_policy }
