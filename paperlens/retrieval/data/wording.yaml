# Words that say nothing about a question's subject.
stop_words: [
  a, about, also, am, an, and, any, apart, are, as, at, be, been, being, but, by, can, could, did, do, does,
  doing, done, either, else, for, from, get, gets, go, goes, got, had, happen, happens, has, have, having, he,
  here, his, how, i, if, in, into, is, it, its, kind, like, look, made, make, makes, many, may, me, might, much,
  must, my, need, needs, "no", not, of, "on", once, or, our, out, paper, please, put, s, shall, should, so, some, such,
  tell, than, that, the, their, them, then, there, these, they, this, those, to, too, up, us, use, used, uses, using,
  very, want, was, we, were, what, when, where, whether, which, while, who, whose, why, will, with, would, you, your,
  authors,
]

# Regular expressions, matched without regard to case.
patterns:
  wants_value: >-
    \bhow (many|much|long|wide|deep|big|large|small|often|strong|high)|\b(size|rate|value|number|dimension|width|depth|length|ratio|factor|weight|count|coefficient|constant|threshold|exponent|margin|probability|scale|setting|point)s?\b
  aside_title: '^(abstract|introduction|related|prior work|previous work|conclu|discussion|acknowledg|future|summary|broader|limitation)'
  own_work: '\b(we|our|(is|are|was|were) (\w+ly |then |also |first )?(\w+ed|set|kept|drawn|fed|chosen|done))\b'
  choice: '\b(we (\w+ ){0,2}(use|set|train|appl|cho|adopt|employ|fix|initiali)\w*|(is|are|was|were) (set|fixed|used|trained|applied)|in (practice|this work|(all )?our experiments)|by default)\b'
