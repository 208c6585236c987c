language: rust
package: horrorshow
imports: [horrorshow]
concepts:
  - { concept: html.escaped, call: [horrorshow.html] }
