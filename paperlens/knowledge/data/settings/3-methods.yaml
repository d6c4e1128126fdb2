# Settings of families of methods. One that is not listed is still read when a paper sets it by name.

# Adapters and attention
- {id: rank, name: Rank, kind: count, range: [1, 4096], aliases: [lora rank, adapter rank, lora r], weak_aliases: [rank],
   symbols: [r, r_q, r_v], context: [lora, low-rank, 'adapters?', rank]}
- {id: lora_alpha, name: LoRA α, range: [0.1, 1024], aliases: [lora alpha, lora α], symbols: [α], context: [lora]}
- {id: head_size, name: Head dimension, kind: count, range: [8, 1024], symbols: [d_k, d_v, d_head, d_kv],
   aliases: [head size, head dimension, head dim, attention head size, dimension per head, dimension of each head, key size],
   leads: ['heads?,?(?: each)? (?:with|of)(?: an?)? (?:dimension|size)(?: of)?']}
- {id: kv_heads, name: Key-value heads, kind: count, range: [1, 256], units: [key-value head, kv head],
   aliases: [key-value heads, kv heads, n kv heads, number of key-value heads]}
- {id: rope_base, name: RoPE base, range: [100, 1.0e+9], aliases: [rope base, rope theta, rope θ, base frequency, rope base frequency]}
- {id: experts, name: Experts, kind: count, range: [1, 100000], aliases: [number of experts, num experts, "# experts"],
   units: [expert, routed expert]}
- {id: active_experts, name: Active experts, kind: count, range: [1, 64], units: [active expert, activated expert, experts per token],
   aliases: [active experts, activated experts, top k experts]}
- {id: expansion_ratio, name: Expansion ratio, range: [1, 64], aliases: [expansion ratio, expansion factor, mlp ratio, expansion rate]}
- {id: bottleneck_size, name: Bottleneck dimension, kind: count, range: [2, 8192], units: [dimensional bottleneck],
   aliases: [adapter bottleneck, adapter size, adapter dimension,
    bottleneck dimension, bottleneck size, dimension of the bottleneck, bottleneck dim]}
- {id: projection_size, name: Projection dimension, kind: count, range: [2, 70000],
   units: [dimensional projection, projection unit, unit projection, dimensional linear projection, recurrent projection unit],
   aliases: [projection dimension, projection size, projection dim, projection layer of size],
   leads: ['projection(?: layers?)? (?:of|with|to)(?: size| dimension)?'],
   measures: [units, dimensions, dimensional]}
- {id: latent_size, name: Latent dimension, kind: count, range: [1, 70000], units: [dimensional latent, latent dimension, latent factor],
   aliases: [latent dimension, latent size, latent dim, latent dimensionality, number of latent factors]}
- {id: codebook_size, name: Codebook size, kind: count, range: [2, 1.0e+7], aliases: [codebook size, dictionary size, codebook of size],
   units: [codebook entries, codeword, codebook vector],
   leads: ['codebooks?,?(?: each)? (?:with|of|has|contains)'],
   measures: [entries, codes, vectors]}

# Masking and self-supervision
- id: mask_ratio
  name: Masking ratio
  range: [0.001, 1]
  aliases: [mask ratio, masking ratio, masking rate, mask rate, masking probability, mask probability, corruption rate]
  leads: ['(?:we|randomly|and) (?:simply |randomly )?(?:mask|corrupt)(?:s|ed)?(?: out)?']
- {id: negatives, name: Negative samples, kind: count, range: [1, 1.0e+6], units: [negative sample, negative example, negatives, distractor, negative instance, negative item],
   aliases: [number of negative samples, number of negatives, negative samples, negative sampling ratio]}
- {id: margin, name: Margin, range: [0, 100], aliases: [margin parameter, angular margin], weak_aliases: [margin], context: [loss, softmax, hinge, triplet, set, fixed, use]}
- {id: queue_size, name: Queue size, kind: count, aliases: [queue size, memory bank size, queue length]}
- {id: keep_probability, name: Dropout keep probability, range: [0.05, 1], aliases: [keep probability, keep prob, dropout keep probability, keep rate]}
- {id: norm_momentum, name: Batch-normalisation momentum, range: [0, 1], aliases: [batch normalization momentum, batch norm momentum, BN momentum, batch norm decay]}
- {id: ema_decay, name: Moving-average (EMA) decay, range: [0.5, 1],
   aliases: [teacher momentum,
    ema, ema decay, ema rate, ema decay rate, ema momentum, moving average decay, exponential moving average, polyak averaging,
     ema coefficient, exp. mov. avg],
   leads: ['(?:(?:key|target|momentum) (?:encoder|network)|teacher)\b[^;]{0,50}\bmomentum(?: (?:of|coefficient|is|m|=))*', '(?:moving[- ]averaged?|ema|polyak)\b[^;]{0,70}\b(?:decay|rate|momentum|factor|coefficient)(?: (?:rate|factor|of|is|set|to|=))*']}

