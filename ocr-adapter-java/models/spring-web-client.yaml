language: java
package: org.springframework:spring-web
imports: [org.springframework.web.client, org.springframework.http]
returns:
  org.springframework.web.client.RestClient.create: org.springframework.web.client.RestClient
  org.springframework.web.client.RestClient.Builder.build: org.springframework.web.client.RestClient
  org.springframework.web.client.RestClient.builder: org.springframework.web.client.RestClient.Builder
  org.springframework.web.client.RestClient.{get,post,put,patch}: org.springframework.web.client.RestClient.UriSpec
  org.springframework.web.client.RestClient.{delete,head,method}: org.springframework.web.client.RestClient.UriSpec
extends:
  org.springframework.web.client.RestTemplate: org.springframework.web.client.RestOperations
builders:
  - org.springframework.web.client.RestClient.Builder
concepts:
  - concept: http.url
    call:
      - org.springframework.web.client.RestOperations.{getForObject,getForEntity,postForObject}
      - org.springframework.web.client.RestOperations.{postForEntity,postForLocation,patchForObject}
      - org.springframework.web.client.RestOperations.{headForHeaders,exchange,execute,put,delete}
      - org.springframework.web.client.RestClient.create
      - org.springframework.web.client.RestClient.Builder.baseUrl
      - org.springframework.web.client.RestClient.UriSpec.uri
    position: 0
  - concept: http.request
    call:
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange}
  - concept: blocking.call
    call:
      - org.springframework.web.client.RestTemplate.{getForObject,getForEntity,postForObject,postForEntity,exchange}
  - { concept: http.timeout, call: [org.springframework.web.client.RestTemplate.setRequestFactory] }
  - { concept: http.timeout, call: [org.springframework.web.client.RestTemplate], position: 0 }
  - concept: network.call
    call:
      - org.springframework.web.client.RestOperations.{getForObject,getForEntity,postForObject,postForEntity}
      - org.springframework.web.client.RestOperations.{postForLocation,patchForObject,exchange,put,delete}
      - org.springframework.web.client.RestClient.{get,post,put,patch,delete}
  - concept: time.milliseconds
    call:
      - org.springframework.http.client.SimpleClientHttpRequestFactory.setConnectTimeout
      - org.springframework.http.client.HttpComponentsClientHttpRequestFactory.setConnectTimeout
    position: 0
