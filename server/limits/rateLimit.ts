import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../Refusal';

/** Counts one more for someone, and refuses them once they have had their most for the minute. */
export function rateLimit(most: number, what: string): (who: string) => Promise<unknown> {
  const limiter = new RateLimiterMemory({ points: most, duration: 60 });
  return (who) =>
    limiter.consume(who).catch(({ msBeforeNext }: RateLimiterRes) => {
      const seconds = String(Math.ceil(msBeforeNext / 1000));
      const message = `The limit is ${most.toLocaleString('en')} ${what} a minute. Try again in ${seconds} s.`;
      throw new Refusal(message, 429, { 'Retry-After': seconds });
    });
}
