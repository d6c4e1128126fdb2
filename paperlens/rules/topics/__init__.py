"""The paper's sentences, filed under the headings of the checklist, the recipe and the target."""
