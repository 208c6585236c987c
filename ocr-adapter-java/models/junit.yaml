language: java
package:
  - junit:junit
  - org.junit.jupiter:junit-jupiter-api
imports: [org.junit]
behaviours:
  exit:
    - org.junit.Assert.fail
    - org.junit.jupiter.api.Assertions.fail
