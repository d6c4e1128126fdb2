- id: transformer
  title: Attention Is All You Need
  first_author: Vaswani
  year: 2017
  concepts: [transformer]
  idea: >-
    Replaces recurrence with stacked multi-head attention and per-position MLPs, so that all positions
    are trained in parallel.
  how_to_implement: >-
    Scale the token embeddings by $\sqrt{d}$ and add sinusoidal positions. Wrap each sub-layer as `norm(x
    + dropout(f(x)))`. The decoder masks the future and also attends to the encoder's output. The base
    model has 6 layers on each side, width 512, 8 heads and an MLP of width 2048. The learning rate rises
    for 4000 steps, then falls in proportion to $1/\sqrt{t}$ at step $t$.

- id: resnet
  title: Deep Residual Learning for Image Recognition
  first_author: He
  year: 2016
  concepts: [residual-connection, batch-norm]
  idea: >-
    Lets each block learn a correction to its input, which makes networks of a hundred layers and more
    trainable.
  how_to_implement: >-
    A basic block is 3×3 convolution, batch norm, ReLU, 3×3 convolution, batch norm; then add the input
    and apply ReLU. ResNet-50 and deeper use a bottleneck of 1×1, 3×3 and 1×1 convolutions. Where the
    shape changes, the usual shortcut is a strided 1×1 convolution. Torchvision puts a bottleneck's stride
    on the 3×3 convolution; the original puts it on the first 1×1.

- id: adam
  title: 'Adam: A Method for Stochastic Optimization'
  first_author: Kingma
  year: 2015
  concepts: [adam]
  idea: >-
    Gives each weight its own step size, from moving averages of its gradient and squared gradient.
  how_to_implement: >-
    Keep $m$ and $v$ with decays $\beta_1$ and $\beta_2$, divide them by $1-\beta_1^t$ and $1-\beta_2^t$
    (with $t$ from 1), and step by $-\eta\,\hat m/(\sqrt{\hat v}+\epsilon)$. `torch.optim.Adam` has the
    suggested defaults: 0.001, 0.9, 0.999 and $10^{-8}$.

- id: adamw
  title: Decoupled Weight Decay Regularization
  other_titles: [Fixing Weight Decay Regularization in Adam]
  first_author: Loshchilov
  year: 2019
  concepts: [adam, weight-decay]
  idea: >-
    Shows that an L2 penalty is not weight decay under Adam, and applies the decay outside the adaptive
    step.
  how_to_implement: >-
    Use `torch.optim.AdamW`, which multiplies each weight by `1 - lr * weight_decay` at every step. The
    original multiplies the decay by the schedule's factor but not by the base learning rate, so its values
    are on a different scale.

- id: batch-norm
  title: >-
    Batch Normalization: Accelerating Deep Network Training by Reducing Internal Covariate Shift
  first_author: Ioffe
  year: 2015
  concepts: [batch-norm]
  idea: >-
    Standardises activations with each batch's statistics, which allows higher learning rates and less
    careful initialisation.
  how_to_implement: >-
    Put `nn.BatchNorm2d` between a convolution and its activation, and drop the convolution's bias. Statistics
    are taken for each channel, over the batch and all positions. Call `eval()` at test time to use the
    stored statistics.

- id: layer-norm
  title: Layer Normalization
  first_author: Ba
  year: 2016
  concepts: [layer-norm]
  idea: >-
    Normalises over one example's features, so that the result does not depend on the batch.
  how_to_implement: >-
    Subtract the mean of the features, divide by their standard deviation, and apply a learned gain and
    bias: `nn.LayerNorm(width)`. It is the same in training and testing.

- id: dropout
  title: 'Dropout: A Simple Way to Prevent Neural Networks from Overfitting'
  first_author: Srivastava
  year: 2014
  concepts: [dropout]
  idea: >-
    Drops random units in training, which acts like averaging many networks that share weights.
  how_to_implement: >-
    Use `nn.Dropout(p)`. The original's $p$ is the probability of keeping a unit, and it scales the weights
    at test time. PyTorch's $p$ is the probability of dropping one, and it scales during training.

