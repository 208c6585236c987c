id: migrations/dropped-column-in-use
title: A migration drops or renames a column that the code still uses
severity: medium
category: reliability
precision: medium
owner: ocr
message: "{fault}"
suggestion: Stop using the column first, and drop it in a later release.
description: |
  Each query that names the column fails once the migration has run. A use is a field of the table's
  model, or a statement that names the table and the column.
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
