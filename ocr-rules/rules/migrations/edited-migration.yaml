id: migrations/edited-migration
title: Edit to a migration that is already on the base branch
severity: medium
category: reliability
heuristic: true
profile: audit
precision: unmeasured
owner: ocr
message: "{fault}"
suggestion: Restore the migration, and put the edit in a new one.
description: |
  A database that has already run the migration never gets the edit, and migration tools that store
  a checksum refuse to start. The rule ignores changes to formatting, comments and the rollback
  (down) part. In a migration written as code it compares only the migration steps, and in a
  Liquibase changelog it allows a new change set. The finding is heuristic, because ocr cannot know
  whether the migration has been released.
zh:
  title: 修改了基线分支上已有的迁移
  suggestion: 保持该迁移不变，把修改放进新的迁移。
  description: |
    已执行过该迁移的数据库不会再次执行它，而记录校验和的工具会拒绝启动。
    对格式、注释和回滚部分的改动不算修改。用代码编写的迁移只看其中的迁移步骤。
    在 Liquibase 的 changelog 中新增 change set 也不算修改。无法得知该迁移是否已经发布，
    所以此结论基于推测。
match:
  change: edited-migration
tests:
  fires:
    - old/migrations/002_note.sql: 'ALTER TABLE orders ADD note text;'
      migrations/002_note.sql: 'ALTER TABLE orders ADD note varchar(80);'
    - old/db/changelog-1.xml: |
        <databaseChangeLog>
        <changeSet id="1"><addColumn tableName="orders"><column name="note" type="text"/></addColumn></changeSet>
        </databaseChangeLog>
      db/changelog-1.xml: |
        <databaseChangeLog>
        <changeSet id="1"><addColumn tableName="orders"><column name="note" type="clob"/></addColumn></changeSet>
        </databaseChangeLog>
    - old/alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=10)))
        def downgrade():
            pass
      alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=80)))
        def downgrade():
            pass
    - old/alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=10)))
        def downgrade():
            pass
      alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=10)))
            op.add_column("orders", sa.Column("tag", sa.Text))
        def downgrade():
            pass
  silent:
    - old/migrations/002_note.sql: 'ALTER TABLE orders ADD note text;'
      migrations/002_note.sql: |
        -- For the invoice.
        alter table orders
          ADD note text;
    - old/db/changelog-1.xml: |
        <databaseChangeLog>
        <changeSet id="1"><addColumn tableName="orders"><column name="note" type="text"/></addColumn></changeSet>
        </databaseChangeLog>
      db/changelog-1.xml: |
        <databaseChangeLog>
        <changeSet id="1"><addColumn tableName="orders"><column name="note" type="text"/></addColumn></changeSet>
        <changeSet id="2"><dropTable tableName="carts"/></changeSet>
        </databaseChangeLog>
    - old/alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=10)))
        def downgrade():
            pass
      alembic/versions/a1_note.py: |
        def upgrade():
            op.add_column("orders", sa.Column("note", sa.String(length=10)))
        def downgrade():
            op.drop_column("orders", "note")
    - old/schema.sql: 'CREATE TABLE orders (id int);'
      schema.sql: 'CREATE TABLE orders (id int, note text);'
