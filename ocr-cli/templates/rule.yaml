# This rule works as it is. Make it yours, and run `ocr rules lint .ocr/rules` as you go.
id: RULE_ID
title: A call of the old fetch helper
severity: medium
category: maintainability
owner: "@your-team"
message: "`oldFetch` gives up on `$URL` at the first failure"
suggestion: Call `fetchWithRetry`.
description: |
  One lost packet then fails the whole request.
match:
  # `$NAME` is any one node, and `$...NAME` or `...` is any number of nodes.
  code: oldFetch($URL, $...REST)
  where: not in_test()
fix:
  with: fetchWithRetry($URL, $...REST)
  safe: true
tests:
  fires:
    - python: page = oldFetch(url)
      fixed: page = fetchWithRetry(url)
    - typescript: const page = await oldFetch(url, options);
    - go: |
        package shop
        var page = oldFetch(url)
  silent:
    - python: page = fetchWithRetry(url)
    - typescript: const page = cache.oldFetch(url);
    - go: |
        package shop
        var fetch = oldFetch
