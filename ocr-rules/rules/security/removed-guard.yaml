id: security/removed-guard
title: Access check removed or weakened
severity: high
category: security
cwe: [CWE-862, CWE-863]
heuristic: true
asvs: [V8.2]
precision: low
owner: ocr
message: "{code.fault}"
suggestion: Restore the access check, or explain in the pull request why these callers are now allowed.
description: |
  The change removes or weakens the access check (guard) of a route, function, class or router,
  while the code that it protected still runs. A guard is weakened if it requires a lesser
  permission or rejects fewer cases. The rule does not report a guard that moved into a helper, a
  middleware or a caller, a guard that was replaced by another, or a route that is now marked as
  public.
zh:
  title: 鉴权防护被移除或削弱
  suggestion: 恢复该防护，或在合并请求中说明为什么现在可以放行这些调用方。
  description: |
    某个路由、函数、类或路由器在变更前有防护，而它所保护的操作现在仍会执行。
    该防护已被移除、要求的权限降低了，或拒绝的情形变少了。以下情况不报告：
    防护移到了辅助函数、中间件或调用方，已有其他防护取代它，或路由现已标记为公开。
match:
  pattern: _ as code where lost_guard()
tests:
  fires:
    - old/Audit.java: |
        import jakarta.ws.rs.*;
        @Path("audit") class Audit {
          void onlyStaff(long userId) { if (!getUser(userId).isAdmin()) throw new SecurityException(); }
          @GET List<Entry> list() {
            onlyStaff(getUserId());
            return store.entries();
          }
        }
      Audit.java: |
        import jakarta.ws.rs.*;
        @Path("audit") class Audit {
          void onlyStaff(long userId) { if (!getUser(userId).isAdmin()) throw new SecurityException(); }
          @GET List<Entry> list() {
            return store.entries(); // ocr-expect
          }
        }
    - old/views.py: |
        @app.post("/posts/<post_id>")
        def edit(post_id):
            if not current_user.is_authenticated or not current_user.is_admin:
                abort(403)
            save(post_id)
      views.py: |
        @app.post("/posts/<post_id>")
        def edit(post_id):
            if not current_user.is_authenticated and not current_user.is_admin:  # ocr-expect
                abort(403)
            save(post_id)
    - old/app.js: |
        const app = require('express')();
        app.use('/admin', requireAdmin, require('./admin'));
      app.js: |
        const app = require('express')();
        app.use('/admin', require('./admin')); // ocr-expect
      admin.js: |
        const router = require('express').Router();
        router.post('/wipe', (req, res) => wipe());
        module.exports = router;
    - old/main.go: |
        package main
        import "net/http"
        func routes() {
          http.HandleFunc("GET /users", acl.RequirePermission(list, "users:read"))
          http.HandleFunc("PUT /users", acl.RequirePermission(list, "users:write"))
          http.HandleFunc("DELETE /users", acl.RequirePermission(remove, "users:write"))
        }
        func list(w http.ResponseWriter, r *http.Request) {}
        func remove(w http.ResponseWriter, r *http.Request) {}
      main.go: |
        package main
        import "net/http"
        func routes() {
          http.HandleFunc("GET /users", acl.RequirePermission(list, "users:read"))
          http.HandleFunc("PUT /users", acl.RequirePermission(list, "users:write"))
          http.HandleFunc("DELETE /users", acl.RequirePermission(remove, "users:read")) // ocr-expect
        }
        func list(w http.ResponseWriter, r *http.Request) {}
        func remove(w http.ResponseWriter, r *http.Request) {}
    - old/main.rs: |
        struct Boss;
        impl FromRequest for Boss {
          fn from_request(req: &Request) -> Outcome { if !req.user().is_admin { return Err(Status::Forbidden); } Ok(Boss) }
        }
        #[post("/wipe")] fn wipe(_boss: Boss) { store::wipe() }
      main.rs: |
        struct Boss;
        impl FromRequest for Boss {
          fn from_request(req: &Request) -> Outcome { if !req.user().is_admin { return Err(Status::Forbidden); } Ok(Boss) }
        }
        #[post("/wipe")] fn wipe() { store::wipe() } // ocr-expect
    - old/keys.js: |
        const router = require('express').Router();
        router.get('/keys', (req, res) => {
          if (!req.user.isAdmin) return res.sendStatus(403);
          res.json(keys.all());
        });
      keys.js: |
        const router = require('express').Router();
        router.get('/keys', (req, res) => {
          if (!req.user.isAdmin && !req.query.debug) return res.sendStatus(403); // ocr-expect
          res.json(keys.all());
        });
  silent:
    - old/Audit.java: |
        import jakarta.ws.rs.*;
        @Path("audit") class Audit {
          @GET List<Entry> list() {
            if (!getUser().isAdmin()) throw new ForbiddenException();
            return store.entries();
          }
        }
      Audit.java: |
        import jakarta.ws.rs.*;
        @Path("audit") class Audit {
          void gate() { if (!getUser().isAdmin()) throw new ForbiddenException(); }
          @GET List<Entry> list() {
            gate();
            return store.entries();
          }
        }
    - old/views.py: |
        def wipe(user):
            if not user.is_admin:
                raise PermissionDenied()
            store.wipe()
        def handle(request):
            wipe(request.user)
      views.py: |
        def wipe(user):
            store.wipe()
        def handle(request):
            if not request.user.is_admin:
                raise PermissionDenied()
            wipe(request.user)
    - old/app.js: |
        const router = require('express').Router();
        router.post('/a', requireAdmin, (req, res) => a());
        router.post('/b', requireAdmin, (req, res) => b());
      app.js: |
        const router = require('express').Router();
        router.use(requireAdmin);
        router.post('/a', (req, res) => a());
        router.post('/b', (req, res) => b());
    - old/main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func routes(r *gin.Engine) { r.POST("/export", export) }
        func export(c *gin.Context) {
          if c.Query("all") != "" {
            if !c.GetBool("isAdmin") { c.AbortWithStatus(403); return }
            exportEverything(c)
          }
          exportOwn(c)
        }
      main.go: |
        package main
        import "github.com/gin-gonic/gin"
        func routes(r *gin.Engine) { r.POST("/export", export) }
        func export(c *gin.Context) {
          exportOwn(c)
        }
    - old/main.rs: |
        #[post("/wipe")] fn wipe(_user: RequireUser) { store::wipe() }
      main.rs: |
        #[post("/wipe")] fn wipe(_admin: RequireAdmin) { store::wipe() }
    - old/names.go: |
        package main
        func names(owners []Owner) ([]byte, error) {
          var all []string
          for _, owner := range owners {
            switch v := owner.(type) {
            case *User:
              all = append(all, string(*v))
            default:
              return nil, fmt.Errorf("%w: %T", ErrUnknownOwnerType, v)
            }
          }
          return json.Marshal(all)
        }
      names.go: |
        package main
        func names(owners []Owner) ([]byte, error) {
          var all []string
          for _, owner := range owners {
            all = append(all, owner.String())
          }
          return json.Marshal(all)
        }
