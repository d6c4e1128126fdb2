- id: num_layers
  tells: a model
  name: Layers
  standard: true
  kind: count
  range: [1, 1500]
  aliases: [number of layers, number of conformer layers, number of lstm layers,
    number of recurrent layers, number of gnn layers, num layers, "# layers", n layers, number of hidden layers, number of transformer blocks,
    number of transformer layers, encoder layers, decoder layers, layer number, number of encoder layers,
    number of decoder layers, network depth, model depth]
  labels: [layers]
  weak_aliases: [depth]
  units: [layer, hidden layer, transformer block, transformer layer, encoder layer, decoder layer, decoder block,
    encoder block, conformer block, conformer layer, layered]
  symbols: [L, n_layers, n_layer, N_layers]
  symbol_context:
    - 'L ?= ?\d+, H ?= ?\d+'
  lookalikes:
    - 'layers? (?:blocks?|apart)|(?:over|the) \d+ \w*(?: layers)?|example|analysis'
    - '(?:head|block|function|module|projector)s?\b.{0,50}layers?'
  default: the depth of the model that the paper builds on
  advice: true
  reason: Papers leave out what they inherit unchanged.
  consequence: The parameter count and cost change with it, so the score is no longer comparable.
  trails:
    - 'encoder(?= and \w+ decoder (?:layers|blocks))'
- id: hidden_size
  listed: true
  tells: a model
  name: Hidden size
  standard: true
  kind: count
  range: [8, 70000]
  aliases: [number of hidden units per layer, hidden units per layer,
    number of hidden nodes, number of hidden neurons, number of lstm cells, hidden layer dimensionality, hidden size, hidden dimension, hidden dim, hidden dimensionality, model dimension, model dim, hidden units,
    number of hidden units, hidden layer size, hidden state size, hidden state dimension, model width, hidden width,
    size of the hidden layer, size of hidden layer, dimension of the hidden state, hidden layers of size, hidden layer of size,
    size of the hidden state, number of neurons, neurons per layer, number of units, units per layer, hidden layer dimension,
    layer size, dimensionality of the hidden layer, model dimensionality, lstm size, cell size, hidden channels]
  weak_aliases: [width, dimension, dim, dimensionality]
  units: [hidden unit, hidden dimension, hidden neuron, hidden node, neuron, memory cell, lstm cell, lstm unit, gru unit,
    hidden cell, dimensional hidden state, dimensional hidden layer, rectified linear unit, relu unit, hidden channel]
  weak_units: [unit, cell]
  context: ['blocks?',
    depth, 'layers?', 'lstms?', 'grus?', 'rnns?', 'mlps?', hidden, heads]
  symbols: [H, d_model, d_hidden]
  trails:
    - '(?:dimensional|dim|d) (?:hidden|(?:bi-?)?(?:lstm|gru|rnn))'
    - 'rectified linear (?:hidden )?units'
    - '(?:units|cells|nodes) (?:per|in each|at each|each|for each)(?: hidden)?(?: layer)?'
    - GRUs
    - 'hidden(?=[,)])'
    - hidden features
    - 'fully[- ]connected units'
    - wide
  labels:
    - hidden
  symbol_context:
    - 'L ?= ?\d+, H ?= ?\d+'
  leads:
    - '(?:hidden|deep|dense|connected|mlp|lstm|gru|recurrent) layers?(?: each)? (?:of|with) (?:size|width|dimension)s?(?: of)?'
  lookalikes:
    - '(?:output|input|projection|bottleneck|softmax)s? (?:layer )?(?:with|of|has)(?: the| an?)?'
    - 'heads?(?: each)? (?:with|of)(?: an?)?'
  hints:
    - '(?:hidden|units|nodes|neurons|cells|width)\b.{0,50}\b\d{2,4}'
    - '\d{2,4}\b.{0,60}\b(?:hidden|units|nodes|neurons|cells|lstm|gru)'
  default: the width of the model that the paper builds on
  advice: true
  reason: Papers leave out what they inherit unchanged.
  consequence: Parameters grow with its square, so a wrong width is a different model with a different score.
- id: num_heads
  tells: a model
  name: Attention heads
  standard: true
  kind: count
  range: [1, 256]
  aliases: [number of heads, number of attention heads, num heads, "# heads", n heads,
    number of self-attention heads, num attention heads, query heads]
  labels: [heads, attention heads]
  units: [head, attention head, self-attention head, parallel attention layer, query head, headed]
  symbols: [A, n_heads, n_head, n_h]
  symbol_context:
    - 'L ?= ?\d+, H ?= ?\d+'
  default: hidden size / 64
  advice: true
  reason: Many Transformers keep 64 dimensions for each head; large language models mostly use 128.
  consequence: Pretrained weights load without complaint under a wrong head count, and then give wrong outputs.
