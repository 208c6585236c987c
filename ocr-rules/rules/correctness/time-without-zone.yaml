id: correctness/time-without-zone
title: Current time without a time zone
severity: low
profile: audit
precision: unmeasured
owner: ocr
message: "`{now}` returns a time with no time zone"
suggestion: Specify the time zone, as in `datetime.now(timezone.utc)`, or use `Instant.now()` or `Utc::now()`.
description: |
  A time with no zone depends on the server's settings, or is interpreted as if it did, and local
  time repeats an hour when daylight saving time ends. The rule does not report a time that is
  immediately given a zone, or converted to a timestamp or a string.
zh:
  title: 获取当前时间时没有指定时区
  message: "`{now}` 返回的时间不带时区信息"
  suggestion: 指定时区，如 `datetime.now(timezone.utc)`，或改用 `Instant.now()`、`Utc::now()`。
  description: |
    这个值取决于服务器的设置，或会被按服务器的时区解读，而且每年秋季夏令时结束时，本地时间会重复一小时。
    如果时间随即被加上时区，或被转为时间戳或文本，则不报告。
match:
  pattern: |
    Concept("time.now") as now
    where not is_given("time.zone") and not in_test()
      and not parent Member("astimezone" | "atZone" | "timestamp" | "strftime" | "format" | "year" | "getYear")
      and not parent (Member("replace") where parent FunctionCall(arguments: Arg("tzinfo")))
tests:
  fires:
    - python: |
        from datetime import datetime
        order.placed = datetime.now()
    - python: |
        import datetime
        expires = datetime.datetime.utcnow() + lifetime
    - java: |
        import java.time.LocalDateTime;
        class A { void f() { order.setPlaced(LocalDateTime.now()); } }
    - rust: fn f() { order.placed = chrono::Local::now().naive_local(); }
  silent:
    - python: |
        from datetime import datetime, timezone
        placed, shown = datetime.now(tz=timezone.utc), datetime.now().astimezone()
    - python: |
        from django.utils import timezone
        placed = timezone.now()
    - java: |
        import java.time.*;
        class A { void f() { order.setPlaced(LocalDateTime.now(ZoneOffset.UTC)); } }
    - rust: fn f() { order.placed = chrono::Utc::now().naive_utc(); }
