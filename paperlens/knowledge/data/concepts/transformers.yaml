- id: attention
  name: Attention
  aliases: [attention mechanism, dot product attention, attention weight, attention layer, cross attention,
    attention matrix, attention score]
  rests_on: [softmax]
  problem_before: Squeezing a whole sequence into one vector loses detail.
  what_it_does: >-
    Returns a weighted average of values, weighted by how well each one's key matches a query.
  first_principles: >-
    It is a soft dictionary look-up. Every entry contributes in proportion to its match, so the choice
    of where to look can be learned by gradient descent.
  in_practice: >-
    The scaled dot-product form is $\mathrm{softmax}(QK^\top/\sqrt{d_k})V$, with the softmax over keys.
    Mask by setting scores to $-\infty$ before the softmax.
  pitfalls:
    - A row with every key masked gives NaN in a plain softmax.
    - >-
      A true mask entry means "attend" in `F.scaled_dot_product_attention`, and "block" in `nn.MultiheadAttention`.

- id: self-attention
  name: Self-attention and multiple heads
  aliases: [self attention, multi head attention, multihead attention, multi headed attention, attention
      head]
  rests_on: [attention]
  problem_before: >-
    Recurrent networks pass information one step at a time, and cannot be run in parallel over positions.
  what_it_does: Lets every position attend to every other, in several subspaces at once.
  first_principles: >-
    Each position makes its own query, key and value, so any two are one step apart. Separate heads can
    follow separate relations.
  in_practice: >-
    Project to (batch, heads, length, width / heads), attend, join the heads and project again. Time grows
    with the square of the length.
  pitfalls:
    - Divide the scores by the root of one head's width, not the model's.
    - >-
      Split the last axis and then transpose. Reshaping straight to the final shape mixes up positions.

- id: positional-encoding
  name: Positional encoding
  aliases: [positional encoding, position encoding, positional embedding, position embedding]
  rests_on: [self-attention, embedding]
  problem_before: Self-attention by itself cannot tell the order of its inputs.
  what_it_does: Adds to each token a vector that depends on its position.
  first_principles: >-
    Once the same word looks different in different places, attention can match on where as well as what.
  in_practice: >-
    Use a learned table, or fixed sines and cosines of geometrically spaced frequencies. Add it once,
    before the first block.
  pitfalls:
    - A learned table has no rows beyond the training length.
    - Relative schemes work differently. They act inside attention, and add nothing to the input.

- id: rotary-embedding
  name: Rotary position embedding
  aliases: [rotary position embedding, rotary positional embedding, rotary embedding, RoPE]
  rests_on: [positional-encoding]
  problem_before: >-
    Added position vectors encode absolute places, though what usually matters is distance.
  what_it_does: Rotates pairs of query and key features by angles in proportion to their position.
  first_principles: >-
    The dot product of two rotated vectors depends on the difference of their angles, so a score sees
    only the relative position.
  in_practice: Apply it to queries and keys in every layer, and not to values.
  pitfalls:
    - >-
      Some code pairs neighbouring features, and some pairs the two halves. Weights for one do not work
      with the other.

- id: transformer
  name: Transformer
  aliases: [transformer]
  rests_on: [self-attention, positional-encoding, residual-connection, layer-norm]
  problem_before: >-
    Recurrent models train slowly on long sequences, and struggle to link distant positions.
  what_it_does: >-
    Stacks blocks of self-attention and a per-position MLP, each with a residual connection and a norm.
  first_principles: >-
    Attention moves information between positions, and the MLP works on it at each one. Repeating the
    two builds ever richer descriptions of each token in context.
  in_practice: >-
    An encoder sees all positions. A decoder masks the future. With the usual MLP, a block of width $d$
    has about $12d^2$ weights.
  pitfalls:
    - >-
      `nn.TransformerEncoderLayer` defaults to post-norm, ReLU, dropout 0.1 and time-first tensors.

- id: masked-language-model
  name: Masked language modelling
  aliases: [masked language model, masked language modeling, masked language modelling, masked LM, MLM]
  rests_on: [transformer, cross-entropy]
  problem_before: Next-token prediction lets a token see only what is to its left.
  what_it_does: Hides some tokens and predicts them from both sides.
  first_principles: >-
    A model that can see a token has nothing to predict. Hiding a few makes it safe to read in both directions.
  in_practice: >-
    BERT picks 15% of the tokens. Of those, 80% become the mask token, 10% become a random token and 10%
    stay.
  pitfalls:
    - Take the loss on the picked positions only, including those that stayed unchanged.

- id: patch-embedding
  name: Patch embedding
  aliases: [patch embedding, patchify, vision transformer, ViT]
  rests_on: [transformer]
  problem_before: Attention between all the pixels of an image costs too much.
  what_it_does: Cuts an image into patches and projects each to one token.
  first_principles: >-
    A patch plays the part of a word. A 224-pixel square image in 16-pixel patches is a sentence of 196
    tokens.
  in_practice: >-
    A convolution whose kernel and stride both equal the patch size does the cutting and the projection
    at once.
  pitfalls:
    - >-
      A new resolution changes the number of tokens, so learned position embeddings must be interpolated.

- id: low-rank-adaptation
  name: Low-rank adaptation
  aliases: [low rank adaptation, LoRA]
  rests_on: [fine-tuning]
  problem_before: >-
    Fine-tuning every weight needs optimiser state for all of them, and a full copy of the model for each
    task.
  what_it_does: >-
    Freezes a weight matrix and learns an update that is the product of two thin matrices.
  first_principles: >-
    A $d \times k$ update of rank $r$ takes only $r(d + k)$ numbers, and a small $r$ is often enough to
    adapt a model.
  in_practice: Compute $Wx + (\alpha/r)BAx$, with $A$ random and $B$ zero at the start.
  pitfalls:
    - If both factors start at zero, neither gets a gradient.
    - Include the scale when you merge the update into $W$.

- id: mixture-of-experts
  name: Mixture of experts
  aliases: [mixture of experts, MoE]
  rests_on: [mlp, softmax]
  problem_before: In a dense model, more parameters mean more work for every input.
  what_it_does: Routes each input to a few of many sub-networks, and mixes their outputs.
  first_principles: >-
    Different inputs need different knowledge, so most of the model can stay idle for any one of them.
  in_practice: >-
    In the sparse form, a linear router scores the experts, and the top few run with the router's probabilities
    as weights.
  pitfalls:
    - Without some form of load balancing, the router tends to use only a few experts.