- id: bert
  title: 'BERT: Pre-training of Deep Bidirectional Transformers for Language Understanding'
  first_author: Devlin
  year: 2019
  concepts: [masked-language-model, fine-tuning]
  idea: >-
    Pre-trains a Transformer encoder to fill in hidden tokens, then fine-tunes all of it for each task.
  how_to_implement: >-
    Sum WordPiece, learned position and segment embeddings of `[CLS] A [SEP] B [SEP]`. Pre-train by predicting
    15% of the tokens, most of them masked, and whether B follows A. To classify, add a layer on the `[CLS]` output. The base
    model has 12 post-norm layers, width 768, 12 heads and GELU.

- id: gpt-2
  title: Language Models are Unsupervised Multitask Learners
  first_author: Radford
  year: 2019
  concepts: [language-model, transformer, subwords]
  idea: >-
    Shows that a decoder-only Transformer, trained only to predict the next token of varied web text,
    can do some tasks with no further training.
  how_to_implement: >-
    Use pre-norm blocks with a causal mask, and one more layer norm after the last. The tokeniser is byte-level
    BPE with 50,257 entries, positions are learned, and the context is 1024 tokens. The output layer shares
    the embedding matrix. Released checkpoints hold query, key and value in one fused matrix.

- id: gpt-3
  title: Language Models are Few-Shot Learners
  first_author: Brown
  year: 2020
  concepts: [language-model, transformer]
  idea: >-
    Scales a GPT-2-style model to 175 billion parameters, and gives it tasks as examples in its prompt,
    with no weight updates.
  how_to_implement: >-
    The largest model has 96 layers, width 12,288, 96 heads and a context of 2048 tokens, and alternates
    dense and banded sparse attention. For few-shot evaluation, put solved examples before the question,
    then generate an answer or compare the likelihoods of the choices. The weights were not released.

- id: roberta
  title: 'RoBERTa: A Robustly Optimized BERT Pretraining Approach'
  first_author: Liu
  year: 2019
  concepts: [masked-language-model]
  idea: >-
    Shows that BERT's architecture does much better when trained for longer, on more text, with larger
    batches.
  how_to_implement: >-
    Keep BERT's encoder. Drop next-sentence prediction, draw a new mask each time a sequence is seen,
    pack whole sentences up to 512 tokens, and use byte-level BPE with about 50,000 entries.

- id: vit
  title: 'An Image is Worth 16x16 Words: Transformers for Image Recognition at Scale'
  other_titles: [An Image is Worth 16]
  first_author: Dosovitskiy
  year: 2021
  concepts: [patch-embedding]
  idea: >-
    Feeds square patches, as if they were words, to a plain Transformer, which rivals convolutional networks
    given enough pre-training data.
  how_to_implement: >-
    Project each patch linearly, put a learned class token first, and add learned position embeddings.
    Apply pre-norm encoder blocks, and classify from the class token after a final norm. ViT-B/16 has
    12 layers, width 768, 12 heads and 16-pixel patches.

- id: ddpm
  title: Denoising Diffusion Probabilistic Models
  first_author: Ho
  year: 2020
  concepts: [diffusion]
  idea: >-
    Generates images by reversing a fixed noising process, with a network trained only to predict the
    added noise.
  how_to_implement: >-
    Use 1000 steps with $\beta_t$ rising linearly from $10^{-4}$ to 0.02, and scale images to $[-1, 1]$.
    Train a U-Net, given the step, on the squared error of the noise. Sample from the last step to the
    first, adding fresh noise at all but the final one, with a moving average of the weights.

- id: vae
  title: Auto-Encoding Variational Bayes
  first_author: Kingma
  year: 2014
  concepts: [vae]
  idea: >-
    Trains a latent-variable model and an approximate posterior together, by writing a sample as a differentiable
    function of noise.
  how_to_implement: >-
    The encoder outputs $\mu$ and $\log\sigma^2$. Decode $\mu + \sigma \odot \epsilon$, and minimise the
    negative log-likelihood plus $\frac12\sum(\mu^2 + \sigma^2 - 1 - \log\sigma^2)$.

