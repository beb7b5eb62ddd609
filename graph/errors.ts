import { FORMAT_VERSION } from './model';

/** A batch's expectation failed, so none of the batch was written. */
export class Conflict extends Error {
  constructor() {
    super('Another process changed the database first. Nothing was lost: run the command again.');
  }
}

export function requireKnownFormat(version: number, location: string): void {
  if (!(version >= 1 && version <= FORMAT_VERSION)) {
    throw new Error(
      `${location} has format version ${version}, and this Clausal reads versions up to ${FORMAT_VERSION}. ` +
        'It was left untouched. Upgrade Clausal to open it.',
    );
  }
}
