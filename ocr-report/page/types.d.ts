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

interface Step extends Span {
  message: string;
  message_zh?: string;
}

interface Evidence {
  source: string;
  detail: string;
  detail_zh?: string;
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
  message_zh?: string;
  suggestion: string;
  suggestion_zh?: string;
  fingerprint: string;
  ast_path: string;
  evidence: Evidence[];
  flow?: Step[];
  snippet: { line: number; text: string; start: number; end: number };
  fix?: { safe: boolean; replacement?: Replacement | null };
  dismissal?: Dismissal | null;
  featured?: boolean;
  precedents?: Precedent[];
  suppression?: Suppression;
}

interface RuleInfo {
  id: string;
  title: string;
  description: string;
  suggestion: string;
  title_zh?: string;
  description_zh?: string;
  suggestion_zh?: string;
  category: string;
  cwe: string[];
  asvs?: string[];
  precision?: string;
  references?: string[];
  owner?: string;
  question?: string;
}

interface Examples {
  reported: string | null;
  not_reported: string | null;
}

interface RuleDetails extends Examples {
  id: string;
  path: string | null;
  last_change: { commit: string; date: string; author: string; subject: string } | null;
  other_examples?: (Examples & { paths: string[] })[];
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
  renamed_to?: string;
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
  modes?: [before: string, after: string];
  columns?: [line: number, column: number, shown: number][];
}

interface ReviewReport {
  manifest: {
    tool_version: string;
    base: string;
    head: string;
    subject: string;
    subject_zh?: string;
    files: number;
    inputs: { repository?: string; branch?: string };
  };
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
  /** None for a node that stands for more of them. */
  place?: Place;
  open?: () => void;
  name: string;
  relation: string;
  hint: string;
  depth: number;
  /** The row of the node that it uses, or -1 for a changed symbol. */
  parent: number;
  classes: string;
}

/** What the panes leave to the page that holds them. */
interface Surroundings {
  /** Brings a place into sight, after the left pane has turned to it. */
  reveal(place: Place): void;
  keepAddress(fragment: string): void;
  afterSelection(): void;
  /** What stands below a finding's title. */
  controlsOf(entry: Entry): Child[];
  /** What its row in the list says beside the report's own words. */
  badgeOf(entry: Entry): Child;
}

/** The browser extension adds its words to `LABELS`, and their names here. */
interface AddedLabels {}
