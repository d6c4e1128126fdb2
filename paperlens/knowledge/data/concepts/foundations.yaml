- id: gradient-descent
  name: Stochastic gradient descent
  aliases: [stochastic gradient descent, SGD]
  problem_before: >-
    A network's loss has no closed-form minimum, and its exact gradient costs a pass over the whole data
    set.
  what_it_does: >-
    Estimates the gradient on a small random batch and moves the weights a short way against it.
  first_principles: >-
    The gradient points to where the loss rises fastest, so a small step the other way lowers it. A random
    batch gives that direction on average, and many cheap noisy steps get further than a few exact ones.
  in_practice: >-
    The update is $\theta \leftarrow \theta - \eta g$, with $g$ from backpropagation. The learning rate
    $\eta$ is tied to the batch size and to whether the loss is a sum or a mean.
  pitfalls:
    - PyTorch adds new gradients to old ones, so call `zero_grad()` for each update.
    - A learning rate tuned for one batch size rarely suits another.

- id: softmax
  name: Softmax
  aliases: [softmax]
  problem_before: A network outputs unbounded scores, but a choice among options needs probabilities.
  what_it_does: Turns a vector of scores (logits) into positive numbers that sum to one.
  first_principles: >-
    Exponentiating makes every score positive and keeps their order. Dividing by the total makes them
    shares of a whole. Only the differences between scores matter.
  in_practice: >-
    $p_i = e^{z_i / T} / \sum_j e^{z_j / T}$, usually with temperature $T = 1$. A higher $T$ flattens
    the result. Use `log_softmax` when you need the logarithm.
  pitfalls:
    - Normalising over the wrong axis raises no error.
    - A hand-written version overflows unless you subtract the largest score first.

- id: cross-entropy
  name: Cross-entropy loss
  aliases: [cross entropy, log loss, logloss, negative log likelihood]
  rests_on: [softmax]
  problem_before: Accuracy is flat almost everywhere, so it gives no gradient to learn from.
  what_it_does: >-
    Charges the model the negative logarithm of the probability that it gave to the right answer.
  first_principles: >-
    A model that gives the truth probability 1 pays nothing, and the price grows without limit as that
    probability nears 0. Minimising it is the same as making the training data as likely as possible.
  in_practice: >-
    Use `F.cross_entropy(logits, targets)` for one class out of many, and `F.binary_cross_entropy_with_logits`
    for yes-or-no labels. Uniform guesses over $K$ classes cost $\ln K$, a useful check at step 0.
  pitfalls:
    - >-
      Both functions take logits. Applying softmax or sigmoid first still trains, but badly.
    - Leave padding out of both the sum and the count, with `ignore_index`.

- id: kl-divergence
  name: KL divergence
  aliases: [KL divergence, Kullback Leibler, KL penalty, KL term]
  rests_on: [cross-entropy]
  problem_before: Keeping one distribution near another needs a measure of how far apart they are.
  what_it_does: Gives the average extra log-loss from using $q$ when the data come from $p$.
  first_principles: >-
    Draw from $p$ and ask, for each draw, how much likelier it is under $p$ than under $q$. The mean logarithm
    of that ratio is never negative, and is zero only when the two agree.
  in_practice: >-
    $\mathrm{KL}(p \| q) = \mathbb{E}_p[\log p - \log q]$. `torch.distributions.kl_divergence(p, q)` has
    the closed forms.
  pitfalls:
    - It is not symmetric, so the order of the arguments changes the method.
    - >-
      `F.kl_div` takes $\log q$ first and $p$ second, and needs `reduction="batchmean"` to match the definition.

- id: mlp
  name: Multilayer perceptron
  aliases: [multilayer perceptron, multi layer perceptron, MLP, feed forward network, feed forward neural
      network, feedforward network, feedforward neural network, FFN]
  rests_on: [gradient-descent]
  problem_before: >-
    A linear model can only draw flat boundaries, and a stack of linear layers is still linear.
  what_it_does: Alternates linear layers with an elementwise non-linearity.
  first_principles: >-
    Each hidden unit detects one pattern in its input. The next layer combines those detections, so enough
    units can approximate any continuous function on a bounded region.
  in_practice: >-
    `nn.Linear`, an activation, `nn.Linear`. In a Transformer it acts on each position separately, and
    its hidden width is usually four times the model's.
  pitfalls:
    - '`nn.Linear` stores its weight as (out, in) and computes `x @ W.T + b`.'
    - Papers differ on whether the output layer counts as a layer.

- id: relu
  name: ReLU
  aliases: [ReLU, rectified linear, rectifier]
  problem_before: Sigmoid and tanh flatten out for large inputs, so gradients fade in a deep stack.
  what_it_does: Keeps positive inputs and sets negative ones to zero.
  first_principles: >-
    An active unit has slope exactly 1, so it passes the gradient on at full strength. Switching units
    on and off is all the non-linearity that a network needs.
  in_practice: >-
    $\max(0, x)$. Pair it with He initialisation, which makes up for the half of the signal that it removes.
  pitfalls:
    - >-
      A unit whose input is always negative gets no gradient. Too high a learning rate causes this.

