/** The list of something that has gone. */
export const NO_NODES = { nodes: [], totalCount: 0, pageInfo: { hasNextPage: false, endCursor: null } };