- id: gan
  title: Generative Adversarial Nets
  other_titles: [Generative Adversarial Networks]
  first_author: Goodfellow
  year: 2014
  concepts: [gan]
  idea: Learns a generator through a game against a classifier of real and generated data.
  how_to_implement: >-
    Alternate two steps. Train the discriminator with binary cross-entropy on real data and detached samples.
    Then train the generator to have its samples classed as real.

- id: lstm
  title: Long Short-Term Memory
  first_author: Hochreiter
  year: 1997
  concepts: [lstm]
  idea: Protects a memory cell with gates, so that error signals survive long delays.
  how_to_implement: >-
    Use `nn.LSTM`. It has a forget gate, which was added after this paper and which nearly everyone who
    cites it means.

- id: seq2seq
  title: Sequence to Sequence Learning with Neural Networks
  first_author: Sutskever
  year: 2014
  concepts: [encoder-decoder, lstm]
  idea: >-
    Maps one sequence to another with two LSTMs, joined only by the encoder's final state.
  how_to_implement: >-
    Read the source in reverse order with a deep LSTM. Start a second LSTM from its final state, train
    it to predict each next target token, and decode with beam search.

- id: additive-attention
  title: Neural Machine Translation by Jointly Learning to Align and Translate
  first_author: Bahdanau
  year: 2015
  concepts: [attention, encoder-decoder]
  idea: Lets a decoder look back at all the encoder's states for each word that it writes.
  how_to_implement: >-
    Encode with a bidirectional recurrent network. Score each state $h_j$ against the previous decoder
    state $s$ as $v^\top\tanh(Ws + Uh_j)$, take a softmax over $j$, and feed the weighted sum of the states
    to the decoder.

- id: bpe
  title: Neural Machine Translation of Rare Words with Subword Units
  first_author: Sennrich
  year: 2016
  concepts: [subwords]
  idea: Handles rare words by spelling them with frequent pieces.
  how_to_implement: >-
    Split words into characters with an end-of-word mark. Merge the most frequent adjacent pair, and repeat
    a set number of times. To encode new text, apply the merges in the order learned.

- id: word2vec
  title: Distributed Representations of Words and Phrases and their Compositionality
  first_author: Mikolov
  year: 2013
  concepts: [skip-gram, negative-sampling]
  idea: >-
    Makes skip-gram word vectors cheap to train, by negative sampling and by skipping many occurrences
    of frequent words.
  how_to_implement: >-
    For each word and neighbour, raise the sigmoid of their dot product, and lower it for a few words
    drawn by count to the power 0.75. Keep separate input and output vectors.

- id: alexnet
  title: ImageNet Classification with Deep Convolutional Neural Networks
  first_author: Krizhevsky
  year: 2012
  concepts: [convolution, data-augmentation]
  idea: >-
    Shows that a large convolutional network with ReLU, dropout and augmentation, trained on GPUs, wins
    at large-scale image classification.
  how_to_implement: >-
    Five convolutional layers feed three dense ones. Later papers mostly borrow its augmentation: random
    224-pixel crops, horizontal flips, and colour shifts along the principal components of RGB. Its ten-crop
    test averages the four corners and the centre, and their mirror images.

- id: vgg
  title: Very Deep Convolutional Networks for Large-Scale Image Recognition
  first_author: Simonyan
  year: 2015
  concepts: [convolution, pooling]
  idea: >-
    Builds deep networks from 3×3 convolutions alone, since a stack of them covers a larger window with
    fewer weights.
  how_to_implement: >-
    Use five stages of padded 3×3 convolutions with ReLU, each ending in 2×2 max pooling, with channels
    doubling from 64 to 512, then three dense layers. Its scale augmentation resizes the shorter side
    to a random length from 256 to 512 before a 224-pixel crop.

