# How code names each setting. An entry's ID is a key of knowledge/data/settings, whose aliases hold here too.
#   names: anywhere in the code.   options: only as an option or a config's key.
#   if_in_paper: only when the paper has this setting.   within: only inside a call or a section that matches.
#   forms: the unit that a word in the name gives the value.   choices: each option's spellings, squashed.
- id: learning_rate
  names: [lr, learning rate, base lr, init lr, peak lr, lrate, learn rate, optim stepsize, base learning rate,
    init learning rate, peak learning rate, lr init, lr max, lr base]
  options: [blr, stepsize]
  within: {'word2vec|doc2vec': [alpha]}
- id: optimizer
  names: [optimizer, optimiser, optimizer name, optimizer type, optimizer class]
  options: [opt, optim, solver, optim type, opt name]
  by_call: true
  choices:
    AdamW: '(?:fused)?adamw\w*|adamweightdecay\w*'
    Adam: '(?:fused|sparse|mpi)?adam(?:optimizer)?'
    SGD: '(?:fused)?sgd|(?:momentum|gradientdescent)optimizer|momentum|nesterov'
    RMSProp: 'rmsprop(?:optimizer)?'
    Adagrad: 'adagrad(?:optimizer)?'
    Adadelta: 'adadelta(?:optimizer)?'
    Adafactor: 'adafactor(?:optimizer)?'
    AdaMax: 'adamax(?:optimizer)?'
    Nadam: 'nadam(?:optimizer)?'
    RAdam: radam
    LAMB: '(?:fused)?lamb(?:optimizer)?'
    LARS: 'lars(?:optimizer)?'
    Lion: lion
    Muon: 'muon\w*'
    FTRL: 'ftrl(?:optimizer)?'
    L-BFGS: lbfgs
- id: batch_size
  names: [batch size, minibatch size, bsz, batch sz]
  options: [batch, bs, mbs]
- id: minibatches  # how many a rollout is cut into
  names: [nminibatches, minibatches, num mini batch]
- id: epochs
  names: [epochs, nepochs, noptepochs, nepoch, update epochs, ppo epochs, ppo epoch, num epoch, n epoch, nb epoch,
    max epoch, epoch num]
  options: [epoch]
- id: training_steps
  names: [train steps, training steps, total steps, max iters, max iter, train iters, total timesteps, max updates,
    max update, num train steps]
  options: [steps, iters, iterations, updates, timesteps, max step, niter]
- id: lr_schedule
  names: [lr schedule, lr scheduler, lr scheduler type, lr policy, lr decay style, decay type]
  options: [scheduler, schedule, sched, scheduler type, lr decay type]
  by_call: true
  choices:
    cosine: 'cosine(?:annealing(?:lr)?|decay\w*|lr\w*|schedule\w*|with\w+)?|getcosineschedule\w*|warmupcosine\w*|cos(?=lr)lr'
    linear: 'linear(?:decay|schedule\w*|with\w+)|getlinearschedule\w*|warmuplinear\w*'
    inverse square root: 'inv(?:erse)?sqrt\w*|noam\w*'
    exponential: 'exponential(?:lr|decay)'
    polynomial: 'poly(?:nomial)?(?:lr|decay)'
    step: '(?:multi)?steplr|multistep|piecewiseconstant\w*|reducelronplateau'
    cyclical: 'onecycle\w*|cyclic\w*'
    constant: 'constantwithwarmup|getconstantschedule\w*'
- id: warmup
  names: [warmup, warmup steps, warmup step, warmup epochs, warmup epoch, warmup ratio, warmup proportion, warmup iters,
    warmup updates, warmup fraction, warmup frac, warmup tokens, warmup iterations, lr warmup steps, lr warmup iters,
    lr warmup epochs, lr warmup fraction]
  forms: {steps: 'steps?|iter\w*|updates', epochs: 'epochs?', tokens: tokens, share: 'ratio|proportion|frac\w*'}
- id: weight_decay
  names: [weight decay, weight decay rate, wd, l2 reg, l2 coef, l2 weight, l2 penalty]
  options: [l2, wdecay, decay c]
- id: dropout
  names: [dropout, dropout rate, dropout prob, dropout p, drop rate, drop prob, dropout ratio, hidden dropout prob,
    hidden dropout, pdrop, resid pdrop, keep prob, dropout keep prob, keep probability]
  options: [drop]
  within: {'(?:^|\.)dropout(?:\dd)?$': [p, rate]}
  forms: {kept: keep}
  not_within: 'drop_?path'
- id: momentum
  names: [momentum, sgd momentum]
  not_within: 'norm|\bbn|ema\b'
  optimizers: [SGD, RMSProp, LARS, Muon]
- id: adam_beta1
  names: [beta1, adam beta1, adam b1]
  within: {'adam|optim': [b1]}
  pairs: [betas, adam betas]
  optimizers: &adams [Adam, AdamW, AdaMax, Nadam, RAdam, LAMB, Lion, Muon]
- id: adam_beta2
  names: [beta2, adam beta2, adam b2]
  within: {'adam|optim': [b2]}
  pairs: [betas, adam betas]
  member: 1
  optimizers: *adams
