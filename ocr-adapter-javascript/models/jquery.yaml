language: javascript
package: jquery
imports: [jquery, jQuery, $]
# Pages load it as a global.
unchecked:
  - jQuery
  - $
returns:
  jquery: jquery.JQuery
  jQuery: jquery.JQuery
  $: jquery.JQuery
  jquery.JQuery.{find,children,parent,closest,first,last,eq,empty,addClass,removeClass,show,hide}: jquery.JQuery
concepts:
  - { concept: html.content, call: ["jquery.JQuery.{html,append,prepend,before,after,replaceWith}"], position: 0 }
