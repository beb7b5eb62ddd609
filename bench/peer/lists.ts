/** One list, as each server asks for it, and the values of `$key` that requests take in turn. */
export interface List {
  ours: string;
  theirs: string;
  keys: string[];
}

export const LISTS: Record<string, List> = {
  rareClauses: {
    ours: `query ($key: String) {
      rareClauses(contractType: $key) { nodes { number rarity text contract { title } } }
    }`,
    theirs: `query ($key: String) {
      clauses(where: { contractType: { eq: $key }, rarity: { gte: 0 }, repeatOf: { eq: null } }, sort: [{ rarity: DESC }, { id: ASC }], limit: 20) {
        number rarity text contract { title }
      }
    }`,
    keys: ['employment', 'severance', 'credit', 'retirement-plan', 'construction'],
  },
  contractsWithParties: {
    ours: `query ($key: String) {
      contracts(where: { governingLaw: { eq: $key } }) { nodes { title effectiveDate parties { name } } }
    }`,
    theirs: `query ($key: String) {
      contracts(where: { governingLaw: { eq: $key } }, sort: [{ source: ASC }, { id: ASC }], limit: 20) {
        title effectiveDate elements(where: { kind: { eq: "PARTY" } }) { parties { name } }
      }
    }`,
    keys: ['Delaware', 'New York', 'California', 'Texas', 'Illinois', 'Florida', 'Ohio', 'Massachusetts'],
  },
  reportsWithRelations: {
    ours: `query ($key: Date) {
      reports(where: { publishedOn: { eq: $key } }) { nodes { title relations { confidence cause { text } effect { text } } } }
    }`,
    theirs: `query ($key: String) {
      reports(where: { publishedOn: { eq: $key } }, sort: [{ source: ASC }, { id: ASC }], limit: 20) {
        title relations(sort: [{ position: ASC }]) { confidence cause { text } effect { text } }
      }
    }`,
    keys: ['03-02', '03-05', '03-11', '03-17', '03-24', '03-30', '04-07', '04-13', '06-01', '06-18'].map(
      (day) => `1987-${day}`,
    ),
  },
};
