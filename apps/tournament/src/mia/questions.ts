import { randomUUID } from 'node:crypto';
import type { Client } from './roster.ts';
import type { Answer } from './wire.ts';

interface Question {
  readonly client: Client;
  readonly keywords: readonly Answer['keyword'][];
  readonly onAnswer: (answer: Answer) => void;
}

interface Wait {
  readonly isOver: () => boolean;
  readonly resolve: () => void;
  readonly timer: NodeJS.Timeout | undefined;
}

/** The open questions, by token, and the one clock that runs for them all. */
export class Questions {
  private readonly open = new Map<string, Question>();
  private waiting: Wait | undefined;
  private closed = false;

  ask(message: string, question: Question): void {
    const token = randomUUID();
    this.open.set(token, question);
    question.client.line.send(`${message};${token}`);
  }

  /** An answer that fits no open question of that client changes nothing. */
  take(answer: Answer, { name, sender }: Client): void {
    const question = this.open.get(answer.token);
    if (question?.client.sender !== sender || question.client.name !== name) return;
    if (!question.keywords.includes(answer.keyword)) return;
    this.open.delete(answer.token);
    question.onAnswer(answer);
    this.review();
  }

  /** Waits until it is over or the time is up, and then closes every question. */
  wait(isOver: () => boolean, limitMs?: number): Promise<void> {
    return new Promise((resolve) => {
      if (this.closed) return;
      // The sockets are read first: an answer is not late because the host was busy.
      const endSoon = (): void => void setImmediate(() => this.end(wait));
      const timer = limitMs === undefined ? undefined : setTimeout(endSoon, limitMs);
      const wait = { isOver, resolve, timer };
      this.waiting = wait;
      if (isOver()) endSoon();
    });
  }

  /** Call it when something has changed that may end the wait. */
  review(): void {
    if (this.waiting?.isOver()) this.end(this.waiting);
  }

  /** No wait ends after this, so the round under way goes no further. */
  close(): void {
    this.closed = true;
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }

  private end(wait: Wait): void {
    if (wait !== this.waiting) return;
    clearTimeout(wait.timer);
    this.waiting = undefined;
    this.open.clear();
    wait.resolve();
  }
}