- id: he-init
  title: >-
    Delving Deep into Rectifiers: Surpassing Human-Level Performance on ImageNet Classification
  other_titles: [Delving Deep into Rectifiers]
  first_author: He
  year: 2015
  concepts: [weight-init, relu]
  idea: >-
    Derives the starting scale that keeps signals steady through ReLU layers, and introduces a ReLU with
    a learned negative slope (PReLU).
  how_to_implement: >-
    Draw weights from a normal with standard deviation $\sqrt{2/n}$, where $n$ is the kernel's area times
    the input channels, and zero the biases: `nn.init.kaiming_normal_(w, nonlinearity="relu")`.

- id: xavier-init
  title: Understanding the Difficulty of Training Deep Feedforward Neural Networks
  first_author: Glorot
  year: 2010
  concepts: [weight-init]
  idea: >-
    Chooses a starting scale that keeps the variance of both activations and gradients about steady from
    layer to layer.
  how_to_implement: >-
    Draw weights uniformly within $\pm\sqrt{6/(n_{in}+n_{out})}$: `nn.init.xavier_uniform_(w)`.

- id: dqn
  title: Human-level Control through Deep Reinforcement Learning
  first_author: Mnih
  year: 2015
  concepts: [q-learning, experience-replay]
  idea: >-
    Makes Q-learning from pixels stable, with a replay memory and a target network that is updated only
    now and then.
  how_to_implement: >-
    Stack four 84×84 grey frames, repeat each action for four frames, and clip rewards to $[-1, 1]$. The
    network has convolutions of 32 8×8 filters at stride 4, 64 4×4 at stride 2 and 64 3×3 at stride 1,
    then 512 units and one output for each action. Train on batches of 32 from the last million transitions.

- id: gae
  title: High-Dimensional Continuous Control Using Generalized Advantage Estimation
  first_author: Schulman
  year: 2016
  concepts: [gae]
  idea: Trades bias against variance in a policy gradient with one parameter, $\lambda$.
  how_to_implement: >-
    Compute $\delta_t = r_t + \gamma V(s_{t+1}) - V(s_t)$, then $A_t = \delta_t + \gamma\lambda A_{t+1}$
    backwards through each episode.

- id: ppo
  title: Proximal Policy Optimization Algorithms
  first_author: Schulman
  year: 2017
  concepts: [trust-region, gae]
  idea: >-
    Reuses each batch of experience for several epochs, with an objective that stops rewarding large changes
    of policy.
  how_to_implement: >-
    With $r$ the ratio of new to old action probability, maximise the mean of $\min(rA, \mathrm{clip}(r,
    1-\epsilon, 1+\epsilon)A)$, often with $\epsilon = 0.2$. Add a value loss and, if wanted, an entropy
    bonus. Then collect new data.

- id: gcn
  title: Semi-Supervised Classification with Graph Convolutional Networks
  first_author: Kipf
  year: 2017
  concepts: [graph-convolution]
  idea: >-
    Reduces spectral graph filters to one cheap step of neighbour averaging for each layer.
  how_to_implement: >-
    Add self-loops and normalise the adjacency matrix by the root of the degree on both sides, giving
    $\hat A$. The two-layer model is $\mathrm{softmax}(\hat A\,\mathrm{ReLU}(\hat A X W_0) W_1)$. Run
    it on the whole graph, and take the loss on the labelled nodes only.

- id: ctc
  title: >-
    Connectionist Temporal Classification: Labelling Unsegmented Sequence Data with Recurrent Neural Networks
  other_titles: [Connectionist Temporal Classification]
  first_author: Graves
  year: 2006
  concepts: [ctc]
  idea: >-
    Trains a frame-by-frame network from transcripts alone, by summing over all alignments.
  how_to_implement: >-
    Add a blank class and use `nn.CTCLoss` on log-probabilities. To decode greedily, take the best class
    at each frame, merge repeats, then remove blanks.
