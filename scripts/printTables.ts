import { TABLES } from '../bi/allTables';
import { isComputed, type Column } from '../bi/Table';

function columnLine([name, { type, description, source, references }]: [string, Column]): string {
  const kind = references ? `id in ${references}` : type;
  return `| \`${name}\`${isComputed(source) ? ' †' : ''} | ${kind} | ${description} |\n`;
}

const sections = TABLES.map(
  ({ name, description, columns }) =>
    `\n## ${name}\n\n${description}\n\n| Column | Type | Holds |\n| --- | --- | --- |\n` +
    Object.entries(columns).map(columnLine).join(''),
);

process.stdout.write(`# The tables' columns

\`npm run tables\` writes this page from \`bi/tables/\`. Any column but \`id\` may be null. One marked † is worked out after
its row is read, so it cannot be in a [filter or an order](../bi.md#queries).
${sections.join('')}`);
