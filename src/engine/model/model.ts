export interface ChatMessage {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface Completion {
  messages: ChatMessage[];
  maxTokens: number;
  temperature?: number;
  seed?: number;
  /** A JSON Schema that the reply must follow. */
  schema?: object;
}

/** A language model, with its address and key out of the caller's reach. */
export interface Model {
  readonly name: string;
  readonly contextTokens: number;
  /** Gives the whole reply, telling `onText` of all the text so far as it grows. A failure is a `Problem`. */
  complete(completion: Completion, signal: AbortSignal, onText?: (soFar: string) => void): Promise<string>;
}
