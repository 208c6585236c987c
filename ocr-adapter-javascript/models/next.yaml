language: javascript
package: next
imports: [next]
parameters:
  - { named: ["{req,request}", "{res,response}"], types: [express.Request, express.Response] }
  - { named: ["{req,request}"], types: [web.Request] }
returns:
  next.GetServerSidePropsContext.req: express.Request
  next/router.useRouter: next/router.NextRouter
extends:
  next.NextApiRequest: express.Request
  next.NextApiResponse: express.Response
  next/server.NextRequest: web.Request
behaviours:
  exit: ["next/navigation.{notFound,redirect,permanentRedirect}"]
concepts:
  - { concept: remote-input, call: ["next/headers.{headers,cookies}"] }
  - { concept: remote-input, value: ["next.GetServerSidePropsContext.{query,params}"] }
  - { concept: browser-input, call: ["next/navigation.{useSearchParams,useParams}"] }
  - { concept: browser-input, value: [next/router.NextRouter.query] }
  - concept: redirect.url
    call:
      - next/server.NextResponse.redirect
      - next/navigation.{redirect,permanentRedirect}
    position: 0
  - { concept: http.url, call: [next/server.NextResponse.rewrite], position: 0 }
  - { concept: response.body, call: [next/server.NextResponse], position: 0 }
