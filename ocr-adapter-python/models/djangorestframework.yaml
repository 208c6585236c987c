language: python
package: djangorestframework
imports: [rest_framework]
parameters:
  - { named: ["{request,req}"], types: [web.Request] }
extends:
  rest_framework.request.Request: web.Request
  rest_framework.views.APIView: django.views.View
  rest_framework.generics.{GenericAPIView,ListAPIView,CreateAPIView,RetrieveAPIView,UpdateAPIView}: django.views.View
  rest_framework.generics.{DestroyAPIView,ListCreateAPIView,RetrieveUpdateAPIView}: django.views.View
  rest_framework.generics.{RetrieveDestroyAPIView,RetrieveUpdateDestroyAPIView}: django.views.View
  rest_framework.viewsets.ModelViewSet: django.views.View
  rest_framework.viewsets.{ViewSet,GenericViewSet,ReadOnlyModelViewSet}: rest_framework.viewsets.ModelViewSet
behaviours:
  # A stored record is not the data that led to it.
  clean:
    - rest_framework.generics.get_object_or_404
    - rest_framework.serializers.ModelSerializer.save
concepts:
  - { concept: route, call: ["rest_framework.decorators.{api_view,action}"] }
  # A router's look-up value is any text without a slash or a dot.
  - concept: remote-input
    parameter_of_method: ["rest_framework.viewsets.ModelViewSet.{retrieve,update,partial_update,destroy}"]
    position: 1
  - { concept: remote-input, parameter_of: [rest_framework.decorators.action], position: 1 }
  - { concept: request.store, parameter: [rest_framework.request.Request] }
  - { concept: response.headers, call: [rest_framework.response.Response], position: 3, keyword: headers }
  - { concept: url.escaped, call: [rest_framework.reverse.reverse] }
