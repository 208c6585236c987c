language: javascript
package: react
imports: [react]
behaviours:
  transform: [react.useMemo]