# Vision
- {id: patch_size, square: true, name: Patch size, kind: count, range: [1, 512], aliases: [patch size, patches of size, patch resolution],
   trails: ['(?:input |image |pixel )?patch(?:es)?']}
- {id: kernel_size, square: true, name: Kernel size, kind: count, range: [1, 256], aliases: [kernel size, kernel width, filter width, kernels of size, filters of size],
   weak_aliases: [filter size], context: ['conv\w*'],
   trails: ['(?:depth-?wise |strided |dilated )?(?:conv|convolutions?|convolutional|kernels?|filters?)(?<=[a-z])']}
- {id: stride, square: true, name: Stride, kind: count, range: [1, 1024], aliases: [stride, convolution stride], measures: [pixel, pixels]}
- {id: pool_size, square: true, name: Pooling size, kind: count, range: [2, 64], aliases: [pool size, pooling size, pooling window],
   trails: ['(?:max|average|avg)[- ]?pool(?:ing)?'],
   leads: ['pooling(?: \w+){0,2} over an?'],
   measures: [pixel, window]}
- {id: padding, name: Padding, kind: count, range: [0, 64], aliases: [padding], units: [pixels are padded], measures: [pixel, pixels]}
- {id: channels, name: Channels, kind: count, range: [4, 16384], aliases: [number of channels, base channels, number of filters, number of feature maps], labels: [channels, filters],
   weak_units: [channel], context: ['conv\w*', 'layers?', 'blocks?', 'hidden', 'width', 'u-?net'], units: [filter, feature map, convolutional filter],
   trails: ['\d+ ?[×x] ?\d+ (?:conv\w* )?(?:filters|kernels)']}
- {id: blocks, name: Blocks, kind: count, range: [1, 200], aliases: [number of blocks, number of residual blocks, residual blocks], units: [identical block,
    residual block, res block]}
- {id: stochastic_depth, optional: true, name: Stochastic depth, range: [0, 0.95], aliases: [stochastic depth, drop path, drop path rate, stochastic depth rate, layer drop, drop connect]}
- {id: layer_scale, name: Layer scale, range: [0, 1], aliases: [layer scale, layer scale init]}
- {id: layerwise_decay, name: Layer-wise learning-rate decay, range: [0.1, 1],
   aliases: [layer-wise lr decay, layer-wise learning rate decay, layer decay, layer-wise decay]}
- {id: mixup, name: Mixup, range: [0, 10], aliases: [mixup, mixup alpha, mixup α]}
- {id: cutmix, name: CutMix, range: [0, 10], aliases: [cutmix, cutmix alpha]}
- {id: randaugment, name: RandAugment, range: [0, 30], aliases: [randaugment, randaug]}
- {id: crop_ratio, name: Crop ratio, range: [0.05, 1], aliases: [crop ratio, crop fraction]}
- {id: shorter_side, name: Shorter side, kind: count, range: [32, 4096], aliases: [shorter side, shorter edge, shortest side, smallest side, short side], measures: [pixels]}
- {id: iou_threshold, name: IoU threshold, range: [0.01, 1], aliases: [iou threshold, nms threshold]}

# Diffusion and adversarial models
- id: diffusion_steps
  name: Diffusion steps
  kind: count
  range: [1, 10000]
  aliases: [diffusion steps, number of diffusion steps, diffusion timesteps, noise levels]
  units: [diffusion step, diffusion timestep, noise level, noising step]
  symbols: [T]
  context: [diffusion, 'nois\w+', DDPM]
  leads:
    - '(?:diffusion|ddpm|noise schedule)\b.{0,60}\bT ?='
  measures:
    - steps
    - timesteps
  default: "1000"
  reason: The usual length of the forward process.
  consequence: The noise schedule is defined over it, so another length changes the noise at every step.
