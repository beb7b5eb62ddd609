/** What you know of a document. Whatever is left out is detected. */
export interface DocumentOptions {
  kind?: 'contract' | 'report';
  /** Any name, or "unknown" for none. It implies a contract. */
  contractType?: string;
  /** Whose annual or quarterly report it is. It implies a report. */
  issuer?: string;
  /** The year or quarter that such a report covers: "2024" or "2024-Q2". */
  period?: string;
}
