id: migrations/dropped-column-in-use
title: Migration drops or renames a column that is still used
severity: medium
category: reliability
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Stop using the column first, and drop it in a later release.
description: |
  Every query that names the column fails once the migration has run. The column counts as used if
  the table's model has a field for it, or if a statement names both the table and the column.
zh:
  title: 迁移删除或重命名了代码仍在使用的列
  suggestion: 先停止使用该列，再在之后的版本中删除。
  description: |
    迁移执行后，所有用到该列的查询都会失败。该表的模型中有对应字段，或有语句同时提到该表和该列，
    都算作使用。
match:
  change: dropped-column-in-use
tests:
  fires:
    - old/migrations/2_total.sql: ""
      migrations/2_total.sql: 'ALTER TABLE orders DROP COLUMN total;'
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
    - old/migrations/2_total.sql: ""
      migrations/2_total.sql: 'ALTER TABLE orders DROP COLUMN total;'
      report.py: 'rows = db.execute("SELECT o.total FROM orders o JOIN users u ON u.id = o.owner_id")'
    - old/shop/migrations/0002_total.py: ""
      shop/migrations/0002_total.py: |
        operations = [migrations.RenameField(model_name="order", old_name="total", new_name="sum")]
      shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
  silent:
    - old/migrations/2_total.sql: ""
      migrations/2_total.sql: 'ALTER TABLE orders DROP COLUMN total;'
      old/store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
        }
    - old/migrations/2_total.sql: ""
      migrations/2_total.sql: 'ALTER TABLE orders DROP COLUMN total;'
      report.py: 'rows = db.execute("SELECT c.total FROM orders o JOIN carts c ON c.id = o.cart_id")'
    - old/migrations/2_total.sql: ""
      migrations/2_total.sql: 'ALTER TABLE orders DROP total; ALTER TABLE orders ADD total numeric;'
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
