id: team/destructive-migration
title: A migration drops stored data
languages: [ruby]
severity: high
message: "`{call}` drops data that the running release may still read"
suggestion: Stop using it in one release, and drop it in the next.
description: Old and new code run side by side during a deployment. A `down` method is left alone.
match:
  pattern: |
    FunctionCall(callee: "drop_table" | "remove_column") as call
    where in_migration() and not inside Function("down")
tests:
  fires:
    - db/migrate/1.rb: "def change = drop_table(:users)"
    - db/migrate/1.rb: "def up = remove_column(:users, :name)"
    - shop/db/migrate/1.rb: "def up = connection.drop_table(:users)"
  silent:
    - db/migrate/1.rb: "def down = drop_table(:users)"
    - db/migrate/1.rb: "def change = add_column(:users, :name, :text)"
    - lib/reset.rb: "def reset = drop_table(:users)"
