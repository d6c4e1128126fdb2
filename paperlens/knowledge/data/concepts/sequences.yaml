- id: rnn
  name: Recurrent networks
  aliases: [recurrent neural network, recurrent network, recurrent layer, RNN]
  rests_on: [mlp]
  problem_before: A fixed-size input cannot hold a sequence of any length.
  what_it_does: Reads one item at a time, and carries a hidden state from each step to the next.
  first_principles: >-
    The state is a running summary of what has been read. The same weights update it at every step, so
    length does not matter.
  in_practice: >-
    $h_t = \tanh(W x_t + U h_{t-1} + b)$. Training unrolls the steps; on long sequences, detach the state
    between chunks.
  pitfalls:
    - PyTorch expects (time, batch, features) unless `batch_first=True`.
    - Pack padded sequences, or the padding enters the state.

- id: lstm
  name: LSTM
  aliases: [LSTM, long short term memory, BLSTM, BiLSTM]
  rests_on: [rnn]
  problem_before: In a plain recurrent network, gradients vanish over long gaps.
  what_it_does: Adds a memory cell, with gates that decide what to forget, write and read.
  first_principles: >-
    The cell is changed by addition, not rewritten. While the forget gate stays near 1, information and
    gradients cross many steps almost untouched.
  in_practice: >-
    $c_t = f \odot c_{t-1} + i \odot g$ and $h_t = o \odot \tanh(c_t)$. `nn.LSTM` stores its gates in
    the order input, forget, candidate, output.
  pitfalls:
    - '`nn.LSTM` has no peephole connections, which many older papers use.'
    - Its `dropout` acts only between layers.

- id: gru
  name: GRU
  aliases: [GRU, gated recurrent unit]
  rests_on: [rnn]
  problem_before: >-
    Plain recurrent networks forget quickly, and an LSTM needs two states and three gates.
  what_it_does: Blends the old state with a candidate, using an update gate and a reset gate.
  first_principles: >-
    The update gate can copy the state forward unchanged, which keeps memories and gradients alive. The
    reset gate lets the candidate ignore the past.
  in_practice: >-
    `nn.GRU` computes $h_t = (1-z) \odot n + z \odot h_{t-1}$, where $n$ is the candidate.
  pitfalls:
    - Some papers swap $z$ and $1-z$.
    - >-
      PyTorch applies the reset gate after the recurrent matrix product; the original applies it before.

- id: encoder-decoder
  name: Encoder-decoder models
  aliases: [sequence to sequence, seq2seq, encoder decoder attention, encoder decoder transformer, RNN
      encoder decoder]
  rests_on: [language-model]
  problem_before: In tasks such as translation, input and output differ in length and order.
  what_it_does: One network reads the input, and another writes the output a token at a time.
  first_principles: >-
    The decoder is a language model that is also shown a representation of the input, so it predicts what
    comes next given both.
  in_practice: >-
    In training, feed the decoder the true output shifted right by a start token (teacher forcing). At
    test time, feed it its own predictions.
  pitfalls:
    - Without the shift the decoder learns to copy, and the loss looks very good.

- id: language-model
  name: Autoregressive language modelling
  aliases: [language model, language modeling, language modelling, next token prediction]
  rests_on: [cross-entropy, embedding]
  problem_before: There are far too many possible sequences to give each its own probability.
  what_it_does: Predicts each token from the ones before it.
  first_principles: >-
    The probability of a sequence is the product of each token's probability given its past. Any text
    is then its own training label.
  in_practice: >-
    Apply cross-entropy between the logits at position $t$ and the token at $t+1$. Perplexity is the exponential
    of the mean loss.
  pitfalls:
    - Perplexities under different tokenisers cannot be compared.

- id: beam-search
  name: Beam search
  aliases: [beam search, beam size, beam width]
  rests_on: [language-model]
  problem_before: Taking the likeliest token at each step can miss the likeliest sequence.
  what_it_does: Keeps the best few partial sequences at each step.
  first_principles: >-
    A choice that looks second best now may lead somewhere better. Carrying several candidates delays
    the decision at a fixed cost.
  in_practice: >-
    Extend each candidate by every token, add log-probabilities, and keep the top $k$. Set finished candidates
    aside.
  pitfalls:
    - Summed log-probabilities favour short outputs, so most systems normalise for length.
    - Reorder the decoder's cached state along with the beams.

- id: subwords
  name: Subword tokenisation
  aliases: [byte pair encoding, BPE, wordpiece, word piece, sentencepiece, subword unit]
  problem_before: A word vocabulary misses rare words, and characters make sequences long.
  what_it_does: Keeps frequent words whole and splits rare ones into pieces.
  first_principles: >-
    BPE starts from characters and keeps merging pairs that often occur together. Any word can still be spelled,
    and common ones take one token.
  in_practice: >-
    Learn the vocabulary on the training text, and store it with the model. Byte-level variants have no
    unknown token.
  pitfalls:
    - A checkpoint works only with its own vocabulary, casing and special tokens.

- id: negative-sampling
  name: Negative sampling
  aliases: [negative sampling, noise contrastive estimation]
  rests_on: [cross-entropy, embedding]
  problem_before: A softmax over millions of items is too costly to compute for every example.
  what_it_does: Trains the model to tell an observed pair from a few randomly drawn ones.
  first_principles: >-
    Raising the true item's score and lowering a few random ones moves the scores in a useful direction
    without visiting every item.
  in_practice: >-
    For $k$ negatives, minimise $-\log\sigma(s^+) - \sum_{i=1}^k \log\sigma(-s_i^-)$. Noise-contrastive
    estimation also corrects each score for the noise distribution.
  pitfalls:
    - >-
      The distribution that negatives are drawn from changes the result. Word2vec uses counts to the power
      0.75.
