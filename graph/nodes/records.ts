import { boolean, bytes, edge, float, integer, oneOf, optional, text, texts } from '../properties';
import type { CorrectionKind, Decision, JobStatus, StaleTopic } from '../vocabulary';

/** What users said, and the bookkeeping. */
export const RECORD_NODES = {
  /** What a user said. It has no edge, since it outlives the nodes of each reading of its document. */
  Correction: {
    kind: oneOf<CorrectionKind>(),
    contract: optional(text),
    /** Set in a rejection, which is deleted with its report. */
    report: optional(text),
    /** Later corrections have higher numbers, and win. */
    position: integer,
    made: text,
    /** JSON. */
    said: text,
  },
  /** A reviewer's decision on a clause. It outlives each reading of its contract, and is placed anew in the next. */
  Verdict: {
    contract: text,
    clause: optional(edge('JUDGES', 'Clause')),
    decision: oneOf<Decision>(),
    note: optional(text),
    made: text,
    /** The clause as it was judged. */
    wording: text,
    citation: optional(text),
    start: integer,
    outdated: boolean,
  },
  /** Lets its holder reach a server. Only a hash of the secret is kept. */
  ApiKey: { name: text, hash: text, writes: boolean, made: text, revoked: optional(text) },
  Stale: { topic: oneOf<StaleTopic>(), key: text },
  Lease: { holder: text, machine: text, pid: integer, expires: float },
  Job: {
    status: oneOf<JobStatus>(),
    open: boolean,
    /** Null in a job from before format 5. */
    removes: optional(boolean),
    submitted: float,
    total: integer,
    /** JSON. Erased when the job ends, so that no text outlives its document here. */
    request: optional(text),
    /** JSON for each document finished. */
    results: texts,
    error: optional(text),
  },
  /** A file that an open job was sent. It is deleted when the job ends. */
  Upload: { data: bytes },
};