- id: adam_epsilon
  names: [adam epsilon, adam eps, opt eps, optim eps, optimizer eps]
  within: {'adam|optim': [eps, epsilon]}
  optimizers: *adams
- id: gradient_clipping
  names: [max grad norm, clip grad, grad clip, clip norm, clipnorm, grad norm clip, clip grad norm, gradient clip val,
    gradient clip, gradient clipping, max gradient norm, grad clip norm, clip c]
  options: [clip, max norm]
  within: {'clip_?(?:grad|by_global)|grad_?clip': [max norm]}
- id: weight_init
  names: [kernel initializer, weight init, init method, initializer]
  by_call: true
  many: true
  choices:
    Xavier: '(?:xavier|glorot)\w*'
    Kaiming: 'kaiming\w*|he(?:normal|uniform)'
    orthogonal: 'ortho(?:gonal)?(?:init\w*|weight)|orthogonal'
    normal: 'trunc(?:ated)?normal\w*|randomnormalinitializer|initnormal'
    uniform: 'randomuniforminitializer|inituniform'
- id: activation
  names: [activation, act, hidden act, activation fn, act fn, nonlinearity, act layer, activation function]
  by_call: true
  many: true
  choices: {ReLU: relu6?, GELU: 'gelu\w*', SiLU: 'silu|swish', Leaky ReLU: leakyrelu, ELU: s?elu, tanh: tanh, PReLU: prelu,
    SwiGLU: swiglu, Mish: mish}
- id: label_smoothing
  names: [label smoothing, label smooth, label smoothing factor]
  options: [smoothing]
- id: discount_factor
  names: [discount, discount factor]
  if_in_paper: [gamma]
  not_within: 'lr|sched'
- id: temperature
  options: [temp]
  if_in_paper: [temperature]
- id: num_layers
  names: [num layers, n layers, n layer, nlayers, num hidden layers]
  options: [layers, depth, encoder layers]
  many: true
- id: hidden_size
  names: [hidden size, hidden dim, d model, n embd, num hidden, n hidden, nhid, hidden units, hidden channels]
  options: [hidden, encoder embed dim, rnn size]
  many: true
- id: num_heads
  names: [num heads, n heads, n head, nhead, num attention heads]
  options: [heads, attention heads, encoder attention heads]
  many: true
- id: ffn_size
  names: [intermediate size, mlp dim, d ff, dim feedforward, ffn dim, ffn size, d inner]
  options: [encoder ffn embed dim]
  many: true
- id: embedding_size
  names: [embedding size, embedding dim, emb size, emb dim, embed size]
  options: [embed dim, emsize, dim word, dimensions]
  many: true
- id: sequence_length
  names: [max seq length, max seq len]
  options: [seq len, seq length, block size, ctx len, max len, maxlen, tokens per sample]
  many: true
- id: input_resolution
  names: [img size, image size, crop size]
  options: [input size, crop, resolution]
  many: true
- id: norm_epsilon
  names: [layer norm eps, layer norm epsilon, norm eps, rms norm eps, bn eps]
  within: {'norm(?:alization)?(?:\dd)?$': [eps, epsilon]}
  many: true
- id: random_seed
  names: [seed, random seed, manual seed, rng seed]
  seldom_given: true
- id: rank
  names: [lora r, lora rank, lora dim]
  within: {lora: [r, rank]}
- id: lora_alpha
  names: [lora alpha]
  within: {lora: [alpha]}
- id: mask_ratio
  names: [mask ratio, mask prob, masked lm prob, mlm probability]
- id: ema_decay
  names: [ema decay]
- id: stochastic_depth
  names: [drop path rate]
  options: [drop path]
- id: layerwise_decay
  options: [layer decay]
- id: layer_scale
  options: [layer scale init value]
- id: clip_range
  names: [cliprange, clip range, clip param, clip coef, clip ratio, clip eps]
- id: gae_lambda
  names: [gae lambda]
  if_in_paper: [lam, lmbda]
- id: entropy_weight
  names: [ent coef, entcoeff, entropy coef, entropy coeff]
- id: value_loss_weight
  names: [vf coef, vf coeff, value loss coef, value coef]
- id: horizon
  if_in_paper: [nsteps, num steps, timesteps per actorbatch, rollout length]
- id: actors
  if_in_paper: [num envs, n envs, num env, nenvs, num actors]
- id: replay_size
  if_in_paper: [buffer size, replay size, memory size]
- id: commitment_weight
  names: [commitment cost, commitment weight]
- id: codebook_size
  if_in_paper: [codebook size, num embeddings, n embed]
- id: margin
  if_in_paper: [margin]
- id: negatives
  if_in_paper: [negative, negatives, num neg, num sampled]
- id: window
  if_in_paper: [window]
- id: walks
  options: [number walks, num walks]
- id: min_count
  names: [min count]
- id: patience
  options: [early stopping, early stop]
- id: final_learning_rate
  options: [lr min, lr end, end lr, lr final, eta min]
- id: gradient_accumulation
  options: [grad acc, grad accum, accum steps, accum iter, update freq, accumulate grad batches, grad accum steps,
    grad accumulation steps, accum grad]
- id: beam_size
  options: [beam]
  decoding: true
- id: length_penalty
  options: [lenpen]
  decoding: true
- id: top_p
  decoding: true
