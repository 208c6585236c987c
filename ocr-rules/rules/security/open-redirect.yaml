id: security/open-redirect
title: Open redirect
severity: medium
category: security
cwe: [CWE-601]
asvs: [V3.7]
precision: low
heuristic: true
audit_beyond: 4
owner: ocr
message: "`{source}` decides which site the user is redirected to"
suggestion: Redirect only to paths of this site, or to a list of allowed hosts.
question: Can the target be another site, despite the checks in this code?
description: |
  An attacker can craft a link to this site that redirects the victim to a look-alike site. The rule
  does not report a value that is appended to a fixed path, or one whose host or prefix is
  validated. Checking for a leading `/` is not enough, since `//host` passes that check. A request
  header is no source, since a link cannot set one in the victim's browser.
zh:
  title: 开放重定向：请求数据决定了用户跳转到哪里
  message: "`{source}` 决定了用户被重定向到哪个网站"
  suggestion: 只重定向到本站的路径，或白名单中的主机。
  description: |
    这样一来，指向本站的链接可能最终跳到仿冒网站。该值接在固定路径之后，或其主机、前缀已经过校验时，
    不报告。只检查是否以一个 `/` 开头是不够的，因为 `//host` 也能通过。请求头不算来源，因为链接无法在受害者的浏览器中设置请求头。
match:
  taint:
    sources:
      - |
        Concept("remote-input" | "browser-input") where not is Concept("request.path" | "request.host" | "request.referrer")
          and not source_matches(/(?i)refer|header|\.(href|url|documenturi)$/)
      # A route's path has a fixed start. A library, and code that adds or strips a last slash, see every path.
      # A redirect to the very same path only reloads the page.
      - |
        Concept("request.path") where is Concept("remote-input") and not parent Binary("+", right: Concept("request.path"))
          and not is Concept("redirect.url") and not parent (Template where has StringLiteral(/^\?/))
          and (in_published_package() or function_has_text(/^\/$/)
          and inside (Function where has (_ where name_matches(/^(ends_?with|has_suffix|trim_(suffix|right|end_matches)|rstrip|strip_suffix|is_dir(ectory)?)$/))))
    sinks:
      - Concept("redirect.url")
      - 'Binary("+", left: "redirect:", right: _ as sink)'
      - Concept("response.header") where parent (_ where has (_ where value_matches(/(?i)^location$/) or name_matches(/^(header_)?location$/) and not is Concept("response.header")))
      - 'FunctionCall(callee: "Set" | "Add" | "set" | "insert" | "header", arguments: ["Location", _ as sink])'
      - 'Assign(target: Index(object: (_ where from Concept("response.headers") or name_matches(/(^|_)(resp|response)$/)), elements: StringLiteral(/(?i)^location$/)), value: _ as sink)'
      - 'Concept("response.headers") where has (Pair(value: _ as sink) where name_matches(/^location$/))'
      - 'Concept("response.headers") where is Collection(elements: [(_ where source_matches(/(?i)location"?$/)), _ as sink])'
    sanitizers:
      - Concept("url.escaped")
      # Each of these leaves one slash at the start, and a browser then stays on the site.
      - 'FunctionCall(callee: "Clean", arguments: [Binary("+", left: "/") | Concept("request.path")])'
      - |
        FunctionCall(callee: "Trim" | "TrimLeft" | "strip" | "lstrip" | "trim_start_matches" | "stripStart") where has StringLiteral(/\//)
          and parent (Binary("+", left: "/") | Template)
      # Behind the site's own address, a value that starts with a slash is a path.
      - |
        Binary("+", left: (_ where name_matches(/(^|_)(url|origin)$/) and not from Concept("remote-input" | "browser-input")))
          where inside If(condition: (_ where has FunctionCall(callee: "startsWith" | "startswith" | "starts_with" | "HasPrefix", arguments: [..., "/"])))
    guards: ['Concept("url.check")', 'FunctionCall where compares_origins()']
    options: [fixed-host, checked-prefix]
tests:
  fires:
    - python: |
        from django.shortcuts import redirect
        def login(request): return redirect(request.GET.get("next", "/"))
    - java: |
        import org.springframework.web.bind.annotation.*;
        class A { @GetMapping String f(String next) { return "redirect:" + next; } }
    - javascript: |
        exports.get = (req, res) => res.redirect('/' + req.query.next);
    - javascript: |
        const to = new URLSearchParams(location.search).get("to");
        location.href = settings.baseURL + to;
  silent:
    - setup.cfg: "classifiers = Intended Audience :: Developers"
      views.py: |
        from django.shortcuts import redirect
        def again(request): return redirect(request.path)
    - python: |
        from django.shortcuts import redirect
        def export(request): return redirect(Job.objects.get(id=request.GET["id"], user=request.GET["user"]).url)
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, links.Get(r.Context(), r.FormValue("id")), 302) }
    - python: |
        from urllib.parse import urlparse
        from django.shortcuts import redirect
        def is_local(url):
            for form in (url, url.replace("\\", "/")):
                if urlparse(form).netloc:
                    return False
            return True
        def f(request): return redirect(request.GET["to"] if is_local(request.GET["to"]) else "/")
    - javascript: |
        const urls = require('some-package');
        exports.get = (req, res) => urls.isSafeTarget(req.query.to) && res.redirect(req.query.to);
    - python: |
        from django.shortcuts import redirect
        from django.utils.http import url_has_allowed_host_and_scheme
        def login(request):
            target = request.GET.get("next")
            if not url_has_allowed_host_and_scheme(target, allowed_hosts=None):
                target = "/"
            return redirect(target)
    - javascript: |
        exports.get = (req, res) => res.redirect('/search?q=' + req.query.q);
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, "/items/"+r.FormValue("id"), 302) }
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, provider.AuthCodeURL(r.FormValue("state")), 302) }
    - javascript: |
        const to = new URLSearchParams(location.search).get("to");
        if (to && to.startsWith("/")) location.href = settings.baseURL + to;
    - rust: |
        use actix_web::web;
        fn is_own(to: &str) -> bool { Url::parse(to).map(|url| url.origin() == own().origin()).unwrap_or(false) }
        async fn f(to: web::Path<String>) -> Option<web::Redirect> {
            if !is_own(&to) { return None; }
            Some(web::Redirect::to(to.into_inner()))
        }
    - go: |
        package main
        import "net/http"
        func f(w http.ResponseWriter, r *http.Request) { http.Redirect(w, r, r.Header.Get("X-Forwarded-Prefix")+"/login", 302) }
