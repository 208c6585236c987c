id: correctness/unknown-member
title: Unknown member with a name close to an existing one
severity: medium
category: functional-suitability
languages: [javascript, python]
heuristic: true
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Use the declared name, or add this member.
description: |
  If the member does not exist, the code fails when it reaches this line. The rule covers types with
  a base class from a library, whose members ocr cannot list in full. It reports a name that appears
  in no other code in the project, if the type's file declares a name that differs from it in one
  middle word. Without such a similar name, the use is only listed in the brief (ocr's summary of
  the change). The models of a Prisma client are checked against its schema.
zh:
  title: 成员在项目中没有定义，但有一个名称相近的成员
  suggestion: 改用已声明的名称，或添加这个成员。
  description: |
    代码执行到这里会出错。对象的类型继承自库中的基类，ocr 无法列出它的全部成员。报告的前提是：
    项目的其他代码中都没有这个名称，且该类型所在的文件声明了一个只在中间差一个单词的名称。否则，
    这个名称只会列入变更简报。Prisma 客户端的模型会对照其 schema 检查。
match:
  change: unknown-member
tests:
  fires:
    - old/shop/views.py: ""
      shop/views.py: |
        from shop.models import Order
        def show(user):
            return Order.objects.get_open_orders(user)
      shop/models.py: |
        from django.db import models
        class OrderManager(models.Manager):
            def get_user_orders(self, user): pass
        class Order(models.Model):
            objects = OrderManager()
            first_paid_at = models.DateTimeField()
    - old/shop/views.py: ""
      shop/views.py: |
        from shop.models import Order
        def show(user):
            return Order(user).first_sent_at
      shop/models.py: |
        from django.db import models
        class OrderManager(models.Manager):
            def get_user_orders(self, user): pass
        class Order(models.Model):
            objects = OrderManager()
            first_paid_at = models.DateTimeField()
    - old/a.ts: ""
      a.ts: |
        import { Order } from "./order";
        export const show = (id) => Order.findByUserId(id);
      order.ts: |
        import { Model } from "sequelize";
        export class Order extends Model {
          static findByOwnerId(id) {}
        }
    - old/a.ts: ""
      a.ts: 'export const all = () => prisma.invoice.findMany();'
      schema.prisma: |
        model Order {
          id Int @id
          total Int
        }
        model User {
          id Int @id
        }
  silent:
    - old/a.ts: ""
      a.ts: 'export const all = () => prisma.order.findMany();'
      schema.prisma: |
        model Order {
          id Int @id
          total Int
        }
        model User {
          id Int @id
        }
    - old/a.ts: ""
      a.ts: |
        import { Order } from "./order";
        export const show = (id) => Order.findAndCountAll(id);
      order.ts: |
        import { Model } from "sequelize";
        export class Order extends Model {
          static findByOwnerId(id) {}
        }
    - old/shop/views.py: ""
      shop/views.py: |
        from shop.models import Order
        def show(user):
            return Order.objects.get_user_orders(user)
      shop/models.py: |
        from django.db import models
        class OrderManager(models.Manager):
            def get_user_orders(self, user): pass
        class Order(models.Model):
            objects = OrderManager()
            first_paid_at = models.DateTimeField()
    - old/shop/views.py: ""
      shop/views.py: |
        from shop.models import Order
        def show(user):
            return Order.objects.select_for_update()
      shop/models.py: |
        from django.db import models
        class OrderManager(models.Manager):
            def get_user_orders(self, user): pass
        class Order(models.Model):
            objects = OrderManager()
            first_paid_at = models.DateTimeField()
    - old/shop/views.py: ""
      shop/views.py: |
        from shop.models import Order
        def show(user):
            return Order.objects.get_open_orders(user)
      shop/models.py: |
        from django.db import models
        class OrderManager(models.Manager):
            def get_user_orders(self, user): pass
        class Order(models.Model):
            objects = OrderManager()
            first_paid_at = models.DateTimeField()
      shop/mixins.py: |
        class Open:
            def get_open_orders(self, user): pass
