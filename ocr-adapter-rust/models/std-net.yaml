language: rust
imports: [std.net]
behaviours:
  parse:
    - std.net.IpAddr.from_str
    - std.net.Ipv4Addr.from_str
    - std.net.Ipv6Addr.from_str
concepts:
  - { concept: blocking.call, call: ["std.net.TcpStream.{connect,connect_timeout}"] }
  - { concept: connect.timeout, call: [std.net.TcpStream.connect_timeout], position: 1 }
