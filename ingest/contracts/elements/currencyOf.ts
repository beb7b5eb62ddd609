import { hasOwnDollar } from '../../text/jurisdictions';
import { currencyIn } from '../../text/money';

const ALL_AMOUNTS =
  /\b(?:in|to)\s+((?:U\.?S\.?|United States|Canadian|Australian|Singapore|Hong Kong|New Zealand)\s+(?:dollars|funds|currency))/i;
const YEN_SIGN: Partial<Record<string, string>> = { Japan: 'JPY', China: 'CNY' };

/** A bare "$" is the American dollar unless the contract says otherwise or its law leaves doubt. "¥" needs the law. */
export function currencyOf(
  named: string | null,
  beside: string | null,
  text: string,
  law: string | null,
): string | null {
  if (named === '¥') return /^(?:JPY|CNY)$/.test(beside ?? '') ? beside : (YEN_SIGN[law ?? ''] ?? null);
  if (named !== '$') return named;
  if (beside?.endsWith('D')) return beside;
  return currencyIn(ALL_AMOUNTS.exec(text)?.[1] ?? '') ?? (hasOwnDollar(law) ? null : 'USD');
}
