id: security/missing-owner-check
title: Missing ownership check (insecure direct object reference)
severity: high
category: security
cwe: [CWE-639]
heuristic: true
asvs: [V8.2]
precision: low
owner: ocr
message: "{route.fault}"
suggestion: Check that the caller may access the object, or limit the lookup to the caller's own objects, as the other routes do.
description: |
  Without an ownership check, a signed-in user can reach someone else's object by sending its id.
  The rule reports a route that passes an id from the request to a call, and neither checks the
  caller's access to that object nor passes the caller's identity along with the id. The other
  routes for the same resource must do one of the two. It does not report routes for administrators.
zh:
  title: 按 id 访问对象时没有校验归属
  suggestion: 像其他路由一样，校验调用方对该对象的权限，或只在调用方自己的对象中查找。
  description: |
    已登录的调用方可以传入任意 id，从而访问他人的对象。该路由把请求中的 id 传给某个调用，
    却既没有校验调用方对该对象的权限，也没有把调用方的身份随 id 一起传下去。
    同一资源的其他路由都做了其中之一。不报告管理员专用的路由。
match:
  pattern: _ as route where lacks_owner_check()
tests:
  fires:
    - python: |
        from flask import abort
        from flask_login import current_user, login_required
        @app.get("/notes/<note_id>")
        @login_required
        def show(note_id):
            note = Note.load(note_id)
            if note.owner_id != current_user.id:
                abort(403)
            return note.text
        @app.delete("/notes/<note_id>")  # ocr-expect
        @login_required
        def remove(note_id):
            Note.delete(note_id)
    - java: |
        import org.springframework.web.bind.annotation.*;
        @RequestMapping("/notes") @RolesAllowed("USER") class Notes {
          @GetMapping("/{id}") Note show(@PathVariable long id) { rights.checkOwner(getUserId(), id); return notes.find(id); }
          @DeleteMapping("/{id}") void remove(@PathVariable long id) { notes.drop(id); } // ocr-expect
        }
    - javascript: |
        const router = require('express').Router();
        router.get('/notes/:id', requireLogin, (req, res) => res.json(notes.find(req.params.id, req.user.id)));
        router.get('/notes/:id/tags', requireLogin, (req, res) => res.json(tags.of(req.params.id, req.user.id)));
        router.put('/notes/:id', requireLogin, (req, res) => res.json(notes.save(req.params.id, req.user.id, req.body)));
        router.delete('/notes/:id', requireLogin, (req, res) => res.json(notes.drop(req.params.id))); // ocr-expect
    - go: |
        package main
        import "github.com/gin-gonic/gin"
        func routes(r *gin.Engine) {
          r.Use(RequireLogin)
          r.GET("/notes/:id", show)
          r.DELETE("/notes/:id", remove)
        }
        func show(c *gin.Context) {
          note := load(c.Param("id"))
          if note.OwnerID != c.GetString("userID") { c.AbortWithStatus(403); return }
        }
        func remove(c *gin.Context) { drop(c.Param("id")) } // ocr-expect
    - rust: |
        #[get("/notes/<id>")] fn show(id: u32, user: RequireUser) -> Result<Note, Status> {
          let note = load(id);
          if note.owner_id != user.id { return Err(Status::Forbidden); }
          Ok(note)
        }
        #[delete("/notes/<id>")] fn remove(id: u32, user: RequireUser) { drop_note(id); } // ocr-expect
  silent:
    - python: |
        from flask import abort
        from flask_login import current_user, login_required
        @app.get("/notes/<note_id>")
        @login_required
        def show(note_id):
            if Note.load(note_id).owner_id != current_user.id:
                abort(403)
        @app.delete("/notes/<note_id>")
        @login_required
        def remove(note_id):
            Note.delete(note_id, owner=current_user)
    - java: |
        import org.springframework.web.bind.annotation.*;
        @RequestMapping("/notes") class Notes {
          @GetMapping("/{id}") Note show(@PathVariable long id) { rights.checkOwner(getUserId(), id); return notes.find(id); }
          @RolesAllowed("ADMIN") @DeleteMapping("/{id}") void remove(@PathVariable long id) { notes.drop(id); }
        }
    - javascript: |
        const router = require('express').Router();
        router.get('/notes/:id', requireLogin, (req, res) => res.json(notes.find(req.params.id)));
        router.put('/notes/:id', requireLogin, (req, res) => res.json(notes.save(req.params.id, req.body)));
        router.delete('/notes/:id', requireLogin, (req, res) => res.json(notes.drop(req.params.id)));
    - go: |
        package main
        import "github.com/gin-gonic/gin"
        func routes(r *gin.Engine) {
          r.Use(RequireLogin)
          r.GET("/notes/:id", show)
          r.DELETE("/notes/:id", remove)
        }
        func mine(c *gin.Context, id string) bool { return load(id).OwnerID == c.GetString("userID") }
        func show(c *gin.Context) { if !mine(c, c.Param("id")) { c.AbortWithStatus(403); return } }
        func remove(c *gin.Context) {
          if !mine(c, c.Param("id")) { c.AbortWithStatus(403); return }
          drop(c.Param("id"))
        }
    - rust: |
        #[get("/notes/<id>")] fn show(id: u32, user: RequireUser) -> Note { load(id) }
        #[delete("/notes/<id>")] fn remove(id: u32, user: RequireUser) -> Result<(), Status> {
          if load(id).owner_id != user.id { return Err(Status::Forbidden); }
          drop_note(id)
        }
