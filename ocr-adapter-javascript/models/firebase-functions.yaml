language: javascript
package: firebase-functions
imports: [firebase-functions]
parameters:
  - callback_of:
      - firebase-functions.https.onRequest
      - firebase-functions/https.onRequest
      - firebase-functions/v2/https.onRequest
    types: [express.Request, express.Response]
  - callback_of:
      - firebase-functions/https.onCall
      - firebase-functions/v2/https.onCall
    types: [firebase-functions/https.CallableRequest]
extends:
  firebase-functions/v2/https.CallableRequest: firebase-functions/https.CallableRequest
concepts:
  - { concept: remote-input, value: [firebase-functions/https.CallableRequest.data] }
  - { concept: request.structured, value: [firebase-functions/https.CallableRequest.data] }
