language: java
package: com.esotericsoftware:kryo
imports: [com.esotericsoftware.kryo]
concepts:
  - { concept: serialized.object, call: [com.esotericsoftware.kryo.Kryo.readClassAndObject], position: 0 }
  # Since version 5, only registered classes are read.
  - { concept: serialized.filter, call: [com.esotericsoftware.kryo.Kryo.register] }
