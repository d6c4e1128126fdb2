# Settings are listed with what matters most first. `SettingType` in knowledge/vocabulary.py explains the fields.
- id: learning_rate
  tells: a run
  tuned: true
  name: Learning rate
  standard: true
  range: [1.0e-9, 30]
  aliases: [learning rate, lr, learn rate, peak lr, max lr, base lr, initial lr, adam stepsize, learning step size,
    learning rate value, peak learning rate, maximum learning rate, max learning rate, base learning rate,
    initial learning rate, starting learning rate]
  weak_aliases: [step size]
  symbols: [η, α, lr, η_0, α_0]
  context: ['β_?1', adam\w*, SGD, rmsprop, adagrad, 'optimi[sz]\w+', gradient descent, 'learning rates?', 'mini-?batch\w*', train\w*, momentum]
  leads:
    - '(?:learning[- ]rate|lr) (?:is |was |that )?(?:linearly )?(?:increas|ramp|warm)\w*(?: up)?(?: linearly)?(?: (?:over|for|during|in) (?:\S+ ){2,4}?)? ?(?:from \S+ )?to(?: an?| its)?(?: peak| max(?:imum)?)?(?: value)?(?: of)?'
    - '(?:increas|ramp|warm)\w*(?: up)? the learning[- ]rate(?: up)?(?: linearly)?(?: from \S+)? to'
    - '(?:learning[- ]rate|lr) (?:is |was )?(?:\w+ly )?(?:decay|anneal|decreas)\w*(?: \w+ly)? from'
    - '(?:decay|anneal|decreas)\w* the learning[- ]rate(?: \w+ly)? from'
    - 'learning[- ]rate\b[^;]{0,60}\b(?:(?:peak|maximum|initial) (?:value|rate) of|starting (?:at|from))'
    - '(?:adam\w*|sgd|rmsprop|adagrad)\b[^;\d]{0,50} (?:at|with|and) an?(?: initial| constant| fixed)? rate of'
  hints:
    - 'learning[- ]rate\b.{0,70}(?:formula|according to|\d*\.\d+|\d+e[-−]\d+|10\^-\d)'
  default: "3e-4"
  reason: A usual starting point for Adam; SGD usually needs 0.01 to 0.1. Sweep a factor of three each way.
  consequence: Ten times too high and the loss can diverge; ten times too low and training can end far from the reported score.
- id: optimizer
  tells: a run
  vague: [Gradient descent]
  name: Optimiser
  standard: true
  kind: choice
  aliases: [optimizer, optimiser, optimization algorithm, optimization method]
  choices:
    AdamW: ['adam-?w']
    Adam: ['Adam(?! [A-Z][a-z]+,| and [A-Z][a-z]+,)', ADAM, adam]
    AdaMax: [adamax]
    Nadam: [nadam]
    RAdam: [RAdam]
    AMSGrad: [amsgrad]
    Adafactor: [adafactor]
    Adagrad: ['ada-?grad']
    Adadelta: ['ada-?delta']
    RMSProp: ['rms-?prop']
    SGD: ['A?SGD', sgd, 'stochastic gradient (?:descent|ascent)']
    Gradient descent: [gradient descent]
    LAMB: [LAMB]
    LARS: [LARS]
    Lion: [Lion, LION]
    L-BFGS: ['L-?BFGS']
    FTRL: [FTRL]
    Shampoo: [Shampoo]
    Muon: [Muon]
    Sophia: ['Sophia(?= optimi)']
    NovoGrad: [novograd]
  lookalikes:
    - '(?:compar|consistent|relat|match|than|unlike|versus|vs)\w*'
  default: AdamW
  reason: It needs the least tuning, and is the usual choice today.
  consequence: A learning rate tuned for one optimiser can be a hundred times off for another, so the other settings stop applying.
  hints:
    - '[A-Z][A-Za-z-]+ optimi[sz]er(?<![Tt]he optimi[sz]er)(?<![Oo]ur optimi[sz]er)'
