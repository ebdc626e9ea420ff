import { expect, test } from 'vitest';
import { roundsOfSpan, withDuration } from '@shared/engine/effects/spans';
import { powerSchema } from '@shared/model/content/effect';
import { formatRange, formatSpan, readRange, readSpan } from '@shared/model/content/measures';
import { RULESET_IDS } from '@shared/model/ruleset-ids';
import { rulesetOf } from '@shared/rules/registry';

test.each([
  ['30 ft', { feet: 30 }],
  ['60’ + 10’/level', { feet: 60, perLevel: 10 }],
  ['10 yards per level, up to 90 ft', { perLevel: 30, most: 90 }],
  ['1,000 feet', { feet: 1000 }],
  ['1 mile', { feet: 5280 }],
  ['0', { kind: 'caster' }],
  ['far away', { kind: 'far-away' }],
  ['Touch (or thrown)', { kind: 'touch', text: 'or thrown' }],
  ['6"', { text: '6"' }],
  ['As far as the eye can see', { text: 'As far as the eye can see' }],
])('a range of %s', (words, range) => expect(readRange(words)).toEqual(range));

test.each([
  ['3 segments', { segments: 3 }],
  ['1 turn + 5 rounds/level', { turns: 1, perLevel: { rounds: 5 } }],
  ['2 hours + 1 a level', { hours: 2, perLevel: { hours: 1 } }],
  ['1d4+1 rounds', { rounds: '1d4+1' }],
  ['2 weeks', { days: 14 }],
  ['Instantaneous', { kind: 'instant' }],
  ['1 day, or until it attacks', { days: 1, text: 'or until it attacks' }],
  ['3', { text: '3' }],
  ['Until dispelled', { text: 'Until dispelled' }],
])('a time of %s', (words, span) => expect(readSpan(words)).toEqual(span));

test.each(RULESET_IDS)('the words of every measure in %s read back as the same numbers', (id) => {
  for (const { range, duration, casting } of rulesetOf(id).spells) {
    expect(readRange(formatRange(range))).toEqual(range);
    for (const span of [duration, casting ?? duration]) expect(readSpan(formatSpan(span))).toEqual(span);
  }
});

test('a turn is as many rounds as its game has', () => {
  const span = { turns: '1d6', perLevel: { minutes: 1 } };
  expect(roundsOfSpan(span, rulesetOf('basic').time)).toBe('(1d6)x60+6x{L}');
  expect(roundsOfSpan(span, rulesetOf('first-edition').time)).toBe('(1d6)x10+1x{L}');
});

test('a power written in words gives its condition the rounds of its duration', () => {
  const effects = [{ condition: { name: 'held', forDuration: true } }];
  const power = powerSchema.parse({ name: 'Gaze', duration: '2 turns', effects });
  expect(withDuration(power, rulesetOf('basic').time).effects).toEqual([
    { condition: { name: 'held', rounds: '120' } },
  ]);
});
