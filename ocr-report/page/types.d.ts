// The parts of `ocr_core::Report` that the page reads, and the page's own records.

type Severity = "critical" | "high" | "medium" | "low" | "info";
type Child = Node | string | null | undefined | false;

interface Place {
  path: string;
  line: number;
  side?: "old" | "new";
}

interface Span extends Place {
  column: number;
  end_line: number;
  end_column: number;
}

interface Evidence {
  source: string;
  detail: string;
  path?: string;
  line?: number;
}

interface Precedent extends Place {
  rule_id: string;
  message: string;
  outcome: string;
  reason?: string | null;
  date?: string | null;
}

interface Dismissal {
  by: string;
  reason?: string | null;
  lifts_gate: boolean;
}

interface Replacement {
  line: number;
  end_line: number;
  text: string;
}

interface Suppression extends Place {
  rule_ids: string[];
  reason: string;
  until?: string;
}

interface Finding extends Span {
  rule_id: string;
  severity: Severity;
  cwe: string[];
  confidence: string;
  status: string;
  introduced_by: Place | null;
  message: string;
  suggestion: string;
  fingerprint: string;
  ast_path: string;
  evidence: Evidence[];
  flow?: (Span & { message: string })[];
  snippet: { line: number; text: string; start: number; end: number };
  fix?: { safe: boolean; replacement?: Replacement | null };
  dismissal?: Dismissal | null;
  precedents?: Precedent[];
  suppression?: Suppression;
}

interface RuleInfo {
  id: string;
  title: string;
  description: string;
  suggestion: string;
  category: string;
  cwe: string[];
  asvs?: string[];
  precision?: string;
  references?: string[];
  owner?: string;
  question?: string;
}

interface RuleDetails {
  id: string;
  path: string | null;
  last_change: { commit: string; date: string; author: string; subject: string } | null;
  reported: string | null;
  not_reported: string | null;
}

interface Dependent extends Place {
  name: string;
  link: string;
  resolution: string;
  broken: boolean;
  dependents?: Dependent[];
}

interface Fact extends Place {
  kind: string;
  attention: "low" | "medium" | "high";
  text: string;
  text_zh: string;
}

interface ImpactedSymbol extends Place {
  name: string;
  change: string;
  old_signature: string | null;
  new_signature: string | null;
  complete: boolean;
  dependents: Dependent[];
}

type TextRange = [from: number, to: number];
type ViewLine = [oldNumber: number | null, newNumber: number | null, text: string];

interface FileView {
  old_path: string | null;
  new_path: string | null;
  lines: ViewLine[];
  is_cut: boolean;
}

interface ReviewReport {
  manifest: { tool_version: string; base: string; head: string; subject: string; files: number };
  findings: Finding[];
  suppressed: Finding[];
  preview: Finding[];
  skipped: { path: string; kind: string; reason: string }[];
  added_suppressions: Suppression[];
  warnings: (Place & { message: string })[];
  impact: ImpactedSymbol[];
  brief?: { facts: Fact[]; omitted: number; reading_order: string[] };
  rules: RuleInfo[];
  advice?: { unseen: (Place & { name: string; reason: string })[] };
  details?: { files: FileView[]; rules: RuleDetails[] };
}

/** A finding, with the list of the report that it came from. */
interface Entry extends Finding {
  group: "active" | "suppressed" | "preview";
  searchText: string;
}

interface GraphNode {
  place: Place;
  name: string;
  relation: string;
  hint: string;
  depth: number;
  /** The row of the node that it uses, or -1 for a changed symbol. */
  parent: number;
  classes: string;
}
