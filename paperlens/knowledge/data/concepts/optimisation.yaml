- id: momentum
  name: Momentum
  aliases: [momentum, Nesterov]
  rests_on: [gradient-descent]
  problem_before: Plain gradient steps zigzag across steep directions and crawl along shallow ones.
  what_it_does: Steps along a running sum of past gradients.
  first_principles: >-
    Parts of the gradient that keep changing sign cancel in the sum, and parts that agree build up.
  in_practice: >-
    PyTorch keeps $v \leftarrow \mu v + g$ and steps by $-\eta v$, often with $\mu = 0.9$. A steady gradient
    then moves the weights $1/(1-\mu)$ times as far as with no momentum.
  pitfalls:
    - >-
      Some papers write $v \leftarrow \mu v + (1-\mu) g$, which needs a learning rate $1/(1-\mu)$ times
      as large.

- id: moving-average
  name: Exponential moving average
  aliases: [exponential moving average, EMA, Polyak averaging]
  problem_before: A quantity measured at one step is noisy, and keeping its whole history is costly.
  what_it_does: Keeps one running value that forgets the past at a fixed rate.
  first_principles: >-
    At each step, keep most of the old value and mix in a little of the new one. Older measurements count
    for geometrically less.
  in_practice: >-
    $m \leftarrow \beta m + (1-\beta) x$ averages over about $1/(1-\beta)$ steps. Update it under `torch.no_grad()`.
  pitfalls:
    - >-
      It is biased towards its starting value at first, so a decay tuned for a long run fails on a short
      one.

- id: adaptive-learning-rate
  name: Adaptive learning rates
  aliases: [AdaGrad, Adagrad, RMSProp, RMSprop, Adadelta, AdaDelta]
  rests_on: [gradient-descent]
  problem_before: >-
    One learning rate cannot suit weights whose gradients differ in size by orders of magnitude.
  what_it_does: Divides each weight's step by the typical size of its own past gradients.
  first_principles: >-
    A gradient divided by its usual size says which way to go, whatever its units. Rarely updated weights
    then move as readily as busy ones.
  in_practice: >-
    AdaGrad divides by the root of the sum of squared gradients, so its rate only falls. RMSProp uses
    a moving average in place of the sum.
  pitfalls:
    - Libraries differ on whether $\epsilon$ goes inside or outside the square root.

- id: adam
  name: Adam
  aliases: [Adam, ADAM, AdamW]
  rests_on: [momentum, moving-average, adaptive-learning-rate]
  problem_before: SGD needs careful tuning when gradients are noisy, sparse or very different in scale.
  what_it_does: >-
    Steps by a moving average of the gradient, divided by the root of a moving average of its square.
  first_principles: >-
    The ratio's size is near 1 for a weight whose gradient is steady, and much smaller for one whose gradient
    is noise. Both averages start at zero, so early values are scaled up to make up for it.
  in_practice: >-
    $\theta \leftarrow \theta - \eta\,\hat m / (\sqrt{\hat v} + \epsilon)$. PyTorch's defaults are $\beta_1
    = 0.9$, $\beta_2 = 0.999$ and $\epsilon = 10^{-8}$. It stores two extra numbers for each weight.
  pitfalls:
    - >-
      `Adam(weight_decay=...)` adds an L2 term to the gradient, while `AdamW` shrinks the weights directly.
    - '`AdamW` has a weight decay of 0.01 unless you set it.'

- id: weight-decay
  name: Weight decay
  aliases: [weight decay, L2 regularization, L 2 regularization, L2 penalty]
  rests_on: [gradient-descent]
  problem_before: A model with many weights can fit the noise in its training data.
  what_it_does: Shrinks the weights a little towards zero at every step.
  first_principles: If size has a cost, a weight stays large only when the data keep pushing it there.
  in_practice: >-
    With plain SGD it equals adding $\frac{\lambda}{2}\|w\|^2$ to the loss. With Adam the two differ,
    and AdamW is the form that shrinks the weights directly.
  pitfalls:
    - >-
      Transformer recipes usually exempt biases and normalisation gains. PyTorch decays every parameter
      that you pass it.
    - A penalty written $\lambda\|w\|^2$ is `weight_decay` $= 2\lambda$ in SGD.

- id: warmup
  name: Learning-rate warm-up
  aliases: [warmup, warm up, warmed up]
  rests_on: [gradient-descent]
  problem_before: Full-size steps at the very start of training can make the loss diverge.
  what_it_does: Raises the learning rate from near zero to its peak over the first updates.
  first_principles: >-
    A fresh network's gradients change quickly, and an adaptive optimiser has seen too few of them to
    judge their size. Small steps are safe until both have settled.
  in_practice: >-
    Multiply the peak rate by `min(1, step / warmup_steps)`, then hand over to the decay schedule.
  pitfalls:
    - >-
      Step the scheduler once for each optimiser update, not for each epoch or accumulated batch.

- id: lr-decay
  name: Learning-rate decay
  aliases: [learning rate decay, learning rate schedule, cosine decay, cosine annealing,
    cosine learning rate, linear decay]
  rests_on: [gradient-descent]
  problem_before: A rate high enough for fast progress keeps the weights jittering around a minimum.
  what_it_does: Lowers the learning rate as training goes on.
  first_principles: >-
    The noise in each step is in proportion to the rate. Big steps find a good region, and small ones
    settle into it.
  in_practice: >-
    The usual shapes are steps (divide by 10 at set points), linear, cosine and inverse square root.
  pitfalls:
    - >-
      Linear and cosine schedules depend on the total length, so a short run is not the start of a long
      one.

- id: gradient-clipping
  name: Gradient clipping
  aliases: [gradient clipping, clip the gradient, clip gradient, gradient norm clipping]
  rests_on: [gradient-descent]
  problem_before: One unusually large gradient can undo a long stretch of training.
  what_it_does: Scales the gradient down whenever its norm passes a limit.
  first_principles: >-
    A gradient only describes the loss nearby. Capping its length keeps its direction without trusting
    it too far.
  in_practice: Call `clip_grad_norm_(parameters, limit)` between `backward()` and `step()`.
  pitfalls:
    - Clipping each element is a different method from clipping the norm.
    - With loss scaling, unscale the gradients first.

- id: mixed-precision
  name: Mixed precision
  aliases: [mixed precision, FP16, fp16, bfloat16, BF16, bf16, half precision]
  rests_on: [gradient-descent]
  problem_before: 32-bit arithmetic takes more memory and time than most of a network needs.
  what_it_does: Runs matrix products in 16 bits, and keeps the weights and sensitive sums in 32.
  first_principles: >-
    Rounding errors in activations mostly wash out. A tiny update added to a large weight does not survive
    rounding, so the master weights stay precise.
  in_practice: >-
    Run the forward pass under `torch.autocast`. Float16 needs a `GradScaler` so that small gradients
    do not underflow; bfloat16 does not.
  pitfalls:
    - Float16 overflows above 65,504, so a mask value of `-1e9` does not fit.

- id: data-parallelism
  name: Data parallelism
  aliases: [data parallelism, data parallel, synchronous SGD]
  rests_on: [gradient-descent]
  problem_before: One device is too slow for a large data set.
  what_it_does: >-
    Runs a copy of the model on each device with its own part of the batch, and averages the gradients.
  first_principles: >-
    The gradient of a mean is the mean of the gradients, so the copies together take the same step as
    one device with the whole batch.
  in_practice: >-
    Use `DistributedDataParallel`. The effective batch is the per-device batch times the devices times
    the accumulation steps.
  pitfalls:
    - Batch-norm statistics stay per device unless you use `SyncBatchNorm`.
