language: java
package: org.springframework.boot:spring-boot-autoconfigure
imports: [org.springframework.boot]
concepts:
  - { concept: web.server, call: [org.springframework.boot.autoconfigure.SpringBootApplication] }
