language: rust
package: [native-tls, tokio-native-tls]
imports: [native_tls, tokio_native_tls]
returns:
  native_tls.TlsConnector.builder: native_tls.TlsConnectorBuilder
extends:
  tokio_native_tls.native_tls: native_tls
builders: [native_tls.TlsConnectorBuilder]
concepts:
  - concept: tls.skip-verify
    call: ["native_tls.TlsConnectorBuilder.{danger_accept_invalid_certs,danger_accept_invalid_hostnames}"]
    position: 0
