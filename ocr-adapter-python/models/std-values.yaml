language: python
imports: [copy, functools, base64, binascii, uuid, decimal, ipaddress, json, csv, tomllib]
behaviours:
  same: ["copy.{copy,deepcopy}"]
  fold: [functools.reduce]
  clean:
    - base64.{b16encode,b32encode,urlsafe_b64encode}
    - binascii.hexlify
  parse:
    - uuid.UUID
    - decimal.Decimal
    - ipaddress.{ip_address,ip_network,ip_interface,IPv4Address,IPv4Network}
concepts:
  - concept: resource.borrower
    call:
      - json.{load,dump}
      - tomllib.load
      - csv.{reader,writer,DictReader,DictWriter}
