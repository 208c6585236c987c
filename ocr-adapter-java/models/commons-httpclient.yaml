language: java
package: commons-httpclient:commons-httpclient
imports: [org.apache.commons.httpclient]
concepts:
  - concept: http.url
    call: ["org.apache.commons.httpclient.methods.{GetMethod,PostMethod,PutMethod,DeleteMethod,HeadMethod}"]
    position: 0
