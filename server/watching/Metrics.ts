import type { RequestHandler } from 'express';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { eq } from '../../graph/filter';
import type { Store } from '../../graph/Store';

export class Metrics {
  private readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly requests = new Histogram({
    name: 'clausal_request_duration_seconds',
    help: 'Requests, by route and status. Status 499 is one whose connection closed before its reply was whole.',
    labelNames: ['route', 'status'],
    buckets: [0.01, 0.05, 0.25, 1, 5, 30, 120],
    registers: this.registers,
  });
  readonly open = this.gauge('clausal_open_requests', 'Requests that are waiting or being answered.');
  readonly failures = new Counter({
    name: 'clausal_failures_total',
    help: 'Requests that met an unexpected error.',
    registers: this.registers,
  });
  private readonly documents = this.gauge('clausal_documents', 'Documents in the graph.', ['kind']);
  private readonly jobs = this.gauge('clausal_open_jobs', 'Jobs that are queued or running.');
  private readonly up = this.gauge('clausal_store_up', '1 if the database answers.');

  constructor(
    private readonly store: Store,
    private readonly storeAnswers: () => Promise<boolean>,
  ) {
    collectDefaultMetrics({ register: this.registry });
  }

  readonly route: RequestHandler = async (_request, response) => {
    const up = await this.storeAnswers();
    this.up.set(Number(up));
    if (up) {
      this.documents.set({ kind: 'contract' }, await this.store.count('Contract'));
      this.documents.set({ kind: 'report' }, await this.store.count('Report'));
      this.jobs.set(await this.store.count('Job', eq('open', true)));
    }
    response.set({ 'Content-Type': this.registry.contentType, 'Cache-Control': 'no-store' });
    response.end(await this.registry.metrics());
  };

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name, help, labelNames, registers: this.registers });
  }
}
