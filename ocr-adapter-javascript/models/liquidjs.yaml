# Its templates run no code.
language: javascript
package: liquidjs
imports: [liquidjs]
concepts:
  - { concept: template.name, call: ["liquidjs.Liquid.{renderFile,renderFileSync}"], position: 0 }
