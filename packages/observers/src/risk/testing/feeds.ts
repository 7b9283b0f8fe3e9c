import { risk } from '@parlor/core/risk';
import { Scene } from '@parlor/core/risk/testing';
import { Observable, startWith, Subject } from 'rxjs';

/** A sketched position whose steps reach a feed. */
export class WatchedScene extends Scene {
  private readonly steps = new Subject();

  override play(action, dice?: number[]) {
    const told = this.events.length;
    super.play(action, dice);
    this.steps.next(this.events.slice(told));
    return this;
  }

  feed(viewer = 'host') {
    const { terms } = this.state;
    const updates = new Observable((subscriber) =>
      this.steps.pipe(startWith([])).subscribe((events) =>
        subscriber.next({
          events: events.map((event) => risk.viewEvent(event, viewer)),
          view: risk.view(this.state, viewer),
        }),
      ),
    );
    return { names: ['Ann', 'Bo', 'Cy'].slice(0, terms.rights.length), terms, updates };
  }

  /** Ends the move from its attack phase. */
  finishMove() {
    return this.play({ type: 'end-attack' }).play({ type: 'end-move' });
  }

  /** A whole move that places its armies and does nothing else. */
  idle() {
    this.play(risk.choices(this.view, this.state.terms).at(-1).action);
    return this.finishMove();
  }
}

/** A list that grows as the observable emits. */
export function collect(observable) {
  const seen = [];
  observable.subscribe((value) => seen.push(value));
  return seen;
}
