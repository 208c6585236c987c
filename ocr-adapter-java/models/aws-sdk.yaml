language: java
package: com.amazonaws:aws-java-sdk-core
imports: [com.amazonaws.auth]
concepts:
  - { concept: credential, call: [com.amazonaws.auth.BasicAWSCredentials], position: 1 }
