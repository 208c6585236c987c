id: security/unguarded-route
title: A route lacks the guard that those beside it have
severity: high
category: security
cwe: [CWE-862]
profile: audit
asvs: [V8.2]
precision: low
owner: ocr
message: "`{route}` has no authorization guard, though the routes beside it do"
suggestion: Add the guard. If the route is meant to be open, say so in its name or in a comment.
description: |
  A guard that each route has to ask for is easy to forget on a new one. The rule needs three guarded
  routes for each open one on the same router or class, and holds reads only against reads. It knows
  guards by their names. It leaves alone sign-in, health and other routes that are usually open,
  and handlers that make a check themselves.
match:
  pattern: |
    Concept("route") as route
    where (is Annotation | FunctionCall(arguments: [_, _, ...])) and not in_test()
      and lacks_guard_of_siblings(/(^|_)(auth|authn|authz|authed|authenti[a-z]+|authori[sz][a-z]+|guards?|secured|permissions?|protect(ed)?|jwt|roles_allowed|current_user|logged_in|deny_all)($|_)|(login|admin|role|roles|staff|token|user)s?_(required|only)|^(requires?|ensure|verify|check|is|has)_(login|admin|role|roles|staff|(api_?)?(token|key)|user|access)/)
      and not parent Function(annotations: Annotation(function: VariableRef("PermitAll" | "Anonymous" | "AllowAnonymous" | "Public")))
      and not source_matches(/(?i-u:log_?-?(in|out)|sign_?-?(in|up|out)|register|health|\bping|status|version|public|callback|webhook|forgot|reset|verify|confirm|robots|favicon|static|captcha|"\/?"|'\/?')|\/check[A-Z_-]/)
      and not comment_matches(/(?i-u:public|anonymous|unauth|no auth|open to)/)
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
