language: javascript
package: "@types/aws-lambda"
imports: [aws-lambda]
extends:
  aws-lambda.{APIGatewayEvent,APIGatewayProxyEventV2,ALBEvent}: aws-lambda.APIGatewayProxyEvent
concepts:
  - concept: remote-input
    value:
      - aws-lambda.APIGatewayProxyEvent.{body,headers,pathParameters}
      - aws-lambda.APIGatewayProxyEvent.{queryStringParameters,multiValueQueryStringParameters}
      - aws-lambda.APIGatewayProxyEventV2.{rawQueryString,cookies}
