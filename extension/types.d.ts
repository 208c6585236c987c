// The service's answers, the settings, and what the panel and its panes tell each other.

type ExtensionLabels = typeof EXTENSION_LABELS;
interface AddedLabels extends ExtensionLabels {}

/** A label and its values. It is put into words where it is shown, in the language of that moment. */
type Phrase = [Label, ...(string | number)[]];

type HostKind = "github" | "gitlab" | "gitea";
type Opinion = "accept" | "reject" | "unclear" | "withdraw";
type Freshness = "current" | "stale" | "unconfirmed" | "missing";

interface Host {
  kind: HostKind;
  /** Its top page, with no `/` at the end. */
  host: string;
}

interface Connection extends Host {
  service: string;
  token: string;
  /** In PEM, or empty. */
  publicKey: string;
  name: string;
}

/** An empty text leaves the choice to the browser. */
interface Appearance {
  language: string;
  theme: string;
}

interface Pull extends Host {
  repository: string;
  number: number;
  address: string;
  /** The commit that the page's address is narrowed to. */
  commit?: string;
}

interface AboutService {
  host: HostKind;
  server: string;
  key: string | null;
}

interface Remark {
  by: string;
  opinion: Opinion;
  reason: string;
  time: string;
  is_from_service: boolean;
}

interface Verdict {
  entry: string;
  fingerprint: string;
  outcome: string;
  remarks: Remark[];
}

interface Standing {
  head: string | null;
  is_open: boolean | null;
  host_error: string | null;
  review: { id: string; revision: string } | null;
  job: { state: string; note: string } | null;
  verdicts: Verdict[];
}

/** A report that has passed its checks. */
interface CheckedReport {
  report: ReviewReport;
  id: string;
  revision: string;
  /** The pinned key's id, if there is one. */
  keyId?: string;
}

/** A line of a diff. `old` and `new` are its numbers, or on the side that lacks it the next line's. */
interface DiffLine {
  path: string;
  side: "old" | "new";
  old: number;
  new: number;
}

/** A place on a host. */
interface Target {
  address: string;
  /** What the page calls the line, if the address leads only to its file. */
  lineName?: string;
}

/** What may change while a report is shown. */
interface News {
  name: string;
  appearance: Appearance;
  verdicts: Verdict[];
  annotations: Pick<Finding, "fingerprint" | "dismissal" | "precedents">[];
}

type PanesRequest =
  | { kind: "reveal"; place: Place }
  | { kind: "follow"; fingerprint: string }
  | { kind: "say"; fingerprint: string; opinion: Opinion; reason: string }
  | { kind: "keepAddress"; fragment: string }
  | { kind: "keepAppearance"; appearance: Partial<Appearance> };

interface PanesReply {
  phrase?: Phrase;
  isFailure?: boolean;
}
