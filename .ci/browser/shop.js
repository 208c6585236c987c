// A small shop, and a change to it that gives every part of the page something to show.

import { repository, reviewReport } from "./ocr.js";

const RULE = `id: team/retry
title: A request is not retried
languages: [python]
severity: medium
category: reliability
owner: "@platform"
message: "\`fetch_once\` gives up on $URL at the first failure"
suggestion: Call \`fetch_with_retry\`.
description: The carriers' servers drop requests when they are busy.
match:
  code: fetch_once($URL)
fix:
  with: fetch_with_retry($URL)
  safe: true
tests:
  fires:
    - python: fetch_once(url)
  silent:
    - python: fetch_with_retry(url)
`;

const BASE = {
  ".ocr/rules/team/retry.yaml": RULE,
  "shop/__init__.py": "",
  "shop/views.py": `from flask import Flask, jsonify, request

from shop.checkout import place_order
from shop.orders import find_orders

app = Flask(__name__)


@app.get("/orders")
def list_orders():
    customer = int(request.args["customer"])
    return jsonify(find_orders(customer))


@app.post("/orders")
def create_order():
    return jsonify(place_order(request.json))
`,
  "shop/orders.py": `import sqlite3

DATABASE = "shop.db"
PAGE_SIZE = 50


def find_orders(customer):
    """A customer's orders, the newest first."""
    connection = sqlite3.connect(DATABASE)
    try:
        query = "SELECT id, total FROM orders WHERE customer = ?"
        query += " ORDER BY placed_at DESC"
        rows = connection.execute(query, (customer,))
        return [to_order(row) for row in rows.fetchmany(PAGE_SIZE)]
    finally:
        connection.close()


def to_order(row):
    number, total = row
    return {"id": number, "total": total}
`,
  "shop/payments.py": `import requests

GATEWAY = "https://pay.example.com/charges"


def charge(card, cents):
    body = {"card": card, "cents": cents}
    return requests.post(GATEWAY, json=body, timeout=10)
`,
  "shop/checkout.py": `from shop.payments import charge


def place_order(cart):
    receipt = charge(cart["card"], cart["cents"])
    return {"paid": receipt.ok}
`,
  "shop/renewals.py": `from shop.payments import charge


def renew(plan):
    return charge(plan.card, plan.cents)
`,
  "shop/shipping.py": `import requests

from shop.net import fetch_once, fetch_with_retry


def track(parcel):
    return fetch_with_retry(parcel.url)
`,
};

const edit = (path, ...pairs) => ({
  [path]: pairs.reduce((text, [from, to]) => text.replace(from, to), BASE[path]),
});

const CHANGE = {
  ...edit("shop/views.py", [
    "    return jsonify(find_orders(customer))",
    `    sort = request.args.get("sort", "placed_at")
    return jsonify(find_orders(customer, sort))`,
  ]),
  ...edit(
    "shop/orders.py",
    ["(customer):", "(customer, sort):"],
    ["the newest first", "sorted by a column"],
    ['" ORDER BY placed_at DESC"', 'f" ORDER BY {sort} DESC"'],
  ),
  ...edit(
    "shop/payments.py",
    ["(card, cents)", "(card, cents, currency)"],
    ["cents}", 'cents, "currency": currency}'],
  ),
  ...edit("shop/renewals.py", ["plan.cents", "plan.cents, plan.currency"]),
  ...edit("shop/shipping.py", [
    "fetch_with_retry(parcel.url)",
    `fetch_once(parcel.url)


def print_label(label):
    url = "https://printer.example.com/jobs"
    # ocr-ignore: security/tls-verification-disabled -- the printer signs its own certificate
    return requests.post(url, data=label, timeout=5, verify=False)


def rates():
    return requests.get("https://carrier.example.com/rates", timeout=5, verify=False)`,
  ]),
};

export const REASONING =
  "`sort` comes from the query string, and nothing compares it with a list of columns. " +
  "A placeholder cannot stand for a column, so it needs such a list.";

export function shopRepository() {
  return repository(BASE, CHANGE);
}

/** The shop's report, with written words in place of a model's, so that none has to run. */
export function shopReport(cwd = shopRepository()) {
  const report = reviewReport(cwd, "--details");
  const finding = (id) => report.findings.find((it) => it.rule_id === id);
  finding("security/sql-injection").evidence.push({ source: "llm", detail: REASONING });
  finding("team/retry").status = "needs-human-review";
  return report;
}
