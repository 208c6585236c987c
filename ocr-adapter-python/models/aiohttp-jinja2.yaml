language: python
package: aiohttp-jinja2
imports: [aiohttp_jinja2]
behaviours:
  clean: ["aiohttp_jinja2.{render_template,render_string}"]
concepts:
  - { concept: html.page, call: ["aiohttp_jinja2.{render_template,template}"] }
  - concept: template.name
    call: ["aiohttp_jinja2.{render_template,render_string,template}"]
    position: 0
    keyword: template_name
  - { concept: template.data, call: ["aiohttp_jinja2.{render_template,render_string}"], position: 2, keyword: context }
  - { concept: template.data, result_of: [aiohttp_jinja2.template] }
