// The page's own few words, in the language of the document.

declare const WORDS: Record<string, Record<string, string> | undefined>;

export function word(name: string): string {
  return WORDS[document.documentElement.lang]?.[name] ?? name;
}

export function speak(language: string): void {
  document.documentElement.lang = language;
  document.title = word("page-name");
  document.querySelector("meta[name=description]")?.setAttribute("content", word("page-about"));
}

/** Until the game has said which language the player chose. */
export function speakAsTheSystem(): void {
  const codes = navigator.languages.map((locale) => locale.split("-")[0] ?? "");
  speak(codes.find((code) => code in WORDS) ?? "en");
}
