import { z } from 'zod';
import { messageOf } from '../base/errors';
import { parseDice } from './parse';

export const diceText = z.string().superRefine((text, context) => {
  try {
    parseDice(text);
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});
