language: javascript
package: "@nestjs/axios"
imports: ["@nestjs/axios"]
returns:
  "@nestjs/axios.HttpService.axiosRef": "@nestjs/axios.HttpService"
behaviours:
  clean: ["@nestjs/axios.HttpService.get"]
concepts:
  - { concept: http.url, call: ["@nestjs/axios.HttpService.{get,post,put,patch,delete,head}"], position: 0 }
  - { concept: http.url, call: ["@nestjs/axios.HttpService.request"], position: 0, option: url }
