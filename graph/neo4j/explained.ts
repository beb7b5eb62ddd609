import { isRetryableError, Neo4jError } from 'neo4j-driver';
import { StoreFault } from '../errors';

/** Gives a cause and a next step to an error that comes from the server or the way to it. Any other is left as it is. */
export function explained(error: unknown, url: string): unknown {
  if (!(error instanceof Neo4jError)) return error;
  const fault = (message: string): StoreFault => new StoreFault(message, { cause: error });
  const detail = error.message.split('. ', 1).join();
  if (error.code.includes('.Security.'))
    return fault(`${url} refused the login. Check NEO4J_USERNAME and NEO4J_PASSWORD.`);
  if (['ServiceUnavailable', 'SessionExpired'].includes(error.code))
    return fault(
      `The connection to ${url} was lost (${detail}). What was stored is safe: check that Neo4j is running, and try again.`,
    );
  if (isRetryableError(error) || /DatabaseError|ReadOnly|Terminated|TimedOut|^N\/A$/.test(error.code))
    return fault(
      `${url} could not do the work (${detail}). What was stored is safe: check the server's disk, memory and log, and try again.`,
    );
  return error;
}
