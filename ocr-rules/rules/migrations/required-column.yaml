id: migrations/required-column
title: NOT NULL column without a default added to an existing table
severity: medium
category: reliability
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Give the column a default, or add it as nullable, backfill it, and then make it required.
description: |
  The migration passes on an empty database, as in tests, but fails on a table that has rows. The
  rule does not report a table that the same change creates or empties, or MySQL, which fills the
  column itself. ocr cannot know whether the table has rows.
zh:
  title: 向已有的表添加了没有默认值的必填列
  suggestion: 给它设置默认值；或先添加为可空列，回填数据后再改为必填。
  description: |
    该迁移在空数据库上（如测试中）能通过，在已有数据的数据库上会失败。
    表由同一次变更创建或清空时不报告；MySQL 会自动填充该列，也不报告。ocr 无法知道表中是否有数据。
match:
  change: required-column
tests:
  fires:
    - old/migrations/2_owner.sql: ""
      migrations/2_owner.sql: 'ALTER TABLE orders ADD COLUMN owner_id int NOT NULL;'
    - old/migrations/v2.go: ""
      migrations/v2.go: |
        package migrations
        func Up(db DB) { db.Exec(`ALTER TABLE orders ADD owner_id int NOT NULL`) }
    - old/alembic/versions/b2.py: ""
      alembic/versions/b2.py: |
        def upgrade():
            with op.batch_alter_table("orders") as batch:
                batch.add_column(sa.Column("tag", sa.Text, nullable=False, default=""))
    - old/shop/migrations/0002_tag.py: ""
      shop/migrations/0002_tag.py: |
        operations = [migrations.AddField(model_name="order", name="rank", field=models.IntegerField())]
    - old/migrations/02-tag.js: ""
      migrations/02-tag.js: |
        exports.up = (db) => db.addColumn("orders", "tag", { type: TEXT, allowNull: false });
    - old/migrations/02-tag.js: ""
      migrations/02-tag.js: |
        exports.up = (db) => db.schema.alterTable("orders", (t) => { t.text("tag").notNullable(); });
    - old/migrations/02-tag.ts: ""
      migrations/02-tag.ts: |
        export const up = (db) => db.schema.alterTable("orders").addColumn("tag", "text", (c) => c.notNull());
    - old/db/changelog-2.xml: ""
      db/changelog-2.xml: |
        <databaseChangeLog>
        <changeSet id="1"><addColumn tableName="orders"><column name="note" type="text"><constraints nullable="false"/></column></addColumn></changeSet>
        </databaseChangeLog>
  silent:
    - old/migrations/2_owner.sql: ""
      migrations/2_owner.sql: 'ALTER TABLE orders ADD rank int NOT NULL DEFAULT 0, ADD note text;'
    - old/migrations/2_tags.sql: ""
      migrations/2_tags.sql: 'CREATE TABLE tags (id int); ALTER TABLE tags ADD name text NOT NULL;'
    - old/migrations/2_owner.down.sql: ""
      migrations/2_owner.down.sql: 'ALTER TABLE orders ADD owner_id int NOT NULL;'
    - old/migrations/mysql/2_owner.sql: ""
      migrations/mysql/2_owner.sql: 'ALTER TABLE orders ADD owner_id int NOT NULL;'
    - old/shop/migrations/0002_tag.py: ""
      shop/migrations/0002_tag.py: |
        operations = [migrations.AddField(model_name="order", name="tag", field=models.TextField(blank=True))]
    - old/migrations/02-tag.js: ""
      migrations/02-tag.js: |
        exports.up = (db) => db.schema.alterTable("orders", (t) => { t.text("tag").notNullable().defaultTo(""); });
