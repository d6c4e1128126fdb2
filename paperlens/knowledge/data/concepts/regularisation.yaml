- id: dropout
  name: Dropout
  aliases: [dropout]
  rests_on: [mlp]
  problem_before: Units can come to rely on each other in ways that fit only the training data.
  what_it_does: Sets a random share of activations to zero at each training step.
  first_principles: >-
    If any neighbour may vanish, each unit has to be useful by itself. Using all units at test time roughly
    averages the many thinned networks.
  in_practice: >-
    `nn.Dropout(p)` drops with probability $p$ and scales the rest by $1/(1-p)$. In `eval()` mode it does
    nothing.
  pitfalls:
    - Some papers give the probability of keeping a unit, not of dropping it.
    - '`F.dropout` stays on unless you pass `training=self.training`.'

- id: label-smoothing
  name: Label smoothing
  aliases: [label smoothing]
  rests_on: [cross-entropy]
  problem_before: One-hot targets reward ever larger logits, which makes a model overconfident.
  what_it_does: Moves a small share of the target probability from the right class to all classes.
  first_principles: >-
    If the target is a little less than certain, the best logits are finite, and there is nothing to gain
    by pushing them further apart.
  in_practice: >-
    `F.cross_entropy(..., label_smoothing=eps)` uses the target $(1-\epsilon)\,y + \epsilon/K$ for $K$
    classes.
  pitfalls:
    - The smoothed loss cannot reach zero. Report perplexity from the unsmoothed loss.

- id: batch-norm
  name: Batch normalisation
  aliases: [batch normalization, batch norm, batchnorm, BN]
  rests_on: [moving-average]
  problem_before: >-
    The scale of a layer's inputs drifts as earlier layers learn, which forces small learning rates.
  what_it_does: >-
    Standardises each channel with the batch's mean and variance, then applies a learned scale and shift.
  first_principles: >-
    If every layer receives inputs of a known size, a change early in the network cannot blow up later
    on. The learned scale and shift give back the freedom that this removes.
  in_practice: >-
    Training uses the batch's statistics, and evaluation uses running averages of them. The layer before
    it needs no bias.
  pitfalls:
    - Forgetting `eval()` makes a prediction depend on the rest of its batch.
    - >-
      PyTorch's `momentum=0.1` is the weight of the new batch; other libraries call that 0.9.
    - Very small batches give noisy statistics.

- id: layer-norm
  name: Layer normalisation
  aliases: [layer normalization, layer norm, layernorm, LN]
  problem_before: Batch statistics are unreliable for small batches and sequences of varying length.
  what_it_does: >-
    Standardises each example's own feature vector, then applies a learned scale and shift.
  first_principles: >-
    A vector's mean and spread can be measured from the vector alone, so no other example is involved,
    and training and testing behave alike.
  in_practice: >-
    `nn.LayerNorm(width)` acts on the last axis. Pre-norm is `x + f(norm(x))` and post-norm is `norm(x
    + f(x))`.
  pitfalls:
    - >-
      Pre-norm and post-norm are different models. Pre-norm usually needs one more norm after the last
      block.
    - It uses the biased variance, which is not the default of `torch.var`.

- id: rms-norm
  name: RMS normalisation
  aliases: [RMSNorm, RMS norm, RMS normalization]
  rests_on: [layer-norm]
  problem_before: Layer normalisation spends time on centring, which often adds little.
  what_it_does: Divides a vector by its root mean square and applies a learned scale.
  first_principles: >-
    Keeping the length of the vector fixed is what stops signals from growing with depth, and that needs
    no mean.
  in_practice: $x / \sqrt{\mathrm{mean}(x^2) + \epsilon}$ times a gain, as in `nn.RMSNorm`.
  pitfalls:
    - Compute the mean of squares in 32 bits.

- id: data-augmentation
  name: Data augmentation
  aliases: [data augmentation, random crop, random cropping, horizontal flip, RandAugment, AutoAugment]
  problem_before: A model can memorise a fixed training set.
  what_it_does: Changes each training example at random in ways that keep its label.
  first_principles: >-
    A shifted or mirrored cat is still a cat. Showing such variants teaches the model which differences
    to ignore.
  in_practice: >-
    Draw new changes each time an example is loaded. Evaluate with a fixed transform, such as a resize
    and a centre crop.
  pitfalls:
    - Scores from several crops or scales cannot be compared with scores from one.

- id: mixup
  name: Mixup and CutMix
  aliases: [mixup, cutmix]
  rests_on: [data-augmentation, cross-entropy]
  problem_before: A network can behave erratically between its training examples.
  what_it_does: Trains on blends of two examples, with their labels blended in the same proportion.
  first_principles: >-
    Asking for an in-between answer at an in-between input favours smooth changes from one class to the
    next.
  in_practice: >-
    Draw $\lambda$ from $\mathrm{Beta}(\alpha, \alpha)$. Mixup blends whole inputs. CutMix pastes a rectangle,
    and weights the labels by area.
  pitfalls:
    - The number in a recipe is usually $\alpha$, not the probability of applying it.

- id: stochastic-depth
  name: Stochastic depth
  aliases: [stochastic depth, drop path, droppath]
  rests_on: [residual-connection, dropout]
  problem_before: Very deep residual networks overfit and are slow to train.
  what_it_does: Skips whole residual branches at random during training.
  first_principles: >-
    The shortcut still carries the signal when a branch is dropped, so each step trains a shallower network
    that shares its weights with the full one.
  in_practice: >-
    Current libraries draw one mask value for each example, and divide the kept branches by the keep probability.
  pitfalls:
    - >-
      The quoted rate is often that of the last block, rising linearly from zero at the first.
