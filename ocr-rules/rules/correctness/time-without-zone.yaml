id: correctness/time-without-zone
title: The current time is taken with no zone
severity: low
profile: audit
precision: low
owner: ocr
message: "`{now}` gives a time that does not say which zone it is in"
suggestion: Name the zone, as in `datetime.now(timezone.utc)`, or use `Instant.now()` or `Utc::now()`.
description: |
  The value depends on the server's settings or is read as if it did, and local time repeats an
  hour each autumn. The rule leaves alone a time that is at once given a zone, or turned into a
  timestamp or into text.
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
