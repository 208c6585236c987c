language: rust
package: [des, rc2, rc4, blowfish]
imports: [des, rc2, rc4, blowfish]
concepts:
  - concept: cipher.weak
    call:
      - des.Des.{new,new_from_slice}
      - des.TdesEde2.{new,new_from_slice}
      - des.TdesEde3.{new,new_from_slice}
      - rc2.Rc2.{new,new_from_slice}
      - rc4.Rc4.{new,new_from_slice}
      - blowfish.Blowfish.{new,new_from_slice}
