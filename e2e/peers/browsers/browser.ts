/** One tab of a browser with an empty profile, which closes with the test. Elements are found by XPath. */
export interface Browser {
  visit(url: string): Promise<void>;
  reload(): Promise<void>;
  click(element: string): Promise<void>;
  /** A newline is the Enter key. */
  type(element: string, text: string): Promise<void>;
  chooseFile(element: string, path: string): Promise<void>;
  /** Clicks an element in a web story's frame, and gives false if it is not there yet. */
  clickInStory(element: string): Promise<boolean>;
  /** Runs the function in the page, so it sees nothing but its argument. */
  run<T>(script: (argument: string) => T, argument?: string): Promise<Awaited<T>>;
}
