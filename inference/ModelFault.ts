/** The models cannot run for now, whatever they are given. */
export class ModelFault extends Error {
  readonly passing = true;
}
