const ROMAN_DIGITS = [
  ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'],
  ['', 'x', 'xx', 'xxx', 'xl', 'l', 'lx', 'lxx', 'lxxx', 'xc'],
  ['', 'c', 'cc', 'ccc', 'cd', 'd', 'dc', 'dcc', 'dccc', 'cm'],
  ['', 'm', 'mm', 'mmm'],
];

export const BULLET = '•';

/** In lower case. A number that Roman numerals cannot write stays in digits. */
export function roman(n: number): string {
  if (n < 1 || n > 3999) return String(n);
  return ROMAN_DIGITS.reduce((lower, digits, place) => `${digits[Math.floor(n / 10 ** place) % 10]}${lower}`, '');
}

/** The nth letter, going round again after "z". */
export function letter(n: number): string {
  return String.fromCharCode(97 + ((n - 1) % 26));
}

export const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
