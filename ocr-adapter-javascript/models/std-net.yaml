language: javascript
imports: [net, tls]
behaviours:
  validates: ["net.{isIP,isIPv4}"]
concepts:
  - { concept: tls.verify, call: [tls.connect], option: rejectUnauthorized }
  - { concept: tls.version, call: ["tls.{connect,createServer,createSecureContext}"], option: minVersion }
