id: impact/stale-reply-field
title: Client or template reads a removed response field
severity: medium
category: compatibility
heuristic: true
precision: low
owner: ocr
message: "{fault}"
suggestion: Update the client or template to the new name, or keep sending the old field.
description: |
  The response no longer has this field, so reading it yields nothing, and no compiler checks both
  sides. The rule links a client or template to a response if it also uses other fields of that
  response, and no other response with this field is a better match. The finding is heuristic,
  because no type connects the two.
zh:
  title: 客户端或模板读取了响应中已不存在的字段
  suggestion: 在那里也改读新名称，或继续返回旧字段。
  description: |
    这次读取拿不到值，而且没有编译器能同时检查两端。读取方还用到了同一响应的其他字段，
    且没有别的含该字段的响应与它更吻合时，才会报告。两端之间没有类型关联，所以此结论基于推测。
match:
  change: stale-reply-field
tests:
  fires:
    - old/models/list.go: |
        package a
        type List struct {
          Count int `json:"member_count"`
          Optin string `json:"optin"`
        }
      models/list.go: |
        package a
        type List struct {
          Count int `json:"members"`
          Optin string `json:"optin"`
        }
      web/Lists.vue: '<template>{{ list.optin }} {{ list.memberCount }}</template>'
    - old/views.py: |
        def standings():
            return {"account_url": url(), "score": 1, "position": 2}
      views.py: |
        def standings():
            return {"url": url(), "score": 1, "position": 2}
      templates/board.html: '{{ row.position }} {{ row.score }} <a href="{{ row.account_url }}">'
    - old/server/present.ts: |
        export function present(key) {
          return { expiresAt: key.expiresAt, lastDigits: key.lastDigits };
        }
      server/present.ts: |
        export function present(key) {
          return { expiresAt: key.expiresAt, suffix: key.lastDigits };
        }
      app/models/Key.ts: 'const label = (key) => key.lastDigits + key.expiresAt;'
    - old/src/job.rs: |
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Job { started_at: u64, exit_code: i32 }
      src/job.rs: |
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        struct Job { started_at: u64 }
      ui/Job.tsx: 'const Job = ({ job }) => <p>{job.startedAt} {job.exitCode}</p>;'
    - old/JobDto.java: 'record JobDto(long startedAt, int exitCode) {}'
      JobDto.java: 'record JobDto(long startedAt, int code) {}'
      ui/job.ts: 'show(job.startedAt, job.exitCode);'
  silent:
    - old/models/list.go: |
        package a
        type List struct {
          Count int `json:"member_count"`
          Optin string `json:"optin"`
        }
      models/list.go: |
        package a
        type List struct {
          Count int `json:"members"`
          Optin string `json:"optin"`
        }
      old/web/Lists.vue: '<template>{{ list.optin }} {{ list.memberCount }}</template>'
      web/Lists.vue: '<template>{{ list.optin }} {{ list.members }}</template>'
    - old/models/list.go: |
        package a
        type List struct {
          Count int `json:"member_count"`
          Optin string `json:"optin"`
        }
      models/list.go: |
        package a
        type List struct {
          Count int `json:"members"`
          Optin string `json:"optin"`
        }
      web/Teams.vue: '<template>{{ team.leader }} {{ team.memberCount }}</template>'
    - old/views.py: |
        def standings():
            return {"account_url": url(), "score": 1, "position": 2}
      views.py: |
        def standings():
            return {**links(), "score": 1, "position": 2}
      templates/board.html: '{{ row.position }} {{ row.score }} <a href="{{ row.account_url }}">'
    - old/views.py: |
        def standings():
            return {"account_url": url(), "score": 1, "position": 2}
      views.py: |
        def standings():
            return {"url": url(), "score": 1, "position": 2}
      templates/board.html: |
        {{ row.position }} {{ row.score }} <a href="{{ row.account_url }}"> {{ row.bracket }}
      teams.py: |
        def rows():
            return {"account_url": 1, "score": 1, "position": 2, "bracket": 3}
    - old/server/present.ts: |
        export function present(key) {
          return { expiresAt: key.expiresAt, lastDigits: key.lastDigits };
        }
      server/present.ts: |
        export function present(key) {
          return { expiresAt: key.expiresAt, suffix: key.lastDigits };
        }
      server/models/Key.ts: 'const label = (key) => key.lastDigits + key.expiresAt;'
    - old/views.py: |
        def standings():
            return {"account_url": url(), "score": 1, "position": 2}
      views.py: |
        def standings():
            return {"url": url(), "score": 1, "position": 2}
      templates/board.html: "{{ row.position }} {{ row.score }} {{ localise('board.account_url') }}"
