import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtModel } from '../cli/built.ts';
import { newReader } from '../reader/reader.ts';
import { plainSection } from '../text/section.ts';
import { NO_CARRY } from './carry.ts';
import { labelDocument } from './document.ts';
import { labelSection } from './label.ts';
import { typedTerm } from './look-up.ts';
import { Scorer } from './score.ts';
import { DEFAULT_SELECTION } from './select.ts';

const model = builtModel();
const scorer = new Scorer(model, newReader(model.id), 0);
const termsOf = (text: string, selection = DEFAULT_SELECTION) => labelDocument(scorer, selection, text).terms;
const termFor = (text: string, wording: string) => termsOf(text).find((term) => term.text === wording);

describe('the sense', () => {
  it.each([
    ['The transformer uses attention over all tokens during training.', 'transformer', 'transformer@ai'],
    ['A transformer at the substation failed and the grid lost power.', 'transformer', 'transformer@energy'],
    ['The Linux driver crashed the kernel at boot.', 'kernel', 'kernel@systems'],
    ['The SVM classifier needs a nonlinear kernel to separate the two classes.', 'kernel', 'kernel@math'],
    [
      'We attached an eBPF probe to the kernel on one server.\n\nThe model runs on one GPU.',
      'kernel',
      'kernel@systems',
    ],
    ['Each CUDA thread block runs the kernel on its own tile.', 'kernel', 'gpu kernel@systems'],
    ['The earbuds have 11 mm drivers and deep bass.', 'drivers', 'driver@gadgets'],
    ['We rewrote the parser in Rust for memory safety.', 'Rust', 'rust@programming'],
    ['We fine-tuned the model with LoRA.', 'LoRA', 'lora@ai'],
    ['The sensor reports over LoRa every hour.', 'LoRa', 'lora@networking'],
    ['The laptop has a 100Wh battery.', 'Wh', 'wh@energy'],
    ['The router supports Wi-Fi 9.', 'Wi-Fi 9', 'wi-fi@networking'],
    ['They announced GPT-9 today.', 'GPT-9', 'gpt@ai'],
    ["The eBPF's verifier rejected it.", 'eBPF', 'ebpf@systems'],
  ])('in "%s" of %s is %s', (text, wording, sense) => expect(termFor(text, wording)?.sense).toBe(sense));

  it.each([
    'Rust on the hinge made the gate squeak.',
    'Swift played Wembley three nights in a row.',
    'The sofa arrived in a shipping container.',
    'LET THE DOUGH REST AND SOAP THE PAN.',
    'R. Smith typed -R by mistake.',
    'Is it going to rain? It looks like it.',
  ])('is everyday in "%s", so nothing is listed', (text) => expect(termsOf(text)).toEqual([]));

  it("is the article's own, where it spells an acronym out", () => {
    const text = 'Our servers store each Regional Access Grant (RAG) in a database. A RAG expires in a year.';
    expect(termFor(text, 'RAG')).toMatchObject({ sense: null, explanation: 'Regional Access Grant' });
  });

  it('is not explained by a phrase that has nothing in common with it', () => {
    expect(
      termFor('The Linux bug came from eBPF, a friend from my old school told me.', 'eBPF')?.explanation,
    ).toBeNull();
  });

  it('is found for typed words in any letter case', () => {
    expect(typedTerm(scorer, 'BLOOM filters')?.sense).toBe('bloom filter@data');
    expect(typedTerm(scorer, '100Wh')?.sense).toBe('wh@energy');
    expect(typedTerm(scorer, ' ?! ')).toBeNull();
  });
});

it.each([
  ['We give Docker 4 GB of memory for each container.', 'Docker'],
  ['Llama 3 tokens are cheap for the LLM.', 'Llama 3'],
  ['Python 3.12 bytes objects are immutable in the compiler.', 'Python 3.12'],
  ['We moved the compiler to Python 2 years ago.', 'Python'],
  ['We moved the compiler to Python 3.12 last year.', 'Python 3.12'],
])('tells a version from an amount in "%s"', (text, term) => {
  expect(termsOf(text).map((found) => found.text)).toContain(term);
});

it('finds a definition whose verb has emphasis', () => {
  const text =
    'Zorp **is** a tool that filters packets in the kernel. We run Zorp in the Linux kernel with eBPF.';
  expect(termFor(text, 'Zorp')?.explanation).toBe('a tool that filters packets in the kernel');
});

it('reads a word alike whether or not it has been shouted before', () => {
  const plain = 'The compiler opens a window for each thread of the process.';
  const fresh = new Scorer(builtModel(), scorer.reader, 0);
  labelDocument(fresh, DEFAULT_SELECTION, 'INSTALL THE DRIVER FOR WINDOWS NOW');
  expect(labelDocument(fresh, DEFAULT_SELECTION, plain).terms).toEqual(termsOf(plain));
});

