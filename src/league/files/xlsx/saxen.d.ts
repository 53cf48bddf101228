/** The part of saxen that is used. The package has no types of its own. */
declare module 'saxen' {
  export function decode(text: string): string;

  export class Parser {
    on(
      event: 'openTag',
      listener: (name: string, attributes: () => Record<string, string>) => void,
    ): this;
    on(event: 'closeTag' | 'text' | 'cdata', listener: (value: string) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
