import { Kind } from '../../src/mine/entities/clues.ts';
import type { DomainTable } from '../../src/mine/entities/domain-table.ts';
import { weighClues, type Weights } from '../../src/mine/entities/importance.ts';
import type { Method } from '../../src/mine/entities/method.ts';
import { rankAsPrinted } from '../../src/mine/entities/paper.ts';
import { rank, rankWith } from '../../src/mine/entities/ranking.ts';
import { rankByTopics } from './lda.ts';
import { rankByVectors } from './vectors.ts';

/** Our method with one part changed. */
function altered(change: (table: DomainTable, weights: Weights) => void): Method {
  return async (table) => {
    await table.measureBackground();
    const weights = weighClues(table);
    change(table, weights);
    return rankWith(table, weights);
  };
}

function without(...kinds: number[]): Method {
  return altered(({ genre, domains }, { weights }) => {
    for (let clue = 0; clue < genre.clues.size; clue++) {
      if (kinds.includes(genre.clues.kind(clue))) weights.fill(0, clue * domains, (clue + 1) * domains);
    }
  });
}

/** Every context of a seed is kept, and weighs its EF, the paper's p(t|d), scaled to about our weights. */
const withoutImportance = altered((table, { weights, contexts }) => {
  contexts.forEach((kept, domain) => {
    kept.length = 0;
    for (let context = 0; context < table.genre.clues.size; context++) {
      if (table.genre.clues.kind(context) !== Kind.Context) continue;
      const ef = table.entityFrequency(context, domain);
      weights[context * table.domains + domain] = 10 * ef;
      if (ef > 0) kept.push({ context, di: ef });
    }
  });
});

/** In headlines, the other words stand in for a session. */
const SESSION = [Kind.Session, Kind.NearWord, Kind.Word];

/** EI 4.2's comparisons. NEQ and NEM rank once, as their papers do. */
export const METHODS: Record<string, { method: Method; bootstraps: boolean }> = {
  Ours: { method: rank, bootstraps: true },
  'As printed': { method: rankAsPrinted, bootstraps: true },
  NoDI: { method: withoutImportance, bootstraps: true },
  NoClick: { method: without(Kind.Host, ...SESSION), bootstraps: true },
  NoSession: { method: without(...SESSION), bootstraps: true },
  NEQ: { method: rankByVectors, bootstraps: false },
  NEM: { method: rankByTopics, bootstraps: false },
};
