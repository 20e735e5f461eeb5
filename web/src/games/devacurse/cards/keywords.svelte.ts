/** The effects of the keywords of the sheet that this page shows, by their word in a card's skills. */
class Keywords {
  meanings = $state.raw<Record<string, string>>({});

  meaningOf(word: string) {
    return Object.hasOwn(this.meanings, word) ? this.meanings[word] : "";
  }
}

export const keywords = new Keywords();
