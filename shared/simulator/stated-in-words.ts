export { statedInWords } from '../import/monsters/powers/stated-in-words';