- id: batch_size
  tells: a run
  tuned: true
  name: Batch size
  standard: true
  kind: count
  range: [1, 1.0e+8]
  aliases: [global batch, effective batch, total batch,
    samples per mini-batch, number of samples per mini-batch,
    batch size, mini-batch size, bsz, global batch size, total batch size, effective batch size, batches of size,
    batch of size, mini-batches of size, mini-batch of size, size of the mini-batch, size of each mini-batch,
    size of mini-batch, size of the batch, size of each batch, size of a mini-batch, train batch size, tokens per batch]
  weak_aliases: [batch, mini-batch, BS]
  units: [examples per batch, samples per batch, sequences per batch, tokens per batch, images per batch,
    sentences per batch, examples per mini-batch, samples per mini-batch, images per mini-batch, utterances per batch]
  measures: [games, positions, episodes, trajectories, documents, queries, problems, triplets, crops, molecules, patches, tasks, tokens, sequences, examples, samples, images, sentences, utterances, instances, pairs, frames, transitions,
    words, graphs, prompts, clips, videos, segments, nodes, chunks]
  leads:
    - '(?:each|every|a) (?:training )?(?:mini-?)?batch (?:contain|consist|compris|ha|includ)\w*(?: [a-z]+){0,8}?'
    - '(?:each|every|a) (?:training )?(?:mini-?)?batch is (?:composed|made up) of'
    - '\d[\d,]*(?: million)? mini-?batches of'
  hints:
    - 'full[- ]batch|batch gradient descent|(?:full|entire|whole) (?:data ?set|graph) (?:for|in|at) (?:every|each)'
    - 'batch(?:es)? (?:of|with|contain\w+|has) (?:\S+ ){0,3}\d+\w*'
    - '\d+\w* (?:\w+ ){1,2}(?:per|in each|in a|at each) (?:mini-?)?(?:batch|update|training step)'
  default: "256"
  reason: A common middle value. If you change it, scale the learning rate with it.
  consequence: It sets the gradient noise, so the paper's learning rate and step count fit only its own batch size.
  trails:
    - '(?:images|samples|examples|sequences|clips) per (?:gpu|device)'
    - 'tokens? batch(?:es)?'
- id: epochs
  tells: a run
  tuned: true
  name: Epochs
  standard: true
  range: [0.1, 50000]
  aliases: [number of epochs, num epochs, "# epochs", "# epoch", training epochs, number of training epochs, max epochs,
    total epochs, maximum number of epochs, fine-tuning epochs, pre-training epochs, epoch number]
  labels: [epochs]
  before_unit: &duration ['\b(?:for|total of|up to|maximum of|lasts?|uses?d?|with|runs?|do|perform(?:ed)?|train(?:ed)?|takes|took|and|or|is)(?: (?:about|around|approximately|roughly|only|just|exactly|at most|at least|another|over|an additional|a further))?', '[(,:=]', '^', '\b(?:(?:stop|terminat|halt|end|finish)\w*(?: the)?(?: training| learning)?|evaluat\w+ (?:\w+ ){0,2}\w+) (?:at|after)', '\btrain\w* (?:\w+ ){0,3}over']
  units: [epoch, training epoch, passes over the data, passes through the data, passes over the training]
  lookalikes:
    - '(?:warm|patience|improv|consecutive)\w*'
  default: until the validation score stops improving
  advice: true
  reason: Early stopping needs no knowledge of the paper's budget.
  consequence: Stopping early leaves the score short of the paper's, and a schedule that decays over the run changes with its length.
  hints:
    - '(?:single|one|two|three|\d+) (?:full )?pass(?:es)? (?:over|through) the (?:\w+ )?(?:data\w*|corpus|set)'
- id: training_steps
  tells: a run
  name: Training steps
  standard: true
  kind: count
  range: [100, 1.0e+11]
  aliases: [environment steps, total timesteps, total environment steps,
    training steps, train steps, max steps, total steps, number of training steps, training iterations,
    number of updates, total iterations, number of training iterations, total training steps, max iterations,
    optimization steps, fine-tuning steps, pre-training steps, total updates]
  before_unit: *duration
  labels: [steps, iterations, updates, iters]
  weak_aliases: [number of steps, number of iterations]
  units: [training step, training iteration, gradient step, gradient update, optimization step, parameter update,
    update step, weight update, training update, environment step]
  weak_units: [step, iteration, update, timestep, mini-batch, batch, iter]
  context: ['(?:pre-?)?train\w*', 'fine-?tun\w+', 'optimi[sz]\w+', 'batch\w*', 'learning rates?', lr]
  lookalikes:
    - '(?:unroll|warm|decay|anneal|increas|updat(?:ed|ing) every|chunk|horizon|episode|rollout|patience|improv)\w*'
  default: until the validation score stops improving
  advice: true
  reason: Early stopping needs no knowledge of the paper's budget.
  consequence: Too few steps leave the score short of the paper's, and the schedule's shape depends on the total.
