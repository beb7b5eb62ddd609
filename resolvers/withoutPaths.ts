import type { Failure } from '../ingest/Input';

/** From the start of a URL or an absolute path to its last part. A folder's name may have spaces. */
const PLACE = /(?<![\w./])(?:[a-z][a-z+]+:\/\/|[a-z]:\\|\/(?=[\w.]))(?:[^'"(),\n]*[/\\])?[^\s'"(),]*/gi;

/** For a message that was written for whoever runs Clausal, and is shown to others or logged. */
export function withoutPaths(message: string): string {
  return message.replace(PLACE, '…');
}

export function withSafeCause(failure: Failure): Failure {
  return { ...failure, cause: withoutPaths(failure.cause) };
}
