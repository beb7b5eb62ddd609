declare module '*.graphql' {
  const text: string;
  export default text;
}

declare module '*.css';

/** Put in by the bundler, from the declarations in `bi/`. */
declare const BI_TABLES: { name: string; description: string }[];