- {id: sampling_steps, name: Sampling steps, kind: count, range: [1, 10000], aliases: [sampling steps, inference steps, ddim steps, number of sampling steps],
   units: [sampling step, inference step, ddim step, denoising step, ddpm sampling step, ddim sampling step],
   trails: ['step (?:DDIM|DDPM|Euler|Heun|sampl\w+)',
    'steps (?:for|of|with) (?:the )?(?:DDIM|DDPM|Euler|Heun|sampling|inference)']}
- {id: noise_schedule, name: Noise schedule, kind: choice, aliases: [noise schedule, variance schedule, beta schedule], context: ['(?:noise|variance|beta) schedul\w+'],
   choices: {linear: ['linear(?= (?:noise|variance|beta) schedul)'], cosine: ['cosine(?= (?:noise|variance|beta) schedul)']}}
- {id: condition_dropout, name: Condition drop probability, range: [0.01, 0.9], measures: [of],
   aliases: [label dropout, class dropout, condition dropout, conditioning dropout, caption dropout],
   leads: ['drop\w*(?: out)? the (?:class |text )?(?:label|condition|caption|prompt)\w*(?: with(?: a)? probability(?: of)?)?']}
- {id: guidance_scale, name: Guidance scale, range: [0, 100], aliases: [guidance scale, guidance weight, cfg scale, guidance strength, classifier scale]}
- {id: gradient_penalty, name: Gradient penalty weight, range: [0, 1000], aliases: [gradient penalty, gradient penalty coefficient, r1 penalty]}
- {id: commitment_weight, name: Commitment weight, range: [0, 100], aliases: [commitment cost, commitment weight, commitment loss weight]}

# Reinforcement learning
- {id: clip_range, name: Clip range, range: [0.01, 10], aliases: [clip range, clipping parameter, clip ratio, clip parameter, clipping range, ppo clip, clipping ratio, clip epsilon]}
- {id: gae_lambda, name: GAE λ, range: [0, 1], aliases: [gae parameter, gae lambda, gae λ], weak_aliases: [GAE], symbols: [λ], context: [GAE, advantage, discount]}
- {id: entropy_weight, name: Entropy coefficient, range: [0, 10], aliases: [entropy coefficient, entropy coeff, entropy bonus, entropy cost, entropy weight, entropy regularization]}
- {id: value_loss_weight, name: Value-loss coefficient, range: [0, 10], aliases: [vf coeff, value loss coefficient, value function coefficient, value coefficient, baseline cost]}
- {id: kl_weight, name: KL coefficient, range: [0, 100], aliases: [kl coefficient, kl penalty, kl weight, kl penalty coefficient, kl reward coefficient]}
- {id: horizon, name: Rollout horizon, kind: count, aliases: [horizon, rollout length, unroll length, trajectory length], measures: [steps, timesteps]}
- {id: actors, name: Parallel actors, kind: count, range: [1, 100000], aliases: [number of actors, number of environments], units: [actor, parallel environment, actor-learner]}
- {id: replay_size, name: Replay buffer size, kind: count, range: [100, 1.0e+10], measures: [transitions, frames, tuples, samples],
   aliases: [buffer of size, replay buffer size, replay memory size, buffer size, replay buffer, replay memory, replay capacity, replay buffer capacity],
   units: [frame replay memory, transition replay buffer]}
- {id: target_update, name: Target-network update, aliases: [target update interval, target network update frequency, target update period, target smoothing coefficient, target update rate], measures: [steps, updates],
   leads: ['target (?:Q-?)?networks?\b[^;]{0,40}\b(?:every|after)']}
- {id: return_steps, name: Steps of the n-step return, kind: count, range: [2, 100], aliases: [n-step return, multi-step return], units: [step return, step TD]}
- {id: frame_stack, name: Stacked frames, kind: count, range: [2, 32], aliases: [frame stack, frame stacking, frames stacked], measures: [frames, observations],
   leads: ['stack\w* the (?:last|latest|previous)']}
- {id: episode_length, name: Episode length, kind: count, range: [5, 1.0e+6], aliases: [episode length, max episode length, maximum episode length],
   measures: [steps, timesteps, frames], leads: ['episodes? (?:lasts?|(?:is|are) (?:capped|truncated|limited) (?:at|to))(?: for)?(?: at most| up to)?']}
- {id: frame_skip, name: Frame skip, kind: count, range: [1, 32], aliases: [frame skip, action repeat]}

# Speech
- {id: features, name: Acoustic features (filterbanks or MFCCs), kind: count, range: [8, 256], aliases: [number of mel bins, mel bins, mel channels],
   units: [mfcc, dimensional mfcc, dimensional log mel, dimensional mel, mel bin, mel filterbank, dimensional filterbank, log mel, mel band, channel log mel,
     dimensional log filterbank, dimensional fbank, channel filterbank, mel-frequency cepstral coefficient, dimensional acoustic feature]}
