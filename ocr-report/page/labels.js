// Every word of the page's own, in English and in Chinese. `{}` takes a value.

const LABELS = {
  title: ["ocr review: {}", "ocr 代码审查：{}"],
  otherLanguage: ["中文", "English"],
  dark: ["Dark", "深色"],
  light: ["Light", "浅色"],
  keys: ["Keys", "快捷键"],
  close: ["Close", "关闭"],
  oneFile: ["1 file", "1 个文件"],
  files: ["{} files", "{} 个文件"],
  more: ["{} more", "另有 {} 项"],

  search: ["Search message, path or rule", "搜索消息、路径或规则"],
  severity: ["Severity", "严重程度"],
  allRules: ["All rules", "全部规则"],
  doubtful: ["Only doubtful", "仅看存疑项"],
  suppressed: ["Suppressed", "已抑制"],
  preview: ["Preview", "预览规则"],
  clear: ["Reset filters", "重置筛选"],
  findings: ["Findings", "问题"],
  count: ["{} of {}", "{} / {}"],
  noFindings: ["No findings.", "未发现问题。"],
  noMatch: ["No finding passes the filters.", "没有符合筛选条件的问题。"],
  notInReport: ["The linked finding is not in this report.", "链接指向的问题不在本报告中。"],
  noSelection: ["No finding is selected.", "未选择问题。"],

  diff: ["Diff", "差异"],
  code: ["Code", "代码"],
  file: ["File", "文件"],
  previousFile: ["Previous file", "上一个文件"],
  nextFile: ["Next file", "下一个文件"],
  renamedFrom: ["Renamed from {}.", "重命名自 {}。"],
  notShown: ["Its changes are not shown: {}.", "未显示此文件的变更：{}。"],
  modeChanged: ["Its mode changed from {} to {}.", "文件模式由 {} 改为 {}。"],
  wasDeleted: ["The file was deleted.", "此文件已删除。"],
  isEmpty: ["The file is empty.", "此文件为空。"],
  sameLines: [
    "No line changed, but for its ending or encoding.",
    "除换行符或编码外，没有任何行发生变化。",
  ],
  isCut: ["The change is too large: its later lines are left out.", "变更过大，靠后的行已省略。"],
  lineAbsent: ["This report does not hold the code at {}.", "本报告不包含 {} 处的代码。"],
  noCode: ["No code to show.", "没有可显示的代码。"],
  earlier: ["Earlier lines ({})", "前面的行（{}）"],
  later: ["Later lines ({})", "后面的行（{}）"],

  brief: ["Brief", "变更简报"],
  readingOrder: ["Reading order", "建议阅读顺序"],

  evidence: ["Evidence", "证据"],
  location: ["Location", "位置"],
  introducedBy: ["Caused by", "引入位置"],
  oldSide: ["(old side)", "（变更前）"],
  fingerprint: ["Fingerprint", "指纹"],
  humanNote: ["The evidence leaves a doubt: look before you act.", "证据尚有疑点，请先人工确认。"],
  heuristicNote: [
    "This finding is heuristic, so it does not fail the run.",
    "此结论基于推测，不会导致检查失败。",
  ],
  previewNote: [
    "Its rule is in preview, and fails no run.",
    "该规则处于预览阶段，不会导致检查失败。",
  ],
  until: ["until {}", "有效期至 {}"],
  dismissed: ["Dismissed", "已驳回"],
  dismissedBy: ["Dismissed by {}", "已由 {} 忽略"],
  gateLifted: ["It no longer fails a run.", "此问题不再导致检查失败。"],
  gateStands: ["This does not change whether it fails a run.", "这不改变此问题是否导致检查失败。"],
  suggestion: ["What to do", "修复建议"],
  safeFix: ["`ocr fix` can fix this.", "可用 `ocr fix` 自动修复。"],
  unsafeFix: [
    "`ocr fix --unsafe` can fix this. Check the result.",
    "可用 `ocr fix --unsafe` 修复，请人工确认结果。",
  ],
  flow: ["Flow", "数据流"],
  facts: ["Facts", "依据"],
  treePath: ["Tree path", "语法树路径"],
  reasoning: ["The model's reasoning", "模型推理"],
  requests: ["Model and requests ({})", "模型与请求（{}）"],
  precedents: ["Like past findings", "相似的历史问题"],

  rule: ["Rule", "规则"],
  owner: ["Owner", "负责人"],
  lastChange: ["Last change", "最近修改"],
  shipsWith: ["ships with ocr {}", "随 ocr {} 发布"],
  unknown: ["not recorded", "无记录"],
  category: ["Category", "类别"],
  precision: ["Precision", "准确度"],
  standards: ["Standards", "相关标准"],
  why: ["Why", "原因"],
  question: ["Question for a model", "向模型提出的问题"],
  reported: ["Reported", "会报告"],
  notReported: ["Not reported", "不会报告"],
  references: ["References", "参考资料"],

  impact: ["Impact", "影响范围"],
  noImpact: ["No use of a changed symbol was found.", "未发现对已变更符号的使用。"],
  broken: ["broken", "已破坏"],
  guessed: ["guessed", "推测"],
  moreUses: ["{} more uses", "另有 {} 处使用"],
  moreSymbols: ["{} more symbols", "另有 {} 个符号"],
  impactIncomplete: ["Some files were not searched for uses.", "部分文件未搜索引用。"],

  incomplete: ["Not fully reviewed", "未完整审查"],
  skipped: ["Skipped files", "跳过的文件"],
  warnings: ["Warnings", "警告"],
  addedSuppressions: ["Added suppressions", "新增的抑制注释"],
  unseen: ["Unseen by the model", "模型未查看"],

  keyFinding: ["Next or previous finding", "下一个或上一个问题"],
  keyList: ["Move in the list of findings", "在问题列表中移动"],
  keyStep: ["Next or previous step of the flow", "数据流的下一步或上一步"],
  keyCause: ["The line that caused the finding", "跳到引入问题的行"],
  keyFile: ["Previous or next file", "上一个或下一个文件"],
  keySeverity: ["Filter by a severity", "按严重程度筛选"],
  keyTheme: ["Light or dark", "切换浅色或深色"],
  keyLanguage: ["English or Chinese", "切换英文或中文"],

  // The report's own terms, by their names in its JSON.
  critical: ["Critical", "严重"],
  high: ["High", "高"],
  medium: ["Medium", "中"],
  low: ["Low", "低"],
  info: ["Info", "提示"],
  unmeasured: ["Not measured", "未测量"],
  heuristic: ["Heuristic", "启发式"],
  deterministic: ["Deterministic", "确定性"],
  confirmed: ["Confirmed", "已确认"],
  "needs-human-review": ["Needs human review", "需人工复核"],
  static: ["Rule", "规则"],
  ast: ["Tree", "语法树"],
  imported: ["Imported", "外部导入"],
  accepted: ["Accepted", "已采纳"],
  rejected: ["Rejected", "已驳回"],
  unclear: ["Unclear", "不明确"],
  fixed: ["Fixed", "已修复"],
  open: ["Open", "未处理"],
  excluded: ["Excluded", "已排除"],
  unsupported: ["Unsupported", "不支持"],
  partial: ["Partial", "部分审查"],
  failed: ["Failed", "失败"],
  removed: ["removed", "已删除"],
  renamed: ["renamed", "已重命名"],
  signature: ["signature changed", "签名已变更"],
  body: ["edited", "已修改"],
  added: ["added", "新增"],
  imports: ["imports", "导入"],
  calls: ["calls", "调用"],
  inherits: ["extends", "继承"],
  uses: ["uses", "使用"],
  "functional-suitability": ["Functional suitability", "功能性"],
  "performance-efficiency": ["Performance efficiency", "性能效率"],
  compatibility: ["Compatibility", "兼容性"],
  usability: ["Usability", "易用性"],
  reliability: ["Reliability", "可靠性"],
  security: ["Security", "信息安全性"],
  maintainability: ["Maintainability", "可维护性"],
  portability: ["Portability", "可移植性"],
  safety: ["Safety", "安全性"],
};

/** @typedef {keyof typeof LABELS | keyof AddedLabels} Label */

function isChinese() {
  return document.documentElement.lang.startsWith("zh");
}

/** @param {Label} key @param {(string | number)[]} values */
function label(key, ...values) {
  const text = /** @type {Record<Label, string[]>} */ (LABELS)[key][isChinese() ? 1 : 0];
  return text.replaceAll("{}", () => values.shift()?.toLocaleString("en") ?? "");
}

/**
 * A field of the report in the page's language, if it has that.
 * @template {string} Name
 * @param {({[key in Name]: string} & {[key in `${Name}_zh`]?: string}) | undefined} holder
 * @param {Name} name @returns {string}
 */
function worded(holder, name) {
  const fields = /** @type {Record<string, string | undefined>} */ (holder ?? {});
  return (isChinese() && fields[`${name}_zh`]) || fields[name] || "";
}

/** A term that has no label stands for itself. @param {string} name */
function term(name) {
  return Object.hasOwn(LABELS, name) ? label(/** @type {Label} */ (name)) : name;
}