- id: ffn_size
  tells: a model
  name: Feed-forward size
  standard: true
  kind: count
  range: [16, 300000]
  aliases: [feed-forward size, feed-forward dimension, feed-forward dim, ffn size, ffn dimension, ffn dim, ffn hidden size,
    ffn inner hidden size, mlp size, mlp dimension, mlp dim, intermediate size, intermediate dimension, inner dimension,
    feed-forward hidden size, feed-forward layer size, feed-forward network dimension, feed-forward layer dimension,
    ffn hidden dimension, mlp hidden size, mlp hidden dimension, feed-forward width, inner size, intermediate hidden size]
  weak_aliases: [filter size]
  context: ['feed-?forward', 'transformers?']
  units: [dimensional feed-forward, dimensional inner state, feed-forward unit]
  symbols: [d_ff, d_ffn, d_inner]
  leads:
    - '(?:feed-?forward|ffn|(?:transformer|attention)\b.{0,80}\bmlp)(?: (?:layer|network|block|module)s?)? (?:with|of|has)'
  measures:
    - units
    - dimensions
  default: 4 × hidden size
  advice: true
  reason: The usual ratio. Gated layers such as SwiGLU use about 8/3.
  consequence: These layers hold about two thirds of a Transformer block's weights, so the model's size is wrong with it.
- id: embedding_size
  tells: a model
  name: Embedding size
  standard: true
  kind: count
  range: [4, 70000]
  aliases: [number of latent dimensions, representation size, embedding size, embedding dimension, embedding dim, embedding dimensionality, embed dim, dimension of embedding,
    dimension of the embedding, dimensionality of the embedding, size of the embedding, embeddings of size, embedding of size,
    embeddings of dimension, embedding of dimension, embedding vector size, vector dimensionality, word vector size,
    dimension of field embedding, dimension of word embedding, dimension of the word embedding, embedding width,
    dimension of embedding vector, dimension of the embedding vector, embedding layer size, size of embedding, vector size]
  units: [dimensional embedding, dimensional word embedding, dimensional word vector, d embedding, dim embedding,
    dimensional speaker embedding, dimensional character embedding, dimensional token embedding, dimensional node embedding,
    embedding dimension]
  measures: [dimensions, dimensional, dims]
  symbols: [d_emb, d_embed]
  leads:
    - '(?:embeddings?|word vectors?)(?: layers?)? (?:of|with|has|have|had|is|are|were)'
    - '(?:dimension\w*|size|length)s? of (?:[\w-]+ ){0,3}(?:embeddings?|word vectors?)(?: vectors?| layers?| space)?(?: \w)?(?: (?:is|was|are|were|set|fixed|to|as|at|be|=))+'
    - '(?:embeddings?|word vectors?|representations?)(?: [a-z]+){0,3} (?:dimensionality|dimension)(?: size)?(?: of)?'
  trails:
    - '(?:dimensional|dim|d) (?:[\w-]+ ){0,2}(?:embeddings?|word vectors?|word representations?)'
    - 'dimensions for (?:the |each )?(?:[\w-]+ )?embeddings?'
    - 'dimensions? for (?:the |each )?(?:[\w-]+ )?embeddings?'
    - dimensional vectors
  lookalikes:
    - positional
  labels:
    - emb
    - embed
    - embedding
  hints:
    - '\d{1,4}[- ]\w+ (?:\w+ )?embeddings?'
    - 'embeddings?\b.{0,40}\b\d{2,4}'
  default: "64"
  reason: A middle value for item, node and code embeddings. Words and speakers usually get 200 to 500.
  consequence: Too few dimensions cannot tell the items apart; too many overfit the rare ones.
