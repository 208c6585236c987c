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
  # A message's `${…}` is evaluated as an expression.
  - concept: code.text
    call:
      - jakarta.validation.ConstraintValidatorContext.buildConstraintViolationWithTemplate
      - javax.validation.ConstraintValidatorContext.buildConstraintViolationWithTemplate
    position: 0
  # What is validated is what somebody sent.
  - concept: remote-input
    parameter_of_method:
      - jakarta.validation.ConstraintValidator.isValid
      - javax.validation.ConstraintValidator.isValid
    position: 0