- id: lr_schedule
  tells: training
  name: Learning-rate schedule
  standard: true
  kind: choice
  aliases: [learning rate schedule, lr schedule, learning rate decay, lr decay, scheduler, lr scheduler,
    learning rate scheduler, decay schedule, schedule]
  context: ['learning[- ]rates?', 'cosine (?:decay|anneal|schedul)\w*', 'linear(?:ly)? (?:annealed|schedule)', lr, lrate, 'step-? ?sizes?', 'warm-? ?up', 'schedulers?', 'adam\w*', SGD]
  choices:
    cosine: ['(?:half-?)?cosine(?:[- ](?:learning[- ]rate|lr|decay\w*|anneal\w*|schedul\w+))*']
    linear:
      - 'linear(?:ly)?(?:[- ](?:learning[- ]rate|lr|warm-? ?up and))*[- ](?:decay\w*|anneal\w*|schedul\w+|decreas\w+|reduc\w+)'
      - '(?:decay|anneal|decreas|reduc)\w*(?: [\w.−^×-]+){0,4}? linearly'
    inverse square root:
      - '(?:inverse|reciprocal)[- ](?:of the )?(?:square[- ]?root|sqrt)(?: decay| schedule)?'
      - noam(?= (?:schedul|decay|learning))
      - rsqrt
      - '1/ ?√ ?t(?: decay)?'
      - 'transformer(?: learning[- ]rate| lr)? schedule'
    exponential:
      - 'exponential(?:ly)?(?: learning[- ]rate)?[- ](?:decay\w*|schedul\w+|decreas\w+|anneal\w+)(?! (?:rates? for|average|moving))'
      - '(?:decay|anneal|decreas)\w* exponentially'
    polynomial: ['poly(?:nomial)?["”]?(?: learning[- ]rate)? (?:decay|schedule|policy)']
    cyclical: ['cyclic(?:al)?', '(?:one|1)[- ]?cycle', 'slanted triangular', warm restarts]
    step:
      - 'step(?:-?wise)?(?: learning[- ]rate)? (?:decay|schedule)'
      - 'multi-?step(?= (?:lr|learning|decay|schedul))'
      - '(?:divid|multipl|decay|decreas|reduc|drop|lower|anneal|shr[iua]nk)\w*(?: (?:it|the|this|our|learning[- ]rates?|lr))* by(?: a)?(?: constant)?(?: factor(?: of)?)? (?:\d+(?:\.\d+)?%?|half|ten|two)'
      - 'halv(?:e[sd]?|ing)'
      - 'reduce-?(?:lr)?-?on-?plateau'
    warmup, stable, decay: ['warm-?up[- ]stable[- ]decay', WSD, trapezoidal, 'tri-?stage']
    constant: ['(?:constant|fixed)(?= (?:learning[- ]rate|lr|schedule))']
  hints: ['(?:learning[- ]rates?|step-? ?sizes?)\b.{0,80}\b(?:decay(?<!weight decay)|anneal|schedul|decreas|reduc|halv|divid|dropp|lowered)\w*',
    '(?:decay(?<!weight decay)|anneal|decreas|reduc|halv|divid|lower|vari)\w* (?:\w+ ){0,2}learning[- ]rates?']
  default: constant
  reason: It is the literal reading of one rate with no schedule. Try a cosine decay if the score falls short.
  consequence: Without the paper's decay the loss levels off early; with a decay it did not use, training is cut short.
  lookalikes:
    - '(?:momentum|ema|weight decay|temperature|noise|mask\w*)(?: rate| ratio| coefficient)? (?:follows|uses|is \w+ (?:with|using|by)) an? \w+'