- id: gelu
  name: GELU
  aliases: [GELU, Gaussian error linear unit]
  rests_on: [relu]
  problem_before: ReLU has a corner at zero and no gradient below it.
  what_it_does: >-
    Multiplies an input by the probability that a standard normal variable is smaller than it.
  first_principles: >-
    Large positive inputs pass almost whole and large negative ones almost vanish, as in ReLU, but the
    change between the two is smooth.
  in_practice: >-
    $x\,\Phi(x)$. `nn.GELU()` is exact, and `nn.GELU(approximate="tanh")` is the approximation that GPT-2
    uses.
  pitfalls:
    - >-
      The two forms differ slightly, which shows when you compare outputs with a released checkpoint.

- id: embedding
  name: Embeddings
  aliases: [word embedding, token embedding, embedding layer, embedding matrix, embedding table, word
      vector, input embedding]
  problem_before: One-hot codes are huge, and make every pair of items equally unlike.
  what_it_does: Gives each discrete item a learned vector.
  first_principles: >-
    Multiplying a one-hot vector by a matrix picks out one row. Training moves the rows, so items that
    are used alike end up near each other.
  in_practice: >-
    `nn.Embedding(count, width)` maps integer IDs to rows. Language models often use the same matrix as
    their output layer (weight tying).
  pitfalls:
    - >-
      `nn.Embedding` starts from a standard normal, far wider than the 0.02 that many Transformers use.
    - Reserve IDs for padding and for unseen items.

- id: weight-init
  name: Weight initialisation
  aliases: [Xavier, Glorot initialization, He initialization, Kaiming initialization, orthogonal initialization]
  rests_on: [mlp]
  problem_before: Weights that start too large or too small make signals explode or vanish with depth.
  what_it_does: Chooses the spread of the random starting weights from the size of the layer.
  first_principles: >-
    A unit adds up $n$ random terms, so its variance grows with $n$. Giving each weight a variance near
    $1/n$ cancels that growth.
  in_practice: >-
    Xavier (Glorot) uses variance $2/(n_{in} + n_{out})$. He (Kaiming) uses $2/n_{in}$, for ReLU. Both
    are in `torch.nn.init`.
  pitfalls:
    - >-
      PyTorch's default for linear and convolutional layers is neither: its variance is $1/(3 n_{in})$.

- id: fine-tuning
  name: Pre-training and fine-tuning
  aliases: [fine tuning, fine tune, fine tuned, finetuning, finetune, finetuned, transfer learning]
  rests_on: [gradient-descent]
  problem_before: Most tasks have too few labels to train a large model from random weights.
  what_it_does: Starts from weights learned on a large data set, and trains them further on the task.
  first_principles: >-
    Much of what a model must learn, such as edges or grammar, is common to many tasks. If that is already
    in the weights, the task's few examples only have to teach the rest.
  in_practice: >-
    Load the checkpoint, add a new output layer, and train with a smaller learning rate than in pre-training.
    Freeze a part with `requires_grad_(False)`.
  pitfalls:
    - Use the checkpoint's own tokeniser or input normalisation.
    - Freezing weights does not turn off dropout or batch-norm updates. Only `eval()` does.

- id: distillation
  name: Knowledge distillation
  aliases: [knowledge distillation, distillation loss, model distillation, policy distillation]
  rests_on: [kl-divergence]
  problem_before: The most accurate model is often too large to deploy.
  what_it_does: Has one model, the student, imitate the output probabilities of another, the teacher.
  first_principles: >-
    A label names only the right answer. A teacher's probabilities also say which wrong answers are close,
    so each example teaches more.
  in_practice: >-
    Soften both sets of logits with a temperature $T$, and minimise the KL divergence, with the teacher as
    its first argument. When you mix this with the label loss, multiply it by $T^2$.
  pitfalls:
    - Run the teacher in `eval()` mode and without gradients.

- id: contrastive-learning
  name: Contrastive learning
  aliases: [contrastive loss, contrastive learning, InfoNCE, contrastive objective]
  rests_on: [cross-entropy]
  problem_before: Without labels there is no target to say what a good representation is.
  what_it_does: Pulls the representations of matching pairs together and pushes others apart.
  first_principles: >-
    Make up a quiz whose answer you know: which of these candidates belongs with this example? To pass,
    the model must keep what the pair has in common.
  in_practice: >-
    The InfoNCE form divides similarities (usually cosines) by a temperature, and applies cross-entropy
    with the matching item as the class. The rest of the batch often supplies the negatives.
  pitfalls:
    - With in-batch negatives, gradient accumulation does not stand in for a large batch.
    - Results are sensitive to the temperature.
