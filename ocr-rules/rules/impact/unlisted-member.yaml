id: impact/unlisted-member
title: New entry is missing from one of several parallel lists
severity: medium
category: functional-suitability
precision: unmeasured
owner: ocr
message: "{code.fault}"
suggestion: Add it to this list too.
description: |
  The change adds an entry to two or more lists in this file, but not to another list with nearly
  the same entries. The finding is heuristic, because the difference may be intentional.
zh:
  title: 几个并列的列表都新增了成员，唯独漏了一个
  suggestion: 把它也加入这个列表。
  description: |
    同一文件中有两个或更多列表新增了该成员，而另一个成员几乎相同的列表没有。这种差异可能是有意的，
    所以此结论基于推测。
match:
  pattern: _ as code where lacks_parallel_member()
tests:
  fires:
    - old/a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full"]
      a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full", "mail_pause"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full", "push_pause"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full"]
    - old/a.js: |
        const MAIL = { mail_start: 1, mail_done: 1, mail_fail: 1, mail_full: 1 };
        const PUSH = { push_start: 1, push_done: 1, push_fail: 1, push_full: 1 };
        const CHAT = { chat_start: 1, chat_done: 1, chat_fail: 1, chat_full: 1 };
      a.js: |
        const MAIL = { mail_start: 1, mail_done: 1, mail_fail: 1, mail_full: 1, mail_pause: 1 };
        const PUSH = { push_start: 1, push_done: 1, push_fail: 1, push_full: 1 };
        const CHAT = { chat_start: 1, chat_done: 1, chat_fail: 1, chat_full: 1, chat_pause: 1 };
    - old/a.py: |
        MAIL = [mail_start, mail_done, mail_fail, mail_full]
        PUSH = [push_start, push_done, push_fail, push_full]
        CHAT = [chat_start, chat_done, chat_fail, chat_full]
      a.py: |
        MAIL = [mail_start, mail_done, mail_fail, mail_full]
        PUSH = [push_start, push_done, push_fail, push_full, push_pause]
        CHAT = [chat_start, chat_done, chat_fail, chat_full, chat_pause]
  silent:
    - old/a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full"]
      a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full", "mail_pause"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full", "push_pause"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full", "chat_pause"]
    - old/a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full"]
      a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full", "mail_pause"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full"]
        CHAT = ["chat_start", "chat_done", "chat_fail", "chat_full"]
    - old/a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full"]
        CHAT = ["chat_a", "chat_b", "chat_c", "chat_d"]
      a.py: |
        MAIL = ["mail_start", "mail_done", "mail_fail", "mail_full", "mail_pause"]
        PUSH = ["push_start", "push_done", "push_fail", "push_full", "push_pause"]
        CHAT = ["chat_a", "chat_b", "chat_c", "chat_d"]