- id: warmup
  tells: training
  optional: true
  name: Warmup
  standard: true
  range: [0, 1.0e+10]
  aliases: [warmup, warmup steps, warmup ratio, warmup epochs, warmup period, warmup proportion, warmup iterations,
    warmup updates, warmup tokens, warmup phase, warmup fraction, warmup length, number of warmup steps, warmup stage,
    warmup rate]
  units: [warmup step, warmup epoch, warmup iteration, warmup update, warmup token, warmup]
  measures: [steps, epochs, epoch, iterations, updates, tokens, batches, samples, examples, images, frames]
  share_of: steps
  leads:
    - 'warm(?:ed|s|ing)?[- ]?up(?: (?:the|of|is|linearly|learning[- ]rate|lr|period|phase|schedule|strategy|applied|from \S+|to \S+|\[\d+\]))* (?:over|for|during|in|of|with)(?: the)?(?: first| initial)?'
    - '(?:learning[- ]rate|lr)\b[^.;]{0,40}(?:increas|ramp)\w*[^;]{0,50} (?:over|for|during|in) the first'
    - '(?:increas|ramp)\w*(?: up)? the learning[- ]rate[^;]{0,50} (?:over|for|during|in) the first'
    - '(?:learning[- ]rate|lr) (?:is |was )?(?:linearly )?(?:increas|ramp|warm)\w*[^;,]{0,50} (?:over|for|during|in)(?: the first)?'
    - 'warm(?:ed|s|ing)? ?(?:the learning[- ]rate )?up[^;,]{0,40} (?:over|for|during|in)(?: the)?(?: first)?'
    - 'warm-? ?up (?:phase|period|stage) (?:comprising|covering|spanning|lasting|that lasts)(?: the first)?'
  hints: ['warm(?:ed|s|ing)?[- ]?up']
  trails:
    - '(?:(?:training )?(?:epochs?|steps?|iterations?|updates?|tokens) |of (?:the )?(?:total )?(?:training )?(?:steps|iterations|updates) )?(?:of |for |as )?(?:an? )?(?:linear |gradual |learning[- ]rate |lr )*warm-? ?up'
    - '(?:epochs?|steps?|iterations?) (?:are |were |being )?used (?:for|as) (?:an? )?(?:linear )?warm-? ?up'
  default: 5% of the steps
  reason: Transformers trained with Adam usually warm up over the first few percent of the run.
  consequence: Too short a warmup can make the loss spike or turn NaN in the first few hundred steps.
- id: weight_decay
  may_exceed_one: true
  tells: training
  tuned: true
  optional: true
  name: Weight decay
  standard: true
  range: [0, 1]
  aliases: [weight decay, wd, weight decay rate, weight decay coefficient, weight decay factor, weight decay parameter,
    l2 regularization, l2 penalty, l2 weight decay, ℓ2 regularization, ℓ2 penalty, l2 regularizer, l2 reg, weight cost,
    l2 regularization coefficient, l2 penalty multiplier, weight penalty, l2 norm regularization, l2 coefficient]
  hints: ['(?:[lℓ]_?2[- ](?:regulari|penalt)\w+|weight[- ]decay)\b.{0,50}\d\w*']
  default: "0"
  reason: A paper that used weight decay usually says so. PyTorch's AdamW applies 0.01 unless told otherwise.
  consequence: Too little lets a long run overfit; too much shrinks the weights and underfits.
- id: dropout
  tells: training
  tuned: true
  optional: true
  name: Dropout
  standard: true
  range: [0, 0.95]
  aliases: [drop rate, dropout, dropout rate, dropout probability, dropout ratio, dropout prob, dropout value, attention dropout,
    residual dropout, hidden dropout, embedding dropout]
  symbols: [P_drop, p_drop]
  hints: ['drop-?out\b.{0,50}\d\w*']
  leads:
    - '(?<!edge )(?<!label )(?<!class )(?<!condition )(?<!caption )drop-?out\b[^;,=\d]{0,70}\b(?:rate|probability|ratio|p)(?: (?:of|is|was|set|to|=))*'
  lookalikes:
    - 'keep\w*|retain\w*'
  default: "0.1"
  reason: The usual rate for small and medium data. Large pre-training runs often use none.
  consequence: Too little overfits a small data set; too much slows learning and lowers the final score.
