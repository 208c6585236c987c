language: python
package: aws-lambda-powertools
imports: [aws_lambda_powertools]
extends:
  aws_lambda_powertools.event_handler.APIGatewayRestResolver: aws_lambda_powertools.event_handler.ApiGatewayResolver
  aws_lambda_powertools.event_handler.APIGatewayHttpResolver: aws_lambda_powertools.event_handler.ApiGatewayResolver
  aws_lambda_powertools.event_handler.ALBResolver: aws_lambda_powertools.event_handler.ApiGatewayResolver
  aws_lambda_powertools.event_handler.LambdaFunctionUrlResolver: aws_lambda_powertools.event_handler.ApiGatewayResolver
concepts:
  - { concept: route, call: ["aws_lambda_powertools.event_handler.ApiGatewayResolver.{get,post,put,patch,delete}"] }
  - concept: remote-input
    parameter_of: ["aws_lambda_powertools.event_handler.ApiGatewayResolver.{get,post,put,patch,delete}"]
    placeholders: ["<{}>"]
  - { concept: remote-input, value: [aws_lambda_powertools.event_handler.ApiGatewayResolver.current_event] }
