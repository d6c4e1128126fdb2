- id: message-passing
  name: Graph neural networks
  aliases: [graph neural network, GNN, message passing neural network, neighborhood aggregation]
  rests_on: [mlp]
  problem_before: A graph's nodes have no fixed order or number of neighbours.
  what_it_does: Updates each node from an order-free summary of its neighbours.
  first_principles: >-
    A sum or a mean does not care how many terms it has or in what order. After $k$ rounds, a node has
    heard from all those within $k$ hops.
  in_practice: Keep the edges as an index list, and aggregate with `index_add_` or a sparse product.
  pitfalls:
    - Store an undirected edge in both directions.
    - Many layers make all nodes look alike (over-smoothing).

- id: graph-convolution
  name: Graph convolution
  aliases: [graph convolution, graph convolutional network, graph convolutional layer, GCN]
  rests_on: [message-passing]
  problem_before: Filters defined by a graph's eigenvectors are costly to compute.
  what_it_does: >-
    Takes a degree-weighted sum over each node and its neighbours, then applies a shared linear layer.
  first_principles: >-
    Linked nodes tend to be alike, so smoothing features along edges helps. Dividing by the degrees stops
    well-connected nodes from dominating.
  in_practice: >-
    $H' = \sigma(\tilde D^{-1/2} \tilde A \tilde D^{-1/2} H W)$ with $\tilde A = A + I$. Compute the normalised
    matrix once.
  pitfalls:
    - Take the degrees after adding the self-loops.

- id: skip-gram
  name: Skip-gram
  aliases: [skip gram, skipgram, word2vec]
  rests_on: [embedding, softmax]
  problem_before: Counting which items occur together gives huge, sparse vectors.
  what_it_does: Learns a vector for each item by predicting the items near it.
  first_principles: >-
    Items with the same neighbours must make the same predictions, so they get similar vectors. Random
    walks turn a graph into such sequences.
  in_practice: >-
    Keep separate input and output tables, and score a pair by a dot product. Use negative sampling or
    a hierarchical softmax for a large vocabulary.
  pitfalls:
    - >-
      The window size and the subsampling of frequent items can change the result as much as the model does.

- id: matrix-factorisation
  name: Matrix factorisation
  aliases: [matrix factorization, collaborative filtering, latent factor model]
  rests_on: [embedding]
  problem_before: Each user has rated only a tiny share of the items.
  what_it_does: Scores a user and an item by the dot product of their learned vectors.
  first_principles: >-
    If a few hidden tastes explain most choices, the known entries pin down the vectors, and the vectors
    fill in the rest.
  in_practice: Use two embedding tables, with a bias for each user and item, and an L2 penalty.
  pitfalls:
    - An unseen pair is not a dislike.
    - A random split lets the model see the future; a split by time does not.

- id: factorisation-machine
  name: Factorisation machines
  aliases: [factorization machine, DeepFM]
  rests_on: [matrix-factorisation]
  problem_before: With sparse features, most pairs occur too rarely to learn a weight for each.
  what_it_does: Models the weight of each pair of features as the dot product of their embeddings.
  first_principles: >-
    Each embedding is learned from all the pairs that it occurs in, so even an unseen pair gets a sensible
    weight.
  in_practice: >-
    The sum over pairs is half of (the square of the sum minus the sum of the squares), which takes linear
    time.
  pitfalls:
    - Sum over the fields first and over the embedding axis last.

- id: ctr-prediction
  name: Click-through prediction
  aliases: [click through rate, CTR]
  rests_on: [embedding, cross-entropy]
  problem_before: >-
    Ranking items needs the chance of a click, from features that are mostly sparse categories.
  what_it_does: Embeds each field, combines the embeddings, and outputs a probability.
  first_principles: >-
    A click often depends on a combination, such as this user group with this kind of item, so the model
    must learn interactions between fields.
  in_practice: >-
    Train with binary cross-entropy, and report log loss and AUC. Map rare categories to one shared ID.
  pitfalls:
    - Subsampling negatives shifts the predicted probabilities, which then need correcting.
    - Compute AUC over the whole test set, not by batch.

- id: mel-features
  name: Mel features
  aliases: [MFCC, log mel, mel spectrogram, mel filterbank, filterbank feature, filterbank energies,
    filterbank coefficient, mel frequency]
  problem_before: >-
    A waveform has thousands of samples a second, and hides the frequencies that carry speech.
  what_it_does: Describes short overlapping frames by their energy in bands spaced as hearing is.
  first_principles: >-
    Speech changes little within a few hundredths of a second, so one spectrum describes a frame. A logarithm
    turns changes of loudness into offsets.
  in_practice: >-
    The usual frames are 25 ms long and 10 ms apart, with 40 to 80 bands. MFCCs are a cosine transform
    of the log energies.
  pitfalls:
    - >-
      Toolkits differ in window, mel formula and scaling, so their features are not interchangeable.

- id: ctc
  name: Connectionist temporal classification
  aliases: [connectionist temporal classification, CTC]
  rests_on: [cross-entropy]
  problem_before: A transcript does not say which frames belong to which symbol.
  what_it_does: Sums the probability of every alignment that collapses to the transcript.
  first_principles: >-
    Each frame emits a symbol or a blank. Merging repeats and then removing blanks gives the text, and
    dynamic programming adds up all the ways to get it.
  in_practice: >-
    `nn.CTCLoss` takes log-probabilities shaped (time, batch, classes), with the input and target lengths.
    The blank is class 0 by default.
  pitfalls:
    - >-
      The loss is infinite when there are too few frames. Give the lengths after any downsampling.

- id: specaugment
  name: SpecAugment
  aliases: [specaugment]
  rests_on: [mel-features, data-augmentation]
  problem_before: Speech models overfit, and augmenting waveforms is slow.
  what_it_does: Blanks random bands of frequency and spans of time in the features.
  first_principles: With parts of the spectrogram missing, the model has to use all the cues that remain.
  in_practice: >-
    Draw each mask's width uniformly up to a limit, and apply it in training only. The time warping of
    the original is often left out.
  pitfalls:
    - Filling with zero stands for the mean only if the features are normalised.

- id: speaker-embedding
  name: Speaker embeddings
  aliases: [speaker embedding, x vector system, x vector embedding]
  rests_on: [mel-features]
  problem_before: Verification must compare voices that were never heard in training.
  what_it_does: Maps a recording of any length to one vector that describes its speaker.
  first_principles: >-
    A network that can tell thousands of training speakers apart must describe voices in general, so one
    of its hidden layers works for new ones.
  in_practice: >-
    Pool frame features over time, often as a mean and a standard deviation. Train a classifier on top,
    then discard it and compare vectors by cosine or PLDA.
  pitfalls:
    - Clamp the variance above zero before taking its root.