- id: momentum
  tells: training
  optional: true
  name: Momentum
  standard: true
  range: [0, 0.9999]
  aliases: [momentum, momentum coefficient, momentum term, momentum parameter, momentum factor, nesterov momentum,
    momentum value, momentum rate]
  symbols: [µ]
  context: [momentum]
  default: "0.9"
  reason: Most SGD recipes with momentum use it. PyTorch's default is 0, so set it yourself.
  consequence: Going from 0 to 0.9 makes each step about ten times larger at the same learning rate.
- id: adam_beta1
  tells: training
  name: Adam β1
  standard: true
  range: [0, 0.9999]
  aliases: [adam beta1, adam β1, adamw β1]
  symbols: [β_1]
  leads: ['adam.{0,40}momentum(?: parameters| terms)?(?: of)? [(\[]',
    '(?:betas|(?:adam|optimi[sz]er).{0,60}(?:beta|βs?))(?: (?:=|of|are|set|to|values|parameters))* ?=? ?[(\[]']
  context: &adam ['\w*adam\w*', 'optimi[sz]\w+', LAMB, Lion, momentum, 'learning[- ]rates?', 'β_?\{?2', 'beta_?2']
  default: "0.9"
  reason: Adam's own default, and that of every major library.
  consequence: Little changes in most models, but adversarial training often needs 0.5 or less to stay stable.
  damage: minor
- id: adam_beta2
  tells: training
  name: Adam β2
  standard: true
  range: [0.5, 0.999999]
  aliases: [adam beta2, adam β2, adamw β2]
  symbols: [β_2]
  leads: ['adam.{0,40}momentum(?: parameters| terms)?(?: of)? [(\[]0?\.\d+,',
    '(?:betas|(?:adam|optimi[sz]er).{0,60}(?:beta|βs?))(?: (?:=|of|are|set|to|values|parameters))* ?=? ?[(\[]0?\.\d+,']
  context: *adam
  default: "0.999"
  reason: Adam's own default. Large Transformers often use 0.95 to 0.98.
  consequence: With large batches, 0.999 reacts slowly to a change in the gradients and the loss can spike.
  damage: minor
- id: adam_epsilon
  tells: training
  name: Adam ε
  standard: true
  range: [1.0e-30, 0.1]
  aliases: [adam epsilon, adam ε, adam ϵ, adam eps, adamw ε, adamw ϵ, adamw epsilon]
  symbols: [ε, eps]
  context: ['\w*adam\w*', 'β_?\{?[12]\}?', 'beta_?[12]']
  leads:
    - 'adam\w*\b.{0,80}\b(?:eps|epsilon|[ϵε])(?: (?:of|is|was|value|parameter|set|to))*'
  default: "1e-8"
  reason: PyTorch's default. Keras uses 1e-7.
  consequence: With float16 optimiser state, 1e-8 rounds to zero and updates can turn NaN; a large value damps small gradients.
  damage: minor
- id: gradient_clipping
  tells: training
  optional: true
  name: Gradient clipping
  standard: true
  range: [0, 1000]
  aliases: [clipping norm,
    gradient clip norm, maximal gradient norm, gradient clipping, gradient clip, grad clip, clip norm, max grad norm, max gradient norm, gradient norm clipping,
    maximum gradient norm, gradient clipping threshold, gradient clipping norm, clip grad, grad norm clip, grad clipping]
  leads:
    - '(?:clip|rescal|truncat|constrain)\w* (?:\w+ ){0,5}gradients?(?: [\w-]+){0,8}? (?:to|at|of|by|exceeds?|above|than)(?: be)?'
    - 'gradients?(?: [\w-]+){0,3} (?:clipp|rescal|truncat|capp)\w+(?: [\w-]+){0,7}? (?:to|at|of|by|exceeds?|above|than)'
    - 'gradient(?: norm)? clipping(?: \[\d+\]| \([^()]+\))? (?:at|with|to|of)(?: (?:a|the|global|max|maximum|norm|threshold|value|of))*'
    - 'norm of the gradients?(?: [\w-]+){0,3} (?:exceeds?|above|(?:greater|larger) than)'
    - 'gradients?\b.{0,60}\bnorm (?:exceed\w+|(?:is|was) (?:above|(?:greater|larger) than))'
    - 'clip.{0,80}gradients?(?: [a-z]+){0,4} ?[(\[][-−][\d.]+,'
    - '(?:gradients?\b.{0,60}\bnorm|norm of the gradients?)(?: \w+){0,3} exceed\w*(?: a)?(?: threshold)?(?: of)?'
  hints: ['clip\w* (?:\w+ ){0,4}gradients?', 'gradients? (?:\w+ ){0,3}clip\w*', 'norm of the gradients?']
  default: "1.0"
  reason: Clipping the global norm at 1 is the usual guard. Log the norm, to see how often it is clipped.
  consequence: Without it, one bad batch can blow up the weights; with SGD, a tight threshold acts as a lower learning rate.