- id: activation
  name: Activation
  standard: true
  kind: choice
  aliases: [activation, activation function, nonlinearity]
  choices:
    Leaky ReLU: ['leaky[- ]?relus?', LReLU, leaky rectifi\w+]
    PReLU: [prelu]
    Squared ReLU: ['squared[- ]relu']
    ReLU: ['relu6?s?', 'rectifie[dr][- ]linear(?: units?)?', 'rectifi(?:er|cation)(?= (?:non-?linearit|activation|unit))']
    GELU: ['gelus?', 'gaussian error linear units?']
    SwiGLU: [swiglu]
    GeGLU: [geglu]
    SiLU: [silu, swish]
    ELU: ['S?ELUs?']
    Mish: [Mish]
    tanh: ['tanh(?! ?\()', hyperbolic tangent]
    sigmoid: ['(?:logistic )?sigmoid(?:al)?(?= (?:activation|non-?linearit|unit|hidden))']
    identity: ['identity(?= (?:as )?(?:the )?activation)', '(?<!non-)linear(?= activation)']
    softplus: [softplus]
    maxout: ['maxout(?= (?:activation|non-?linearit|unit|hidden|layer))']
  hints: ['relus?', gelu, tanh, swish, 'sigmoid\w*']
  default: ReLU
  reason: The usual choice outside Transformers, which mostly use GELU.
  consequence: Pretrained weights give wrong outputs under another activation; trained afresh, the score moves a little.
- id: sequence_length
  name: Sequence length
  standard: true
  kind: count
  range: [8, 2.0e+7]
  aliases: [max seq length, cutoff length,
    sequence length, seq length, seq len, max seq len, max sequence length, maximum sequence length, context length,
    context window, context size, context window size, input length, maximum input length, max length, context len,
    sequences of length, sequence of length, maximum context length, max position embeddings]
  weak_aliases: [maximum length, sequences]
  context: ['batch\w*',
    tokens]
  measures: [tokens, words, characters, subwords]
  units: [token context, tokens per sequence, token context window]
  symbols: [n_ctx]
  hints: ['sequence lengths? of', 'context (?:length|window)']
  leads:
    - '(?:truncat|pad|pack)\w* (?:[a-z]+ ){0,4}?to(?: a)?(?: maximum| max)?(?: length)?(?: of| at most)?'
    - '(?:sentences?|sequences?|inputs?|documents?|length)(?: [a-z]+){0,3} (?:(?:no )?longer than|(?:of )?up to|(?:of )?at most|≤)'
    - '(?:discard|remov|filter|drop|exclud)\w* .{0,70}(?:exceed\w*|longer than|more than)'
    - context of
  lookalikes:
    - 'times|occur\w*'
    - 'context of \d\d? (?!tokens)\w+'
  default: "512"
  reason: Long enough for most sentence and paragraph tasks. Check what share of your inputs it cuts.
  consequence: Longer inputs are cut without warning, and the memory of attention grows with its square.
  labels:
    - context
- id: vocab_size
  name: Vocabulary size
  standard: true
  kind: count
  range: [20, 2.0e+7]
  aliases: [vocabulary size, vocab size, size of the vocabulary, vocabulary of size, size of vocabulary, vocabularies of size]
  weak_aliases: [vocabulary, vocab, vocabularies]
  measures: [terms,
    tokens, words, subwords, units, types, wordpieces, characters, symbols]
  units: [vocabulary, token vocabulary, word vocabulary, word-piece vocabulary, subword vocabulary, bpe vocabulary,
    wordpiece, subword unit, sentencepiece vocabulary]
  weak_units: [most frequent word, most common word, most frequent token]
  hints: ['vocabular(?:y|ies)\b.{0,60}\d{2}\w*']
  trails:
    - 'most (?:frequent|common) (?:\w+ )?(?:words|tokens)'
    - 'most (?:frequent|common) terms'
  leads:
    - 'vocabular(?:y|ies) (?:of|with|containing|consisting of|has)'
    - '(?:bpe|tokeni[sz]er|sentencepiece|word-?piece)(?: model)? (?:of|with)'
    - 'vocabular(?:y|ies) (?:is|was) [^,;\d]{5,50} and (?:has|contains)'
  lookalikes:
    - 'merges?|operations'
  default: "32000"
  reason: A common size for a subword vocabulary in one language.
  consequence: Loss and perplexity are counted by the token, so they cannot be compared across vocabularies.
