language: java
package: org.apache.dubbo:dubbo
imports: [org.apache.dubbo]
returns:
  org.apache.dubbo.rpc.RpcContext.{getContext,getServerAttachment}: org.apache.dubbo.rpc.RpcContext
concepts:
  - concept: remote-input
    call: ["org.apache.dubbo.rpc.RpcContext.{getAttachment,getAttachments,getObjectAttachment}"]
