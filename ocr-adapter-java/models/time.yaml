language: java
returns:
  org.apache.http.client.config.RequestConfig.custom: org.apache.http.client.config.RequestConfig.Builder
builders: [org.apache.http.client.config.RequestConfig.Builder]
concepts:
  - { concept: time.now, call: &now ["java.time.{LocalDateTime,LocalDate,LocalTime}.now"] }
  - { concept: time.zone, call: *now, position: 0 }

  - { concept: connect.timeout, call: ["*.{setConnectTimeout,connectTimeout}"], position: 0 }
  - { concept: connect.timeout, call: [java.net.Socket.connect], position: 1 }
  - { concept: time.milliseconds, call: [java.net.Socket.connect], position: 1 }
  - concept: time.milliseconds
    call:
      - java.time.Duration.ofMillis
      - java.net.URLConnection.setConnectTimeout
      - org.apache.http.client.config.RequestConfig.Builder.setConnectTimeout
      - org.springframework.http.client.{Simple,HttpComponents}ClientHttpRequestFactory.setConnectTimeout
    position: 0
  - { concept: time.milliseconds, value: [java.util.concurrent.TimeUnit.MILLISECONDS] }
  - { concept: time.seconds, call: [java.time.Duration.ofSeconds], position: 0 }
  - { concept: time.seconds, value: [java.util.concurrent.TimeUnit.SECONDS] }
