import type { RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { aggressive } from './aggressive.ts';
import { benevolent } from './benevolent.ts';
import { characters } from './characters.ts';
import { cheater } from './cheater.ts';
import { riskCoach } from './coaching/coach.ts';
import { easy } from './easy.ts';
import { hard, master, medium } from './ladder.ts';
import { riskOddsmaker } from './oddsmaker.ts';
import { randomBot } from './random.ts';
import { search } from './search.ts';

export const riskBots: readonly BotKind<RiskTypes>[] = [
  aggressive,
  benevolent,
  randomBot,
  cheater,
  easy,
  medium,
  hard,
  master,
  ...characters,
  search,
];

export const riskExpert: Expert<RiskTypes> = { coach: riskCoach, oddsmaker: riskOddsmaker };