- {id: window, name: Window size, aliases: [look-back window, look-back length,
    window size, window length, frame length, sliding window size], weak_aliases: [window],
   units: [ms window, ms frame length, ms hamming window, ms hann window, millisecond window], measures: [second, ms, milliseconds, frames, tokens, words, seconds, samples],
   trails: [millisecond analysis window,
    '(?:ms|millisecond|second) (?:\w+ )?(?:windows?|frames?(?! (?:shift|step|rate|stride)))'],
   leads: [context window of],
   lookalikes: ['context window of [\d,.km]+(?![\d,.km]| (?:frames|words))']}
- {id: frame_shift, name: Frame shift, aliases: [frame shift, hop size, hop length, frame step, window shift], units: [ms frame shift, ms shift, ms hop, ms stride, ms step],
   measures: [ms, milliseconds, samples],
   leads: ['(?:features?|mfccs?)\b.{0,60}\bevery', '(?:computed|extracted|shifted|calculated) every'],
   trails: ['ms (?:frame |window )?(?:shift|hop|stride|step)s?'],
   lookalikes: ['every \d+(?![\d.]| ?(?:ms|millisec))']}
- {id: sample_rate, name: Sample rate, aliases: [sample rate], units: [kHz], measures: [kHz, Hz],
   trails: [kHz]}
- {id: segment_length, name: Segment (crop) length, aliases: [segment length, chunk size, chunk length], units: [second crop, second segment, second chunk, second clip],
   measures: [seconds, second, frames, ms, tokens],
   trails: ['(?:s|sec|seconds?)(?:[- ]long)? (?:random )?(?:crop|segment|chunk|clip)s?'],
   leads: ['segments of']}

- {id: time_mask, name: Time mask (SpecAugment), kind: count, range: [1, 1000], aliases: [time mask parameter, time mask size, time mask width],
   measures: [frames], trails: ['(?:consecutive )?frames in the time (?:domain|axis|dimension)']}
- {id: frequency_mask, name: Frequency mask (SpecAugment), kind: count, range: [1, 128],
   aliases: [frequency mask parameter, frequency mask size, frequency mask width], trails: ['(?:channels|bins|bands) in the frequency (?:domain|axis|dimension)']}

# Sizes at the ends of a model
- {id: input_size, name: Input dimension, kind: count, range: [2, 1.0e+6], units: [dimensional input], measures: [dimensions, units, dimensional],
   aliases: [input dimension, input dimensionality], leads: ['input (?:layer|vectors?) (?:is|was|are|were|has|had)(?: \w+)? (?:of size|of|size)', 'input layer (?:has|had)']}
- {id: output_size, name: Output dimension, kind: count, range: [2, 1.0e+6], units: [unit output, output unit, output node], measures: [dimensions, units, nodes, neurons],
   aliases: [output dimension, output dimensionality], leads: ['output layer (?:has|had|with|of)']}
- {id: pca_size, name: PCA dimension, kind: count, range: [2, 70000], aliases: [pca dimension], measures: [dimensions, dimensional, components],
   leads: ['PCA\b[^;]{0,30}\b(?:reduc|project)\w*[^;]{0,50} to(?: \w =)?']}

# Kernels and mixtures
- {id: polynomial_degree, name: Polynomial degree, kind: count, range: [2, 50], aliases: [polynomial degree], leads: ['polynomials?(?: kernels?)? (?:of|with) (?:degree|order)']}
- {id: interpolation_weight, name: Interpolation weight, range: [0.001, 1], aliases: [interpolation weight, interpolation coefficient],
   leads: ['interpolat\w+(?: \w+){0,4} with (?:an? )?weights?(?: of)? ?\(?']}

# Parallelism
- {id: model_parallel, name: Model parallelism, kind: count, range: [2, 4096], aliases: [model parallel size, model parallelism degree, MP degree],
   trails: ['way model[- ]parallel\w*']}
- {id: tensor_parallel, name: Tensor parallelism, kind: count, range: [1, 4096], aliases: [tensor parallel size], trails: ['way tensor[- ]parallel\w*']}
- {id: pipeline_parallel, name: Pipeline parallelism, kind: count, range: [2, 4096], aliases: [pipeline parallel size], trails: ['way pipeline[- ]parallel\w*']}
- {id: data_parallel, name: Data parallelism, kind: count, range: [2, 100000], aliases: [data parallel size], trails: ['way (?:fully[- ]sharded )?data[- ]parallel\w*']}

