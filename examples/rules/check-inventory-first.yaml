id: team/check-inventory-first
title: An order is saved before the inventory is checked
languages: [java, python]
severity: high
owner: "@orders"
message: "`{save}` can run before the inventory is checked"
suggestion: Call preCheckInventory first, on every path.
description: An order that is saved unchecked may sell what is not in stock.
match:
  pattern: |
    FunctionCall as save
    where inside Function("createOrder" | "create_order")
      and (named("save") or reaches("save"))
      and not reaches("preCheckInventory", "pre_check_inventory")
      and not preceded_by("preCheckInventory", "pre_check_inventory")
tests:
  fires:
    - java: class Orders { void createOrder(Order o) { repository.save(o); stock.preCheckInventory(o); } }
    - java: class Orders { void createOrder(Order o) { if (o.big) stock.preCheckInventory(o); repository.save(o); } }
    - store.py: "def persist(order): order.save()"
      main.py: "from store import persist\ndef create_order(order): persist(order)"
  silent:
    - java: class Orders { void createOrder(Order o) { stock.preCheckInventory(o); repository.save(o); } }
    - java: class Orders { void cancelOrder(Order o) { repository.save(o); } }
    - checks.py: "def validate(order): pre_check_inventory(order)"
      main.py: "from checks import validate\ndef create_order(order):\n  validate(order)\n  order.save()"
