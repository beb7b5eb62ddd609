import { FORMAT_VERSION } from './model';

/** The database cannot be used for now, through no fault of the work that was asked of it. */
export class StoreFault extends Error {
  readonly passing = true;
}

/** A batch's expectation failed, so none of the batch was written. */
export class Conflict extends StoreFault {
  constructor() {
    super('Another process changed the database first. Nothing was lost: run the command again.');
  }
}

export function requireKnownFormat(version: number, location: string): void {
  if (!(version >= 1 && version <= FORMAT_VERSION)) {
    throw new StoreFault(
      `${location} has format version ${version}, and this Clausal reads versions up to ${FORMAT_VERSION}. ` +
        'It was left untouched. Upgrade Clausal to open it.',
    );
  }
}
