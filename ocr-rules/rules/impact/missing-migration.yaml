id: impact/missing-migration
title: New model field has no migration
severity: medium
category: functional-suitability
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Add a migration for the column, or mark the field as not stored.
description: |
  Every query on the model fails if the database lacks the new column. The rule reports only if the
  model's other fields appear in the project's migrations, so it skips programs that create their
  own tables. It reads Django, Alembic, Sequelize, TypeORM, Knex, Kysely, Liquibase and SQL
  migrations.
zh:
  title: 模型新增了字段，却没有迁移创建对应的列
  suggestion: 为该列添加迁移，或把字段标记为不持久化。
  description: |
    数据库缺少该列时，对这个模型的所有查询都会失败。报告的前提是模型的其他字段出现在项目的迁移中，
    所以程序自行建表时不报告。
    本规则能读取 Django、Alembic、Sequelize、TypeORM、Knex、Kysely、Liquibase 和 SQL 迁移。
match:
  change: missing-migration
tests:
  fires:
    - old/shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            note = models.TextField()  # ocr-expect
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/migrations/0001_initial.py: |
        operations = [migrations.CreateModel(name="Order", fields=[("total", Int()), ("owner", Key())])]
    - old/app/models.py: |
        class Order(Base):
            __tablename__ = "orders"
            total = Column(Integer)
      app/models.py: |
        class Order(Base):
            __tablename__ = "orders"
            total = Column(Integer)
            note: Mapped[str] = mapped_column("remark")
      alembic/versions/a1_orders.py: |
        def upgrade():
            op.create_table("orders", sa.Column("total", sa.Integer))
    - old/Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
        }
      Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
          String note; // ocr-expect
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
    - old/Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
        }
      Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
          @Column(name = "remark") String note;
        }
      db/changelog-1.yaml: |
        databaseChangeLog:
          - changeSet:
              id: 1
              changes:
                - createTable: { tableName: orders, columns: [column: { name: id }, column: { name: total }] }
    - old/store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
          Note string `db:"note"`
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
    - old/src/order.rs: |
        #[derive(Queryable)]
        #[diesel(table_name = orders)]
        struct Row { id: i32, total: i32 }
      src/order.rs: |
        #[derive(Queryable)]
        #[diesel(table_name = orders)]
        struct Row { id: i32, total: i32, note: String }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
    - old/schema.prisma: |
        model Order {
          id Int @id
          total Int
        }
        model User {
          id Int @id
        }
      schema.prisma: |
        model Order {
          id Int @id
          total Int
          note String?
        }
        model User {
          id Int @id
        }
      migrations/20240101_init/migration.sql: 'CREATE TABLE "Order" ("id" int, "total" int);'
    - old/order.ts: |
        @Table({ tableName: "orders" })
        class Order extends Model {
          @Column total: number;
        }
      order.ts: |
        @Table({ tableName: "orders" })
        class Order extends Model {
          @Column total: number;
          @Column note: string;
        }
      migrations/01-orders.js: 'exports.up = (db) => db.createTable("orders", { total: { type: INT } });'
    - old/schema.ts: 'export const orders = pgTable("orders", { id: serial("id"), total: integer() });'
      schema.ts: 'export const orders = pgTable("orders", { id: serial("id"), total: integer(), note: text() });'
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
  silent:
    - old/shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            note = models.TextField()
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/migrations/0001_initial.py: |
        operations = [migrations.CreateModel(name="Order", fields=[("total", Int()), ("owner", Key())])]
      old/shop/migrations/0002_note.py: ""
      shop/migrations/0002_note.py: |
        operations = [migrations.AddField(model_name="order", name="note", field=Text())]
    - old/shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/models.py: |
        from django.db import models
        class Order(models.Model):
            total = models.IntegerField()
            LIMIT = 3
            owner = models.ForeignKey("User", on_delete=models.CASCADE)
      shop/migrations/0001_initial.py: |
        operations = [migrations.CreateModel(name="Order", fields=[("total", Int()), ("owner", Key())])]
    - old/Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
        }
      Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
          @Transient String note;
          @OneToMany List<Line> lines;
          @ManyToOne User owner;
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
    - old/Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
        }
      Order.java: |
        @Entity class Order {
          @Id long id;
          int total;
          String note;
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
      application.properties: 'spring.jpa.hibernate.ddl-auto=update'
    - old/store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
          Note string `db:"-"`
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
    - old/store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
        }
      store/order.go: |
        package store
        type Order struct {
          ID int `db:"id"`
          Total int `db:"total"`
          Lines int `db:"lines"`
        }
      db/V1__orders.sql: |
        CREATE TABLE orders (id int, total int, owner_id int); CREATE TABLE users (id int, note text);
      old/queries/orders.sql: ""
      queries/orders.sql: 'SELECT count(*) AS lines FROM orders;'
    - old/schema.prisma: |
        model Order {
          id Int @id
          total Int
        }
        model User {
          id Int @id
        }
      schema.prisma: |
        model Order {
          id Int @id
          total Int
          buyers User[]
        }
        model User {
          id Int @id
        }
      migrations/20240101_init/migration.sql: 'CREATE TABLE "Order" ("id" int, "total" int);'
    - old/order.ts: |
        @Table({ tableName: "orders" })
        class Order extends Model {
          @Column total: number;
        }
      order.ts: |
        @Table({ tableName: "orders" })
        class Order extends Model {
          @Column total: number;
          @Column note: string;
        }