- id: input_resolution
  tells: training
  square: true
  units: [input size, crop, image crop, random crop, center crop, input image, resolution, pixel image, rgb image, pixel crop]
  weak_units: [image, input, pixel]
  name: Input resolution
  standard: true
  kind: count
  range: [16, 4096]
  aliases: [input resolution, image resolution, image size, crop size, training resolution, input image size]
  weak_aliases: [resolution, input size, images of size]
  context: ['images?', 'pixels?', 'crops?', 'fine-?tun\w+', '(?:pre-?)?train\w*', imagenet]
  measures: [pixels, px]
  hints: ['(\d{2,4}) ?[×x] ?\d{2,4} (?:\w+ )?(?:images?|crops?|pixels?|inputs?)']
  leads:
    - '(?:images?|inputs?|frames?) (?:\w+ ){0,3}?(?:resiz|rescal|cropp|downsampl|scal)\w* to(?: a)?(?: size| resolution)?(?: of)?'
    - '(?:resiz|rescal|downsampl)\w* (?:\w+ ){0,3}?(?:images?|inputs?|frames?) to'
    - '(?:input )?images (?:are|were) of (?:size|resolution)'
  default: "224"
  reason: The usual crop for ImageNet models. Small data sets are used at their own size.
  consequence: Cost and usually accuracy rise with it, so scores at different training or test sizes cannot be compared.
- id: norm_epsilon
  name: Normalisation ε
  standard: true
  range: [1.0e-15, 0.01]
  aliases: [layer norm epsilon, layer norm eps, norm epsilon, norm eps, batch norm epsilon, layer normalization epsilon,
    rms norm epsilon, layer norm ε, layer norm ϵ, rms norm eps, batch normalization epsilon]
  symbols: [ε, eps]
  context: ['(?:layer|batch|rms|group)[- ]?norm\w*']
  default: "1e-5"
  reason: PyTorch's default for layer and batch normalisation. Other code uses 1e-3, 1e-6 or 1e-12.
  consequence: With ported weights the outputs differ slightly at every layer, and a comparison with the original fails.
  damage: minor
- id: precision
  name: Numeric precision
  standard: true
  kind: choice
  aliases: [numerical precision, training precision, dtype, data type]
  choices:
    bfloat16: ['bf-?16', 'bfloat-?16']
    float16: ['fp-?16', 'float-?16', 'half[- ]precision', '16-bit (?:floating[- ]point|floats?|precision)']
    mixed: ['(?:automatic )?mixed[- ]precision', AMP]
    float32: ['fp-?32', 'float-?32', 'single[- ]precision', '32-bit (?:floating[- ]point|floats?|precision)']
    float8: ['fp-?8']
    TF32: [tf32]
  lookalikes:
    - 'capacity|peak|bytes|stored'
    - 'than an? \w+'
    - '\w*flop\w*|copy'
  default: float32
  reason: It is the safest choice. bfloat16 is the usual faster choice.
  consequence: float16 without loss scaling underflows small gradients, and the loss stalls or turns NaN.
  damage: minor
  labels:
    - precision
- id: hardware
  vague: [Some GPU]
  name: Hardware
  standard: true
  kind: choice
  aliases: [hardware]
  choices:
    GPU:
      - '(?:(?i:nvidia) )?(?:(?i:tesla|geforce|quadro) )?(?:[VPAHB]100|[AH]800|[HB]200|K[248]0[mcx]?|[MPAL]40S?|A[456]000|A10G?|H20|(?:T4|L4|M60)(?= GPU))s?'
      - '(?:(?i:nvidia) )?(?:(?i:geforce|quadro) )?(?:GTX|RTX)[- ]?(?:(?:PRO )?A?\d{3,4}(?: ?Ti|s)?|(?i:titan(?: xp?)?))'
      - '(?:(?i:nvidia) )?(?:Titan|TITAN)(?:[- ]?(?:X[pP]?|V|RTX|Black|Z)|(?= GPU))'
      - '[1-4]0[6-9]0 ?Ti'
      - 'MI[23]\d0X?'
    TPU: ['(?:Cloud )?TPUs?(?:[- ]?[vV]\d[ep]?)?']
    Some GPU: ['(?:\d+|one|two|four|eight|single)[- ]GPUs?']
    NPU: ['Ascend 910\w?']
  hints: ['NVIDIA \w+', '[GT]PUs?', '(?:\d+|many) (?:CPU )?cores', Xeon]
  lookalikes:
    - 'T?FLOPS'
  default: one GPU, with gradient accumulation
  advice: true
  reason: Accumulation reproduces a large batch on any device, except for batch normalisation's statistics.
  consequence: You cannot budget the run, and a batch size given for each device has no known total.
  damage: minor
  labels:
    - GPUs
    - GPU type
- id: random_seed
  name: Random seed
  standard: true
  kind: count
  aliases: [random seed, seed, seed value]
  default: "0"
  reason: Any fixed value will do. Run three to five seeds and report the spread.
  consequence: A single run can land above or below the paper's score by chance alone.
  damage: minor
