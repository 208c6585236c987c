language: go
package: github.com/aws/aws-lambda-go
imports: [github.com/aws/aws-lambda-go]
concepts:
  - concept: remote-input
    value:
      - github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.{Body,Path,Headers,MultiValueHeaders}
      - github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.{PathParameters,QueryStringParameters}
      - github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.MultiValueQueryStringParameters
      - github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.{Body,RawPath,RawQueryString,Headers,Cookies}
      - github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.{PathParameters,QueryStringParameters}
      - github.com/aws/aws-lambda-go/events.LambdaFunctionURLRequest.{Body,RawPath,RawQueryString,Headers,Cookies}
      - github.com/aws/aws-lambda-go/events.LambdaFunctionURLRequest.QueryStringParameters
      - github.com/aws/aws-lambda-go/events.ALBTargetGroupRequest.{Body,Path,Headers,QueryStringParameters}
  - concept: request.path
    value:
      - github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.Path
      - github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.RawPath
      - github.com/aws/aws-lambda-go/events.LambdaFunctionURLRequest.RawPath
      - github.com/aws/aws-lambda-go/events.ALBTargetGroupRequest.Path
  - concept: response.headers
    field:
      - github.com/aws/aws-lambda-go/events.APIGatewayProxyResponse.Headers
      - github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPResponse.Headers
