language: javascript
package: [formidable, multiparty, koa-body]
imports: [formidable, multiparty, koa-body]
returns:
  formidable: formidable.IncomingForm
  formidable.formidable: formidable.IncomingForm
concepts:
  - { concept: remote-input, value: ["*.originalFilename"] }
  - concept: remote-input
    parameter_of_callback:
      - formidable.IncomingForm.parse
      - multiparty.Form.parse
    position: 1
