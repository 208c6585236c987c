# Only fields of free text. The others parse their value, or hold it against a list.
language: python
package: wtforms
imports: [wtforms]
extends:
  wtforms.fields: wtforms
  wtforms.{TextAreaField,PasswordField,HiddenField,SearchField,URLField,EmailField}: wtforms.StringField
concepts:
  - { concept: remote-input, value: [wtforms.StringField.data] }
