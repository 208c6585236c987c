language: python
package: itsdangerous
imports: [itsdangerous]
concepts:
  - concept: credential
    call: ["itsdangerous.{Signer,TimestampSigner,Serializer,URLSafeSerializer,URLSafeTimedSerializer}"]
    position: 0
    keyword: secret_key
  - { concept: secret.digest, call: [itsdangerous.Signer.get_signature] }
