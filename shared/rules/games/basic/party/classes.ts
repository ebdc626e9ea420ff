export const LANGUAGES = (
  'Bugbear, Doppelgänger, Dragon, Dwarvish, Elvish, Gargoyle, Gnoll, Gnomish, Goblin, Halfling, Harpy, Hobgoblin, ' +
  'Kobold, Lizard man, Medusa, Minotaur, Ogre, Orcish, Pixie, Human dialect'
).split(', ');
