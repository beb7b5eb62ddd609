/** Serves Clausal's graph through `@neo4j/graphql`, as its own guide does, and sends its URL to its parent. */
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import { Neo4jGraphQL } from '@neo4j/graphql';
import { auth, driver as connect } from 'neo4j-driver';

const typeDefs = `
  type Contract @node {
    id: String!
    source: String!
    title: String
    governingLaw: String
    effectiveDate: String
    elements: [Element!]! @relationship(type: "IN_CONTRACT", direction: IN)
  }
  type Element @node {
    parties: [Party!]! @relationship(type: "NAMES", direction: OUT)
    kind: String!
  }
  type Party @node {
    name: String!
  }
  type Clause @node {
    id: String!
    number: String
    text: String!
    rarity: Float
    contractType: String
    repeatOf: String
    contract: [Contract!]! @relationship(type: "IN_CONTRACT", direction: OUT)
  }
  type Report @node {
    id: String!
    source: String!
    title: String
    publishedOn: String
    relations: [CausalRelation!]! @relationship(type: "IN_REPORT", direction: IN)
  }
  type CausalRelation @node {
    position: Int!
    confidence: Float!
    cause: [Mention!]! @relationship(type: "HAS_CAUSE", direction: OUT)
    effect: [Mention!]! @relationship(type: "HAS_EFFECT", direction: OUT)
  }
  type Mention @node {
    text: String!
  }
`;

async function main(url: string): Promise<void> {
  const { NEO4J_USERNAME = 'neo4j', NEO4J_PASSWORD } = process.env;
  const driver = connect(url, NEO4J_PASSWORD ? auth.basic(NEO4J_USERNAME, NEO4J_PASSWORD) : undefined);
  const server = new ApolloServer({ schema: await new Neo4jGraphQL({ typeDefs, driver }).getSchema() });
  process.send!((await startStandaloneServer(server, { listen: { host: '127.0.0.1', port: 0 } })).url);
}

void main(process.argv[2]!);
