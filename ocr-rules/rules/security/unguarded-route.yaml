id: security/unguarded-route
title: Route lacks the access check that similar routes have
severity: high
category: security
cwe: [CWE-862]
heuristic: true
asvs: [V8.2]
precision: low
owner: ocr
message: "{route.fault}"
suggestion: Add the access check. If the route is public on purpose, say so in a comment above it, or list it under `public_routes` in a model file in `.ocr/models`.
description: |
  When each route has to declare its own access check (guard), it is easy to forget on a new route.
  The rule compares a route with those that share its class, its path or its router, and reports it
  only if a clear majority of them have the guard. Routes that only read are compared only with
  other such routes. It does not report sign-in, health checks and other routes that are usually
  public. `ocr routes` shows the guards that ocr has recognized.
zh:
  title: 路由缺少同类路由都有的鉴权防护
  suggestion: 加上该防护。如果路由是有意公开的，请在它上方的注释中说明，或把它列入模型文件的 `public_routes`。
  description: |
    如果防护需要每个路由各自声明，新增路由时就很容易遗漏。
    本规则把路由与同一个类、同一路径或同一路由器下的其他路由比较，明显多数都有防护时才报告。
    读操作只与读操作比较。不报告登录、健康检查等通常公开的路由。
    `ocr routes` 可以显示本规则所依据的防护。
match:
  pattern: _ as route where lacks_usual_guard()
tests:
  fires:
    - python: |
        @app.route("/orders")
        @login_required
        def orders(): pass
        @app.route("/cards")
        @login_required
        def cards(): pass
        @app.route("/profile")
        @login_required
        def profile(): pass
        @app.route("/export")  # ocr-expect
        def export(): pass
    - java: |
        import org.springframework.web.bind.annotation.*;
        class Users {
          @PreAuthorize("hasRole('ADMIN')") @GetMapping("/users") void list() {}
          @PreAuthorize("hasRole('ADMIN')") @PostMapping("/users") void add() {}
          @PreAuthorize("hasRole('ADMIN')") @PutMapping("/users") void edit() {}
          @DeleteMapping("/users") void remove() {} // ocr-expect
        }
    - javascript: |
        const router = require('express').Router();
        router.get('/users', requireAuth, list);
        router.post('/users', requireAuth, add);
        router.put('/users', requireAuth, edit);
        router.delete('/users', remove); // ocr-expect
    - go: |
        package main
        func routes() {
          mux.HandleFunc("/a", withAuth(a)); mux.HandleFunc("/b", withAuth(b)); mux.HandleFunc("/c", withAuth(c))
          mux.HandleFunc("/export", export) // ocr-expect
        }
    - rust: |
        #[post("/a")] fn a(user: AuthUser) {}
        #[post("/b")] fn b(user: AuthUser) {}
        #[post("/c")] fn c(user: AuthUser) {}
        #[post("/export")] fn export() {} // ocr-expect
  silent:
    - python: |
        @app.route("/orders")
        @login_required
        def orders(): pass
        @app.route("/cards")
        @login_required
        def cards(): pass
        @app.route("/profile")
        @login_required
        def profile(): pass
        @app.route("/login")
        def enter(): pass
    - java: |
        import org.springframework.web.bind.annotation.*;
        class Books {
          @Secured("ADMIN") @PostMapping("/books") void add() {}
          @Secured("ADMIN") @PutMapping("/books") void edit() {}
          @Secured("ADMIN") @DeleteMapping("/books") void remove() {}
          @GetMapping("/books") void list() {}
        }
    - javascript: |
        const router = require('express').Router();
        router.post('/a', requireAuth, a);
        router.post('/b', requireAuth, b);
        router.post('/c', requireAuth, c);
        router.post('/d', (req, res) => { checkAccess(req); });
    - go: |
        package main
        func routes() { mux.HandleFunc("/a", withAuth(a)); mux.HandleFunc("/b", b); mux.HandleFunc("/c", c) }
    - rust: |
        #[post("/a")] fn a(user: AuthUser) {}
        #[post("/export")] fn export() {}
