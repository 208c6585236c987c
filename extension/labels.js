// The extension's own words, in English and in Chinese, beside those of the report's page.

const EXTENSION_LABELS = {
  panelTitle: ["ocr's review", "ocr 审查结果"],
  panes: ["The report", "审查报告"],
  refresh: ["Refresh", "刷新"],
  ownWindow: ["Window", "独立窗口"],
  settings: ["Settings", "设置"],
  reviewNow: ["Review now", "立即审查"],
  asking: ["Asking the service…", "正在询问服务…"],
  notSetUp: [
    "Name your code host and your ocr service in the settings.",
    "请在设置中填写代码托管站点和 ocr 服务。",
  ],
  noPull: ["Open a pull request on {}.", "请打开 {} 上的合并请求。"],
  accessWithdrawn: [
    "The browser no longer lets this extension reach {}. Connect again in the settings.",
    "浏览器已不再允许本扩展访问 {}，请在设置中重新连接。",
  ],

  current: ["Current", "最新"],
  stale: ["Stale", "已过时"],
  unconfirmed: ["Unconfirmed", "未确认"],
  missing: ["No report", "无报告"],
  isCurrent: ["The report is of the head, {}.", "报告对应最新提交 {}。"],
  isStale: ["The report is of {}, but the head is now {}.", "报告对应提交 {}，但最新提交已是 {}。"],
  isUnconfirmed: [
    "The report is of {}. Whether that is still the head is not known.",
    "报告对应提交 {}，无法确认它是否仍是最新提交。",
  ],
  isMissing: ["This pull request has not been reviewed.", "此合并请求尚未审查。"],
  hostSilent: ["The service could not ask the host: {}", "服务未能询问托管站点：{}"],
  otherCommit: [
    "This page shows {}, and the report is of another commit.",
    "本页显示的是提交 {}，报告对应的是另一个提交。",
  ],
  jobQueued: ["A review is on its way.", "审查正在进行或排队中。"],
  jobWaits: ["A review waits its turn: {}", "审查正在等待：{}"],
  jobDead: ["The last review failed: {}", "上一次审查失败：{}"],
  jobPassed: ["The service passed it over: {}.", "服务跳过了它：{}。"],
  noJob: [
    "No review is on its way. A webhook may have been missed.",
    "没有进行中的审查，可能漏收了 webhook。",
  ],
  isClosed: ["It is closed, so no review will follow.", "它已关闭，不会再有审查。"],

  verified: ["Verified", "签名有效"],
  verifiedWith: ["Signed with the key {}", "由密钥 {} 签名"],
  unverified: ["Not verified", "未验证签名"],
  noKeyPinned: ["No key is pinned, so signatures are not checked.", "未固定公钥，因此不检查签名。"],
  refused: ["Refused", "已拒绝"],
  unsigned: [
    "The report is not signed, so it is not shown. Start the service with `--sign`.",
    "报告没有签名，因此不予显示。请用 `--sign` 启动服务。",
  ],
  wrongKey: [
    "The report names another key than the pinned one, {}, so it is not shown.",
    "报告的签名密钥不是已固定的 {}，因此不予显示。",
  ],
  tampered: [
    "The report was changed after it was signed, so it is not shown.",
    "报告在签名后被改动过，因此不予显示。",
  ],
  otherPull: [
    "The report is of another pull request, so it is not shown.",
    "报告属于另一个合并请求，因此不予显示。",
  ],

  noAnswer: ["The service at {} does not answer.", "位于 {} 的服务没有响应。"],
  notOcr: [
    "{} is not an ocr service, or is too old for this extension (HTTP {}).",
    "{} 不是 ocr 服务，或版本过旧（HTTP {}）。",
  ],
  wrongToken: ["The service does not accept the token.", "服务不接受此令牌。"],
  unknownRepository: [
    "The service has had no pull request of this repository. Point its webhook at the service, and push.",
    "服务从未收到此仓库的合并请求。请将仓库的 webhook 指向该服务，然后推送。",
  ],
  serviceSaid: ["The service refused: {}.", "服务拒绝了请求：{}。"],

  showOnHost: ["Show in the diff", "在差异中查看"],
  keyFollow: ["Show the finding in the host's diff", "在托管站点的差异中查看问题"],
  keyReason: ["Write the reason for a verdict", "填写反馈理由"],
  wentToDiff: ["The page shows {}.", "页面已定位到 {}。"],
  wentToCause: [
    "The finding is outside the diff. The page shows its cause, {}.",
    "问题不在差异中，页面已定位到引入它的 {}。",
  ],
  wentToFile: [
    "{} is outside the diff. The page shows its file.",
    "{} 不在差异中，页面显示其所在文件。",
  ],
  wentToReviewed: [
    "The diff may have moved on. The page shows {} as it was reviewed.",
    "差异可能已变化，页面显示审查时的 {}。",
  ],
  lineHidden: [
    "The page does not show that line. Reload it, or load the file's diff there.",
    "页面上没有该行。请刷新页面，或在页面中加载该文件的差异。",
  ],
  verdict: ["Verdict", "反馈"],
  reason: ["Reason", "理由"],
  accept: ["Accept", "采纳"],
  reject: ["Reject", "驳回"],
  withdraw: ["Take back", "撤回"],
  recordedAs: ["Recorded under the name {}.", "已以 {} 的名义记录。"],
  notRecorded: ["Not recorded. {}", "未能记录。{}"],

  settingsTitle: ["ocr's settings", "ocr 设置"],
  connections: ["Your hosts", "已连接的站点"],
  noConnections: ["There is none yet.", "尚未连接任何站点。"],
  addConnection: ["Connect a host", "连接站点"],
  host: ["Code host", "代码托管站点"],
  hostHint: [
    "Its top page, as the service has it in `--server`.",
    "站点首页地址，与服务的 `--server` 相同。",
  ],
  service: ["ocr service", "ocr 服务"],
  serviceHint: ["The address of `ocr serve`'s dashboard.", "`ocr serve` 仪表板的地址。"],
  token: ["Token", "令牌"],
  tokenHint: [
    "`OCR_DASHBOARD_TOKEN`, if the service has one. It is sent only there.",
    "服务的 `OCR_DASHBOARD_TOKEN`（如有），只会发送给该服务。",
  ],
  publicKey: ["Public key", "公钥"],
  publicKeyHint: [
    "The `.pub` file of the key in `--sign`. With it, only reports signed by that key are shown.",
    "`--sign` 所用密钥的 `.pub` 文件内容。填写后只显示由该密钥签名的报告。",
  ],
  yourName: ["Your name", "你的名字"],
  yourNameHint: ["Your verdicts are recorded under it.", "你的反馈将以此名字记录。"],
  connect: ["Connect", "连接"],
  edit: ["Edit", "编辑"],
  remove: ["Remove", "移除"],
  connected: [
    "Connected. Open a pull request on {}, and click ocr's button in the toolbar.",
    "已连接。请打开 {} 上的合并请求，再点击工具栏中的 ocr 按钮。",
  ],
  inTheClear: [
    "Without TLS, the token and the reports can be read on the way.",
    "未使用 TLS，令牌和报告在传输途中可被读取。",
  ],
  badAddress: [
    "An address starts with https:// or http://, and holds no password or `*`.",
    "地址须以 https:// 或 http:// 开头，且不能包含密码或 `*`。",
  ],
  badToken: ["A token holds only printable ASCII characters.", "令牌只能包含可打印的 ASCII 字符。"],
  badKey: [
    "That is not an Ed25519 public key in PEM, as `ocr keygen` writes.",
    "这不是 `ocr keygen` 生成的 PEM 格式 Ed25519 公钥。",
  ],
  privateKey: [
    "That is the private key, which must stay with the service. Paste the `.pub` file.",
    "这是私钥，应只保存在服务端。请粘贴 `.pub` 文件的内容。",
  ],
  accessDenied: [
    "The browser did not give access to the host and the service.",
    "浏览器未授予访问该站点和服务的权限。",
  ],
  servesAnother: [
    "That service reviews {}, and not this host.",
    "该服务审查的是 {}，而不是此站点。",
  ],
  signsNothing: [
    "That service signs nothing. Start it with `--sign`, or leave the key out.",
    "该服务未启用签名。请用 `--sign` 启动它，或不填公钥。",
  ],
  signsWithAnother: [
    "That service signs with the key {}, and this key is {}.",
    "该服务使用密钥 {} 签名，而此公钥是 {}。",
  ],
  appearance: ["Appearance", "外观"],
  language: ["Language", "语言"],
  theme: ["Theme", "主题"],
  asTheBrowser: ["As the browser", "跟随浏览器"],
};

Object.assign(LABELS, EXTENSION_LABELS);
