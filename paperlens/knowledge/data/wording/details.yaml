# Choices that come with a technique and that papers often leave unsaid. Fields: `Detail` in knowledge/wording.py.

- id: component-norm-placement
  type: underspecified_architecture
  damage: wrong output
  aliases: [layer normalization, layer norm, layernorm, RMSNorm, LN]
  sentence_has: blocks?|residual|sub-?layers?
  settled_by:
    - before
    - after
    - pre-?(?:norm|ln|activation)\w*
    - post-?(?:norm|ln)\w*
    - followed by
    - preced\w+
    - norm\(\w+ ?\+.*
    - (?:in|out)puts? of
    - layernorm\(\w+
  settled_nearby: true
  question: Does the normalisation come before or after each residual branch?
  unsaid: whether the norm is applied before each block or after the residual sum
  impact: >-
    Pre-norm and post-norm are different networks: weights for one do not work in the other, and post-norm
    often diverges without warm-up.
  resolution: >-
    Follow the architecture figure or the model that the paper builds on. Failing that, use pre-norm with
    a final norm.
  reasoning: Pre-norm is the more forgiving of the two when other details are guessed.
  confidence: medium

- id: component-norm-axes
  type: underspecified_architecture
  damage: wrong output
  aliases: [layer normalization, layer norm, layernorm]
  paper_has: depthwise
  settled_by:
    - ax[ie]s
    - (?:over|across|along) (?:the )?(?:channel|feature|spatial)\w*
  settled_nearby: true
  question: Over which axes of a feature map does layer norm act?
  unsaid: >-
    whether the layer norm acts over the channels at each position or over the spatial axes too
  impact: >-
    `nn.LayerNorm` acts on the last axis. On a (batch, channels, height, width) tensor that is the width,
    and there is no error when the sizes happen to agree.
  resolution: Normalise over the channels only, at each position.
  reasoning: It matches layer norm in a Transformer, where each position is a token.
  confidence: medium

- id: component-attention-padding
  type: underspecified_architecture
  damage: minor
  aliases: [self attention, multi head attention, attention weights]
  paper_has: sentences|utterances
  settled_by:
    - padd(?:ed|ing) (?:tokens?|positions?|masks?|frames?)
    - pad tokens?
  question: How is padding masked in attention and in the loss?
  unsaid: how the padding in a batch of sequences of different lengths is masked
  impact: >-
    Unmasked padding receives attention, so an example's output changes with the other examples in its
    batch.
  resolution: Mask padded keys before the softmax, and leave padded positions out of the loss.
  reasoning: A padded batch then gives the same result as its examples taken one at a time.
  confidence: high

- id: component-attention-bias
  type: underspecified_architecture
  damage: minor
  aliases: [multi head attention, multihead attention, multi head self attention, multihead self attention]
  settled_by:
    - bias(?:es)?
  settled_nearby: true
  question: Do the attention projections have biases?
  unsaid: whether the linear projections of the attention layer have bias terms
  impact: The parameter count changes, and a released checkpoint will not load.
  resolution: >-
    Leave biases out where the equations show a bare matrix, unless a checkpoint that you load has them.
  reasoning: It is the literal reading, and the effect on the score is usually small.
  confidence: medium

- id: component-masked-row
  type: underspecified_architecture
  damage: minor
  aliases: [attention mask, masking function, key padding mask]
  settled_by:
    - nan
    - fully masked
    - entirely masked
  question: What does attention return for a fully masked row?
  unsaid: what happens when every score in a row is masked
  impact: >-
    The softmax of a row of minus infinities is NaN, which spreads to the loss and every gradient.
  resolution: Return zeros for such a row.
  reasoning: A query with nothing to attend to should add nothing.
  confidence: high

- id: component-conv-padding
  type: underspecified_architecture
  damage: wrong score
  aliases: [convolutional layer, conv layer, convolution layer, convolution, conv]
  sentence_has: \d ?[×x] ?\d|kernel|stride|filters
  settled_by:
    - (?:conv|filter|kernel|stride)[^.]{0,80}padd\w+
    - padd\w+[^.]{0,60}(?:conv|filter|kernel|resolution|length)\w*
    - (?:valid|same|wide|narrow) convolutions?
  question: What padding do the convolutions use, and do they have biases?
  unsaid: what padding the convolutions use
  impact: >-
    PyTorch pads nothing by default, so feature maps shrink at each layer and later shapes do not match.
  resolution: >-
    Pad by `(kernel - 1) // 2`, except where the stride equals the kernel. Leave out the bias before a
    batch norm.
  reasoning: >-
    This keeps the size for an odd kernel at stride 1. Check it against any output sizes that the paper gives.
  confidence: medium

- id: component-dropout-placement
  type: underspecified_architecture
  damage: wrong score
  aliases: [dropout]
  sentence_has: 0\.\d+|\d+ ?%
  settled_by:
    - >-
      dropout.{0,80}\b(?:to|on|after|before|between|in|for) .{0,50}(?:layers?|modules?|inputs?|outputs?|embeddings?|connections?|weights|units|activations)
    - (?:attention|residual|input|embedding) dropout
    - layers?.{0,30}(?:with|by) dropout
  settled_nearby: true
  question: Where is dropout applied?
  unsaid: >-
    where dropout is applied: on the input, inside a layer or branch, or before the classifier
  impact: >-
    The same rate regularises very differently on embeddings, attention weights and hidden layers.
  resolution: >-
    Keep the places used by the model that you start from. In a new model, apply it after each hidden
    activation.
  reasoning: >-
    Papers that give only a rate usually keep the placement of the code that they built on.
  confidence: low

- id: component-task-head
  type: missing_training_detail
  damage: wrong score
  aliases: [freeze, frozen, freezing]
  sentence_has: pre-?trained (?:\w+ )?weights|backbone|encoder
  paper_has: classification|glue
  settled_by:
    - >-
      (?:classification|classifier|task|output|prediction|linear) (?:head|layer)s?.{0,60}(?:train|learn|frozen|fixed)\w*
    - (?:train|learn)\w*.{0,40}(?:head|classifier|softmax layer)
  question: Is the task head trained?
  unsaid: >-
    whether a new classification head is trained while the pre-trained weights are frozen, or is counted
    among the trained parameters
  impact: >-
    Freezing everything but the method's own weights leaves a random head, which limits accuracy with
    no error.
  resolution: Train the head in full, and count its parameters apart.
  reasoning: A new head has no pre-trained values to keep.
  confidence: medium

- id: component-weight-tying
  type: underspecified_architecture
  damage: minor
  aliases: [masked language model, masked language modeling, masked LM, MLM, language modeling head]
  paper_has: vocabulary
  settled_by:
    - tied
    - tying
    - tie the
    - shar\w+.{0,50}embedding\w*.{0,50}(?:softmax|output)
  question: Is the output layer tied to the input embeddings?
  unsaid: whether the language-model head is tied to the input embedding matrix
  impact: >-
    An untied head adds vocabulary × width parameters, so your count will not match the paper's.
  resolution: Tie them, unless the paper's parameter count works out only with two matrices.
  reasoning: BERT and GPT-2 both tie them, and most later code inherits that.
  confidence: medium

- id: component-recurrent-state
  type: underspecified_architecture
  damage: minor
  aliases: [LSTM, GRU, recurrent layer]
  settled_by:
    - initial (?:hidden |cell |recurrent )?states?
    - states?.{0,40}(?:initiali[sz]ed|reset|set to (?:zero|0))
    - initiali[sz]\w+.{0,30}states?
    - h_0
  question: What is the initial recurrent state?
  unsaid: the initial hidden state, or whether the state is reset between sequences
  impact: Carrying a state across unrelated sequences leaks one example into the next.
  resolution: Start each sequence from zeros.
  reasoning: It is the default of `nn.LSTM` and `nn.GRU`.
  confidence: medium

- id: component-stochastic-depth
  type: missing_training_detail
  damage: wrong score
  aliases: [stochastic depth, drop path, droppath]
  settled_by:
    - linear(?:ly)? (?:increas|decay|ris)\w*
    - (?:each|every|per|last) (?:block|layer)
    - uniform\w*
  settled_nearby: true
  question: Is the stochastic depth rate the same in every block?
  unsaid: whether the stochastic depth rate is constant or rises linearly from block to block
  impact: >-
    A constant rate drops about twice as many branches as a linear rise to the same number.
  resolution: Raise it linearly from 0 in the first block to the stated rate in the last.
  reasoning: The common libraries do so, and the method's first paper also uses a linear rise.
  confidence: medium

- id: component-policy-spread
  type: underspecified_architecture
  damage: wrong score
  aliases: [gaussian]
  sentence_has: polic(?:y|ies)
  settled_by:
    - state[- ](?:in)?dependent
    - log[- ](?:std|standard deviation)s? (?:is|are|was|were) (?:init|a )\w*
  question: How is the Gaussian policy's standard deviation produced?
  unsaid: whether the policy's standard deviation depends on the state, or where it starts
  impact: It sets how much the agent explores. If it shrinks too early, learning stalls.
  resolution: >-
    Learn one log standard deviation for each action dimension, independent of the state and starting
    at 0.
  reasoning: It is the usual choice in on-policy code. Soft actor-critic predicts it from the state.
  confidence: medium

- id: component-value-network
  type: underspecified_architecture
  damage: wrong score
  aliases: [value function, value network, critic]
  sentence_has: shar\w+|separate
  paper_has: policy gradient methods?|actor[- ]critic
  settled_by:
    - >-
      (?:value (?:function|network)|critic)[^.]{0,60}(?:hidden (?:layers?|units)|same architecture)
  question: What is the value network's architecture?
  unsaid: the layers of the value function's network where it is separate from the policy
  impact: A critic that is too small gives poor advantages, which slows all learning.
  resolution: Copy the policy's hidden layers, and end in one linear output.
  reasoning: It is the usual choice when only the policy is described.
  confidence: medium

- id: component-codebook
  type: missing_training_detail
  damage: wrong score
  aliases: [codebook, vector quantization, vector quantized]
  settled_by:
    - dead
    - unused (?:codes?|entries)
    - (?:codebook|index) collapse
    - codebook (?:usage|is initiali[sz]ed)
    - diversity (?:loss|penalty)
  question: How does the codebook start, and what happens to unused entries?
  unsaid: how the codebook is initialised, or what is done with entries that are never chosen
  impact: >-
    An entry far from the encoder's outputs is never updated, so much of the codebook can stay dead.
  resolution: >-
    Initialise the entries from the encoder's outputs on a first batch, and log how many are used.
  reasoning: Entries that start among the data are all within reach.
  confidence: low

- id: component-pooled-deviation
  type: underspecified_architecture
  damage: minor
  aliases: [statistics pooling, statistic pooling, stats pooling]
  settled_by:
    - clamp\w*
    - numerical(?:ly)? stab\w+
    - variance floor\w*
  question: Is the pooled variance kept above zero?
  unsaid: >-
    a floor for the variance before the square root that gives the pooled standard deviation
  impact: >-
    Rounding can make the variance negative, and the root's gradient is infinite at zero. Both give NaN.
  resolution: Clamp the variance to a small positive number, such as 1e-8.
  reasoning: It changes nothing for ordinary inputs.
  confidence: high

- id: loss-reduction
  type: ambiguous_loss_function
  damage: wrong score
  aliases: [reconstruction loss, reconstruction error, auxiliary loss, total loss, combined loss, joint
      loss, overall loss, multi task loss]
  settled_by:
    - >-
      (?:averag|summ|normali[sz])ed (?:over|across|by) (?:the |all )?(?:number of )?(?:pixels|dimensions|tokens|frames|elements)
  question: Is each term of the loss summed or averaged?
  unsaid: >-
    whether each term of the loss, such as the {term}, is summed or averaged over its elements
  impact: >-
    Summing one term and averaging another changes their balance by the number of elements, so the paper's
    weights no longer apply.
  resolution: >-
    Follow any sum that the equation shows. Otherwise average each term over its elements and over the
    batch.
  reasoning: >-
    The mean is the default of PyTorch's losses, and keeps the terms on comparable scales.
  confidence: low

- id: loss-label-smoothing
  type: ambiguous_loss_function
  damage: minor
  aliases: [label smoothing]
  settled_by:
    - uniform\w*
    - (?:other|remaining|all) (?:classes|tokens|labels)
  settled_nearby: true
  question: Over which classes is the smoothed probability spread?
  unsaid: >-
    whether label smoothing spreads its mass uniformly over all classes or only over the wrong ones
  impact: >-
    The loss values differ, so your training curve cannot be compared with another implementation's.
  resolution: Spread it over all classes, as `F.cross_entropy(label_smoothing=...)` does.
  reasoning: That is the original definition.
  confidence: medium

- id: loss-weight-decay-form
  type: ambiguous_loss_function
  damage: wrong score
  aliases: [weight decay, L2 regularization]
  paper_has: adam
  settled_by:
    - adamw
    - decoupled
  question: Is weight decay an L2 term in the loss, or decoupled?
  unsaid: >-
    whether the {term} is added to the gradient as an L2 term or is decoupled from it, as in AdamW
  impact: >-
    Adam rescales an L2 term along with the gradient, so the same coefficient can be far too strong or
    too weak.
  resolution: >-
    Use `Adam(weight_decay=...)` for a coefficient near 1e-4 or below, and `AdamW` for one near 0.01 or
    above.
  reasoning: Those are the ranges in which each form is normally used.
  confidence: medium

- id: training-decay-exemptions
  type: missing_training_detail
  damage: minor
  aliases: [weight decay]
  paper_has: layer ?norm\w*|batch ?norm\w*|transformers?
  settled_by:
    - bias(?:es)?
    - exclud\w+
    - exempt\w*
    - all (?:the )?(?:weights|parameters)
  settled_nearby: true
  question: Are biases and normalisation gains exempt from weight decay?
  unsaid: whether biases and normalisation gains are exempt from the weight decay
  impact: Decaying the gains pulls them towards zero, which matters most at a high decay.
  resolution: With AdamW, exempt them. With SGD, decay everything.
  reasoning: Those are the habits of the most used reference code for each optimiser.
  confidence: medium

- id: training-batch-scope
  type: missing_training_detail
  damage: wrong score
  aliases: [batch size, minibatch size, mini batch size]
  paper_has: >-
    (?:[2-9]|\d\d+|two|four|eight|multiple) (?:[\w-]+ ){0,3}(?:gpus|tpus|workers|replicas)
  settled_by:
    - (?:global|total|effective|overall) (?:mini-?)?batch
    - >-
      batch[^.]{0,60}(?:per|each|every|across(?: all)?) (?:\w+ )?(?:gpu|device|worker|replica|core)s?
    - per[- ](?:gpu|device)
  question: Is the batch size per device or in total?
  unsaid: whether the batch size is per GPU or the total over all devices
  impact: >-
    The wrong reading changes the number of updates, and the learning rate that suits them, by the number
    of devices.
  resolution: Take it as the total, and accumulate gradients if it does not fit.
  reasoning: >-
    Papers usually report the total, while training scripts usually take the per-device size.
  confidence: medium

- id: training-stopping
  type: missing_training_detail
  damage: wrong score
  aliases: [until convergence, not converged, early stopping]
  settled_by:
    - patience
    - \d+ (?:consecutive )?(?:epochs|iterations|steps|evaluations)
    - window size
  settled_nearby: true
  question: When does training stop?
  unsaid: the criterion by which training is judged to have converged and is stopped
  impact: >-
    Stopping too soon or too late moves the score, and makes a comparison between methods unfair.
  resolution: >-
    Keep the checkpoint with the best validation score, and stop after 10 evaluations with no gain.
  reasoning: It needs no knowledge of the paper's budget, and never looks at the test set.
  confidence: low

- id: training-plateau
  type: missing_training_detail
  damage: wrong score
  aliases: [plateau, stopped improving, stops improving]
  sentence_has: learning rate
  settled_by:
    - patience
    - \d+ (?:consecutive )?(?:epochs|evaluations) (?:with|without)
    - at \d+k?
  settled_nearby: true
  question: When exactly is the learning rate lowered?
  unsaid: how long a plateau must last before the learning rate is lowered
  impact: Lowering it too early leaves the model undertrained for the rest of the run.
  resolution: >-
    Read the steps off the training curves if there are any. Otherwise lower it at 50% and 75% of the
    run.
  reasoning: A drop in the learning rate shows as a sudden fall in the error curve.
  confidence: low

- id: training-search-outcome
  type: missing_hyperparameter
  damage: wrong score
  aliases: [grid search, dense grid, hyperparameter search, hyper parameter search, random search, hyperparameter
      sweep]
  settled_by:
    - \{.*\}
    - best (?:\w+ ){0,3}(?:is|was|were|are)
    - table \d+
    - appendix
    - \d+, \d+
    - rang\w+ (?:from|of)
    - from \d+ to
  settled_nearby: true
  question: Which values did the search choose?
  unsaid: the grid that was searched, or the values that won
  impact: >-
    The reported score is the best of many runs, so one run with default values will probably fall short.
  resolution: Sweep the learning rate first, in factors of 3, and choose on validation data.
  reasoning: The learning rate is usually the setting that matters most.
  confidence: low

- id: training-mixup
  type: missing_training_detail
  damage: minor
  aliases: [cutmix]
  paper_has: mixup
  settled_by:
    - switch\w* prob\w*
    - beta distribution
    - (?:mixup|cutmix) (?:alpha|α|prob\w*)
  question: How do Mixup and CutMix combine?
  unsaid: >-
    how Mixup and CutMix alternate, or whether their numbers are Beta parameters or probabilities
  impact: Applying both to every batch regularises much more than choosing one.
  resolution: >-
    Read the numbers as Beta parameters, and choose one of the two for each batch with probability 0.5.
  reasoning: That is what the timm library does, and many image recipes use it.
  confidence: medium

- id: training-advantage-normalisation
  type: missing_training_detail
  damage: wrong score
  aliases: [advantage estimate, advantage estimator, advantage estimation]
  paper_has: policy gradients?
  settled_by:
    - (?:normali[sz]|standardi[sz]|whiten)\w+ (?:the )?advantages?
    - advantages? (?:\w+ ){1,2}(?:normali[sz]|standardi[sz])ed
  question: Are advantages normalised?
  unsaid: whether the advantages are normalised before they enter the loss
  impact: >-
    Raw advantages scale with the reward, so the balance with the other loss terms changes from task to
    task.
  resolution: Standardise them to mean 0 and standard deviation 1 in each batch.
  reasoning: Most PPO code does so, and papers seldom mention it.
  confidence: medium

- id: training-episode-ends
  type: missing_training_detail
  damage: wrong output
  aliases: [advantage estimate, advantage estimator, advantage estimation, Q learning, TD error,
    temporal difference learning, temporal difference error]
  settled_by:
    - terminal (?:states?|transitions?)
    - is terminal
    - time[- ]?(?:limit|out)s?
    - end of (?:an|the|each) episode
  question: What happens to the targets at the end of an episode?
  unsaid: how bootstrapping is cut when an episode terminates or times out
  impact: Without a mask, value from the next episode leaks into the last steps of this one.
  resolution: >-
    Drop the next state's value at a terminal state. At a time limit, keep it but cut the sum there.
  reasoning: Nothing follows a terminal state, while a time limit only stops the recording.
  confidence: high

- id: training-reward-scale
  type: missing_training_detail
  damage: wrong score
  aliases: [atari, mujoco, openai gym, arcade learning environment]
  settled_by:
    - (?:clip|normali[sz]|scal)\w+ (?:the |all )?(?:rewards?|observations?)
    - (?:rewards?|observations?) (?:\w+ )?(?:clip|normali[sz]|scal)\w+
    - frame[- ](?:stack|skip)\w*
    - pre-?process\w*
  question: How are observations and rewards preprocessed?
  unsaid: >-
    whether observations are normalised, frames are stacked, or rewards are scaled or clipped
  impact: These wrappers can change the score more than the choice of algorithm does.
  resolution: >-
    For pixels, stack four 84×84 grey frames and clip rewards. For state vectors, normalise observations
    and scale rewards by running statistics. Report raw rewards.
  reasoning: They are the standard wrappers for those benchmarks.
  confidence: low

- id: training-negatives
  type: missing_training_detail
  damage: wrong score
  aliases: [negative sample, negative sampling, negative example, distractor]
  sentence_has: sampl(?:ed|ing)|draw\w*
  settled_by:
    - >-
      (?:negatives?|distractors?|noise)[^.]{0,80}(?:uniform|unigram|same (?:utterance|batch|sequence)|in-batch|distribution)\w*
    - uniform\w*[^.]{0,60}(?:negative|distractor)\w*
  question: Where do the negative samples come from?
  unsaid: the distribution that negative samples are drawn from
  impact: Easy negatives make the loss fall fast while teaching little.
  resolution: Draw them uniformly and afresh at each step, leaving out the positive.
  reasoning: It adds no further setting, which makes it the likeliest unstated choice.
  confidence: low

- id: training-length-penalty
  type: missing_training_detail
  damage: wrong score
  aliases: [beam search]
  paper_has: bleu|rouge
  settled_by:
    - length[- ]normali[sz]\w+
    - normali[sz]\w+ by (?:the )?(?:\w+ )?length
  question: How are beams of different lengths compared?
  unsaid: the formula by which beam search normalises or penalises length
  impact: Summed log-probabilities favour short outputs, which lowers BLEU.
  resolution: >-
    Divide each finished hypothesis's log-probability by its length, and compare your output lengths with
    the references'.
  reasoning: >-
    It is the simplest common form. A stated penalty exponent belongs to the formula of the work that
    is cited for it.
  confidence: medium

- id: training-bleu-variant
  type: missing_training_detail
  damage: wrong score
  aliases: [BLEU]
  paper_has: wmt\S*
  settled_by:
    - sacrebleu
    - multi-bleu\S*
    - mteval\S*
    - (?:de)?tokeni[sz]ed bleu
    - case-(?:in)?sensitive
  question: Which BLEU is reported?
  unsaid: which BLEU script, tokenisation and casing produced the scores
  impact: Variants of BLEU differ by a point or more on the same output.
  resolution: Report sacreBLEU with its signature, and score a baseline in the same way.
  reasoning: >-
    A gap between two systems carries over between variants better than a single score does.
  confidence: low

- id: training-data-mixture
  type: missing_training_detail
  damage: wrong score
  aliases: [corpora]
  sentence_has: combin\w+|concatenat\w+|mix\w*|total\w*
  settled_by:
    - (?:sampling|mixing|mixture) (?:weights?|ratios?|rates?|probabilit\w+)
    - (?:up|over|down)-?sampl\w+
    - in proportion
  question: How are the corpora mixed?
  unsaid: the weights with which the corpora are sampled
  impact: >-
    Sampling each source equally repeats a small corpus many times, and changes what the model learns.
  resolution: >-
    Concatenate them and shuffle by document, so that each counts in proportion to its size.
  reasoning: It is what happens when no weights are applied.
  confidence: low

- id: training-rare-features
  type: missing_training_detail
  damage: wrong score
  aliases: [categorical feature, categorical field]
  paper_has: criteo|click
  settled_by:
    - (?:rare|infrequent|unseen) (?:\w+ )?(?:features?|values|categories)
    - hash(?:ed|ing)
    - out[- ]of[- ]vocabulary
  question: How are rare and unseen feature values handled?
  unsaid: how rare or unseen categorical values are mapped to embeddings
  impact: >-
    The cut-off sets the size of the embedding table, and can move AUC as much as the model does.
  resolution: Map the values seen fewer than 10 times in training to one unknown ID for each field.
  reasoning: It is a common cut-off in click-prediction benchmarks.
  confidence: low

- id: training-audio-features
  type: missing_training_detail
  damage: wrong score
  aliases: [MFCC, log mel, filterbank, filter bank, spectrogram]
  sentence_has: \d+[- ]\w+
  paper_has: speech|audio
  settled_by:
    - \d+[- ]?(?:ms|msec|milliseconds?)
  question: What window and frame shift do the audio features use?
  unsaid: the window length and frame shift of the audio features
  impact: >-
    The frame shift sets the sequence length, and the time that each layer's context covers.
  resolution: Use 25 ms windows every 10 ms.
  reasoning: They are Kaldi's defaults, and usual for recognition. Synthesis and music use longer windows.
  confidence: medium

- id: training-spec-masks
  type: missing_training_detail
  damage: wrong score
  aliases: [specaugment]
  settled_by:
    - \d+ (?:\w+ ){0,2}(?:masks?|frames|channels|bins)
    - mask\w* (?:size|parameter|ratio)
  settled_nearby: true
  question: How large are the SpecAugment masks?
  unsaid: the number and width of SpecAugment's time and frequency masks
  impact: >-
    Masks that are too wide stop a small model from converging, and narrow ones do little.
  resolution: >-
    Start with two frequency masks of up to a third of the bands, and two time masks of up to 5% of the
    length.
  reasoning: It is a moderate policy. Widen it if the model overfits.
  confidence: low

- id: training-layer-decay
  type: missing_training_detail
  damage: minor
  aliases: [layer wise learning rate decay, layer wise lr decay, layerwise learning rate decay]
  settled_by:
    - stem
    - embedding layer
    - head
  settled_nearby: true
  question: Which layers share a rate under layer-wise decay?
  unsaid: >-
    which group the stem or embeddings and the head fall in under layer-wise learning rate decay
  impact: >-
    Each group multiplies the rate again, so the grouping changes the lowest layers' rate severalfold.
  resolution: Give the head the full rate and the stem or embeddings the lowest.
  reasoning: The purpose is to change the earliest features least.
  confidence: medium

- id: training-init-scale
  type: missing_hyperparameter
  damage: wrong score
  aliases: [gaussian, normal distribution, uniform distribution]
  sentence_has: initiali[sz]\w+
  settled_by:
    - (?:standard deviation|std|variance|σ)[^.]{0,15}\d\.\d+
    - 0\.\d+
    - xavier
    - glorot
    - kaiming
    - fan[- _]in
    - 10\^\S+
    - unit variance
  settled_nearby: true
  question: How wide is the random initialisation?
  unsaid: the standard deviation or range of the random ({term}) initialisation
  impact: >-
    `torch.randn` has a standard deviation of 1, many times the usual scale, and the scale changes the
    effective learning rate.
  resolution: Use a standard deviation of 1/√(inputs) for each layer.
  reasoning: It keeps a layer's output about as large as its input.
  confidence: low

- id: component-batch-norm-statistics
  type: underspecified_architecture
  damage: minor
  aliases: [batch normalization, batch norm, batchnorm]
  paper_has: gpus
  settled_by:
    - running (?:average|mean|statistics)
    - sync\w* ?(?:bn|batch ?norm\w*)
    - population statistics
  question: How are the batch-norm statistics gathered?
  unsaid: >-
    whether batch-norm statistics are taken per GPU or over the whole batch, or on the momentum of their
    running averages
  impact: >-
    With few examples on each device the statistics are noisy, so the same total batch scores differently
    on other hardware.
  resolution: >-
    Keep them per device with at least 32 examples on each, and use PyTorch's momentum of 0.1.
  reasoning: Most code does not synchronise them.
  confidence: medium

- id: component-position-interpolation
  type: underspecified_architecture
  damage: wrong score
  aliases: [position embedding, positional embedding]
  sentence_has: interpolat\w+
  settled_by:
    - bi-?linear\w*
    - bi-?cubic
    - nearest[- ]neighbou?r interpolation
  question: How are position embeddings resized?
  unsaid: >-
    which interpolation resizes the position embeddings, or what happens to that of a class token
  impact: >-
    Resizing them as a flat list, or with the class token among them, scrambles the positions with no
    error.
  resolution: Set any class token aside, reshape the rest to their grid, and resize it bicubically.
  reasoning: The embeddings belong to places in a grid, and the class token has no place.
  confidence: medium

- id: training-mask-sampling
  type: missing_training_detail
  damage: wrong score
  aliases: [masked language model, masked language modeling, masked LM, MLM]
  paper_has: mask\w*[^.]{0,40}\d+ ?%
  settled_by:
    - (?:dynamic|static)\w* mask\w*
    - mask\w*[^.]{0,40}(?:every time|each epoch|on the fly)
  question: Are masks drawn once or afresh?
  unsaid: >-
    whether the masks are drawn once in preprocessing or afresh in each epoch, or whether special tokens
    can be masked
  impact: >-
    Fixed masks show the model the same targets in every epoch, which wastes data in a long run.
  resolution: Draw a new mask each time, and never mask special tokens or padding.
  reasoning: It is the simplest to code, and usually does as well or better.
  confidence: medium

- id: training-tokeniser
  type: missing_training_detail
  damage: wrong score
  aliases: [vocabulary, vocab size, vocabulary size]
  sentence_has: \d[\d,]{3,}|\d+k
  paper_has: perplexity
  settled_by:
    - tokeni[sz]\w+
    - bpe
    - byte[- ]pair
    - word-? ?pieces?
    - sentence-? ?piece
    - most frequent
    - characters?
  question: Which tokeniser is used?
  unsaid: the tokeniser that produces this vocabulary
  impact: Loss and perplexity are per token, so they cannot be compared across tokenisers.
  resolution: >-
    Use the tokeniser of the released checkpoint, or of the baseline with the same vocabulary size.
  reasoning: A vocabulary size that is quoted with no method is usually inherited.
  confidence: medium

- id: training-feature-norm
  type: missing_training_detail
  damage: minor
  aliases: [feature vector, input feature]
  sentence_has: normali[sz]ed?
  settled_by:
    - l_?[12]
    - unit (?:norm|length|variance)
    - zero mean
    - sum to (?:one|1)
    - mean and (?:variance|standard deviation)
  settled_nearby: true
  question: How are the input features normalised?
  unsaid: which norm or statistics normalise the input features
  impact: >-
    Scaling rows to sum to one and scaling them to unit length give inputs of very different size, which
    acts as another learning rate.
  resolution: >-
    Scale counts to sum to one, and standardise real values. Leave all-zero rows as they are.
  reasoning: Those are the usual choices for each kind of feature.
  confidence: low
