import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { JobStatus } from './enums';

@InputType({
  description: 'A document to ingest. The same one again changes nothing, and a name alone never replaces a document.',
})
export class DocumentInput {
  @Field(() => String, { description: 'Plain text or Markdown, stored exactly.' })
  text!: string;

  @Field(() => String, { nullable: true, description: 'Shown as its source. It is never read as a path.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Its title or headline.' })
  title?: string | null;

  @Field(() => String, { nullable: true, description: "A report's date, in any unambiguous spelling." })
  date?: string | null;

  @Field(() => String, { nullable: true, description: 'Where it was published. It is never fetched.' })
  url?: string | null;

  @Field(() => String, { nullable: true, description: "A report's publisher." })
  publisher?: string | null;
}

@ObjectType({ description: 'A document that was not ingested.' })
export class Failure {
  @Field(() => String, { description: 'Its name.' })
  source!: string;

  @Field(() => String, { description: 'What is wrong with it.' })
  cause!: string;

  @Field(() => String, { description: 'What to do about it.' })
  remedy!: string;
}

@ObjectType({ description: 'Work that runs in the background. Follow it with the `job` query.' })
export class Job {
  @Field(() => ID, { description: 'What the `job` query takes.' })
  id!: string;

  @Field(() => JobStatus, { description: 'How far it has come.' })
  status!: JobStatus;

  @Field(() => Int, {
    description: 'The documents that it was given. An uploaded file counts as one until it is read.',
  })
  total!: number;

  @Field(() => Boolean, { nullable: true, description: 'It removes documents. Null in a job from before 0.5.' })
  removes!: boolean | null;

  @Field(() => String, { nullable: true, description: 'Why it FAILED, or why it waits.' })
  error!: string | null;
}
