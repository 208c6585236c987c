language: java
package: com.caucho:hessian
imports: [com.caucho.hessian]
concepts:
  - concept: serialized.object
    call:
      - com.caucho.hessian.io.HessianInput.readObject
      - com.caucho.hessian.io.Hessian2Input.readObject
      - com.caucho.hessian.io.AbstractHessianInput.readObject
    receiver: true
