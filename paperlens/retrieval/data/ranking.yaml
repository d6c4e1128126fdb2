# The weight of each signal in a passage's score. Written by benchmarks/ask_ranking.py.
with_meaning:
  words: 5.5
  word_pairs: 1.1
  words_before: 2.2
  paragraph_words: 2.3
  section_words: 1.7
  names: 0.6
  paragraph_names: 0.6
  value: 2.3
  own_work: 0.3
  choice: 1.5
  aside: -1.8
  formula: -1.9
  meaning: 4.6
  meaning_before: 3.1
  paragraph_meaning: 1.4
  subject: 8.3
  grid: 1.1
  grid_experiment: 0.8
words_only:
  words: 7.0
  word_pairs: 1.2
  words_before: 3.5
  paragraph_words: 2.9
  section_words: 1.9
  names: 1.1
  paragraph_names: 0.8
  value: 2.2
  own_work: 0.4
  choice: 1.4
  aside: -2.0
  formula: -1.6
  subject: 8.9
  grid: 0.8
  grid_experiment: 1.3
