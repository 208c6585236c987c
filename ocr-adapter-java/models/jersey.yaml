language: java
package: org.glassfish.jersey.media:jersey-media-multipart
imports: [org.glassfish.jersey.media.multipart]
concepts:
  - { concept: remote-input, parameter: ["org.glassfish.jersey.media.multipart.{FormDataParam,FormDataMultiPart}"] }
