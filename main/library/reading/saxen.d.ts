/** The part of saxen that is used here. The package has no types of its own. */
declare module 'saxen' {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): this;
    on(event: 'text', listener: (text: string, decode: Decode) => void): this;
    on(event: 'closeTag' | 'cdata', listener: (nameOrText: string) => void): this;
    /** Throws when the text is not XML. */
    parse(xml: string): void;
  }
}
