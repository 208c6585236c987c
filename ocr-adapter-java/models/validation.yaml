language: java
package:
  - jakarta.validation:jakarta.validation-api
  - javax.validation:validation-api
imports: [jakarta.validation, javax.validation]
behaviours:
  same:
    - jakarta.validation.Valid
    - javax.validation.Valid
concepts:
  # A message's `${…}` is evaluated as an expression. The validators for `jakarta` have that off by default.
  - concept: code.text
    call:
      - javax.validation.ConstraintValidatorContext.buildConstraintViolationWithTemplate
    position: 0
  # What is validated is what somebody sent.
  - concept: remote-input
    parameter_of_method:
      - jakarta.validation.ConstraintValidator.isValid
      - javax.validation.ConstraintValidator.isValid
    position: 0
