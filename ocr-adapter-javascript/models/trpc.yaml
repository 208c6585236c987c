language: javascript
package: "@trpc/server"
imports: ["@trpc/server"]
# The type is not exported.
unchecked: ["@trpc/server.ProcedureResolverOptions"]
parameters:
  - callback_of: ["@trpc/server.TRPCProcedureBuilder.{query,mutation,subscription}"]
    types: ["@trpc/server.ProcedureResolverOptions"]
returns:
  "@trpc/server.initTRPC.{context,meta}": "@trpc/server.initTRPC"
  "@trpc/server.initTRPC.create": "@trpc/server.TRPCRootObject"
  "@trpc/server.TRPCRootObject.procedure": "@trpc/server.TRPCProcedureBuilder"
builders: ["@trpc/server.TRPCProcedureBuilder"]
concepts:
  - { concept: remote-input, value: ["@trpc/server.ProcedureResolverOptions.input"] }