# Graphs
- {id: walk_length, name: Walk length, kind: count, aliases: [walk length, length of the random walk]}
- {id: edge_dropout, name: Edge dropout, range: [0, 0.95], aliases: [edge dropout, edge dropout ratio, edge dropout rate, edge drop rate, drop edge rate]}
- {id: walks, name: Walks per node, kind: count, aliases: [walks per node, walks per vertex, number of walks], units: [walks per node, random walk]}
- {id: neighbours, name: Neighbours, kind: count, range: [1, 10000], aliases: [number of neighbors, number of neighbours, neighborhood size, neighborhood sample size],
   units: [nearest neighbor, nearest neighbour, sampled neighbor]}

# Decoding
- {id: beam_size, name: Beam size, kind: count, range: [1, 10000], aliases: [beam size, beam width, beam of size, num beams, number of beams, beam search of size], weak_aliases: [beam], units: [beams],
   leads: ['beam search \(beam']}
- {id: length_penalty, name: Length penalty, range: [0, 10], aliases: [length penalty, length normalization]}
- {id: top_p, name: Top-p, range: [0.01, 1], aliases: [top-p, nucleus sampling]}
- {id: chunk_size, name: Chunk size, kind: count, range: [8, 100000], measures: [tokens, words, characters], leads: ['(?:chunks|passages) of(?: up to| at most)?']}
- {id: shots, name: In-context examples (shots), kind: count, range: [1, 100], units: [shot prompting, shot prompt, in-context example, few-shot example]}
- {id: top_k, name: Top-k, kind: count, range: [1, 10000], aliases: [top-k],
   leads: ['top-k (?:sampling|decoding|routing)(?: with|,)? \(?k ?=',
    '(?:retriev|keep|select|retain|rerank|take|use)\w*(?: only)? the top'],
   measures: [passages, documents, candidates, tokens, items, results, experts, neighbors, chunks]}
- {id: bpe_merges, name: BPE merge operations, kind: count, range: [100, 1.0e+6], aliases: [number of merge operations], units: [merge operation, bpe merge, bpe operation, merges]}

# The run
- {id: final_learning_rate, name: Final learning rate, may_exceed_one: true, range: [0, 1], aliases: [minimal learning rate, ending learning rate, lowest learning rate,
    final learning rate, minimum learning rate, min learning rate, min lr, end learning rate, final lr],
   leads: ['(?:lower|reduc)\w* the learning[- ]rate down to',
    '(?:learning[- ]rate|lr)\b[^;]{0,70}\b(?:decay|anneal|decreas)\w*(?: \w+ly)?(?: from [\d.e×^ −-]+?)?(?: down)? to', '(?:decay|anneal|decreas)\w* the learning[- ]rate(?: \w+ly)?(?: from [\d.e×^ −-]+?)?(?: down)? to']}
- id: lr_decay_factor
  tells: training
  name: Learning-rate decay factor
  range: [0.001, 100]
  aliases: [learning rate decay factor, lr decay factor, learning rate decay rate]
  leads:
    - '(?:learning[- ]rate|lr)\b.{0,100}\b(?:divid|multipl|decay|decreas|reduc|dropp?|lower|anneal)\w*(?: it)? by(?: a(?: constant)? factor of)?'
    - '(?:divid|multipl|decay|decreas|reduc|dropp?|lower|anneal)\w* the learning[- ]rate by(?: a factor of)?'
    - 'learning[- ]rate\b.{0,40}(?:decay|anneal)\w*.{0,25} (?:rate|factor) of'
- id: lr_milestones
  tells: training
  name: Learning-rate decay milestones
  kind: count
  range: [2, 1.0e+9]
  aliases: [milestones, decay steps, decay epochs]
  measures: [iterations, steps, epochs, updates]
  leads: ['(?:learning[- ]rate|lr)\b.{0,90}\bby(?: a factor of)? [\d.]+ ?[×x]? (?:at|after)(?: epochs?| iterations?| steps?)?']
- id: lr_decay_interval
  tells: training
  name: Learning-rate decay (or halving) interval
  measures: [epoch,
    iterations, steps, epochs, updates]
  leads: ['step[- ]?size\b.{0,70}\b(?:divid|decay|decreas|reduc|halv).{0,30}\bevery',
    '(?:learning[- ]rate|lr)\b.{0,70}\b(?:divid|multipl|decay|decreas|reduc|drop|lower|anneal|halv).{0,40}\bevery', '(?:halv|decay|reduc|divid)\w* the learning[- ]rate.{0,25}\bevery']
