language: java
package: com.squareup.retrofit2:retrofit
imports: [retrofit2]
builders:
  - retrofit2.Retrofit.Builder
concepts:
  - { concept: http.url, call: [retrofit2.Retrofit.Builder.baseUrl], position: 0 }
