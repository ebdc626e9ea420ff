import type { SkillBonus } from '../../../../api/exploring';

const SLOTS = /\s*\(?\b(\d)\)?$/;

/** Reads proficiencies as they are typed: "riding 2" has two slots, and "riding" one. Those of one name add up. */
export function readProficiencies(typed: readonly string[]): SkillBonus[] {
  const bySubject = new Map<string, SkillBonus>();
  for (const name of typed) {
    const subject = name.replace(SLOTS, '').toLowerCase();
    const earlier = bySubject.get(subject);
    const bonus = Number(SLOTS.exec(name)?.[1] ?? 1) + (earlier?.ruling.bonus ?? 0);
    bySubject.set(subject, { name: earlier ? `${subject} ${bonus}` : name, ruling: { bonus } });
  }
  return [...bySubject.values()];
}