describe('marks', () => {
  const text = 'We load eBPF at boot. Our eBPF routine checks each Bloom filter in the Linux kernel.';
  const marksOf = (zones: { muted?: number[]; code?: number[] }) =>
    labelSection(scorer, DEFAULT_SELECTION, { ...plainSection(text), ...zones }, 0, NO_CARRY).terms.filter(
      ({ marked }) => marked,
    );
  const startOfEbpf = (zones: { muted?: number[]; code?: number[] }) =>
    marksOf(zones).find(({ term }) => term === 'ebpf')?.start;

  it('go on the first use outside links', () => {
    expect([startOfEbpf({}), startOfEbpf({ muted: [3, 12] }), startOfEbpf({ muted: [0, 40] })]).toEqual([
      8,
      26,
      undefined,
    ]);
  });

  it('go on inline code only when all of it is the term', () => {
    expect([startOfEbpf({ code: [8, 12] }), startOfEbpf({ code: [3, 12] })]).toEqual([8, 26]);
  });

  it('are not repeated in the next section, but may be much later', () => {
    const section = plainSection(text);
    const { carry } = labelSection(scorer, DEFAULT_SELECTION, section, 0, NO_CARRY);
    const isMarkedIn = (index: number) =>
      labelSection(scorer, DEFAULT_SELECTION, section, index, carry).terms.find(({ term }) => term === 'ebpf')
        ?.marked;
    expect([isMarkedIn(1), isMarkedIn(9)]).toEqual([false, true]);
  });

  it('are the same when only the terms that have a meaning are scored', () => {
    const section = plainSection(
      `${text} ZorpQL is a query language that filters packets in the kernel. We run ZorpQL beside QuuxDB and its spline decoder.`,
    );
    const [all, marks] = (['all', 'marks'] as const).map((scope) =>
      labelSection(scorer, { threshold: 0.11, cap: 100 }, section, 0, NO_CARRY, scope),
    );
    expect(marks.terms).toEqual(all.terms.filter(({ sense, explanation }) => sense ?? explanation));
    expect(marks.terms.map((term) => term.text)).toContain('ZorpQL');
    expect(marks.carry).toEqual(all.carry);
  });

  it('go on a term that nothing explains only high on the slider', () => {
    const unknown = 'The compiler passes each module to ZorpQL before the linker runs.';
    const isMarked = (threshold: number) =>
      termsOf(unknown, { threshold, cap: 100 }).find((term) => term.text === 'ZorpQL')?.marked;
    expect([isMarked(0.11), isMarked(0.01)]).toEqual([false, true]);
  });

  it('keep off a very common word, even where the page makes it look technical', () => {
    const page =
      'This was my first engineering job. Our Kubernetes cluster runs each batch workload on a schedule.';
    expect(termFor(page, 'job')?.marked).not.toBe(true);
  });

  it('are less likely on a term that the article explains', () => {
    const plain = termFor('We use eBPF, and we watch the packets that the kernel drops.', 'eBPF')!;
    const explained = termFor('We use eBPF, a way to watch the packets that the kernel drops.', 'eBPF')!;
    expect(explained.explanation).toBe('a way to watch the packets that the kernel drops');
    expect(explained.p).toBeLessThan(plain.p);
  });
});

describe('candidates beyond the glossary', () => {
  it('have whole boundaries', () => {
    const texts = termsOf('We train the network with a new variational spline decoder on GPUs.').map(
      ({ text }) => text,
    );
    expect(texts).toContain('variational spline decoder');
    expect(texts).not.toContain('variational');
  });

  it('leave out people and places', () => {
    const text = 'Maria Kowalczyk wrote the compiler in Rotterdam. Kowalczyk later ported it to Linux.';
    expect(termsOf(text).filter((term) => /Maria|Kowalczyk|Rotterdam/.test(term.text))).toEqual([]);
  });
});

it('gives any text terms that are where they say, with probabilities, under the cap', () => {
  const piece = fc.oneof(
    fc.constantFrom('eBPF', 'Rust', "kernel's", 'GPT-9', '5 W', '(TLS)', ', a ', '. ', '\n\n', ' ', '-'),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const text = pieces.join('');
    const terms = termsOf(text, { threshold: 0, cap: 25 });
    for (const term of terms) {
      expect(text.slice(term.start, term.end)).toBe(term.text);
      expect(term.p >= 0 && term.p <= 1).toBe(true);
    }
    expect(terms.filter(({ marked }) => marked).length).toBeLessThanOrEqual(6);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