- id: weight_init
  name: Weight initialisation
  standard: true
  kind: choice
  aliases: [weight initialization, initialization, weight init, initializer, init]
  context: ['weights (?:are|were) (?:drawn|sampled)', '(?:re-?)?initiali[sz]\w+', init, 'initial (?:weights|parameters)']
  choices:
    Xavier: ['Xavier(?: uniform| normal)?', xavier, 'Glorot(?: uniform| normal)?']
    Kaiming: ['Kaiming(?: uniform| normal)?', 'He(?=[- ](?:init|normal|uniform))', MSRA]
    orthogonal: [orthogonal]
    normal: ['(?:truncated |zero-mean |random )?(?:normal|gaussian)(?: distributions?)?', 'N ?\(0, ?[^()]{1,14}\)']
    uniform: ['uniform(?:ly)?(?: distributions?)?', 'U ?[(\[][-−][^()\[\]]{1,24}[)\]]']
    zero: ['zeros?(?=[- ]initiali)', '(?:(?<=to )|(?<=with )|(?<=as ))zeros?(?![- ]mean)']
    identity: ['identity(?= (?:matri|init))']
  hints: ['zero-initiali[sz]ed', 'we (?:\w+ )?fine-?tune\w*', '(?:weights?|parameters?|matri\w+|layers?)\b.{0,30}\binitiali[sz]ed (?:\w+ ){0,3}(?:range|interval|between|distribution)']
  labels:
    - initialize
    - initialized
  lookalikes:
    - 'bias(?:es)?(?: \w+){1,4} zeros?'
  default: the framework's default
  advice: true
  reason: Papers that are silent usually kept their library's default, which differs between libraries.
  consequence: Weights that start too large or too small make a deep network diverge or stall in its first steps.
- id: label_smoothing
  tells: training
  optional: true
  name: Label smoothing
  standard: true
  range: [0, 0.5]
  aliases: [label smoothing, label smooth, label smoothing factor, label smoothing rate, label smoothing value]
  symbols: [ε_ls]
  hints: ['label[- ]smoothing']
  default: "0"
  reason: Plain cross-entropy is the default; a paper that smooths usually uses 0.1.
  consequence: Smoothing raises the training loss and perplexity, so your curves cannot be compared with the paper's.
  damage: minor
- id: discount_factor
  name: Discount factor
  standard: true
  range: [0.1, 1]
  aliases: [discount factor, discount, discount rate, discounting factor, reward discount]
  symbols: [γ]
  context: ['discount\w*', 'rewards?', GAE, returns]
  default: "0.99"
  reason: The usual value; it looks about a hundred steps ahead.
  consequence: It sets how far ahead the agent plans, so another value optimises another objective.
- id: temperature
  tuned: true
  name: Temperature
  standard: true
  range: [0, 100]
  aliases: [temperature, temperature parameter, softmax temperature, sampling temperature]
  hints: [temperature]
  symbols:
    - T
    - τ
  context:
    - temperature
  default: "1.0"
  reason: It leaves the logits unscaled. Contrastive losses usually need 0.05 to 0.2.
  consequence: It scales every logit, so a wrong value makes the distribution nearly flat or nearly one-hot.
