language: java
package: io.pebbletemplates:pebble
imports: [io.pebbletemplates.pebble]
returns:
  io.pebbletemplates.pebble.PebbleEngine.Builder.build: io.pebbletemplates.pebble.PebbleEngine
builders:
  - io.pebbletemplates.pebble.PebbleEngine.Builder
concepts:
  - { concept: code.text, call: [io.pebbletemplates.pebble.PebbleEngine.getLiteralTemplate], position: 0 }
  - { concept: template.name, call: [io.pebbletemplates.pebble.PebbleEngine.getTemplate], position: 0 }
