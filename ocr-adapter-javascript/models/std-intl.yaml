language: javascript
imports: [Intl]
concepts:
  # Engines keep the patterns that they have compiled, so `RegExp` is not listed.
  - { concept: costly.object, call: ["Intl.{DateTimeFormat,NumberFormat,RelativeTimeFormat,Collator,Segmenter}"] }