- {id: init_range, name: Initialisation range, range: [-0.99, 0.99],
   leads: ['initiali[sz]\w*\b[^;=]{0,70}\b(?:in|between|range|interval|from|over|within)(?: of)? ?[(\[]?'],
   lookalikes: ['learning[- ]rate']}
- {id: patience, name: Early-stopping patience, kind: count, range: [1, 1000], aliases: [patience, early stopping patience], measures: [epochs, steps],
   leads: ['early[- ]stopping with a window(?: size)? of']}
- {id: gradient_accumulation, name: Gradient accumulation, kind: count, range: [1, 4096], aliases: [gradient accumulation, gradient accumulation steps, accumulation steps],
   units: [gradient accumulation step, accumulation step], measures: [batches, iterations, steps],
   leads: ['accumulat\w+ (?:the )?gradients? (?:over|for|across)']}
- {id: training_tokens, name: Training tokens, range: [1.0e+8, 1.0e+15], aliases: [training tokens], measures: [tokens],
   leads: ['(?<!after )(?:fine-?tun|train)\w*(?: [\w-]+){0,3} for(?: an? (?:additional|further)| another)?',
    '(?:pre-?)?train(?:ed)?(?: [\w-]+){0,3} (?:on|for)(?: a total of)?'],
   labels: [tokens, n tokens]}
- {id: init_std, name: Initialisation standard deviation, range: [1.0e-6, 2], aliases: [initializer range, init std],
   weak_aliases: [standard deviation, std], context: ['weights (?:are|were) (?:drawn|sampled)', 'initiali[sz]\w+']}
- {id: unroll_steps, name: Unrolled (BPTT) steps, kind: count, range: [2, 10000], aliases: [bptt length, bptt], measures: [steps, time, timesteps, frames],
   leads: ['unroll\w*(?: \w+){0,3} (?:for|to|over)']}
- {id: checkpoint_average, name: Checkpoints averaged, kind: count, range: [2, 200], measures: [checkpoints],
   leads: ['averag\w+(?: of| over)? the (?:last|best|final)']}
- {id: runs, name: Repeated runs, kind: count, range: [2, 10000], measures: [times],
   leads: ['(?:experiments?|evaluations?|runs?|procedure)(?: \w+){0,2} (?:repeated|run)', 'repeat\w*(?: \w+){0,2} (?:experiments?|evaluations?|procedure|process)']}
- {id: min_count, name: Minimum word count, kind: count, range: [1, 1000], measures: [times], aliases: [min count, minimum count, minimum frequency],
   leads: ['(?:words|tokens|items|users)\b.{0,30}\b(?:occur|appear)\w* (?:less than|fewer than|at least)']}
- {id: ensemble_size, name: Ensemble size, kind: count, range: [2, 1000], aliases: [ensemble size], measures: [critics, Q-functions, Q-networks, members,
    models, networks, LSTMs],
   leads: ['ensembles? of(?: all)?']}
- {id: ngram_order, name: N-gram language-model order, kind: count, range: [2, 10], units: [gram language model, gram LM]}
- {id: n_best, name: N-best list size, kind: count, range: [2, 100000], units: [best list, best hypotheses]}
- {id: quantization_bits, name: Quantization bits, kind: count, range: [1, 16], units: [bit quantization, bit weights],
   leads: ['quanti[sz]\w+(?: \w+){0,3} to'],
   measures: [bits, bit]}
- {id: sparsity, name: Sparsity, range: [0.01, 1], aliases: [sparsity, sparsity level, pruning ratio]}
- {id: context_frames, name: Context frames, kind: count, range: [2, 1000], units: [frame context, frames of context]}
- {id: exploration, name: Exploration ε, range: [0, 1], aliases: [exploration rate], symbols: [ε], context: [greedy]}
- {id: folds, name: Cross-validation folds, kind: count, range: [2, 100], units: [fold cross validation,
    fold cross-validation, folds]}
- {id: devices, name: Devices, kind: count, range: [1, 100000], aliases: [number of gpus, "# gpus"], units: [TPU,
    GPU, TPU core, TPU chip],
   before_unit: ['\b(?:on|using|uses?d?|with|across|over|of)(?: an?)?', '\('],
   lookalikes: [memory]}
