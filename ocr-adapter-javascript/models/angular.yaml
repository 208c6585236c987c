language: javascript
package: ["@angular/platform-browser", "@angular/router"]
imports: ["@angular/platform-browser", "@angular/router"]
returns:
  "@angular/router.ActivatedRoute.snapshot": "@angular/router.ActivatedRouteSnapshot"
concepts:
  - concept: browser-input
    value:
      - "@angular/router.ActivatedRoute.{params,paramMap,queryParams,queryParamMap,fragment}"
      - "@angular/router.ActivatedRouteSnapshot.{params,paramMap,queryParams,queryParamMap,fragment}"
  - { concept: html.content, call: ["*.{bypassSecurityTrustHtml,bypassSecurityTrustScript}"], position: 0 }
